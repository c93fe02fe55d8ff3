"""Answers to cards as teachers write them, with no `mistakes` and no `notation`."""

from math import exp, log

import pytest

from quizapp.problems import generate, mark

CARDS = {
    "seeds": """
        question: Each of 7 seeds sprouts with p = 0.35. What is the chance that exactly 2 do?
        number: 21*0.35^2*0.65^5
    """,
    "house": """
        question: What is the mean of 210 and 293, in thousands of dollars?
        number: 251.5
    """,
    "step": """
        question: A weight is {{w}} and its gradient {{g}}. What is it after a step at rate 0.05?
        given: {w: 0.62, g: -1.7}
        number: w - 0.05*g
    """,
    "fit": "question: RSS is 83 and TSS is 470. What is R squared?\nnumber: 1 - 83/470",
    "idf": "question: What is the idf of 40 in 10000, with base-10 logs?\nnumber: log10(250)",
    "bag": """
        question: Six rows are drawn from six. What is the probability that a row is left out?
        number: (5/6)^6
    """,
    "limit": "question: What is the upper limit of the interval 128 ± 5.8?\nnumber: 133.8",
    "score": "question: The mean is 72 and the sd 9. What is the z-score of 58?\nnumber: -14/9",
    "share": "question: What is the share of component 1?\nnumber: 0.618",
    "rate": """
        question: The precision is high, with FP = 6 and TN = 2. What is the false positive rate?
        number: 6/8
    """,
    "fits": "question: How many fits do 35 rows and 6 values of λ take?\nnumber: 35*6",
    "models": """
        question: How many models does each method fit for 10 classes?
        number: "[10, 45]"
        columns: [one-vs-rest, one-vs-one]
    """,
    "cost": "question: Which threshold costs least?\nnumber: 40/140",
    "heat": "question: Two errors are 3 and 4 degrees Celsius. What is their mean?\nnumber: 3.5",
    "gini": "question: Write the Gini impurity.\ngiven: {p: 0.27}\nformula: 2*p*(1 - p)",
    "square": "question: Write the square.\ngiven: {x: 1}\nformula: x^2",
    "line": "question: Write the score.\ngiven: {w: 2.0, b: 0.0}\nformula: w + b",
    "loss": "question: Write the error.\ngiven: {y: 1, p: 0.3}\nformula: abs(y - p)",
    "margin": "question: What is the margin of this SVM?\nnumber: 0.555",
    "poll": "question: What is the margin of error?\nnumber: 0.555",
    "missed": "question: Recall is 0.86 on 350 emails. How many does it miss?\nnumber: 49",
    "dog": """
        question: The logits of cat, dog and bird are 2, 1.2 and 0.3. What does softmax give to dog?
        number: 0.275
    """,
    "rent": """
        question: Monthly rent is 12 × area, with area in square metres. What is it at 68 m²?
        number: 816
    """,
    "distance": """
        question: What is the distance from (0, 0) to ({{c}}, {{d}})?
        given: {c: 3, d: 4}
        number: sqrt(c^2 + d^2)
    """,
    "weighted": """
        question: Of {{a}} rows with entropy {{g}} and {{b}} with {{h}}, what is the mean entropy?
        given: {a: 12, g: 0.414, b: 18, h: 0.964}
        number: (a*g + b*h)/(a + b)
    """,
    "recall": "question: It misses 4 of 21 cracks. What is the recall?\nnumber: 17/21",
    "fence": "question: By the IQR rule, what is the upper fence?\nnumber: 11.9",
    "slope": "question: What is the slope, in marks per hour?\nnumber: 3.36",
    "bits": "question: What is the entropy in bits?\nnumber: 0.811",
    "poll size": "question: For a margin of 4 points, how many must she ask?\nnumber: 601",
    "kept": "question: What percentage do the first two components keep?\nnumber: 81.1",
    "momentum": "question: The velocity is 0.1. What is the weight?\nnumber: 1.075",
    "hinge": "question: Write the loss.\ngiven: {z: 'uniform(-2, 2)'}\nformula: max(0, 1 - z)",
    "buys": "question: Ann uses a phone. What is the probability that she buys?\nnumber: 0.236",
    "unexplained": "question: Write it.\ngiven: {R2: 'uniform(0, 1)'}\nformula: 1 - R2",
    "rise": "question: It was 50 and is 60. By how much does it rise?\nnumber: 10",
    "total": "question: The price is 50 and tax is 20%. What is the total?\nnumber: 60",
    "root": "question: Solve 3x + 1 = 13.\nnumber: 4",
    "daily": "question: What is the revenue per day?\nnumber: 24",
    "coin": "question: Write it.\ngiven: {x: 1, p: 0.3}\nformula: p^x*(1 - p)^(1 - x)",
    "decay": "question: What is the rate after 35 epochs?\nnumber: 0.00054\ndecimals: 5",
    "steps": "question: From {{w}}, what is w after 2 steps?\ngiven: {w: 1}\nnumber: w*1.55",
    "spam": "question: Half the mail is ham. What is P(spam) for this one?\nnumber: 0.811",
    "logit": "question: Write it.\ngiven: {b0: 0.5, b1: 2.5, x: 1.5}\nformula: b0 + b1*x",
    "mean": """
        question: Write the mean of the m values x.
        given: {m: 3, x: "[1.5, 2.5, 4.0]"}
        formula: sum(x)/m
    """,
    "f1": """
        question: Write F1 in terms of the precision P and recall R.
        given: {P: "uniform(0.1, 0.9)", R: "uniform(0.1, 0.9)"}
        formula: 2*P*R/(P + R)
    """,
    "cosine": """
        question: Write the cosine similarity.
        given: {u: "uniform(-2, 2, n=4)", v: "uniform(-2, 2, n=4)"}
        formula: dot(u, v)/(norm(u)*norm(v))
    """,
    "variance": """
        question: Write the sample variance.
        given: {n: "randint(3, 8)", x: "uniform(0, 20, n=n)"}
        formula: sum((x - mean(x))^2)/(n - 1)
    """,
    "entropy": """
        question: What is the entropy of {{a}} and {{b}}?
        given: {a: 0.27, b: 0.73}
        steps: {first: -a*log2(a), second: -b*log2(b)}
        number: first + second
    """,
    "softmax": """
        question: What share does {{a}} get beside {{b}}, at temperature {{T}}?
        given: {a: 1.8, b: 0.7, T: 2.5}
        steps: {top: exp(a/T), total: top + exp(b/T)}
        number: top/total
    """,
    "battery": "question: What is the probability that it lasts over 47.5 hours?\nnumber: 0.227",
    "flat": """
        question: Rent is 18 × area, with area in square metres. What rent does it give for 61?
        number: 1098
    """,
    "mse": "question: The errors are 3 and 4. What is the mean squared error?\nnumber: 12.5",
    "descent": "question: With w = 2.7, what is w after one gradient step?\nnumber: 3.004",
    "drinks": "question: Some drink tea, some coffee. What percentage drink either?\nnumber: 82",
    "grade": "question: What is her grade out of 100?\nnumber: 73.4",
    "inverse": "question: Find the inverse.\nnumber: '[[1, -2], [-1, 2.5]]'",
    "unit": "question: Scale (3, 4) to length 1.\nnumber: '[0.6, 0.8]'",
    "table": """
        question: Fill in the table.
        number: "[[16, 10], [19, 89]]"
        rows: [Sick, Healthy]
        columns: [Flagged, Cleared]
    """,
    "odds": """
        question: By what factor do {{d}} years change the odds, with weight {{w}}?
        given: {w: 0.14, d: 8}
        steps: {change: w*d}
        number: exp(change)
    """,
    "apart": """
        question: How far is {{a}} from {{b}}?
        given: {a: "[8.5, 3, 3]", b: "[1, 0.2, 6]"}
        steps: {s: sum((a - b)^2)}
        number: sqrt(s)
    """,
    "flagged": """
        question: What is the precision of {{tp}}, {{fp}}, {{fn}} and {{tn}}?
        given: {tp: 65, fp: 8, fn: 21, tn: 273}
        number: tp/(tp + fp)
    """,
    "updates": "question: You train for 6 epochs. How many updates are made?\nnumber: 9378",
    "explained": "question: What share do two components explain?\nnumber: 0.867",
    "price": "question: Each costs 12. Which price maximises profit?\nnumber: 88.5",
    "patients": "question: How many patients are needed?\nnumber: 84",
    "screening": """
        question: Sensitivity is 85%. What is the chance that one who tests positive is ill?
        number: 0.467
    """,
    "tanh": "question: Differentiate it.\ngiven: {z: 'uniform(-2, 2)'}\nformula: 1 - tanh(z)^2",
    "interval": """
        question: Give the interval for a mean of {{m}}, with standard error {{s}}.
        given: {m: 75, s: 1.6}
        steps: {half: 1.96*s}
        number: "[m - half, m + half]"
        decimals: 2
    """,
    "intercept": "question: What is the intercept?\nnumber: -7.8",
    "prices": "question: Prices are in thousands of dollars. What is the RSE?\nnumber: 9.754",
    "crate": "question: It weighs 9 kg. Find its acceleration in m/s².\nnumber: 3.81",
    "moles": "question: How many molecules are in 2 mol?\nnumber: 12.044",
    "doubling": """
        question: Savings grow at {{r}} a year. What is the doubling time?
        given: {r: 0.04}
        steps: {yearly: ln(1 + r)}
        number: ln(2)/yearly
        decimals: 2
    """,
    "doublings": """
        question: Savings grow at {{r}} a year. Give the doubling time and the rate.
        given: {r: 0.04}
        steps: {yearly: ln(1 + r)}
        number: "[ln(2)/yearly, r]"
        decimals: 2
    """,
    "monthly": "question: Monthly rent is 18 times the area in m². And for 58 m²?\nnumber: 1044",
    "mass": "question: The mean is 70 kg and the sd 8 kg. Which mass has z = 0.3?\nnumber: 72.4",
    "bill": "question: Flour is £2 a kg. What do 3 kg cost?\nnumber: 6",
    "bayes": """
        question: Of all mail {{p}} is spam. A word is in {{s}} of it and {{h}} of the rest. Spam?
        given: {p: 0.4, s: 0.52, h: 0.07}
        number: p*s/(p*s + (1 - p)*h)
    """,
    "positive": """
        question: With prevalence {{d}} and sensitivity {{s}}, {{t}} test positive. What is the PPV?
        given: {d: 0.03, s: 0.91, t: 0.11}
        number: d*s/t
    """,
    "best": "question: Of λ = 1, 5 and 25, which has the least validation loss?\nnumber: 5",
    "loans": """
        question: Fill in the confusion matrix.
        number: [[29, 14], [27, 168]]
        rows: [Default, Repaid]
        columns: [Flagged, Cleared]
    """,
    "loyalty": "question: By what percentage does the card reduce the odds?\nnumber: 30.9",
    "lowered": "question: If we reduce the threshold to 0.3, what is the recall?\nnumber: 0.9",
    "line-fit": "question: What are b and w?\nnumber: [0.18, 0.73]\ncolumns: [b, w]",
    "split": """
        question: Fill in the counts.
        number: [[4, 56], [16, 224]]
        rows: [held out, training]
        columns: [fraud, genuine]
    """,
    "three": "question: Give p for x = 5, 9 and 13.\nnumber: [0.52, 0.19, 0.05]",
    "parameters": "question: How many parameters has it, with 6 features?\nnumber: 7",
    "trained": "question: Of 68 rows in 4 folds, how many is a model trained on?\nnumber: 51",
    "factor": "question: By what factor are the odds multiplied?\nnumber: 4.22",
    "new-w": "question: It takes a step of gradient descent. What is the new w?\nnumber: 0.671",
    "by-w": "question: Write ∂J/∂w.\ngiven: {p: 0.3, x: 2.5}\nformula: p*x",
    "a-bx": "question: Fit y = a + bx.\nnumber: [2, 3]\ncolumns: [a, b]",
    "crossing": "question: Where does the line y = 3 cross x = 1?\nnumber: [1, 3]",
    "four-weights": "question: How many weights has it?\nnumber: 4",
    "union": "question: With P(A and B) = 0.06, what is P(A or B)?\nnumber: 0.49",
    "standard": """
        question: Write the z-score of x, with the mean mu and the standard deviation sigma.
        given: {x: 1.5, mu: 0.4, sigma: 2.1}
        formula: (x - mu)/sigma
    """,
    "silhouette": """
        question: What is the silhouette for {{a}} and {{b}}?
        given: {a: 3.7, b: 1.3}
        number: (b - a)/max(a, b)
    """,
    "similarity": """
        question: What is the cosine of {{u}} and {{v}}?
        given: {u: "[1, 4]", v: "[3, 2]"}
        number: dot(u, v)/(norm(u)*norm(v))
    """,
    "logistic": "question: Write p.\ngiven: {w: 0.3, x: 1.2}\nformula: sigmoid(w*x + 1)",
    "annual": """
        question: What percentage is {{r}} a month, over a year?
        given: {r: 0.0175}
        steps: {growth: (1 + r)^12}
        number: 100*(growth - 1)
        decimals: 2
    """,
    "force": "question: Give the resultant.\nnumber: '[6, -1]'",
    "return": "question: What is the return from the start?\nnumber: 8.512",
    "partial": "question: What is the derivative at x = 2, y = -3?\nnumber: 2",
    "logodds": "question: A delay has p = 0.36. Find the log-odds of a delay.\nnumber: -0.575",
    "hours": "question: How many hours give a 50% chance of passing?\nnumber: 7.3",
    "alarms": "question: How many false alarms do you expect?\nnumber: 117",
    "angle": "question: What is the angle, in degrees?\nnumber: 45",
    "ridge": "question: Write the penalty.\ngiven: {lam: 0.3, w: 1.5}\nformula: lam*w^2",
    "people": "question: It is 3.2, in millions. How many people is that?\nnumber: 3200000",
    "quizzes": "question: Ten quizzes total 73. What is the mean score out of 10?\nnumber: 7.3",
    "cakes": "question: It sells 84 in 7 days. How many does it sell on average?\nnumber: 12",
    "waiting": "question: What is the probability that it does not exceed 5?\nnumber: 0.632",
    "normal": "question: What is P(Z > 1)?\nnumber: 0.159",
    "circle": "question: Solve for the area of a circle of radius 2.\nnumber: 4*pi",
    "year": "question: In what year did the war end?\nnumber: 1945",
    "t": "question: Write it.\ngiven: {m: 5.5, s: 1.5, n: 9}\nformula: m/(s/sqrt(n))",
    "two-steps": "question: What is w after two gradient steps?\nnumber: -0.614",
    "boundary": "question: What is the slope of the line?\nnumber: -1.8",
    "roc": "question: What is the point's horizontal coordinate?\nnumber: 0.167",
    "drawn": "question: What is the probability that a row is in the sample?\nnumber: 0.65",
    "keyed": "question: What is p at x = 5, 9, 13?\nnumber: [0.52, 0.19, 0.05]\ndecimals: 2",
    "ends": "question: What is the interval?\nnumber: [0.679, 0.801]\ncolumns: [from, to]",
    "scores": "question: What are they?\nnumber: [0.606, 0.714]\ncolumns: [precision, recall]",
    "slopes": "question: What are they?\nnumber: [-0.4, -1.3]\ncolumns: [∂J/∂w1, ∂J/∂w2]",
    "costs": "question: What are they?\nnumber: [185, 104]\ncolumns: [at 0.2, at 0.5]",
    "cells": "question: Fill it in.\nnumber: confusion(5, 0, 1, 4)",
    "classes": "question: How many parameters has it?\nnumber: 40",
    "recall-share": "question: What is the recall at 0.8?\nnumber: 2/3",
    "odds-factor": "question: By what factor do the odds grow?\nnumber: 1.11\ndecimals: 2",
    "all-hours": "question: How many hours in all does it take?\nnumber: 80",
    "penalised": "question: What is the cost with an L2 penalty?\nnumber: 0.323",
    "updates-made": "question: It runs for 5 epochs. How many updates are there?\nnumber: 285",
    "tested": "question: What is the chance that one who tests positive is ill?\nnumber: 0.362",
    "few": "question: What is the probability of at most one call?\nnumber: 0.159",
    "weather": """
        question: Fill it in.
        number: [[1, 2], [3, 4]]
        rows: [Sunny, Rainy]
        columns: [Sunny, Rainy]
    """,
    "extremes": "question: Give the maximum and the minimum.\nnumber: [9, 2]",
    "centred": "question: Centre 5, 9 on their mean.\nnumber: [-2, 2]",
    "log-odds": """
        question: Write the score z in terms of p.
        given: {p: "uniform(0.1, 0.9, 2)"}
        formula: ln(p/(1 - p))
    """,
    "upper": "question: Write the upper end.\ngiven: {w: 0.4, SE: 0.1}\nformula: w + 1.96*SE",
    "error": "question: Write the gradient.\ngiven: {p: 0.4, y: 1, x: 2}\nformula: (p - y)*x",
    "accuracy": """
        question: Write the accuracy.
        given: {TP: 4, TN: 7, FP: 2, FN: 3}
        formula: (TP + TN)/(TP + TN + FP + FN)
    """,
    "update": "question: What is w after one step of gradient descent?\nnumber: 1.62",
    "rows": "question: What share of the rows is left?\nnumber: 0.91",
    "impurity": "question: What is it at {{p}}?\ngiven: {p: 0.345}\nnumber: 1 - p^2 - (1 - p)^2",
    "any": """
        question: Write the chance of a success in n tries.
        given: {p: "uniform(0.02, 0.6)", n: "randint(2, 12)"}
        formula: 1 - (1 - p)^n
    """,
}


