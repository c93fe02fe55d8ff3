title: Gradient descent
notation:
  p: [y_hat, h, f, h(x), f(x), f_wb, p_hat, prob]
  α: [a, lr, eta, learning rate]
  w: [weight]
  m: [n]
define:
  # A slope measured by a small nudge each way, to test the formulas that calculus gives.
  slope_in_w(x, y, w, b): (cost(x, y, w + 1e-5, b) - cost(x, y, w - 1e-5, b))/2e-5
  slope_in_b(x, y, w, b): (cost(x, y, w, b + 1e-5) - cost(x, y, w, b - 1e-5))/2e-5
  # The costs of descent on one small table, whose best weight is 0.42.
  costs_at(rate, steps): descend([-2, -1, 1, 2], [0, 1, 0, 1], -2, 0, rate, steps).costs
  falls(rate, steps): all(diff(costs_at(rate, steps)) < 0)
cards:
  - id: about-descent
    lesson: >-
      # Walking downhill

      Training looks for the w and b of least cost J. No formula gives them, so we search, as you
      would go down a hill in fog: feel the slope, take a small step down, and feel again.


      The slope **∂J/∂w** is how much J rises for each unit that w rises, while b stays put. It is
      also called a derivative. With ∂J/∂b it makes up the **gradient**, which points uphill. So
      **gradient descent** subtracts it:

      $$w_{new} = w - \alpha \frac{\partial J}{\partial w}$$

      It moves b in the same way. The **learning rate** α is a small positive number that you
      choose.


      Below, w starts at -2, where the slope is {{slope}}. With α = {{α}}, the first step goes to -2
      - {{α}}·{{slope}} = {{-2 - α*slope}}. The steps shrink as the ground flattens. When the
      gradient is nearly 0, descent has **converged**, and we stop.


      The cost is convex, one bowl, so any start will do. Zeros are usual. Libraries use quicker
      searches, but they too go step by step. **Newton's method** also uses the slopes of the
      slopes, a table called the **Hessian**. A cost is convex if its Hessian shows no downward bend
      anywhere, which books call being positive semi-definite.
    given:
      xs: "[-2, -1, 1, 2]"
      y: "[0, 1, 0, 1]"
      α: "0.8"
      slope: round(gradient(xs, y, -2, 0).w, 2)
      path: concat(-2, [descend(xs, y, -2, 0, α, n).w for n in range(1, 4)])
    plot:
      x: {label: w, from: -3, to: 3}
      y: {label: cost J, from: 0, to: 3}
      curves:
        - y: cost(xs, y, x, 0)
      points:
        - x: path
          y: "[cost(xs, y, w, 0) for w in path]"
          label: steps, from left to right
    verify:
      - near(path[1], -2 - α*slope, 0.005)
      - diff(diff(path)) < 0
    tags: [descent]

  - id: gradient
    needs: [about-descent, logistic-regression/4-loss/cost]
    question: What does the **gradient** of the cost, ∂J/∂w and ∂J/∂b, tell you?
    answer: How fast J rises as each parameter rises. It points uphill.
    explain: In worked solutions its parts are written grad_w and grad_b.
    tags: [descent]

  - id: descent
    needs: [about-descent, gradient]
    question: How does **gradient descent** lower the cost?
    answer: |-
      It takes one small step after another, against the gradient:
      - w becomes w - α·∂J/∂w
      - b becomes b - α·∂J/∂b
    explain: α is the learning rate, a small positive number that you choose.
    given:
      data: make_table(6)
      slope: gradient(data.X, data.y, 0.5, -1)
      after: descend(data.X, data.y, 0.5, -1, 0.01)
    verify:
      - after.w == 0.5 - 0.01*slope.w and after.b == -1 - 0.01*slope.b
      - after.cost < cost(data.X, data.y, 0.5, -1)
    tags: [descent]

  - id: step-from-gradient
    needs: [about-descent, descent]
    question: >-
      A weight is w = {{w}}, and ∂J/∂w = {{grad_w}}. What is w after one step of gradient descent
      with α = {{α}}?
    wordings:
      - >-
        Gradient descent has a learning rate of {{α}}. At w = {{w}}, the cost has slope
        {{grad_w}}. What is the next w?
    given:
      w: uniform(-2, 2, 1)
      grad_w: uniform(-1.5, 1.5, 1)
      α: choice(0.1, 0.2, 0.3, 0.5)
    steps:
      new_w:
        value: w - α*grad_w
        says: Step against the slope
    number: new_w
    decimals: 2
    mistakes:
      - value: w + α*grad_w
        says: That steps uphill. Subtract α times the gradient.
      - value: w - grad_w
        says: The learning rate is missing. Multiply the gradient by α.
      - value: -α*grad_w
        says: That is the change in w. Add it to the old w.
    verify:
      # One example with y = 1 and z = 0 has the gradient -x/2.
      - answer == descend([-2*grad_w], [1], w, 2*grad_w*w, α).w
    tags: [descent]

  - id: learning-rate
    needs: [about-descent, descent]
    question: What is the number α in gradient descent called?
    answer: learning rate
    typed: true
    accept: [the learning rate, step size, the step size, step length]
    explain: It sets how far each step goes.
    tags: [descent]

  - id: start
    needs: [about-descent, descent]
    question: From what values of w and b does gradient descent start, for logistic regression?
    answer: Usually zeros, or small random numbers.
    explain: The cost is convex, so there is no poor local minimum for a bad start to lead to.
    tags: [descent]

  - id: stop
    needs: [about-descent, descent]
    question: When does gradient descent stop taking steps?
    answer: When it has **converged**. The gradient is nearly 0, so the cost has stopped falling.
    tags: [descent]

  - id: why-search
    needs: [about-descent, descent]
    question: Why is logistic regression trained step by step?
    choices:
      - No formula gives the best w and b
      - The cost has many local minima to visit
      - Each step can use only one example
      - The cost has no slope at most points
    answer: No formula gives the best w and b
    explain: Books say that there is no closed-form solution. A least-squares line does have one.
    tags: [descent]

  - id: about-gradient
    needs: [about-descent]
    lesson: >-
      # The gradient of the log loss

      To take a step we need the slope, and it turns out to be simple. Call p - y an example's
      **error**. It is positive when p is too high, and negative when p is too low.


      Raising b raises every p. That adds to the cost if the p are too high on the whole, so the
      slope for b is the mean error:

      $$\frac{\partial J}{\partial b} = \frac{1}{m} \sum_{i=1}^{m} (p_i - y_i)$$

      Raising w moves an example's score x times as far, so each error counts x times:

      $$\frac{\partial J}{\partial w} = \frac{1}{m} \sum_{i=1}^{m} (p_i - y_i) x_i$$

      At w = 0 and b = 0, every p is 0.5:


      {{table("x", x, "y", y, "p", p, "p - y", p - y, "(p - y)·x", (p - y)*x)}}


      The means of the last two columns are ∂J/∂b = {{mean(p - y)}} and ∂J/∂w = {{mean((p - y)*x)}}.


      With several features, each weight wⱼ uses its own feature: xᵢⱼ is feature j of example i.
      Work out **every** slope from the old w and b, and only then move them all. Books that use
      matrices write the whole gradient as Xᵀ(p - y)/m.


      Linear regression's update looks just the same. But it predicts w·x + b, and here p = σ(w·x +
      b). Courses that write θ for the weights and h(x) for p have the error h(x) - y.
    given:
      x: sort(sample(range(1, 6), 4))
      y: "[1, 0, 1, 1]"
      p: repeat(0.5, 4)
    verify:
      - near(mean(p - y), slope_in_b(x, y, 0, 0))
      - near(mean((p - y)*x), slope_in_w(x, y, 0, 0))
    tags: [descent]

  - id: gradient-for-b
    needs: [about-gradient, gradient]
    question: With the log loss, what is ∂J/∂b?
    answer: |-
      The mean of the errors:
      $$\frac{\partial J}{\partial b} = \frac{1}{m} \sum_{i=1}^{m} (p_i - y_i)$$
    given:
      m: randint(3, 6)
      x: uniform(-3, 3, n=m)
      y: labels(m)
      b: uniform(-2, 2)
      p: sigmoid(x + b)
    verify:
      - near(answer, slope_in_b(x, y, 1, b))
    tags: [descent]

  - id: gradient-b-value
    needs: [about-gradient, gradient-for-b]
    question: |-
      A model gives these p on its four {{items}}. What is ∂J/∂b?
      {{wide_table(y=y, p=p)}}
    given:
      items: choice("training examples", "training emails", "training tumours")
      y: shuffle([0, 1, choice(0, 1), choice(0, 1)])
      p: uniform(0.1, 0.9, 1, 4)
    steps:
      errors:
        value: p - y
        says: Find how far each p is above its label
      grad_b:
        value: sum(errors)/4
        says: Take the mean error
    number: grad_b
    decimals: 3
    mistakes:
      - value: -grad_b
        says: The sign is wrong. Each error is p - y.
      - value: sum(errors)
        says: That is the sum of the errors. Divide by m = 4.
      - value: mean(abs(errors))
        says: Keep the sign of each error. Errors in opposite directions cancel.
    verify:
      - answer == gradient(logit(p), y, 1, 0).b
    tags: [descent]

  - id: gradient-for-w
    needs: [about-gradient, gradient-for-b]
    question: With the log loss, what is ∂J/∂w?
    answer: |-
      The mean of each error times its feature:
      $$\frac{\partial J}{\partial w} = \frac{1}{m} \sum_{i=1}^{m} (p_i - y_i) x_i$$
    given:
      m: randint(3, 6)
      x: uniform(-3, 3, n=m)
      y: labels(m)
      w: uniform(-2, 2)
      p: sigmoid(w*x)
    verify:
      - near(answer, slope_in_w(x, y, w, 0))
    tags: [descent]

  - id: gradient-w-value
    needs: [about-gradient, gradient-for-w]
    question: |-
      A model gives these p on its three training examples. What is ∂J/∂w?
      {{table(x=x, y=y, p=p)}}
    given:
      x: sort(sample(range(-2, 5), 3))
      y: shuffle([0, 1, choice(0, 1)])
      w: choice(-1, 1)*uniform(0.3, 0.8)
      p: round(sigmoid(w*(x - 1) + uniform(-0.5, 0.5)), 1)
    require:
      - all(0 < p < 1)
    steps:
      terms:
        value: (p - y)*x
        says: Multiply each error by its x
      grad_w:
        value: sum(terms)/3
        says: Take their mean
    number: grad_w
    decimals: 3
    mistakes:
      - value: -grad_w
        says: The sign is wrong. Each error is p - y.
      - value: mean(p - y)
        says: That is ∂J/∂b. For w, multiply each error by its x.
      - value: sum(terms)
        says: That is the sum of the terms. Divide by m = 3.
      - value: mean(p - y)*mean(x)
        says: That multiplies two means. Multiply each error by its own x first.
    verify:
      # A second feature, logit(p) with weight 1, makes a model that gives exactly these p.
      - answer == gradient(columns(x, logit(p)), y, [0, 1], 0).w[0]
    tags: [descent]

  - id: gradient-formula
    needs: [about-gradient, gradient-for-w]
    question: The training set is a single example. Write ∂J/∂w in terms of p, y and x.
    given:
      p: uniform(0.01, 0.99)
      y: choice(0, 1)
      x: uniform(-4, 4)
    formula: (p - y)*x
    mistakes:
      - value: (y - p)*x
        says: That points downhill. The gradient has p - y.
      - value: p - y
        says: That is ∂J/∂b. For w, multiply by x.
      - value: (p - y)*p*(1 - p)*x
        says: That is for the squared error. With the log loss, p·(1 - p) cancels.
    verify:
      - answer == gradient([x], [y], 0, logit(p)).w
    tags: [descent]

  - id: gradient-sum
    needs: [about-gradient, gradient-formula]
    question: Write ∂J/∂w for m examples, in terms of m, p, y and x. Type sum(...) for Σ.
    given:
      m: randint(2, 6)
      p: uniform(0.01, 0.99, n=m)
      y: labels(m)
      x: uniform(-4, 4, n=m)
    formula: sum((p - y)*x)/m
    mistakes:
      - value: sum((p - y)*x)
        says: The cost is a mean, so its slope is too. Divide by m.
      - value: sum((y - p)*x)/m
        says: That points downhill. The gradient has p - y.
      - value: sum(p - y)/m
        says: That is ∂J/∂b. For w, multiply each error by its x.
      - value: sum((p - y)*x)/(2*m)
        says: The ½ belongs to the squared error. The log loss has none.
    verify:
      - answer == gradient(columns(x, logit(p)), y, [0, 1], 0).w[0]
    tags: [descent]

  - id: index
    needs: [about-gradient, gradient-for-w]
    question: With several features, ∂J/∂wⱼ = (1/m)·Σᵢ (pᵢ - yᵢ)·xᵢⱼ. What do i and j count?
    choices:
      - i counts the examples, and j the features
      - i counts the features, and j the examples
      - i counts the steps, and j the features
      - i counts the examples, and j the classes
    answer: i counts the examples, and j the features
    explain: In a table of data, i is the row and j is the column.
    tags: [descent]

  - id: update-formula
    needs: [about-gradient, gradient-formula]
    question: >-
      Gradient descent takes one step on a single example. Write the new weight in terms of w, α
      (type alpha), p, y and x.
    given:
      w: uniform(-2, 2)
      α: uniform(0.01, 1)
      p: uniform(0.01, 0.99)
      y: choice(0, 1)
      x: uniform(-4, 4)
    formula: w - α*(p - y)*x
    mistakes:
      - value: w + α*(p - y)*x
        says: That steps uphill. Subtract α times the gradient.
      - value: w - α*(p - y)
        says: The gradient for w has a factor of x.
      - value: w - (p - y)*x
        says: The learning rate is missing.
    verify:
      - answer == descend([x], [y], w, logit(p) - w*x, α).w
    tags: [descent]

  - id: plus-sign
    needs: [about-gradient, update-formula]
    question: A student's update for w has a plus in it, w + α·mean((y - p)·x). Is that a mistake?
    given:
      x: uniform(1, 3, n=4)
      y: shuffle([0, 0, 1, 1])
      w: uniform(1, 2)
      step: 0.1*mean((y - sigmoid(w*x))*x)
      usual: descend(x, y, w, 0, 0.1).w
    choices:
      - text: No. Writing y - p for p - y cancels the change of sign
        holds: w + step == usual
      - text: No. With a convex cost, either sign reaches the minimum
        holds: cost(x, y, w - step, 0) < cost(x, y, w, 0)
      - text: Yes. Adding the gradient makes the cost rise at each step
        holds: cost(x, y, w + step, 0) > cost(x, y, w, 0)
      - text: Yes. It holds only for the examples that have y = 1
        holds: w + step != usual
    explain: It equals w - α·mean((p - y)·x), the usual update.
    verify:
      - w + step == usual
    tags: [descent, spot-the-error]

  - id: all-at-once
    needs: [about-gradient, gradient-for-w]
    question: >-
      A student's code updates w, works out p again with the new w, and then updates b. Why is
      that not a step of gradient descent?
    answer: All the gradients must come from the old w and b. Then every parameter moves at once.
    given:
      x: "[1, 2]"
      y: "[0, 1]"
      after: descend(x, y, 0, 0, 1)
    verify:
      - after.b == -gradient(x, y, 0, 0).b
      - after.b != -gradient(x, y, after.w, 0).b
    tags: [descent, spot-the-error]

  - id: like-linear-regression
    needs: [about-gradient, update-formula]
    question: >-
      Linear and logistic regression both step by α times the mean of (prediction - y)·x. What
      differs between them?
    choices:
      - How the prediction is computed
      - The direction in which the step is taken
      - Whether the bias is updated too
      - Nothing, for they are the same model
    answer: How the prediction is computed
    explain: Linear regression predicts the score itself. Logistic regression takes its sigmoid.
    tags: [descent]

  - id: first-step
    needs: [about-gradient, gradient-w-value, step-from-gradient]
    question: |-
      Descent starts at w = 0, b = 0, with α = {{α}}. What is w after one step?
      {{wide_table(x=x, y=y)}}
    given:
      data: make_table(4, low=1, high=8)
      x: data.x
      y: data.y
      α: choice(0.2, 0.4, 0.8)
    steps:
      terms:
        value: (0.5 - y)*x
        says: Multiply each error by its x. Every p starts at 0.5
      grad_w:
        value: sum(terms)/4
        says: Take their mean
      new_w:
        value: 0 - α*grad_w
        says: Step against the slope
    number: new_w
    decimals: 3
    mistakes:
      - value: -new_w
        says: That steps uphill. Subtract α times the mean of (p - y)·x.
      - value: -α*mean(0.5 - y)
        says: The gradient for w multiplies each error by its x.
      - value: -α*sum(terms)
        says: The gradient is a mean. Divide the sum by m = 4.
      - value: -grad_w
        says: The learning rate is missing. Multiply the gradient by α.
    verify:
      - answer == descend(x, y, 0, 0, α).w
    hint: With w = 0 and b = 0, every score is 0. What does that make p?
    tags: [descent]

  - id: step-for-w
    needs: [about-gradient, update-formula]
    question: >-
      A model has w = {{w}} and b = {{b}}. It takes one step of gradient descent, with α = {{α}},
      on the single example x = {{x}}, y = {{y}}. What is the new w?
    wordings:
      - >-
        A filter has w = {{w}} and b = {{b}}. It takes one step, with α = {{α}}, on one email that
        has x = {{x}} and is {{"spam (y = 1)" if y == 1 else "not spam (y = 0)"}}. What is the new w?
    given:
      w: uniform(-1, 1, 1)
      b: randint(-2, 2)
      x: randint(2, 4)
      y: choice(0, 1)
      α: choice(0.1, 0.2, 0.5)
    require:
      - abs(z) <= 2
    steps:
      z:
        value: w*x + b
        says: Find the score
      p:
        value: sigmoid(z)
        says: Turn it into a probability
      grad_w:
        value: (p - y)*x
        says: Multiply the error by x
      new_w:
        value: w - α*grad_w
        says: Step against the slope
    number: new_w
    decimals: 3
    mistakes:
      - value: w + α*grad_w
        says: That steps uphill. Subtract α times (p - y)·x.
      - value: w - α*(p - y)
        says: The gradient for w has a factor of x.
      - value: w - grad_w
        says: The learning rate is missing. Multiply the gradient by α.
      - value: w - α*(z - y)*x
        says: That takes the score for the prediction. The error is p - y, with p = σ(z).
    verify:
      - answer == descend([x], [y], w, b, α).w
    hint: Find p first. The slope for w is (p - y)·x.
    tags: [descent]

  - id: step-for-b
    needs: [about-gradient, step-for-w]
    question: >-
      A model has w = {{w}} and b = {{b}}. It takes one step of gradient descent, with α = {{α}},
      on the single example x = {{x}}, y = {{y}}. What is the new **b**?
    given:
      w: uniform(-1, 1, 1)
      b: randint(-2, 2)
      x: randint(2, 4)
      y: choice(0, 1)
      α: choice(0.1, 0.2, 0.5)
    require:
      - abs(z) <= 2
    steps:
      z:
        value: w*x + b
        says: Find the score
      p:
        value: sigmoid(z)
        says: Turn it into a probability
      grad_b:
        value: p - y
        says: The slope for b is the error
      new_b:
        value: b - α*grad_b
        says: Step against the slope
    number: new_b
    decimals: 3
    mistakes:
      - value: b + α*grad_b
        says: That steps uphill. Subtract α times (p - y).
      - value: b - α*grad_b*x
        says: The gradient for b has no factor of x.
      - value: b - grad_b
        says: The learning rate is missing. Multiply the gradient by α.
      - value: b - α*(sigmoid((w - α*grad_b*x)*x + b) - y)
        says: That uses the new w. Both gradients come from the old w and b.
    verify:
      - answer == descend([x], [y], w, b, α).b
    hint: Find p from the old w and b. The slope for b is p - y.
    tags: [descent]

  - id: two-steps
    needs: [about-gradient, step-for-b]
    question: >-
      Gradient descent starts at w = 0, b = 0, with α = {{α}}, on the single example x = {{x}},
      y = {{y}}. What is w after **two** steps?
    given:
      x: choice(-3, -2, -1.5, 1.5, 2, 3)
      y: choice(0, 1)
      α: choice(0.2, 0.3, 0.4, 0.5, 0.6, 0.8)
    steps:
      next_w:
        value: 0 - α*(0.5 - y)*x
        says: Take the first step for w, where p is 0.5
      next_b:
        value: 0 - α*(0.5 - y)
        says: Take it for b too
      p:
        value: sigmoid(next_w*x + next_b)
        says: Work out p again
      final_w:
        value: next_w - α*(p - y)*x
        says: Take the second step
    number: final_w
    decimals: 3
    mistakes:
      - value: next_w
        says: That is w after one step. Take another from there.
      - value: 2*next_w
        says: That uses the first gradient twice. Work out p again after the first step.
      - value: next_w - α*(sigmoid(next_w*x) - y)*x
        says: That leaves b at 0. The first step moves b too.
      - value: next_w - α*(sigmoid(next_w*x - α*(sigmoid(next_w*x) - y)) - y)*x
        says: That updates b from the new w. Both gradients come from the old w and b.
    verify:
      - answer == descend([x], [y], 0, 0, α, 2).w
    hint: The first step moves both w and b. Use both to find the next p.
    tags: [descent]

  - id: step-two-features
    needs: [about-gradient, first-step]
    question: |-
      A model with w1 = {{w[0]}}, w2 = {{w[1]}} and some bias gives these p, to one place.
      {{table(x1=x1, x2=x2, y=y, p=p)}}
    given:
      w: uniform(-0.8, 0.8, 1, 2)
      x1: sample(range(0, 4), 2)
      x2: sample(range(-2, 3), 2)
      y: shuffle([0, 1])
      p: round(sigmoid(w[0]*x1 + w[1]*x2 + uniform(-1, 1)), 1)
      α: choice(0.2, 0.4, 0.6)
    require:
      - all(0 < p < 1)
    decimals: 2
    parts:
      - question: What are ∂J/∂w1 and ∂J/∂w2?
        steps:
          errors:
            value: p - y
            says: Find how far each p is above its label
          grad:
            value: "[mean(errors*x1), mean(errors*x2)]"
            says: For each feature, take the mean of error times feature
        number: grad
        columns: [∂J/∂w1, ∂J/∂w2]
        hint: Both slopes use the same errors, each with its own column of x.
        mistakes:
          - value: -grad
            says: The signs are wrong. Each error is p - y.
          - value: 2*grad
            says: Those are sums. Divide by m = 2.
        verify:
          - answer == gradient(columns(x1, x2, logit(p)), y, [0, 0, 1], 0).w[:2]
      - question: What are the weights after one step with α = {{α}}?
        steps:
          new_w:
            value: w - α*grad
            says: Move each weight against its own slope
        number: new_w
        columns: [w1, w2]
        mistakes:
          - value: w + α*grad
            says: That steps uphill. Subtract α times the gradient.
          - value: w - grad
            says: The learning rate is missing. Multiply the gradient by α.
        verify:
          - answer - w == descend(columns(x1, x2, logit(p)), y, [0, 0, 1], 0, α).w[:2]
    tags: [descent]

  - id: about-chain-rule
    needs: [about-gradient]
    lesson: >-
      # Where the gradient comes from

      The weight reaches an example's loss L through a chain: w moves z, z moves p, and p moves L.
      If z moves 3 times as fast as w, and p a fifth as fast as z, then p moves 3/5 as fast as w.
      Slopes along a chain multiply. That is the **chain rule**:

      $$\frac{\partial L}{\partial w} = \frac{\partial L}{\partial p} \cdot \frac{\partial p}{\partial z} \cdot \frac{\partial z}{\partial w}$$

      **From w to z.** As z = w·x + b, the slope is x. For b it is 1.


      **From z to p.** Calculus gives the sigmoid's slope, written σ'(z). It is plotted below:
      greatest at z = 0, where it is 0.25, and nearly 0 where the sigmoid is flat.

      $$\sigma'(z) = \sigma(z)(1 - \sigma(z)) = p(1 - p)$$

      **From p to L.** The loss is -y·ln(p) - (1 - y)·ln(1 - p), and ln(p) has the slope 1/p. So

      $$\frac{\partial L}{\partial p} = -\frac{y}{p} + \frac{1 - y}{1 - p} = \frac{p - y}{p(1 - p)}$$

      Multiply the three, and p(1 - p) cancels, which leaves (p - y)·x. So a model that is sure and
      wrong still gets a strong push, even though the sigmoid is flat there.
    given:
      z: uniform(-3, 3)
      y: choice(0, 1)
      p: sigmoid(z)
    plot:
      x: {label: z, from: -6, to: 6}
      y: {from: 0, to: 1}
      curves:
        - y: sigmoid(x)
          label: σ(z)
        - y: sigmoid(x)*(1 - sigmoid(x))
          label: its slope
    verify:
      - near(p*(1 - p), (sigmoid(z + 1e-5) - sigmoid(z - 1e-5))/2e-5)
      - near((p - y)/(p*(1 - p)), (log_loss(y, p + 1e-6) - log_loss(y, p - 1e-6))/2e-6)
    tags: [descent]

  - id: sigmoid-slope
    needs: [about-chain-rule]
    question: Let p = σ(z). Write the sigmoid's slope σ'(z) in terms of p.
    given:
      p: uniform(0.01, 0.99)
    formula: p*(1 - p)
    mistakes:
      - value: 1 - p
        says: That is the slope of ln(p). The sigmoid is flat at both ends, so multiply by p.
      - value: p*(p - 1)
        says: That is negative, but the sigmoid always rises.
    verify:
      - near(answer, (sigmoid(logit(p) + 1e-5) - sigmoid(logit(p) - 1e-5))/2e-5)
    tags: [descent]

  - id: chain-rule
    needs: [about-chain-rule, sigmoid-slope]
    question: >-
      One example has the loss L = -y·ln(p) - (1 - y)·ln(1 - p), where p = σ(z) and z = w·x + b.
      Derive its gradient, link by link.
    given:
      p: uniform(0.05, 0.95)
      y: choice(0, 1)
    parts:
      - question: Write ∂L/∂p in terms of p and y.
        formula: -y/p + (1 - y)/(1 - p)
        hint: The slope of ln(p) is 1/p, and that of ln(1 - p) is -1/(1 - p).
        mistakes:
          - value: -y/p - (1 - y)/(1 - p)
            says: 1 - p falls as p rises, which turns the second sign to a plus.
          - value: p - y
            says: That is ∂L/∂z, one link further on.
        verify:
          - near(answer, (log_loss(y, p + 1e-6) - log_loss(y, p - 1e-6))/2e-6)
      - question: Multiply by ∂p/∂z, and write ∂L/∂z in terms of p and y.
        formula: p - y
        hint: ∂p/∂z is p·(1 - p).
        mistakes:
          - value: y - p
            says: The sign is lost. With y = 0, the loss rises with z.
          - value: (p - y)*p*(1 - p)
            says: The p·(1 - p) cancels with the one below the line in ∂L/∂p.
        verify:
          - near(answer, slope_in_b([0], [y], 0, logit(p)))
    explain: The last link is ∂z/∂w = x, so ∂L/∂w = (p - y)·x.
    tags: [descent]

  - id: about-rate-and-scale
    needs: [about-gradient]
    lesson: >-
      # Choosing the rate, and scaling features

      Plot the cost after each step, as below. With a good α it falls and levels off. If α is **too
      small**, it crawls. If α is **too large**, the steps overshoot, and it jumps about or grows.
      Try 0.01, 0.1, 1 and so on.


      One α has to serve every weight. That is hard if one feature is an income near 50,000 and
      another an age near 40. The slope for a weight grows with its feature, so a rate that is safe
      for income barely moves the weight of age. The cure is to give the features like sizes.


      To **standardise** (standardize) a feature, subtract its mean μ, and divide by its standard
      deviation s, the typical distance from the mean. It then has mean 0 and deviation 1:

      $$x_{standard} = \frac{x - \mu}{s}$$

      With μ = 40 and s = 10, an age of {{age}} becomes {{(age - 40)/10}}. **Min-max scaling**,
      often called normalization, instead puts the training values between 0 and 1:

      $$x_{scaled} = \frac{x - low}{high - low}$$

      Mean normalization has x - μ on top. Scaling changes the weights, and how soon descent finds
      them, but not the best fit's p. Scale new examples with the **training** set's numbers, as the
      weights are in those units.
    given:
      age: choice(25, 55, 62)
      x: "[30, 50, 30, 50]"
    plot:
      x: {label: step, from: 0, to: 12}
      y: {label: cost J, from: 0}
      curves:
        - x: range(0, 12)
          y: costs_at(0.05, 12)
          label: too small
        - x: range(0, 12)
          y: costs_at(1, 12)
          label: good
        - x: range(0, 12)
          y: costs_at(9, 12)
          label: too large
    verify:
      - falls(0.05, 12) and falls(1, 12) and not falls(9, 12)
      - column(standardise(columns(x)), 0) == (x - 40)/10
    tags: [descent]

  - id: rate-too-large
    needs: [about-rate-and-scale, learning-rate]
    question: >-
      During gradient descent, the cost keeps jumping up and down. What should you try first?
    given:
      rate: uniform(8, 12)
    choices:
      - text: A smaller learning rate
        holds: falls(rate/20, 12)
      - text: A larger learning rate
        holds: falls(2*rate, 12)
      - text: A lower threshold
        holds: falls(rate, 12)
        says: The threshold plays no part in training.
      - text: A larger number of steps
        holds: falls(rate, 40)
    explain: The steps overshoot the minimum. With a small enough α, the cost falls at every step.
    tags: [descent]

  - id: rate-too-small
    needs: [about-rate-and-scale, learning-rate]
    question: What goes wrong if the learning rate is very small?
    answer: The cost still falls, but converging takes a great many steps.
    given:
      x: "[1, 2, 3, 4]"
      y: "[0, 1, 0, 1]"
    verify:
      - descend(x, y, 0, 0, 0.1, 50).cost < descend(x, y, 0, 0, 0.001, 50).cost < cost(x, y, 0, 0)
    tags: [descent]

  - id: rate-from-curves
    needs: [about-rate-and-scale, rate-too-large]
    question: Descent was run with three learning rates. Which run had the {{wanted}} rate?
    given:
      rates: shuffle([uniform(0.03, 0.06), uniform(0.6, 1), uniform(8.5, 10)])
      place: randint(0, 2)
      wanted: '["smallest", "middle", "largest"][place]'
      rate: sort(rates)[place]
    plot:
      x: {label: step, from: 0, to: 12}
      y: {label: cost J, from: 0}
      curves:
        - x: range(0, 12)
          y: costs_at(rates[0], 12)
        - x: range(0, 12)
          y: costs_at(rates[1], 12)
        - x: range(0, 12)
          y: costs_at(rates[2], 12)
    keep_order: true
    choices:
      - {text: Curve A, holds: "rates[0] == rate"}
      - {text: Curve B, holds: "rates[1] == rate"}
      - {text: Curve C, holds: "rates[2] == rate"}
    explain: The smallest rate crawls, the middle one levels off, and the largest jumps about.
    verify:
      - falls(sort(rates)[1], 12) and not falls(max(rates), 12)
    tags: [descent]

  - id: scale-a-value
    needs: [about-rate-and-scale]
    question: >-
      In the training set, ages run from {{low}} to {{high}}, with a mean of {{μ}} and a standard
      deviation of {{s}}. A new customer is {{x}}.
    given:
      low: randint(18, 24)
      high: low + choice(40, 50, 60)
      μ: randint(36, 46)
      s: choice(8, 10, 12)
      x: randint(low + 2, high - 2)
    require:
      - x != μ
    decimals: 2
    parts:
      - question: What is that age, standardised?
        steps:
          standard:
            value: (x - μ)/s
            says: Count the deviations from the mean
        number: standard
        mistakes:
          - value: (μ - x)/s
            says: The sign is wrong. An age above the mean comes out positive.
          - value: (x - μ)/s^2
            says: That divides by the variance, s². Divide by s.
          - value: x/s
            says: Subtract the mean first.
        verify:
          # These two ages have that mean and deviation.
          - x == mean([μ - s, μ + s]) + answer*std([μ - s, μ + s])
      - question: What is it after min-max scaling?
        steps:
          scaled:
            value: (x - low)/(high - low)
            says: Find how far along the range it lies
        number: scaled
        mistakes:
          - value: x/high
            says: Subtract the lowest age, above and below the line.
          - value: (x - μ)/(high - low)
            says: That subtracts the mean. Min-max scaling subtracts the lowest age.
        verify:
          - quantile([low, high], answer) == x
    tags: [descent]

  - id: what-scaling-does
    needs: [about-rate-and-scale, scale-a-value]
    question: >-
      A feature runs into the hundreds. You standardise it, and again find the w and b of least mean
      log loss. Which are true?
    given:
      data: make_table(8)
      y: data.y
      raw: 100*data.X
      scaled: standardise(raw)
      before: fit_logistic(raw, y)
      after: fit_logistic(scaled, y)
    require:
      - abs(after.w) > 0.3
    select: all
    choices:
      - text: The best weight changes
        holds: not near(before.w, after.w)
        says: The weight is per unit of the feature, and the unit has changed.
      - text: Descent can safely use a larger rate
        holds: descend(scaled, y, 0, 0, 1, 5).cost < ln(2) < descend(raw, y, 0, 0, 1, 5).cost
        says: Large features make steep slopes, on which only a tiny rate is safe.
      - text: The least cost is lower
        holds: cost(scaled, y, after.w, after.b) < cost(raw, y, before.w, before.b) - 1e-6
        says: The same fit is reached. Descent only gets there sooner.
      - text: The best fit's probabilities change
        holds: not all(near(predict_proba(before, raw), predict_proba(after, scaled)))
        says: The new w and b undo the scaling, so each score is as it was.
    tags: [descent]

  - id: about-batches
    needs: [about-gradient]
    lesson: >-
      # Stochastic and mini-batch descent

      So far, each step has read the whole training set. With a million examples that is a lot of
      work for one small step, and a few of them would give a fair idea of the slope.


      | Kind of descent | Each step uses | Its path |

      |---|---|---|

      | **batch**, or full-batch | all m examples | smooth, but each step is slow |

      | **stochastic** (SGD) | one example | quick steps, but noisy |

      | **mini-batch** | a few, such as 32 | in between |


      The update is the same, with the mean taken over just the examples used. Their number is the
      **batch size**. Shuffle the examples first, so that each batch is a fair sample.


      One pass through all the examples is an **epoch**. One step is also called an **iteration**.
      With m = {{m}} and a batch size of {{size}}, an epoch has {{m/size}} steps. If some examples
      are left over, they make one last, smaller batch.


      A step that suits one example may not suit the rest, so the cost sometimes rises, as below.
      Near the minimum it jitters, unless the learning rate is lowered as training goes on.
    given:
      m: choice(600, 1000, 2000)
      size: choice(20, 50, 100)
      xs: "[-2, -1, 2, 1, -2, 1, 2, -1, 2, -1, -2, 1]"
      y: "[0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 0]"
      models: "[descend_stochastic(xs[:n], y[:n], -2, 0, 0.8) for n in range(1, 12)]"
      noisy: concat(cost(xs, y, -2, 0), [cost(xs, y, each.w, each.b) for each in models])
    plot:
      x: {label: step, from: 0, to: 12}
      y: {label: cost J, from: 0.5, to: 2}
      curves:
        - x: range(0, 12)
          y: descend(xs, y, -2, 0, 0.8, 12).costs
          label: batch
        - x: range(0, 12)
          y: noisy
          label: stochastic
    verify:
      - any(diff(noisy) > 0)
      - diff(descend(xs, y, -2, 0, 0.8, 12).costs) < 0
    tags: [descent]

  - id: stochastic
    needs: [about-batches, descent]
    question: Which are true of **stochastic** gradient descent, set beside batch descent?
    choices:
      - Each step takes less work
      - It takes more steps in an epoch
      - Its path to the minimum is noisier
      - text: Every step lowers the cost of the whole training set
        says: A step that suits one example can be bad for the rest.
      - text: It needs no learning rate
        says: The update is the same, with α, on one example at a time.
    answer:
      - Each step takes less work
      - It takes more steps in an epoch
      - Its path to the minimum is noisier
    explain: Mini-batch descent lies between the two. A larger batch gives less noise.
    tags: [descent]

  - id: count-steps
    needs: [about-batches]
    question: >-
      Mini-batch descent runs for {{epochs}} epochs on {{m}} examples, with a batch size of {{size}}.
      No example is left out. How many times are the weights updated?
    given:
      m: 100*randint(3, 20)
      size: choice(32, 64, 128)
      epochs: randint(3, 10)
    require:
      - 0 < mod(m, size) < size/2
    steps:
      batches:
        value: ceil(m/size)
        says: Count the batches in an epoch, with the small one at the end
      updates:
        value: batches*epochs
        says: Each batch of each epoch makes one update
    number: updates
    mistakes:
      - value: floor(m/size)*epochs
        says: The examples that are left over make one more batch in each epoch.
      - value: batches
        says: That is one epoch. There are {{epochs}}.
      - value: m*epochs
        says: That is stochastic descent, with an update for each example.
      - value: epochs
        says: That is batch descent, with one update in each epoch.
    verify:
      - answer == epochs*len(unique(floor(range(0, m - 1)/size)))
    tags: [descent]

  - id: stochastic-epoch
    needs: [about-batches, two-steps]
    question: |-
      Stochastic descent starts at w = 0, b = 0, with α = {{α}}. It takes these two examples from left to right. What is w after the epoch?
      {{wide_table(x=[x1, x2], y=[y1, y2])}}
    given:
      x1: choice(-2, -1, 1, 2)
      x2: choice(-3, -2, 2, 3)
      y1: choice(0, 1)
      y2: 1 - y1
      α: choice(0.2, 0.4, 0.6, 0.8)
    steps:
      next_w:
        value: 0 - α*(0.5 - y1)*x1
        says: Step on the first example, where p is 0.5
      next_b:
        value: 0 - α*(0.5 - y1)
        says: Move b too
      p:
        value: sigmoid(next_w*x2 + next_b)
        says: Find the second example's p, with the new w and b
      final_w:
        value: next_w - α*(p - y2)*x2
        says: Step on the second example
    number: final_w
    decimals: 3
    hint: Each example gets a whole step of its own, from where the last one ended.
    mistakes:
      - value: descend([x1, x2], [y1, y2], 0, 0, α).w
        says: That is one batch step on both examples. Take a step for each.
      - value: next_w - α*(0.5 - y2)*x2
        says: The second example's p comes from the new w and b, so it is not 0.5.
      - value: next_w - α*(sigmoid(next_w*x2) - y2)*x2
        says: That leaves b at 0. The first step moves b too.
    verify:
      - answer == descend_stochastic([x1, x2], [y1, y2], 0, 0, α).w
    tags: [descent]
