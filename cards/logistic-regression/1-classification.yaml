title: Classification
cards:
  - id: classification
    question: In machine learning, what does a **classifier** predict?
    answer: Which of a fixed set of classes an example belongs to.
    explain: Is this email spam or wanted? Is this tumour malignant or benign?
    tags: [basics]

  - id: features-and-label
    question: >-
      A spam filter sees an email's length and its number of links, and must
      say whether it is spam. The inputs x are called the {{c1::features}},
      and the true class y is called the {{c2::label}}.
    tags: [basics]

  - id: spot-classification
    question: Which of these is a classification task?
    choices:
      - Predicting whether a payment is fraud
      - Predicting what a house will sell for
      - Predicting how long a delivery will take
      - Predicting how much rain falls tomorrow
    answer: Predicting whether a payment is fraud
    explain: The others predict a quantity, which is called regression.
    tags: [basics]

  - id: supervised
    question: What makes learning **supervised**?
    answer: The model learns from examples whose labels are known.
    explain: Those examples are its training set.
    tags: [basics]

  - id: score
    question: >-
      Logistic regression starts by turning a feature x into a **score** z,
      using a weight w and a bias b. How?
    answer: z = w·x + b
    explain: The higher the score, the more the model favours class 1.
    tags: [basics]

  - id: score-one-feature
    question: >-
      A model has weight w = {{w}} and bias b = {{b}}.
      What is its score z for x = {{x}}?
    given:
      w: uniform(-3, 3, 1)
      b: randint(-6, 6)
      x: randint(2, 9)
    steps:
      z: w*x + b
    number: z
    decimals: 1
    mistakes:
      - value: w*x
        says: That is w·x alone. Add the bias b.
      - value: w*x - b
        says: The bias has lost its sign. Add b just as it is given.
    verify:
      - answer == linear_score([x], w, b)[0]
    tags: [basics]