@pytest.mark.parametrize(
    ("name", "typed", "verdict"),
    [
        ("seeds", "C(7,2) * 0.35^2 * 0.65^5", "correct"),
        ("seeds", "7C2 (.35)^2 (.65)^5", "correct"),
        ("seeds", "7!/(2!5!) * 0.35^2 * 0.65^5", "correct"),
        ("seeds", "P(X = 2) = 0.298", "correct"),
        ("seeds", "P(X >= 2) = 0.298", "imprecise"),
        ("house", "$251.5k", "correct"),
        ("house", "503/2 = 251.5 thousand", "correct"),
        ("step", "w := 0.62 + 0.085 = 0.705", "correct"),
        ("step", "g = 0.705", "imprecise"),
        ("fit", "R² = 0.823", "correct"),
        ("idf", "log(250) = 2.398", "correct"),
        ("idf", "ln(250)", "wrong"),
        ("bag", "0.335 is the chance that it is left out", "correct"),
        ("bag", "0.335 is the chance that it gets picked", "imprecise"),
        ("limit", "the lower limit is 133.8", "imprecise"),
        ("score", "1.556 standard deviations below the mean", "correct"),
        ("score", "1.556 standard deviations above the mean", "wrong"),
        ("share", "0.618 for component 1 and 0.382 for component 2", "correct"),
        ("share", "component 2 has 0.618", "imprecise"),
        ("rate", "precision is 0.750", "imprecise"),
        ("fits", "35 per lambda x 6 lambdas = 210", "correct"),
        ("models", "45 for one-vs-one and 10 for one-vs-all", "correct"),
        ("fits", "35 rows times 6 values so 210 fits", "correct"),
        ("fit", "1 - sqrt[83/470]^2", "correct"),
        ("cost", "p above 0.286", "correct"),
        ("cost", "p below 0.286", "unreadable"),
        ("heat", "3.5 °C", "correct"),
        ("heat", "the arithmetic mean of 3 and 4", "correct"),
        ("margin", "±0.555", "unreadable"),
        ("poll", "±0.555", "correct"),
        ("square", "x", "imprecise"),
        ("line", "w", "imprecise"),
        ("loss", "y(1 - p) + (1 - y)p", "correct"),
        ("missed", "it catches 49 of them", "imprecise"),
        ("missed", "49 are not caught", "correct"),
        ("missed", "it catches 301 and misses 49", "correct"),
        ("dog", "cat gets 0.275", "imprecise"),
        ("dog", "dog gets 0.275", "correct"),
        ("dog", "cat gets 0.613 and dog gets 0.275", "correct"),
        ("rent", "€816 a month", "correct"),
        ("distance", "d = 5", "correct"),
        ("fits", "35 fits per value x 6 values = 210", "correct"),
        ("recall", "it misses 81.0% of the cracks", "imprecise"),
        ("recall", "it misses 4, so it finds 81.0%", "correct"),
        ("fence", "IQR = 3.8, 1.5*3.8 = 5.7, 6.2 + 5.7 = 11.9", "correct"),
        ("slope", "3.36 marks/hour", "correct"),
        ("slope", "3.36 hours per mark", "imprecise"),
        ("bits", "0.811 bits", "correct"),
        ("bits", "0.811 nats", "unreadable"),
        ("poll size", "at least 601 people to get within 4 points", "correct"),
        ("step", "it goes up by 0.085 to 0.705", "correct"),
        ("fits", "6 lots of 35 = 210", "correct"),
        ("gini", "G = 2pq with q = 1 - p", "correct"),
        ("kept", "the first two keep 81.1% and the other 18.9% is lost", "correct"),
        ("fits", "175 inner fits plus 35 refits, 210 in total", "correct"),
        ("fits", "210 in each round, so 420 overall", "imprecise"),
        ("momentum", "the new velocity is 1.075", "imprecise"),
        ("momentum", "the p-value is 1.075", "imprecise"),
        ("momentum", "the new weight is 1.075", "correct"),
        ("hinge", "(1 - z)_+", "correct"),
        ("buys", "P(buy | phone) = 0.236", "correct"),
        ("buys", "P(phone | buy) = 0.236", "imprecise"),
        ("buys", "%23,6", "correct"),
        ("unexplained", "1 - R²", "correct"),
        ("distance", "the distance between the two points is 5", "correct"),
        ("rise", "it rises by 10 to 60", "correct"),
        ("total", "the total price is 60", "correct"),
        ("root", "4, 3*4 + 1 = 13", "correct"),
        ("missed", "I found 49", "correct"),
        ("coin", "x*p + (1 - x)*(1 - p)", "correct"),
        ("decay", "5.4E-04 after three drops", "correct"),
        ("steps", "after 2 steps w is 1.55", "correct"),
        ("spam", "P(ham) = 0.811", "imprecise"),
        ("spam", "P(spam | words) = 0.811", "correct"),
        ("logit", "β0+β1x", "correct"),
        ("poll size", "600.25, round up to 601", "correct"),
        ("rent", "€816/month", "correct"),
        ("battery", "P(X < 47.5) = 0.227", "imprecise"),
        ("battery", "P(X > 47.5) = 0.227", "correct"),
        ("flat", "the area is 1098", "imprecise"),
        ("mse", "squared errors add up to 25, so the mse is 12.5", "correct"),
        ("descent", "gradient is -30.4 so w goes up to 3.004", "correct"),
        ("drinks", "82 percent drink tea or coffee", "correct"),
        ("drinks", "82% (the other 18% drink neither)", "correct"),
        ("drinks", "82 percent or more", "unreadable"),
        ("grade", "73.4/100", "correct"),
        ("grade", "73.4%", "correct"),
        ("inverse", "1/2 * [[2, -4], [-2, 5]]", "correct"),
        ("inverse", "1/4 * [[2, -4], [-2, 5]]", "wrong"),
        ("inverse", "rows (1, -2) and (-1, 5/2)", "correct"),
        ("unit", "(3, 4)/5", "correct"),
        ("unit", "(1/sqrt(25))[3, 4]", "correct"),
        ("table", "healthy: 89 cleared, 19 flagged; sick: 16 flagged, 10 cleared", "correct"),
        ("table", "healthy: 16, 10; sick: 19, 89", "wrong"),
        ("updates", "9378 updates per epoch", "imprecise"),
        ("updates", "1563 per epoch, so 9378", "correct"),
        ("updates", "roughly 9400", "imprecise"),
        ("updates", "9000", "wrong"),
        ("explained", "they lose 86.7%", "imprecise"),
        ("price", "the maximum profit is 88.5", "imprecise"),
        ("price", "the best price is 88.5", "correct"),
        ("patients", "at least 84 patients", "correct"),
        ("screening", "PPV = 0.467", "correct"),
        ("poll", "MOE is 0.555, so the CI is 0.1 to 1.21", "correct"),
        ("tanh", "1 − tanh²(z)", "correct"),
        ("tanh", "sech^2(z)", "correct"),
        ("tanh", "1/cosh(z)", "wrong"),
        ("interval", "between 71.86 and 78.14 dollars", "correct"),
        ("intercept", "-7.8, so the line is y = 3.2x - 7.8", "correct"),
        ("prices", "9.754 thousand dollars", "imprecise"),
        ("crate", "3.81 m/s2 to the right", "correct"),
        ("moles", "2 mol * 6.022 = 12.044", "correct"),
        ("doubling", f"{log(2) / 0.04:.2f}", "imprecise"),
        ("doubling", f"{log(2) / 0.039:.2f}", "correct"),
        ("doublings", f"{log(2) / 0.04:.2f}, 0.04", "imprecise"),
        ("doublings", f"{log(2) / 0.039:.2f}, 0.04", "correct"),
        ("monthly", "$1,044 per month", "correct"),
        ("mass", "72.4 pounds", "unreadable"),
        ("union", "P(A and B) = 0.49", "imprecise"),
        ("union", "P(B ∪ A) = 0.49", "correct"),
        ("union", "1 - P(not A and not B) = 0.49", "correct"),
        ("standard", "(x - mean)/sd", "correct"),
        ("best", "I'd go with 5, not 1, since 1 overfits", "correct"),
        ("best", "I'd go with 1, not 5, since 5 underfits", "wrong"),
        ("best", "the one with 5, not 1, since 1 overfits", "correct"),
        ("loans", "TP 29, FP 27, FN 14, TN 168", "imprecise"),
        ("loans", "TP 29, FP 26, FN 14, TN 169", "wrong"),
        ("loyalty", "it increases the odds by 30.9%", "imprecise"),
        ("loyalty", "it decreases the odds by 30.9%", "correct"),
        ("lowered", "recall rises to 0.9", "correct"),
        ("best", "not 5, since 5 overfits", "wrong"),
        ("line-fit", "slope 0.73, intercept 0.18", "correct"),
        ("line-fit", "β1 = 0.18, β0 = 0.73", "wrong"),
        ("line-fit", "(w, b) = (0.73, 0.18)", "correct"),
        ("line-fit", "w, b = 0.18, 0.73", "wrong"),
        ("split", "training 16, 224; held out 4, 56", "correct"),
        ("split", "train: 4, 56; test: 16, 224", "wrong"),
        ("split", "genuine = 56, fraud = 4; genuine = 224, fraud = 16", "correct"),
        ("three", "0.52, 0.19, 0.05 for x = 5, 9, 13", "correct"),
        ("three", "0.52, 0.19, 0.05 because z = 0.1, -1.42, -2.94", "correct"),
        ("three", "x=5: 0.52, x=9: 0.19, x=13: 0.05", "correct"),
        ("three", "0.52, 0.19, 0.5 (z = 0.1, -1.42, -2.94)", "wrong"),
        ("three", "0.52, 0.19, 0.05 (z = 0.1, -1.42, -2.94)", "correct"),
        ("parameters", "6 weights and a bias", "correct"),
        ("parameters", "7 weights and 1 bias", "imprecise"),
        ("trained", "51 - 3 folds of 17", "imprecise"),
        ("trained", "51 are held out", "imprecise"),
        ("trained", "51, actually 17", "wrong"),
        ("trained", "17... actually 51", "correct"),
        ("trained", "shouldn't it be 51?", "correct"),
        ("factor", "4.22 times less likely", "imprecise"),
        ("factor", "4.22-fold", "correct"),
        ("new-w", "the gradient is 0.671", "imprecise"),
        ("new-w", "dw = 0.671", "imprecise"),
        ("by-w", "dw = px, db = p", "correct"),
        ("by-w", "dJ/dw = p, dJ/db = px", "wrong"),
        ("by-w", "p = px", "imprecise"),
        ("by-w", "px - b is not needed", "correct"),
        ("a-bx", "intercept 2, slope 3", "correct"),
        ("crossing", "(x, y) = (1, 3)", "correct"),
        ("crossing", "y = 1, x = 3", "wrong"),
        ("four-weights", "4 weights and a bias", "correct"),
        ("bill", "6 pounds", "correct"),
        ("annual", "23.00", "correct"),
        ("annual", "23%", "imprecise"),
        ("screening", "it's 0.4671, so about 47%", "correct"),
        ("fits", "20 + 19 + ... + 1 = 210", "correct"),
        ("force", "6i - j", "correct"),
        ("force", "6i + j", "wrong"),
        ("force", "[9, -8] -> [6, -1]", "correct"),
        ("return", "the discounted return is 8.512", "correct"),
        ("root", "4x + 1 = x+13, 3x = 12, x = 4", "correct"),
        ("root", "4x-12 = x, 3x = 12, x = 4", "correct"),
        ("partial", "x is 2 and the derivative is -18", "wrong"),
        ("logodds", "odds are 0.5625 so the log-odds is -0.575", "correct"),
        ("hours", "You need 7.3 hours of revision for a 50% chance", "correct"),
        ("alarms", "117 true negatives", "imprecise"),
        ("angle", "45 radians", "imprecise"),
        ("angle", "45 degrees", "correct"),
        ("screening", "0.467 is the chance they are healthy", "imprecise"),
        ("odds", "3.065 times (about 206% higher)", "correct"),
        ("ridge", "λw²", "correct"),
        ("people", "3.2 million", "correct"),
        ("quizzes", "73/10", "correct"),
        ("quizzes", "7.3/10", "correct"),
        ("cakes", "12 cakes per day", "correct"),
        ("waiting", "P(X <= 5) = 0.632", "correct"),
        ("normal", "P(Z < 1) = 0.159", "imprecise"),
        ("circle", "pi*r^2 where r = 2", "correct"),
        ("circle", "12.566 square units", "correct"),
        ("year", "1900", "wrong"),
        ("poll", "55.5 percentage points", "correct"),
        ("rise", "10 percentage points", "correct"),
        ("heat", "the geometric mean is 3.5", "imprecise"),
        ("odds", "year 2 is x3.065", "correct"),
        ("fits", "not 1 + ... + 20 = 210", "imprecise"),
        ("force", "2. (6, -1)", "unreadable"),
        ("t", "t = m/SE where SE = s/sqrt(n)", "correct"),
        ("update", "the gradient is 1.62", "imprecise"),
        ("update", "the change in w is 1.62", "imprecise"),
        ("update", "step = 1.62", "imprecise"),
        ("update", "step = 0.12, w = 1.62", "correct"),
        ("update", "2.6, the other way gives 1.62", "unreadable"),
        ("update", "1.62 - earlier I typed 2.6 by mistake", "correct"),
        ("update", "2.6 - earlier I typed 1.62 by mistake", "wrong"),
        ("update", "1.62 -> correction: 2.6", "wrong"),
        ("update", "I change to 1.62 from 2.6", "correct"),
        ("update", "[1] 1.62", "correct"),
        ("update", "w = 1.62  # step 2", "correct"),
        ("two-steps", "after the first step w = -0.614", "imprecise"),
        ("two-steps", "after the first step w = -0.45, then w = -0.614", "correct"),
        ("two-steps", "the gradient is -0.614", "imprecise"),
        ("boundary", "m = -1.8, c = -0.8", "correct"),
        ("boundary", "m = -0.8, c = -1.8", "imprecise"),
        ("roc", "x = 0.167, y = 0.667", "correct"),
        ("roc", "x = 0.667, y = 0.167", "imprecise"),
        ("roc", "0.167, so no, the other is 0.97", "correct"),
        ("alarms", "117 type 1 errors", "correct"),
        ("alarms", "117 type II errors", "imprecise"),
        ("drawn", "0.65 that it's left out", "imprecise"),
        ("trained", "51 for validation", "imprecise"),
        ("trained", "51 - 17, 17, 17", "imprecise"),
        ("keyed", "p(13)=0.05, p(9)=0.19, p(5)=0.52", "correct"),
        ("keyed", "p(13)=0.52, p(9)=0.19, p(5)=0.05", "wrong"),
        ("ends", "upper 0.801 lower 0.679", "correct"),
        ("ends", "upper 0.679, lower 0.801", "wrong"),
        ("ends", "UL = 0.801, LL = 0.679", "correct"),
        ("ends", "0.74 ± 0.061", "correct"),
        ("ends", "0.801 and 0.679", "imprecise"),
        ("ends", "0.679 -0.801", "imprecise"),
        ("keyed", "13: 0.05, 5: 0.52, 9: 0.19", "correct"),
        ("keyed", "1) 0.52 2) 0.19 3) 0.05", "correct"),
        ("keyed", "0.52 / 0.19 / 0.05", "correct"),
        ("keyed", "1 - 0.48, 1 - 0.81, 1 - 0.95", "correct"),
        ("costs", "0.2 - 185, 0.5 - 104", "imprecise"),
        ("costs", "185 (0.5), 104 (0.2)", "wrong"),
        ("scores", "sensitivity 0.714, PPV 0.606", "correct"),
        ("scores", "sensitivity 0.606, PPV 0.714", "wrong"),
        ("scores", "0.714, 0.606 (recall, precision)", "correct"),
        ("scores", "recall and precision are 0.606 and 0.714", "wrong"),
        ("scores", "found 0.714, exact 0.606", "imprecise"),
        ("slopes", "dw2 = -1.3, dw1 = -0.4", "correct"),
        ("slopes", "w2: -0.4 w1: -1.3", "wrong"),
        ("slopes", "minus 0.4, minus 1.3", "correct"),
        ("cells", "TN 4 FP 0 FN 1 TP 5", "correct"),
        ("cells", "5 TP, 4 TN, 0 FP, 1 FN", "correct"),
        ("cells", "5, 1, 0, 4 (TP, FP, FN, TN)", "wrong"),
        ("cells", "actual 0: 4, 0; actual 1: 1, 5", "imprecise"),
        ("cells", "predicted 1: 5, 0; predicted 0: 1, 4", "correct"),
        ("classes", "36 weights and 4 biases", "correct"),
        ("classes", "4 sets of 10", "imprecise"),
        ("classes", "4 sets of 9", "wrong"),
        ("classes", "39.2 rounded up", "correct"),
        ("classes", "⌈39.2⌉", "correct"),
        ("classes", "θ[0] = 40", "correct"),
        ("classes", "0 = -40+b b = 40", "correct"),
        ("recall-share", "2 out of every 3", "correct"),
        ("recall-share", r"0.\overline{6}", "correct"),
        ("recall-share", "0.666...", "correct"),
        ("odds-factor", "1.11 (+11%)", "correct"),
        ("odds-factor", "11% higher", "imprecise"),
        ("all-hours", "80 more hours", "imprecise"),
        ("penalised", "0.323 without the penalty", "imprecise"),
        ("upper", "w + 1.959964*SE", "correct"),
        ("error", "(p - y) x x", "unreadable"),
        ("error", "x times p minus y", "unreadable"),
        ("recall-share", "recall@0.8 = 0.667", "correct"),
        ("recall-share", "0.667(26/39)", "imprecise"),
        ("recall-share", "2/3 - 66.7%", "imprecise"),
        ("recall-share", "2,000/3,000 = 0.667", "correct"),
        ("recall-share", "ans:-0.667", "imprecise"),
        ("classes", "40 (10 + 10 + 11)", "imprecise"),
        ("classes", "4(9 + 1)", "correct"),
        ("boundary", "1.8 (negative)", "imprecise"),
        ("keyed", "(1) 0.52, (2) 0.19, (3) 0.05", "correct"),
        ("costs", "(0.5) 104, (0.2) 185", "correct"),
        ("update", "gradient 1.62", "imprecise"),
        ("updates-made", "285 epochs", "imprecise"),
        ("updates-made", "285 batches", "correct"),
        ("error", r"(p - y)\cdot\mathbf{x}", "correct"),
        ("log-odds", "In(p/(1 - p))", "correct"),
        ("tested", "P(positive given ill) = 0.362", "imprecise"),
        ("tested", "P(+|ill) = 0.362", "imprecise"),
        ("tested", "P(ill|+) = 0.362", "correct"),
        ("few", "P(X > 1) = 0.159", "imprecise"),
        ("few", "P(X <= 1) = 0.159", "correct"),
        ("ends", "95% CI [0.679, 0.801]", "correct"),
        ("weather", "Sunny: 1, 2; Rainy: 3, 4", "correct"),
        ("weather", "Sunny: 1, 3; Rainy: 2, 4", "wrong"),
        ("extremes", "max = 9, min = 2", "correct"),
        ("extremes", "max = 2, min = 9", "wrong"),
        ("extremes", "9 squared, 2 cubed", "wrong"),
        ("centred", "5-7, 9-7", "correct"),
        ("slopes", "dw0 = -0.4, dw1 = -1.3", "correct"),
        ("scores", "(recall, precision) = (5/7, 20/33)", "correct"),
        ("log-odds", "e^z = ln(p/(1 - p))", "imprecise"),
        ("upper", "w + 1.96*SE(w)", "correct"),
        ("error", "e*x where e = p - y", "correct"),
        ("accuracy", "(TP + TN)/(TP + TN + FP + FN) * 100", "imprecise"),
        ("rows", "91% of the rows get dropped", "imprecise"),
        ("heat", "3.5 (average of 3 and 4)", "correct"),
        ("unit", "it is at (0.6,0.8)", "correct"),
        ("gini", "2p - 2p^2", "correct"),
        ("gini", "0.5 if p > 0 else 0", "unreadable"),
        ("gini", "0.3942", "imprecise"),
        ("gini", "1.46p", "imprecise"),
        ("mean", "mean(x)", "correct"),
        ("mean", "8/m", "imprecise"),
        ("f1", "2 * precision * recall / (precision + recall)", "correct"),
        ("gini", "twice one share times the other: 2p(1 - p)", "correct"),
        ("cosine", "(u . v)/(|u||v|)", "correct"),
        ("variance", "s^2 = Σ(xi - x̄)²/(n-1)", "correct"),
    ],
)
def test_an_answer_gets_a_tutors_verdict(card, name, typed, verdict):
    assert mark(generate(card(CARDS[name]), "", 0), typed).verdict == verdict


