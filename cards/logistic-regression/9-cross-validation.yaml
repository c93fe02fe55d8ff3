title: Cross-validation
notation:
  m: [n]
define:
  per_fold(counts, fold): "[sum(counts[fold == f]) for f in unique(fold)]"
cards:
  - id: about-k-fold
    lesson: >-
      # Cross-validation

      One validation set has two faults when examples are few. Those in it never help to train, and
      the result depends on which ones you happened to pick. So let every example take a turn.


      **k-fold cross-validation** splits the m examples into k **folds**, as evenly as possible.
      Hold out each fold in turn, fit a new model on the other k - 1, and measure it on that fold.
      Then average the k results. With k = 4 and 80 examples:


      | Fit | Fold 1 | Fold 2 | Fold 3 | Fold 4 | Accuracy |

      |---|---|---|---|---|---|

      | 1 | **held out** | train | train | train | {{a[0]}} |

      | 2 | train | **held out** | train | train | {{a[1]}} |

      | 3 | train | train | **held out** | train | {{a[2]}} |

      | 4 | train | train | train | **held out** | {{a[3]}} |


      The cross-validated accuracy is their mean, {{round(mean(a), 4)}}, and their spread shows how
      far to trust it. Each example is validated on once, and trained on k - 1 times.

      $$\text{examples in each fit} = m - \frac{m}{k}$$

      That mean is the **averaged** result. You can instead add up the counts of all the folds, and
      work out the metric once. That is the **pooled** result. They can differ if the folds have
      different denominators, as they often do for precision.
    given:
      data: make_blobs(80, 2)
      cv: cross_validate(data.X, data.y, kfold(80, 4), l2=1)
      a: cv.by_fold.accuracy
    verify:
      - mean(a) == cv.averaged.accuracy == cv.pooled.accuracy
    tags: [cross-validation]

  - id: one-split
    needs: [about-k-fold, logistic-regression/8-overfitting/validation-set]
    question: You have few examples. What are the drawbacks of setting some aside as one validation set?
    answer: Those examples never help to train, and the result depends on which ones you picked.
    tags: [cross-validation]

  - id: k-fold
    needs: [about-k-fold, one-split]
    question: How does **k-fold cross-validation** work?
    answer: |-
      1. Split the examples into k parts of nearly equal size, called folds.
      2. Hold out each fold in turn. Fit a new model on the others, and measure it on that fold.
      3. Average the k results.
    tags: [cross-validation]

  - id: fold-size
    needs: [about-k-fold, k-fold]
    question: >-
      {{m}} {{items}} are split into {{k}} folds, as evenly as possible. How many are in the largest
      fold?
    given:
      items: choice("examples", "emails", "patients", "loans")
      k: choice(3, 4, 5, 10)
      m: k*randint(6, 30) + randint(1, ceil(k/2) - 1)
    steps:
      even_share: {value: m/k, says: Share them out}
      largest: {value: ceil(even_share), says: "Round up, since those left over go one to a fold"}
    number: largest
    mistakes:
      - value: floor(m/k)
        says: That is the smallest fold. The {{mod(m, k)}} left over must go somewhere.
      - value: m - k
        says: That is m - k. The examples are divided among the k folds.
    verify:
      - answer == max(kfold(m, k).sizes)
    tags: [cross-validation]

  - id: training-size
    needs: [about-k-fold, k-fold]
    question: In {{k}}-fold cross-validation on {{m}} {{items}}, how many is each model trained on?
    given:
      items: choice("examples", "emails", "patients", "loans")
      k: choice(3, 4, 5, 10)
      m: k*randint(6, 40)
    steps:
      held_out: {value: m/k, says: Find the size of one fold}
      training: {value: m - held_out, says: The model trains on all the rest}
    number: training
    decimals: 0
    mistakes:
      - value: m/k
        says: That is the fold that is held out. The model trains on all the rest.
      - value: m - k
        says: That holds out k examples. A whole fold, m/k, is held out.
      - value: m - 1
        says: That holds out one example. A whole fold, m/k, is held out.
    verify:
      - answer == sum(kfold(m, k).fold != 1)
    tags: [cross-validation]

  - id: training-size-formula
    needs: [about-k-fold, training-size]
    question: >-
      m examples are split into k equal folds. Write the size of each model's training set, in
      terms of m and k.
    given:
      k: randint(2, 10)
      m: k*randint(2, 30)
    formula: m*(k - 1)/k
    mistakes:
      - value: m/k
        says: That is the fold that is held out. The model trains on all the rest.
      - value: m - k
        says: That holds out k examples. A whole fold is held out.
      - value: k - 1
        says: That counts folds. Each of them has m/k examples.
    verify:
      - answer == sum(kfold(m, k).fold != 1)
    tags: [cross-validation]

  - id: advantage
    needs: [about-k-fold, k-fold]
    question: What does k-fold cross-validation gain over a single validation set?
    answer: Every example helps both to train and to validate, so less depends on one lucky split.
    explain: The price is k fits in place of one.
    tags: [cross-validation]

  - id: times-used
    needs: [about-k-fold, k-fold]
    question: >-
      A student says that {{k}}-fold cross-validation uses each example "once for training and once
      for validation". How is each example really used?
    choices:
      - text: Trained on {{k - 1}} times, and validated on once
        holds: uses == [k - 1, 1]
      - text: Trained on once, and validated on {{k - 1}} times
        holds: uses == [1, k - 1]
      - text: Trained on {{k}} times, and validated on once
        holds: uses == [k, 1]
      - text: Trained on {{k - 1}} times, and validated on {{k}} times
        holds: uses == [k - 1, k]
    explain: It is held out with its own fold, and is in the training set of every other fit.
    given:
      k: randint(4, 10)
      fold: choice(kfold(40, k).fold)
      uses: "[sum(range(1, k) != fold), sum(range(1, k) == fold)]"
    tags: [cross-validation, spot-the-error]

  - id: k-fold-accuracy
    needs: [about-k-fold, k-fold]
    question: |-
      {{k}}-fold cross-validation was run on {{k*size}} {{items}}. What is the cross-validated accuracy?
      {{wide_table("fold", range(1, k), "accuracy", accuracies)}}
    given:
      items: choice("examples", "emails", "patients", "loans")
      k: choice(4, 5)
      size: choice(10, 20)
      data: make_blobs(k*size, 2)
      folds: kfold(k*size, k)
      cv: cross_validate(data.X, data.y, folds, l2=1)
      accuracies: cv.by_fold.accuracy
    steps:
      total: {value: sum(accuracies), says: Add the folds' results}
      average: {value: total/k, says: Divide by the number of folds}
    number: average
    decimals: 3
    mistakes:
      - value: max(accuracies)
        says: That is the best fold, which was partly luck. Average all {{k}}.
      - value: total/(k - 1)
        says: That divides by k - 1. There are {{k}} results, one for each fold.
    verify:
      - answer == mean(classify(cv.probabilities) == data.y)
    tags: [cross-validation]

  - id: k-fold-from-probabilities
    needs: [about-k-fold, k-fold-accuracy]
    question: |-
      Each p comes from the model that held out its fold. What is the mean of the three folds' accuracies, at a threshold of 0.5?
      {{wide_table(p=p, y=y, fold=fold)}}
    given:
      m: choice(8, 10, 11)
      data: make_blobs(m, 1)
      y: data.y
      folds: kfold(m, 3)
      fold: folds.fold
      size: folds.sizes
      cv: cross_validate(data.X, y, folds, l2=1)
      p: round(cv.probabilities, 2)
      right: per_fold((p >= 0.5) == y, fold)
    require:
      - all(p != 0.5) and m/2 <= sum(right) < m
      - abs(average - sum(right)/m) > 0.005
    steps:
      accuracies: {value: right/size, says: "In each fold, find the share that are right"}
      average: {value: sum(accuracies)/3, says: Average the three}
    number: average
    decimals: 3
    hint: The folds are not all the same size, so work out each one's accuracy first.
    mistakes:
      - value: sum(right)/m
        says: That pools all the examples. The folds differ in size, so measure each one first.
      - value: max(accuracies)
        says: That is the best fold, which was partly luck. Average all three.
      - value: sum(accuracies)/2
        says: That divides by k - 1. There are three results, one for each fold.
    verify:
      - answer == cv.averaged.accuracy
    tags: [cross-validation]

  - id: pooled
    needs: [about-k-fold, k-fold-accuracy]
    question: A cross-validated metric can be **averaged** or **pooled**. What is the difference?
    answer: |-
      - Averaged: work it out in each fold, then take the mean.
      - Pooled: add up the counts from all the folds, then work it out once.
    explain: They can differ when the folds have different denominators, as precision's often are.
    tags: [cross-validation, metrics]

  - id: pooled-precision
    needs: [about-k-fold, pooled, logistic-regression/6-metrics/precision]
    question: |-
      Cross-validation gave these counts. What is the **pooled** precision?
      {{wide_table(fold=[1, 2, 3], TP=TP, FP=FP)}}
    given:
      data: make_blobs(45, 2, 1.5)
      folds: kfold(45, 3)
      cv: cross_validate(data.X, data.y, folds, l2=1)
      TP: per_fold(classify(cv.probabilities)*data.y, folds.fold)
      FP: per_fold(classify(cv.probabilities)*(1 - data.y), folds.fold)
    steps:
      all_TP: {value: sum(TP), says: Add up the true positives}
      all_FP: {value: sum(FP), says: Add up the false positives}
      pooled: {value: all_TP/(all_TP + all_FP), says: Work out the precision once}
    number: pooled
    decimals: 3
    mistakes:
      - value: mean(TP/(TP + FP))
        says: That is the averaged precision. To pool, add up the counts first.
      - value: max(TP/(TP + FP))
        says: That is the best fold alone. Add up the counts of all three.
    verify:
      - answer == cv.pooled.precision
    tags: [cross-validation, metrics]

  - id: averaged-precision
    needs: [about-k-fold, pooled, logistic-regression/6-metrics/precision]
    question: |-
      Cross-validation gave these counts. What is the **averaged** precision?
      {{wide_table(fold=[1, 2, 3], TP=TP, FP=FP)}}
    given:
      data: make_blobs(45, 2, 1.5)
      folds: kfold(45, 3)
      cv: cross_validate(data.X, data.y, folds, l2=1)
      TP: per_fold(classify(cv.probabilities)*data.y, folds.fold)
      FP: per_fold(classify(cv.probabilities)*(1 - data.y), folds.fold)
    require: TP + FP > 0
    steps:
      precisions: {value: TP/(TP + FP), says: Work out each fold's precision}
      averaged: {value: sum(precisions)/3, says: Average the three}
    number: averaged
    decimals: 3
    mistakes:
      - value: sum(TP)/sum(TP + FP)
        says: That is the pooled precision. Work out each fold's, then take the mean.
      - value: max(precisions)
        says: That is the best fold, which was partly luck. Average all three.
      - value: sum(precisions)/2
        says: That divides by k - 1. There are three results, one for each fold.
    verify:
      - answer == cv.averaged.precision
    tags: [cross-validation, metrics]

  - id: about-folds
    needs: [about-k-fold]
    lesson: >-
      # How many folds, and which?

      Take k as far as it goes, to k = m, and each fold is one example. That is **leave-one-out**
      cross-validation (LOOCV).


      | | Few folds | Leave-one-out |

      |---|---|---|

      | Fits | k | m |

      | Each model trains on | part of the data | nearly all of it |

      | So the error is overstated | somewhat | hardly at all |

      | Another shuffle gives | another result | the same result |


      So leave-one-out is the least biased. But its m models are nearly the same, so their errors
      average out less, and its result can vary more from one data set to another. k = 5 or 10 is
      the usual compromise.


      A held-out fold should stand for the new data that the model will meet.


      - If the rows are sorted by label, **shuffle** them first.

      - If a class is rare, a fold may get none of it. **Stratified** folds give each fold the same
      mix of classes, as nearly as they can.

      - If one patient has many rows, keep them in one fold. These are **grouped** folds. Otherwise
      the model need only recognise the patient.

      - If the job is to predict the future, train on earlier rows and validate on later ones.
    given:
      m: randint(3, 30)
    verify:
      - leave_one_out(m).fold == kfold(m, m).fold
    tags: [cross-validation]

  - id: leave-one-out
    needs: [about-folds, k-fold]
    question: What is **leave-one-out** cross-validation?
    answer: k-fold with k = m. Each example is held out alone, and the model is fitted on the other m - 1.
    given:
      m: randint(3, 30)
    verify:
      - leave_one_out(m).fold == kfold(m, m).fold
    tags: [cross-validation]

  - id: two-kinds
    needs: [about-folds, leave-one-out]
    question: >-
      Two common kinds of cross-validation are {{c1::k-fold::holds out groups}} and
      {{c2::leave-one-out::holds out single examples}}.
    tags: [cross-validation]

  - id: leave-one-out-accuracy
    needs: [about-folds, leave-one-out]
    question: |-
      Each p comes from a model fitted on all the other examples. What is the leave-one-out accuracy, at a threshold of 0.5?
      {{wide_table(y=y, p=p)}}
    given:
      m: randint(7, 10)
      data: make_blobs(m, 1)
      y: data.y
      cv: cross_validate(data.X, y, leave_one_out(m), l2=0.5)
      p: round(cv.probabilities, 2)
    require:
      - all(p != 0.5) and m/2 < right < m
    steps:
      ŷ: {value: p >= 0.5, says: Predict each held-out example}
      right: {value: sum(ŷ == y), says: Count those that are right}
      accuracy: {value: right/m, says: Divide by the number of examples}
    number: accuracy
    decimals: 3
    mistakes:
      - value: right/(m - 1)
        says: That divides by m - 1. All {{m}} examples are held out, one at a time.
      - value: 1 - accuracy
        says: That is the share that are wrong.
    verify:
      - answer == cv.averaged.accuracy
    tags: [cross-validation]

  - id: k-fold-or-leave-one-out
    needs: [about-folds, leave-one-out]
    question: Which are true of leave-one-out, compared with 5-fold cross-validation on 200 examples?
    choices:
      - It takes more fits
      - Its estimate of the error is less biased
      - Its result does not depend on a shuffle
      - {text: Each of its models has fewer examples, says: "Each has 199, where 5-fold gives 160."}
      - {text: It validates on each example more often, says: Both validate on each example once.}
    answer:
      - It takes more fits
      - Its estimate of the error is less biased
      - Its result does not depend on a shuffle
    explain: Its models are so alike that its estimate can have the higher variance.
    tags: [cross-validation]

  - id: stratified
    needs: [about-folds, k-fold]
    question: One class is rare. Why use **stratified** folds?
    answer: They give every fold about the same mix of classes, so the rare one is spread evenly.
    given:
      y: shuffle(concat(repeat(1, 4), repeat(0, 16)))
    verify:
      - sort(stratified_kfold(y, 4).fold[y == 1]) == [1, 2, 3, 4]
    tags: [cross-validation]

  - id: stratified-counts
    needs: [about-folds, stratified, training-size]
    question: >-
      Of {{m}} payments, {{frauds}} are frauds. Fill in the counts for one fit of stratified
      {{k}}-fold cross-validation.
    given:
      k: choice(3, 4, 5)
      frauds: k*randint(2, 8)
      m: 10*k*randint(4, 12)
      y: concat(repeat(1, frauds), repeat(0, m - frauds))
    steps:
      counts: {value: "[frauds, m - frauds]", says: Count each class}
      held_out: {value: counts/k, says: One fold has an even share of each}
      training: {value: counts - held_out, says: The other folds have the rest}
    number: "[held_out, training]"
    decimals: 0
    rows: [Held out, Training]
    columns: [Fraud, Genuine]
    mistakes:
      - value: "[held_out, counts]"
        says: The held-out fold is not trained on. Take it from the totals.
      - value: "[[frauds, m]/k, [frauds, m] - [frauds, m]/k]"
        says: The {{m}} payments include the frauds.
    verify:
      - >-
        answer == [[sum(y[rows]), sum(1 - y[rows])]
        for rows in [stratified_kfold(y, k).fold == 1, stratified_kfold(y, k).fold != 1]]
    tags: [cross-validation]

  - id: which-split
    needs: [about-folds, stratified]
    question: "{{cases[case]}} How should the rows be split?"
    given:
      cases: >
        ["Each of 40 patients gave 25 scans. The model will be used on new patients.",
         "Each of 30 speakers recorded 100 words. The model must work for strangers.",
         "You have five years of daily prices, and will predict tomorrow's rise or fall.",
         "You have a log of sales, whose patterns drift. The model is for next month.",
         "Of 300 unrelated patients, only 12 have the disease.",
         "Of 2,000 unrelated loans, only 15 were never repaid."]
      case: randint(0, 5)
    choices:
      - {text: Keep each person's rows in one fold, holds: case <= 1}
      - {text: Validate on later rows than you train on, holds: 2 <= case <= 3}
      - {text: Give each fold the same mix of classes, holds: case >= 4}
      - {text: Shuffle all the rows and deal them out, holds: case < 0}
    explain: >-
      {{"With one person on both sides of the split, the result would be too good." if case <= 1
      else "Shuffling would let the model train on the future, so the result would be too good."
      if case <= 3 else "Otherwise a fold might have few of the rare class, or none."}}
    tags: [cross-validation]

  - id: about-tuning
    needs: [about-k-fold]
    lesson: >-
      # Choosing hyperparameters

      The main use of cross-validation is to compare settings, such as the strength λ of a penalty.


      1. Put a test set aside.

      2. Cross-validate each setting on the rest, with the same folds.

      3. Take the setting with the best mean result.

      4. Fit one new model with it, on all the folds.

      5. Measure that model on the test set, once.


      With two hyperparameters, a **grid search** tries every pairing of their values. The count
      multiplies with each one that you add, so a **random search** tries only a set number of
      settings, drawn at random.

      $$\text{fits to compare} = \text{settings} \times k$$

      Below, the mean validation loss is least at λ = {{λ[argmin(errors.validation_loss)]}}. The
      training loss is no guide, since it always favours the least λ. Where two settings differ by
      much less than the folds do, prefer the simpler model.
    given:
      data: make_blobs(40, 8)
      power: range(-2, 2)
      λ: 10^power
      errors: l2_errors(data.X, data.y, 4, λ)
    require:
      - 1 < argmin(errors.validation_loss) < 4 and max(errors.validation_loss) < 1.5
    plot:
      x: {label: log₁₀ λ, from: -2, to: 2}
      y: {label: loss, from: 0}
      curves:
        - {x: power, y: errors.train_loss, label: training}
        - {x: power, y: errors.validation_loss, label: validation}
    verify:
      - diff(errors.train_loss) > 0
    tags: [cross-validation]

  - id: choose-from-folds
    needs: [about-tuning, k-fold-accuracy]
    question: |-
      Three values of λ were cross-validated. These are the held-out accuracies, in percent.
      {{table("λ", λ, "fold 1", a, "fold 2", b, "fold 3", c)}}
    given:
      λ: "[0.1, 1, 10]"
      a: randint(70, 92, 3)
      b: randint(70, 92, 3)
      c: 3*sample(range(76, 86), 3) - a - b
      best: max(concat(a, b, c))
    require:
      - all(65 <= c) and all(c <= 96)
      - all(columns(a, b, c)[argmax(a + b + c)] < best)
    parts:
      - question: What is each one's cross-validated accuracy, in percent?
        steps:
          means: {value: (a + b + c)/3, says: Average each λ over its folds}
        number: means
        decimals: 0
        columns: [λ = 0.1, λ = 1, λ = 10]
        mistakes:
          - value: "[mean(a), mean(b), mean(c)]"
            says: Those are the means of the folds. Average along each row.
        verify:
          - answer == row_means(columns(a, b, c))
      - question: Which λ should you choose?
        keep_order: true
        choices:
          - {text: λ = 0.1, holds: argmax(means) == 0}
          - {text: λ = 1, holds: argmax(means) == 1}
          - {text: λ = 10, holds: argmax(means) == 2}
    explain: Go by the mean. The best single result, {{best}}%, was partly a lucky fold.
    tags: [cross-validation]

  - id: fits-for-grid
    needs: [about-tuning, k-fold]
    question: >-
      You try every pairing of {{lambdas}} values of λ with {{feature_sets}} sets of features, by
      {{k}}-fold cross-validation. How many fits does the comparison take?
    given:
      lambdas: randint(3, 8)
      feature_sets: randint(2, 4)
      k: choice(3, 4, 5, 10)
    steps:
      pairings: {value: lambdas*feature_sets, says: Count the settings}
      fits: {value: pairings*k, says: Each is fitted once for every fold}
    number: fits
    mistakes:
      - value: pairings
        says: That is the number of pairings. Each is fitted once for every fold.
      - value: pairings*(k - 1)
        says: Each fit trains on k - 1 folds, but there are k fits for each pairing.
      - value: (lambdas + feature_sets)*k
        says: Every λ goes with every set of features, so multiply the two counts.
      - value: fits + 1
        says: That counts the final fit too, which comes after the comparison.
    verify:
      - answer/lambdas/feature_sets == len(kfold(20, k).sizes)
    explain: Trying every pairing is called a grid search.
    tags: [cross-validation]

  - id: fits-for-leave-one-out
    needs: [about-tuning, leave-one-out]
    question: >-
      You compare {{lambdas}} values of λ by leave-one-out cross-validation on {{m}} {{items}}. How
      many fits does the comparison take?
    given:
      items: choice("examples", "emails", "patients", "loans")
      lambdas: randint(2, 6)
      m: 5*randint(4, 40)
    steps:
      fits: {value: lambdas*m, says: Each λ is fitted once for every example}
    number: fits
    mistakes:
      - value: lambdas*(m - 1)
        says: Each fit trains on m - 1 examples, but there are m fits for each λ.
      - value: m
        says: That is for one value of λ. There are {{lambdas}}.
    verify:
      - answer/lambdas == len(leave_one_out(m).sizes)
    explain: This is why leave-one-out is kept for small data sets.
    tags: [cross-validation]

  - id: rows-in-a-search
    needs: [about-tuning, fits-for-grid, training-size]
    question: >-
      Of {{total}} examples, {{percent(share)}} are put aside as a test set. On the rest,
      {{settings}} settings are compared by {{k}}-fold cross-validation.
    given:
      total: 400*randint(1, 8)
      share: choice(0.1, 0.2, 0.25)
      settings: randint(3, 12)
      k: choice(4, 5, 10)
    decimals: 0
    parts:
      - question: How many examples is each model in the comparison trained on?
        steps:
          m: {value: total*(1 - share), says: Take out the test set}
          training: {value: m - m/k, says: Take out one fold}
        number: training
        mistakes:
          - value: total - total/k
            says: The test set is in none of the folds. Take it out first.
          - value: m/k
            says: That is the fold that is held out.
        verify:
          - answer == sum(kfold(round(m), k).fold != 1)
      - question: In the whole comparison, how many times is one of those examples trained on?
        steps:
          times: {value: settings*(k - 1), says: It is in all but one of each setting's fits}
        number: times
        mistakes:
          - value: settings*k
            says: That is all the fits. It is held out of one for each setting.
          - value: k - 1
            says: That is for one setting. There are {{settings}}.
        verify:
          - answer/settings == sum(range(1, k) != kfold(20, k).fold[0])
    tags: [cross-validation]

  - id: final-model
    needs: [about-tuning, k-fold]
    question: Cross-validation has picked the best λ. Which model do you go on to use?
    choices:
      - A new one, fitted with that λ on all the folds
      - The one that did best on its own held-out fold
      - A new one, fitted with that λ on the test set
      - The one with the lowest loss on its training folds
    answer: A new one, fitted with that λ on all the folds
    explain: The k models only served to judge λ. The test set then measures the new one, once.
    tags: [cross-validation, regularisation]

  - id: about-leaks
    needs: [about-tuning]
    lesson: >-
      # Keeping the folds honest

      Fitting is more than finding w and b. Picking features, filling in missing values and scaling
      all learn from the data. If they see the held-out fold, that is leakage, and the result tends
      to be too good. With thousands of useless features, a few will match the labels by chance, and
      picking them first makes noise look like skill.


      So redo every such step inside each fit, on its training folds alone. In scikit-learn, a
      `Pipeline` does that for you. To standardise a feature, take the mean and standard deviation
      of the training folds, and use those same two numbers on the held-out fold:

      $$x_{standard} = \frac{x - \text{training mean}}{\text{training deviation}}$$

      If they are {{centre}} and {{spread}}, a held-out x of {{x}} becomes {{(x - centre)/spread}}.


      Choosing a setting learns from the data too, so the winner's cross-validated result is a
      little too good. A test set cures that. With too few examples to spare one, use **nested**
      cross-validation:


      - The **outer** loop holds out each fold in turn, as a test set.

      - On the rest, an **inner** cross-validation chooses the setting.

      - A model with that setting is fitted on all of that rest, and measured on the outer fold.
    given:
      centre: 10*randint(3, 6)
      spread: choice(4, 5, 10)
      x: centre + randint(3, 12)
    verify:
      - standardise(columns([centre - spread, centre + spread])) == [[-1], [1]]
    tags: [cross-validation]

  - id: leak-before-split
    needs: [about-leaks, k-fold]
    question: >-
      A student picks the features that best match the labels, using all the data, and then
      cross-validates. Why is the result too good?
    answer: The held-out folds helped to pick the features. That is leakage, so pick them afresh in each fit.
    tags: [cross-validation, overfitting, spot-the-error]

  - id: scale-held-out
    needs: [about-leaks, leak-before-split]
    question: |-
      A feature is standardised during cross-validation. What does a held-out x = {{x}} become?
      {{table("Rows", ["training folds", "held-out fold", "all"], "Mean", means, "Deviation", deviations)}}
    given:
      centre: randint(30, 60)
      spread: choice(4, 5, 8, 10)
      training: centre + spread*[-1, 1, -1, 1, -1, 1]
      held: centre + choice(-1, 1)*randint(3, 8) + randint(3, 12)*[-1, 1]
      x: choice(held)
      means: round([mean(training), mean(held), mean(concat(training, held))], 1)
      deviations: round([std(training), std(held), std(concat(training, held))], 1)
    steps:
      scaled: {value: (x - centre)/spread, says: Use the training folds' mean and deviation}
    number: scaled
    decimals: 2
    mistakes:
      - value: (x - means[2])/deviations[2]
        says: That uses all the rows, so the held-out fold leaks into the scaling.
      - value: (x - means[1])/deviations[1]
        says: That scales the held-out fold by itself. The weights were fitted to the training scale.
    verify:
      - mean(training) + answer*std(training) == x
    tags: [cross-validation]

  - id: nested
    needs: [about-leaks, final-model]
    question: In **nested** cross-validation, what is each of the two loops for?
    answer: >-
      The inner loop chooses the hyperparameters. The outer loop measures the result, on examples
      that took no part in that choice.
    tags: [cross-validation]

  - id: fits-for-nested
    needs: [about-leaks, nested, fits-for-grid]
    question: >-
      Nested cross-validation has {{outer}} outer folds and {{inner}} inner folds, and compares
      {{settings}} settings. Each inner search ends by refitting its winner. How many fits are there?
    given:
      outer: choice(3, 4, 5, 10)
      inner: choice(3, 4, 5)
      settings: randint(3, 9)
    steps:
      search: {value: settings*inner + 1, says: "Count one inner search, with its refit"}
      fits: {value: outer*search, says: There is a search for each outer fold}
    number: fits
    hint: Count the fits for one outer fold first.
    mistakes:
      - value: outer*settings*inner
        says: That leaves out the refit in each outer fold.
      - value: outer*settings*inner + 1
        says: There is a refit in every outer fold, not one in all.
      - value: settings*(inner + outer)
        says: The whole inner search is run again for each outer fold, so multiply.
    verify:
      - answer == sum(settings*len(kfold(60 - size, inner).sizes) + 1 for size in kfold(60, outer).sizes)
    tags: [cross-validation]

  - id: about-bootstrap
    lesson: >-
      # The bootstrap

      Another sample of data would have given another weight, or another accuracy. How different?
      You cannot collect the data again, but you can imitate doing so.


      A **bootstrap sample** draws m rows from your m, **with replacement**: each row goes back
      before the next draw. So some come twice or more, and others not at all. From rows 1 to 8, one
      such sample is {{join(sort(rows) + 1)}}.


      Draw many, perhaps 1,000, and work out your estimate on each. The standard deviation of those
      estimates, their typical distance from their mean, is the **standard error**: how much the
      estimate varies from sample to sample. Their middle 95% is a confidence interval, a range of
      believable values.


      One draw misses a given row with probability 1 - 1/m, and there are m draws:

      $$P(\text{row is left out}) = \left(1 - \frac{1}{m}\right)^m$$

      As m grows this nears 1/e, or 0.368. So a sample holds about 63% of the different rows. The
      rest are **out of bag**, and can serve to validate a model fitted to that sample.
    given:
      seed: randint(1, 9999)
      rows: resamples(8, 1, seed)[0]
    require: len(unique(rows)) < 8
    verify:
      - near((1 - 1/5000)^5000, 0.368, 0.0005) and near(1/e, 0.368, 0.0005)
    tags: [bootstrap]

  - id: bootstrap
    needs: [about-bootstrap]
    question: How does the **bootstrap** find the standard error of an estimate?
    answer: |-
      1. Draw as many rows as the data have, with replacement.
      2. Work out the estimate on them, and repeat many times.
      3. Take the standard deviation of those estimates.
    tags: [bootstrap]

  - id: bootstrap-samples
    needs: [about-bootstrap, bootstrap]
    question: The data are {{join(data)}}. Which of these could be a bootstrap sample of them?
    given:
      values: sample(range(1, 20), 6)
      data: sort(values[:5])
      samples: >
        shuffle([sort(data[randint(0, 4, 5)]), sort(sample(data, 4)),
                 sort(concat(data[randint(0, 4, 4)], values[5])),
                 sort(data[randint(0, 4, choice(5, 6))])])
      fits: "[len(s) == len(data) and all(isin(s, data)) for s in samples]"
    select: all
    choices:
      - {text: "{{join(samples[0])}}", holds: "fits[0]"}
      - {text: "{{join(samples[1])}}", holds: "fits[1]"}
      - {text: "{{join(samples[2])}}", holds: "fits[2]"}
      - {text: "{{join(samples[3])}}", holds: "fits[3]"}
    explain: It must have five values, all from the data. Any of them may come more than once.
    tags: [bootstrap]

  - id: in-the-bag
    needs: [about-bootstrap, bootstrap]
    question: >-
      A bootstrap sample is drawn from {{m}} rows. What is the probability that the first row is
      in it at least once?
    given:
      m: randint(3, 12)
    steps:
      miss: {value: 1 - 1/m, says: Find the chance that one draw misses it}
      left_out: {value: miss^m, says: Find the chance that every draw does}
      in_bag: {value: 1 - left_out, says: Take the opposite}
    number: in_bag
    decimals: 3
    hint: Start with the chance that one draw misses the row.
    mistakes:
      - value: left_out
        says: That is the chance that it is left out.
      - value: 1/m
        says: That is for one draw. There are {{m}}.
      - value: 1 - 1/e
        says: That is the limit for very many rows. Here there are only {{m}}.
    verify:
      - answer == sum(combinations(m, times)*(m - 1)^(m - times)/m^m for times in range(1, m))
    tags: [bootstrap]

  - id: bootstrap-interval
    needs: [about-bootstrap, bootstrap]
    question: |-
      A model's accuracy was worked out on many bootstrap samples of its test set. The table shows what share of the results fell below each value. What is the {{percent(level)}} confidence interval?
      {{wide_table("share below", [percent(s) for s in shares], "accuracy", values)}}
    given:
      level: choice(0.8, 0.9, 0.95)
      accuracy: uniform(0.7, 0.85, 2)
      accuracies: normal(accuracy, sqrt(accuracy*(1 - accuracy)/200), 3, 200)
      shares: "[0.025, 0.05, 0.1, 0.9, 0.95, 0.975]"
      values: round(quantile(accuracies, shares), 3)
    require: diff(values) > 0
    steps:
      tail: {value: (1 - level)/2, says: Leave out an equal share at each end}
      ends: {value: "values[shares == tail or shares == 1 - tail]", says: Read off the two ends}
    number: ends
    columns: [from, to]
    decimals: 3
    mistakes:
      - value: "values[[2, 3]] if level == 0.9 else values[[1, 4]]"
        says: The middle {{percent(level)}} leaves out {{percent(tail)}} at each end.
    verify:
      - near(answer, quantile(accuracies, [tail, 1 - tail]), 0.00051)
    tags: [bootstrap]
