title: Loss and cost
notation:
  p: [y_hat, h, f, h(x), f(x), f_wb, p_hat, prob]
  m: [n]
cards:
  - id: about-loss
    lesson: >-
      # How wrong is one prediction?

      To choose between models we need a number for how badly each does. A **loss** is that number
      for one example, and lower is better.


      Look at the probability that the model gave to the true class. That is p if y = 1, and $1 - p$
      if y = 0. The **log loss**, also called binary **cross-entropy** or logistic loss, is minus
      its natural logarithm. The ln of a probability is negative, so the minus makes the loss
      positive.


      {{wide_table("Given to the true class", q, "Log loss", round(-ln(q), 2))}}


      Being sure and right loses almost nothing. Being sure and wrong is punished without limit.


      One formula covers both labels, since y = 1 wipes out its second term and y = 0 its first:


      $$\text{loss} = -y \ln p - (1 - y) \ln(1 - p)$$
    given:
      q: "[0.99, 0.9, 0.5, 0.1, 0.01]"
    plot:
      x: {label: p, from: 0, to: 1}
      y: {label: loss, from: 0, to: 4}
      curves:
        - {y: -ln(x), label: y = 1}
        - {y: -ln(1 - x), label: y = 0}
    verify:
      - log_loss(repeat(1, 5), q) == -ln(q) == log_loss(repeat(0, 5), 1 - q)
    tags: [loss]

  - id: loss
    needs: [about-loss]
    question: What does a **loss** measure?
    answer: How badly the model's output p fits the label y, on one example.
    tags: [loss]

  - id: log-loss
    needs: [about-loss, loss]
    question: Logistic regression uses the **log loss**. What is it when y = 1, and when y = 0?
    answer: |-
      - y = 1: -ln(p)
      - y = 0: -ln(1 - p)
    explain: Each is minus the logarithm of the probability given to the true class.
    given:
      p: uniform(0.01, 0.99)
    verify:
      - answer[1] == log_loss(1, p) and answer[3] == log_loss(0, p)
    tags: [loss]

  - id: one-loss
    needs: [about-loss, log-loss]
    question: An example has y = {{y}}, and the model gives p = {{p}}. What is its log loss?
    wordings:
      - >-
        A filter gives an email a probability of {{p}} of being spam (y = 1). In fact it is
        {{"spam" if y == 1 else "not spam"}}. What is the log loss?
      - >-
        A model gives a tumour a probability of {{p}} of being malignant (y = 1). It turns out to
        be {{"malignant" if y == 1 else "benign"}}. What is the log loss?
    given:
      y: choice(0, 1)
      p: uniform(0.05, 0.95, 2)
    steps:
      p_true_class: {value: p if y == 1 else 1 - p, says: Find the probability of the true class}
      loss: {value: -ln(p_true_class), says: Take minus its natural logarithm}
    number: loss
    decimals: 3
    mistakes:
      - value: -ln(1 - p if y == 1 else p)
        says: That is the loss for y = {{1 - y}}. This example has y = {{y}}.
      - value: loss/ln(10)
        says: That is the logarithm to base 10. Use ln.
      - value: -loss
        says: The minus is missing. A loss is never negative.
    verify:
      - answer == log_loss(y, p)
    tags: [loss]

  - id: confidently-wrong
    needs: [about-loss, log-loss]
    question: >-
      For an example with y = 1, the log loss tends to {{c1::0}} as p nears 1, and to
      {{c2::infinity}} as p nears 0.
    explain: Being sure and right costs almost nothing. Being sure and wrong has no upper limit.
    verify:
      - near(answer[0], log_loss(1, 0.9999999))
      - answer[1] == ("infinity" if log_loss(1, 1e-100) > 200 else "a limit")
    tags: [loss]

  - id: cross-entropy
    needs: [about-loss]
    question: >-
      A library offers no "log loss", but has the same loss under a name that starts with "binary".
      What is that name?
    answer: binary cross-entropy
    typed: true
    accept:
      - cross-entropy
      - crossentropy
      - binary crossentropy
      - cross-entropy loss
      - binary cross-entropy loss
      - BCE
      - BCE loss
    explain: Log loss, logistic loss and binary cross-entropy are one thing.
    tags: [loss]

  - id: largest-loss
    needs: [about-loss, confidently-wrong]
    question: Which of these examples has the largest log loss?
    given:
      y: "[0, 1, 0, 1]"
      q: shuffle([uniform(0.06, 0.2, 2), uniform(0.25, 0.4, 2), uniform(0.55, 0.7, 2), 0.97])
      p: round(q if y == 1 else 1 - q, 2)
      losses: log_loss(y, p)
    choices:
      - {text: "y = 0 and p = {{p[0]}}", holds: argmax(losses) == 0}
      - {text: "y = 1 and p = {{p[1]}}", holds: argmax(losses) == 1}
      - {text: "y = 0 and p = {{p[2]}}", holds: argmax(losses) == 2}
      - {text: "y = 1 and p = {{p[3]}}", holds: argmax(losses) == 3}
    explain: It gives the true class the least probability, only {{min(q)}}.
    verify:
      - argmax(losses) == argmin(q)
    tags: [loss]

  - id: loss-curve
    needs: [about-loss, confidently-wrong]
    question: Which curve is the log loss of an example with y = {{y}}?
    given:
      y: choice(0, 1)
      p: linspace(0.02, 0.98, 49)
      shown: shuffle([-ln(p), -ln(1 - p)])
      loss: log_loss(repeat(y, 49), p)
    plot:
      x: {label: p, from: 0, to: 1}
      y: {label: loss, from: 0, to: 4}
      curves:
        - {x: p, y: "shown[0]"}
        - {x: p, y: "shown[1]"}
    keep_order: true
    choices:
      - {text: Curve A, holds: "all(shown[0] == loss)"}
      - {text: Curve B, holds: "all(shown[1] == loss)"}
    explain: >-
      The loss is 0 at p = {{y}}, where the model is sure and right, and it soars towards the other
      end.
    tags: [loss]

  - id: one-line
    needs: [about-loss, log-loss]
    question: Why does -y·ln(p) - (1 - y)·ln(1 - p) cover both cases of the log loss?
    answer: y is either 0 or 1, so one of the two terms is always multiplied by 0.
    explain: y = 1 leaves -ln(p), and y = 0 leaves -ln(1 - p).
    given:
      y: choice(0, 1)
      p: uniform(0.01, 0.99)
    verify:
      - -y*ln(p) - (1 - y)*ln(1 - p) == log_loss(y, p)
    tags: [loss]

  - id: formula
    needs: [about-loss, one-line]
    question: Write one example's log loss in terms of y and p, as one formula for both labels.
    given:
      y: choice(0, 1)
      p: uniform(0.01, 0.99)
    formula: -y*ln(p) - (1 - y)*ln(1 - p)
    mistakes:
      - value: -(y*ln(p) - (1 - y)*ln(1 - p))
        says: The y = 0 term has the wrong sign, which makes its loss negative.
      - value: y*ln(p) + (1 - y)*ln(1 - p)
        says: The minus is missing. A loss is never negative.
      - value: -y*ln(1 - p) - (1 - y)*ln(p)
        says: The cases are swapped. y = 1 must leave -ln(p).
      - value: -y*ln(p)
        says: That gives no loss when y = 0. Add a term for that case.
    verify:
      - answer == log_loss(y, p)
    tags: [loss]

  - id: loss-from-model
    needs: [about-loss, one-loss, logistic-regression/2-sigmoid/probability]
    question: A model has w = {{w}} and b = {{b}}. What is its log loss on x = {{x}}, y = {{y}}?
    wordings:
      - >-
        A model of whether a loan is repaid (y = 1) has w = {{w}} and b = {{b}}. A loan with
        x = {{x}} is {{"repaid" if y == 1 else "not repaid"}}. What is the log loss?
    given:
      w: uniform(-2, 2, 1)
      b: choice(-3, -2, -1, 1, 2, 3)
      x: randint(1, 4)
      y: choice(0, 1)
    require:
      - w != 0 and abs(z) <= 2.5
    steps:
      z: {value: w*x + b, says: Find the score}
      p: {value: sigmoid(z), says: Turn it into a probability}
      loss: {value: -ln(p) if y == 1 else -ln(1 - p), says: Take the loss for this label}
    number: loss
    decimals: 3
    hint: Go from the score to p, and from p to the loss.
    mistakes:
      - value: -ln(1 - p if y == 1 else p)
        says: That is the loss for y = {{1 - y}}. This example has y = {{y}}.
      - value: loss/ln(10)
        says: That is the logarithm to base 10. Use ln.
      - value: -loss
        says: The minus is missing. A loss is never negative.
      - value: p
        says: That is p. Go on to the loss.
    verify:
      - answer == cost([x], [y], w, b)
    tags: [loss]

  - id: about-cost
    needs: [about-loss]
    lesson: >-
      # The cost of a model

      A model must suit all m training examples, so we take the mean of their losses. That is the
      **cost** J. Training looks for the w and b that make J least.


      {{wide_table(y=y, p=p, loss=losses)}}


      Here the losses add up to {{sum(losses)}} and m = 3, so J is about {{round(mean(losses), 2)}}.


      The sign Σ means "add up". The small i numbers the examples from 1 to m, so yᵢ and pᵢ belong
      to example i. Written out in full:


      $$J = -\frac{1}{m} \sum_{i=1}^{m} [y_i \ln p_i + (1 - y_i) \ln(1 - p_i)]$$


      The minus in front covers both terms, so the sign between them is a plus. To type a Σ in an
      answer, write `sum(...)`.


      J is never negative. A model that always says 0.5 has J = ln 2, about 0.693, so a useful one
      must do better.


      "Loss" for one example and "cost" for the mean is a convention. Some courses say "cost" for
      both, and others "loss". Look for the Σ.
    given:
      y: "[1, 0, 1]"
      p: "[uniform(0.7, 0.9, 1), uniform(0.2, 0.4, 1), uniform(0.3, 0.6, 1)]"
      losses: round(log_loss(y, p), 3)
    verify:
      - mean_log_loss(y, p) == -sum(y*ln(p) + (1 - y)*ln(1 - p))/3
      - round(mean_log_loss(y, repeat(0.5, 3)), 3) == 0.693
    tags: [loss]

  - id: cost
    needs: [about-cost, loss]
    question: A training set has m examples. How is the **cost** J made from their losses?
    answer: |-
      It is their mean:
      $$J = \frac{1}{m} \sum_{i=1}^{m} \text{loss}_i$$
    explain: Training looks for the w and b that make J least.
    given:
      m: 5
      y: labels(m)
      p: uniform(0.05, 0.95, n=m)
      loss: log_loss(y, p)
    verify:
      - answer == mean_log_loss(y, p)
    tags: [loss]

  - id: loss-or-cost
    needs: [about-cost, cost]
    question: >-
      Some courses call -ln(p), worked out for one example, "the cost". As this course uses the
      words, how do loss and cost differ?
    answer: A loss is for one example. The cost is the mean loss over all the examples.
    explain: It is only a convention. In an exam, see whether the formula has a sum over examples.
    tags: [loss]

  - id: cost-of-table
    needs: [about-cost, cost, one-loss]
    question: |-
      What is the cost J (the mean log loss) on these three {{items}}?
      {{wide_table(y=y, p=p)}}
    given:
      items: choice("examples", "emails", "tumours", "loans")
      y: shuffle([0, 1, choice(0, 1)])
      p: uniform(0.1, 0.9, 1, 3)
    steps:
      losses: {value: -ln(p) if y == 1 else -ln(1 - p), says: Find each example's loss}
      J: {value: sum(losses)/3, says: Take their mean}
    number: J
    decimals: 3
    mistakes:
      - value: sum(losses)
        says: That is the sum of the losses. Divide by m = 3.
      - value: -mean(y*ln(p) - (1 - y)*ln(1 - p))
        says: The y = 0 losses have the wrong sign. Every loss is positive.
      - value: -mean(y*ln(p))
        says: The y = 0 examples are left out. Each adds -ln(1 - p).
      - value: -mean(ln(p))
        says: That uses -ln(p) throughout. Where y = 0, use -ln(1 - p).
      - value: J/ln(10)
        says: That uses logarithms to base 10. Use ln.
      - value: J/2
        says: That divides by 2m. The log loss is divided by m alone.
    verify:
      - answer == mean_log_loss(y, p)
    tags: [loss]

  - id: cost-in-full
    needs: [about-cost, cost, formula]
    question: >-
      Write out the cost J of logistic regression as a sum over the m examples, in terms of m, y and
      p.
    given:
      m: randint(2, 6)
      y: labels(m)
      p: uniform(0.05, 0.95, n=m)
    formula: -sum(y*ln(p) + (1 - y)*ln(1 - p))/m
    hint: Put one example's loss inside `sum(...)`, and then take the mean.
    mistakes:
      - value: -sum(y*ln(p) + (1 - y)*ln(1 - p))
        says: That is the sum of the losses. Divide by m.
      - value: sum(y*ln(p) + (1 - y)*ln(1 - p))/m
        says: The minus in front is missing. A cost is never negative.
      - value: -sum(y*ln(p) - (1 - y)*ln(1 - p))/m
        says: The minus in front covers both terms, so the sign between them is a plus.
    explain: $$J = -\frac{1}{m} \sum_{i=1}^{m} [y_i \ln p_i + (1 - y_i) \ln(1 - p_i)]$$
    verify:
      - answer == mean_log_loss(y, p)
    tags: [loss]

  - id: inner-sign
    needs: [about-cost, cost-in-full]
    question: |-
      For y = (1, 0) and p = (0.8, 0.3), this formula gives a cost of -0.0668. What is wrong with it?

      J = -(1/m)·Σ [y·ln(p) - (1 - y)·ln(1 - p)]
    given:
      y: "[1, 0]"
      p: "[0.8, 0.3]"
      J: mean_log_loss(y, p)
    choices:
      - text: The minus between the two terms should be a plus
        holds: J == -mean(y*ln(p) + (1 - y)*ln(1 - p))
      - text: The minus in front of the sum should be a plus
        holds: J == mean(y*ln(p) - (1 - y)*ln(1 - p))
      - text: The factors y and 1 - y should change places
        holds: J == -mean((1 - y)*ln(p) - y*ln(1 - p))
      - text: The sum should be divided by 2m instead of by m
        holds: J == -mean(y*ln(p) - (1 - y)*ln(1 - p))/2
    explain: The minus in front already covers both terms. The right cost is 0.2899.
    verify:
      - round(-mean(y*ln(p) - (1 - y)*ln(1 - p)), 4) == -0.0668
      - round(mean_log_loss(y, p), 4) == 0.2899
    tags: [loss, spot-the-error]

  - id: sum-over-features
    needs: [about-cost, cost]
    question: >-
      With {{m}} examples and {{features}} features, a student adds up {{m*features}} losses to get
      the cost, one for each feature of each example. How many should there be?
    given:
      m: 10*randint(2, 9)
      features: randint(3, 6)
      data: make_blobs(m, features)
    choices:
      - "{{m}}"
      - "{{features}}"
      - "{{m + features}}"
      - "{{m*features}}"
    answer: "{{m}}"
    explain: One for each example. Its features have already been combined into a single p.
    verify:
      - answer == len(log_loss(data.y, sigmoid(linear_score(data.X, repeat(0.1, features), 0))))
    tags: [loss, spot-the-error]

  - id: cost-from-model
    needs: [about-cost, cost-of-table, loss-from-model]
    question: >-
      A model has w = {{w}} and b = {{b}}. What is its cost J on two examples, one with
      x = {{x[0]}}, y = 0 and one with x = {{x[1]}}, y = 1?
    given:
      w: uniform(0.4, 1.6, 1)
      b: randint(-3, -1)
      x: sort(sample(range(0, 5), 2))
      y: "[0, 1]"
    require:
      - all(abs(z) <= 2.5)
    steps:
      z: {value: w*x + b, says: Find each score}
      p: {value: sigmoid(z), says: Turn it into a probability}
      losses: {value: -ln(p) if y == 1 else -ln(1 - p), says: Find each loss}
      J: {value: sum(losses)/2, says: Take their mean}
    number: J
    decimals: 3
    hint: Work out z, p and the loss for each example in turn.
    mistakes:
      - value: sum(losses)
        says: That is the sum of the losses. Divide by m = 2.
      - value: (losses[1] - losses[0])/2
        says: The y = 0 loss has the wrong sign. Every loss is positive.
      - value: losses[1]/2
        says: The y = 0 example is left out. It adds -ln(1 - p).
    verify:
      - answer == cost(x, y, w, b)
    tags: [loss]

  - id: compare-models
    needs: [about-cost, cost-of-table]
    question: |-
      Two models give these probabilities to the same three examples.
      {{wide_table("y", y, "p from A", pA, "p from B", pB)}}
    given:
      y: shuffle([0, 1, choice(0, 1)])
      bold: shuffle([0.9, 0.9, choice(0.05, 0.1, 0.4, 0.45)])
      mild: uniform(0.6, 0.7, 1, 3)
      q: shuffle([bold, mild])
      pA: round(q[0] if y == 1 else 1 - q[0], 2)
      pB: round(q[1] if y == 1 else 1 - q[1], 2)
    require:
      - abs(mean_log_loss(y, pA) - mean_log_loss(y, pB)) > 0.02
    parts:
      - question: What are the three log losses of model A?
        steps:
          losses_A: {value: -ln(pA) if y == 1 else -ln(1 - pA), says: Find each example's loss}
        number: losses_A
        mistakes:
          - value: -ln(pA)
            says: That uses -ln(p) throughout. Where y = 0, use -ln(1 - p).
        verify:
          - answer == log_loss(y, pA)
      - question: What is its cost J?
        steps:
          J: {value: sum(losses_A)/3, says: Take the mean of the losses}
        number: J
        mistakes:
          - value: sum(losses_A)
            says: That is the sum of the losses. Divide by m = 3.
        verify:
          - answer == mean_log_loss(y, pA)
      - question: Which model has the lower cost?
        keep_order: true
        choices:
          - {text: Model A, holds: "J < mean_log_loss(y, pB)"}
          - {text: Model B, holds: "J > mean_log_loss(y, pB)"}
    decimals: 2
    explain: >-
      Model B costs {{round(mean_log_loss(y, pB), 2)}}. The cost weighs how sure each prediction
      was, not just which side of 0.5 it fell on.
    tags: [loss]

  - id: about-likelihood
    needs: [about-cost]
    lesson: >-
      # Where the log loss comes from

      A good model should find what really happened probable. If examples are **independent**, so
      that none affects another, their probabilities multiply. The probability that a model gives to
      all the true labels is its **likelihood**.


      {{wide_table("y", y, "p", p, "Given to the true class", q)}}


      Here it is {{q[0]}}·{{q[1]}}·{{q[2]}} = {{prod(q)}}. Choosing the w and b that make it
      greatest is the principle of **maximum likelihood**.


      A product of thousands of probabilities is too tiny to work with. So we take its ln, the
      **log-likelihood**, which turns the product into a sum. Each term of that sum is minus one
      example's log loss:


      $$J = -\frac{\ln(\text{likelihood})}{m}$$


      So the greatest likelihood and the least cost pick the same model.
    given:
      y: "[1, 0, 1]"
      p: "[uniform(0.7, 0.9, 1), uniform(0.2, 0.4, 1), uniform(0.4, 0.6, 1)]"
      q: round(p if y == 1 else 1 - p, 1)
    verify:
      - prod(q) == likelihood(y, p)
      - mean_log_loss(y, p) == -ln(prod(q))/3
    tags: [loss]

  - id: likelihood
    needs: [about-likelihood]
    question: What is the **likelihood** of a model, on a set of independent examples?
    answer: >-
      The probability that it gives to all their true labels. Multiply p for each y = 1 and 1 - p
      for each y = 0.
    given:
      p: uniform(0.05, 0.95, n=3)
    verify:
      - likelihood([1, 0, 1], p) == p[0]*(1 - p[1])*p[2]
    tags: [loss]

  - id: likelihood-value
    needs: [about-likelihood, likelihood]
    question: |-
      What is the model's likelihood on these three {{items}}?
      {{wide_table(y=y, p=p)}}
    given:
      items: choice("examples", "emails", "tumours", "loans")
      y: shuffle([0, 1, choice(0, 1)])
      p: round(abs(1 - y - uniform(0.3, 0.9, 1, 3)), 1)
    steps:
      p_true_class: {value: p if y == 1 else 1 - p, says: Find the probability of each true class}
      likelihood: {value: prod(p_true_class), says: Multiply them}
    number: likelihood
    decimals: 3
    mistakes:
      - value: prod(p)
        says: That uses p throughout. Where y = 0, use 1 - p.
      - value: sum(p_true_class)
        says: That adds the probabilities. Multiply them.
      - value: prod(p[y == 1])
        says: The y = 0 examples are left out. Each gives a factor of 1 - p.
    verify:
      - answer == exp(-3*mean_log_loss(y, p))
    tags: [loss]

  - id: maximum-likelihood
    needs: [about-likelihood, likelihood]
    question: Which principle of statistics does the log loss come from?
    answer: maximum likelihood
    typed: true
    accept:
      - maximum likelihood estimation
      - maximum likelihood estimate
      - maximum likelihood principle
      - the principle of maximum likelihood
      - max likelihood
      - maximising the likelihood
      - maximizing the likelihood
      - likelihood
      - MLE
    explain: J = -ln(likelihood)/m, so the least cost is the greatest likelihood.
    given:
      y: labels(5)
      p: uniform(0.05, 0.95, n=5)
    verify:
      - mean_log_loss(y, p) == -ln(likelihood(y, p))/5
    tags: [loss]

  - id: cost-from-likelihood
    needs: [about-likelihood, likelihood, cost]
    question: A model's likelihood on m = {{m}} examples is {{likelihood}}. What is its cost J?
    given:
      m: randint(4, 8)
      likelihood: uniform(0.02, 0.4, 2)
    steps:
      total_loss: {value: -ln(likelihood), says: Minus the log-likelihood is the sum of the losses}
      J: {value: total_loss/m, says: Divide by the number of examples}
    number: J
    decimals: 3
    mistakes:
      - value: total_loss
        says: That is the sum of the losses. Divide by m = {{m}}.
      - value: -J
        says: The minus is missing. A cost is never negative.
      - value: -log10(likelihood)/m
        says: That is the logarithm to base 10. Use ln.
    verify:
      - answer == mean_log_loss(repeat(1, m), repeat(likelihood^(1/m), m))
    tags: [loss]

  - id: about-squares
    needs: [about-cost]
    lesson: >-
      # Why not the squared error?

      Linear regression has a simpler cost, the **squared error**. Squaring stops errors of opposite
      sign from cancelling. The 2 is a custom that tidies later formulas, and some books leave it
      out:


      $$J = \frac{1}{2m} \sum_{i=1}^{m} (p_i - y_i)^2$$


      Why not use it here? Training walks downhill on the cost until no small step helps. Such a dip
      is a **local minimum**, and the lowest of all is the **global minimum**. A **convex** cost is
      shaped like a bowl, so any dip in it is the lowest. The log loss gives a convex cost.


      With a sigmoid inside it, the squared error is not convex. It goes flat where the model is
      sure and wrong. On some data it has just one dip, but on others it has several, and training
      can stop in a poor one.


      Below is the squared error of six examples as w changes, with b = 0.5. A walk that starts on
      the right ends in the higher dip.
    given:
      X: "[-20, -2, -1, 0, 1, 2]"
      y: "[1, 0, 1, 0, 1, 1]"
      w: concat(linspace(-0.5, 0.3, 17), linspace(0.5, 3, 6))
      J: "[squared_error_cost(X, y, each, 0.5) for each in w]"
    plot:
      x: {label: w, from: -0.5, to: 3}
      y: {label: J, from: 0.1, to: 0.18}
      curves:
        - {x: w, y: J}
    verify:
      - min(J) < min(J[w > 0.3]) < min(J[w == 0.3][0], J[-1])
    tags: [loss]

  - id: squared-error
    needs: [about-squares, cost]
    question: >-
      Linear regression uses another cost, the **squared error**. What is it, for outputs p and
      labels y?
    answer: $$J = \frac{1}{2m} \sum_{i=1}^{m} (p_i - y_i)^2$$
    explain: The 2 only tidies later formulas. Logistic regression does not use this cost.
    given:
      m: 5
      y: labels(m)
      p: uniform(0.05, 0.95, n=m)
    verify:
      - answer == squared_error(y, p)
    tags: [loss]

  - id: misplaced-square
    needs: [about-squares, squared-error]
    question: >-
      A student writes one example's squared error as ½·(y - p²), which can be negative. Write it
      correctly, in terms of y and p.
    given:
      y: choice(0, 1)
      p: uniform(0.01, 0.99)
    formula: (y - p)^2/2
    mistakes:
      - value: (y - p^2)/2
        says: That squares p by itself. Square the whole difference.
      - value: (p - y)/2
        says: The square is missing, so errors of opposite sign would cancel.
      - value: (y - p)^2
        says: The square is now right. Keep the ½ as well.
    verify:
      - answer == squared_error([y], [p])
    tags: [loss, spot-the-error]

  - id: squared-error-value
    needs: [about-squares, squared-error]
    question: |-
      What is the squared-error cost J, which divides by 2m, on these three {{items}}?
      {{wide_table(y=y, p=p)}}
    given:
      items: choice("examples", "emails", "tumours", "loans")
      y: shuffle([0, 1, choice(0, 1)])
      p: uniform(0.1, 0.9, 1, 3)
    steps:
      squares: {value: (p - y)^2, says: Square each difference}
      J: {value: sum(squares)/(2*3), says: Add them up and divide by 2m}
    number: J
    decimals: 3
    mistakes:
      - value: sum(squares)/3
        says: The ½ is missing. Divide by 2m = 6.
      - value: sum(y - p^2)/6
        says: That squares only p. Square the whole difference, p - y.
      - value: sum(squares)/2
        says: That divides by 2 alone. Divide by 2m = 6.
    verify:
      - answer == squared_error(y, p)
    tags: [loss]

  - id: convex
    needs: [about-squares]
    question: Why is it good for a cost to be **convex**, or shaped like a bowl?
    answer: Any local minimum is then a global one, so going downhill cannot end in the wrong dip.
    explain: A local minimum is lowest among its neighbours. A global one is lowest of all.
    tags: [loss]

  - id: why-not-squared
    needs: [about-squares, convex]
    question: Why is logistic regression not trained on the squared error?
    answer: With p = σ(z), that cost is not convex, so training can stop in a poor local minimum.
    explain: The choice of loss sets the shape of the cost. The log loss makes it convex.
    given:
      y: choice(0, 1)
      u: uniform(-6, 6)
      v: uniform(-6, 6)
    verify:
      # A convex cost is never above its chord. The squared error is, between w = -6 and -2.
      - cost([1], [y], (u + v)/2, 0) <= (cost([1], [y], u, 0) + cost([1], [y], v, 0))/2
      - >-
        squared_error_cost([1], [1], -4, 0) >
        (squared_error_cost([1], [1], -6, 0) + squared_error_cost([1], [1], -2, 0))/2
    tags: [loss]

  - id: always-many-minima
    needs: [about-squares, why-not-squared]
    question: >-
      A student says, "With a sigmoid, the squared error always has many local minima." How many can
      it really have?
    given:
      x: "[-20, -2, -1, 0, 1, 2]"
      y: "[1, 0, 1, 0, 1, 1]"
      ends: "[descend_squared(x, y, w, 0.5, 1, 60).w for w in [-0.05, 0.8]]"
      ends_of_five: "[descend_squared(x[1:], y[1:], w, 0.5, 8, 60).w for w in [-0.05, 0.8]]"
      dips: "[1 + (abs(diff(each)[0]) > 0.1) for each in [ends, ends_of_five]]"
    choices:
      - {text: "Sometimes one, and sometimes more", holds: min(dips) == 1 and max(dips) > 1}
      - {text: "Sometimes two, but never just one", holds: min(dips) > 1}
      - {text: "Sometimes one, but never any more", holds: max(dips) == 1}
      - {text: "As many as there are examples in all", holds: "dips[0] == len(x)"}
    explain: >-
      For x = (-20, -2, -1, 0, 1, 2) and y = (1, 0, 1, 0, 1, 1) it has two. Without the first
      example, those two become one.
    tags: [loss, spot-the-error]

  - id: about-separable
    needs: [about-squares]
    lesson: >-
      # When no model is best

      Data are **separable** if some boundary that the model can draw has every class 1 example on
      one side, and every class 0 example on the other. That sounds ideal, but it makes trouble.


      Take a w and b that give such a boundary, and double both. The boundary stays put, but every
      score doubles, so each p moves nearer to its label and the cost falls. Double them again and
      it falls again.


      With x = {{join(x)}}, labels {{join(y)}} and b = 0:


      {{wide_table(w=w, J=round(J, 4))}}


      The cost nears 0 and never gets there, so no finite w is best. A convex cost has no false
      dips, but it need not have a bottom. In practice the weights grow until training is stopped,
      and the model is far too sure. A later topic mends this, with a penalty on large weights.
    given:
      x: "[-2, -1, 1, 2]"
      y: "[0, 0, 1, 1]"
      w: "[1, 2, 4, 8]"
      J: "[cost(x, y, each, 0) for each in w]"
    verify:
      - separable(x, y) and diff(J) < 0
    tags: [loss]

  - id: separable
    needs: [about-separable, convex]
    question: >-
      A student says, "The cost is convex, so it must have a minimum." But suppose that the data
      are **separable**: some boundary gets every example right. What happens then?
    answer: >-
      No finite w is best. Take a w and b that separate the classes. Scaling them up always lowers
      the cost, which nears 0 and never gets there.
    explain: >-
      This holds only for a separating w and b. Scaling up a model that gets an example wrong raises
      its cost in the end.
    given:
      w: uniform(0.1, 5)
    verify:
      - separable([-2, -1, 1, 2], [0, 0, 1, 1])
      - 0 < cost([-2, -1, 1, 2], [0, 0, 1, 1], 2*w, 0) < cost([-2, -1, 1, 2], [0, 0, 1, 1], w, 0)
      - cost([-2, -1, 1, 2], [0, 0, 1, 1], -2*w, 0) > cost([-2, -1, 1, 2], [0, 0, 1, 1], -w, 0)
    tags: [loss, spot-the-error]

  - id: cost-facts
    needs: [about-cost, about-separable, convex]
    question: Which of these are true of the cost J of logistic regression, the mean log loss?
    given:
      data: make_table(6)
      w: uniform(-1, 1, n=2)
      J: "[cost(data.X, data.y, each, 0) for each in [w[0], mean(w), w[1]]]"
    select: all
    choices:
      - text: It is never negative
        holds: min(J) >= 0
        says: Each loss is minus the ln of a probability, which is never negative.
      - text: It is never more than 1
        holds: cost([5], [0], 1, 0) <= 1
        says: One sure and wrong prediction can make it as large as you like.
      - text: It is convex in w and b
        holds: J[1] <= (J[0] + J[2])/2
        says: The log loss gives a bowl with no false dips, whatever the data.
      - text: It is 0 once every example is on the right side of the boundary
        holds: cost([-1, 1], [0, 1], 1, 0) == 0
        says: An example on the right side still has a loss, since p is never exactly 0 or 1.
      - text: It is ln 2 when the weights and the bias are all 0
        holds: cost(data.X, data.y, 0, 0) == ln(2)
        says: Every p is then 0.5, so every loss is -ln(0.5), which is ln 2.
    tags: [loss]