@pytest.mark.parametrize(
    ("name", "typed"),
    [("rise", "it rises by 20 to 10"), ("daily", "5 a day, 24 overall"), ("kept", "81.1% of 50%")],
)
def test_the_right_number_in_a_wrong_answer_is_not_accepted(card, name, typed):
    assert mark(generate(card(CARDS[name]), "", 0), typed).verdict != "correct"


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [
        ("entropy", f"{-0.27 * log(0.27) - 0.73 * log(0.73):.3f}", "base e, not 2"),
        ("softmax", f"{exp(1.8) / (exp(1.8) + exp(0.7)):.4f}", "leaves out T"),
        ("step", "2.320", "factor 0.05 is missing"),
        ("f1", "(P + R)/2", "plain average"),
        ("weighted", "0.689", "plain average"),
        ("odds", f"{8 * exp(0.14):.3f}", "d belongs in the power"),
        ("apart", "13.3", "no squares and no root"),
        ("flagged", f"{338 / 367:.3f}", "the accuracy"),
        ("gini", "sqrt(2p(1 - p))", "square root"),
        ("interval", "73.40, 76.60", "factor 1.96 is missing"),
        ("impurity", "0.226", "half the answer"),
        ("any", "np", "does not compound"),
        ("bayes", f"{0.52 / 0.59:.3f}", "ignores p"),
        ("positive", "0.91", "that the question gives"),
        ("silhouette", f"{-2.4 / 1.3:.3f}", "takes min, not max"),
        ("similarity", f"{11 / (17 * 13):.4f}", "square root in norm"),
        ("logistic", "wx + 1", "only the part"),
        ("log-odds", "log(p/1-p)", "brackets round 1 - p"),
        ("accuracy", "TP+TN/TP+TN+FP+FN", "brackets above and below"),
    ],
)
def test_a_slip_that_runs_through_the_working_is_named(card, name, typed, words):
    assert words in mark(generate(card(CARDS[name]), "", 0), typed).feedback
