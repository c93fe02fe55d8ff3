"""Answers as students type them. All are model-written and model-labelled."""

import json
import math
from fractions import Fraction
from pathlib import Path
from random import Random

import numpy as np
import pytest

from engine import check_formula, check_number

SAMPLE = [
    json.loads(line)
    for line in Path(__file__).with_name("typed-answers.jsonl").read_text("utf-8").splitlines()
]


def points(ranges):
    """Uniform points for a range, and points from the members of a set."""
    rng = np.random.default_rng(0)
    return {
        name: rng.choice(sorted(span), 60) if isinstance(span, set) else rng.uniform(*span, 60)
        for name, span in ranges.items()
    }


def test_the_sample_of_typed_answers():
    def verdict(row):
        if row["kind"] == "number":
            found = check_number(row["typed"], row["expected"], row["decimals"]).verdict
        else:
            found = check_formula(row["typed"], row["expected"], points(row["vars"])).verdict
        return "wrong" if found == "imprecise" else found

    assert len(SAMPLE) == 123
    assert [row for row in SAMPLE if verdict(row) != row["verdict"]] == []


def cases(table):
    """Each entry lists answers by verdict, separated by two semicolons."""
    return [
        pytest.param(*key, typed.strip(), verdict, id=f"{key[0]} <- {typed.strip()}")
        for key, verdicts in table
        for verdict, answers in verdicts.items()
        for typed in answers.split(";;")
    ]


NUMBERS = [
    (
        (1 / (1 + math.exp(-1)), 3),
        {
            "correct": r"""0.731 ;; +0.731 ;; 0.731. ;; ,731 ;; 73,1 % ;; 73.1\% ;; ≈0.731
            ;; ~0.731 ;; = 0.731 ;; p≈.731 ;; p: 0.731 ;; Answer: 0.731 ;; P(y=1|x) = 0.731
            ;; σ(1) = 0.731 ;; ŷ = 0.731 ;; $0.731$ ;; 0{,}731 ;; ０.７３１ ;; 731/1000
            ;; 731e-3 ;; 7,31e-1 ;; 7.31*10^-1 ;; 7.31 × 10^(-1) ;; 7.31\times10^{-1}
            ;; e/(1+e) ;; E/(E+1) ;; 1/(1+exp(-1)) ;; 1/(1+e⁻¹) ;; 1 ÷ (1 + e^−1) ;; (1+e^-1)^-1
            ;; 1/(1+np.exp(-1)) ;; 1/(1+math.e**-1) ;; \frac{1}{1+e^{-1}} ;; 1/1.368 ;; 1/1,368
            ;; 1/(1+0,368) ;; 1-0.269 ;; p = 1/1.368 = 0.731 ;; 1/(1+e^-z) = 0.731 ;; (0.731)
            ;; 0.731 = 73.1% ;; 0.7306 ;; 0.7315""",
            "imprecise": "0.73 ;; .7 ;; 73% ;; 7.3e-1 ;; 7.3×10⁻¹ ;; p = 0,73 ;; 1/1.368 = 0.73",
            "wrong": """0.730 ;; 0.732 ;; 0.70 ;; 0.74 ;; 1 ;; 0 ;; 73.1 ;; 731 ;; -0.731
            ;; 0.731% ;; 0.7316 ;; 3/4 ;; 1/(1+e) ;; 7.31e1 ;; 0.731^2 ;; 0.731² ;; p != 0.731""",
            "unreadable": r""" ;; ? ;; 0.731 0.269 ;; 0.731, 0.269 ;; 0.731 or 0.269 ;; 0. 731
            ;; 0, 731 ;; 0.269 = 0.731 ;; 0.269 or p = 0.731 ;; p > 0.731 ;; p >= 0.731
            ;; 0.731 = ;; 0.731abc ;; 0.731) ;; (0.731 ;; (0.731] ;; 0.731+
            ;; 0.731%% ;; 0..731 ;; sigmoid(1) ;; σ(1) ;; p ;; 1/(1+e^-z) ;; nan ;; inf
            ;; 1/0 ;; 0/0 ;; ln(-1) ;; 9^9^9^9 ;; 1e999 ;; __import__("os") ;; 0.731; 0.5
            ;; 0.731±0.1 ;; [0.731, 0.269] ;; 1//2 ;; 0.731!""",
        },
    ),
    (
        (-math.log(0.7), 3),
        {
            "correct": r"""-ln 0.7 ;; -ln0.7 ;; -ln.7 ;; -LN(0.7) ;; -log(0,7) ;; - ln (.7)
            ;; ln(1/0.7) ;; ln 10 - ln 7 ;; ln10-ln7 ;; -\ln 0.7 ;; -\log_e(0.7) ;; |ln 0.7|
            ;; -ln(70%) ;; -(1·ln 0.7 + 0·ln 0.3) ;; -log10(0.7)/log10(e) ;; -log_2(.7) ln 2
            ;; -ln(p) = 0.357""",
            "wrong": r"ln 0.7 ;; -log2(0.7) ;; -\log_{10}(0.7) ;; -log₁₀ 0.7 ;; 0.356",
            "unreadable": "-ln ;; -ln 0. 7 ;; -log(0.7, 10) ;; log_loss(1, 0.7) ;; -ln 7/10",
        },
    ),
    (
        (1386, 0),
        {
            "correct": "1386 ;; 1 386 ;; 1,386 ;; 1,386.0 ;; 1.386,0 ;; 1386. ;; 1.386e3"
            " ;; 2 x 693",
            "imprecise": "1.386",
            "wrong": "13,86 ;; 1385 ;; 1400",
            "unreadable": "1,38,6",
        },
    ),
    ((1386, 2), {"correct": "1,386 ;; 1386,00"}),
    ((1.386, 3), {"correct": "1,386 ;; 2ln2 ;; ln 4 ;; max(1,1.386)", "wrong": "1386"}),
    ((1234567, 0), {"correct": "1,234,567"}),
    ((0.4985, 3), {"correct": "0.498 ;; 0.499 ;; 0.4985", "wrong": "0.497 ;; 0.500"}),
    ((-2.675, 2), {"correct": "-2.67 ;; −2.68 ;; –2.68", "imprecise": "-2.7 ;; -3"}),
    ((0.99966, 3), {"correct": "1 ;; 1.000 ;; 100%", "wrong": "0.999"}),
    (
        (1.5, 2),
        {
            "correct": r"""3/2 ;; 1+½ ;; √2.25 ;; \sqrt{2.25} ;; \frac32 ;; 1/2(3) ;; -3 x -0.5
            ;; (1+2)(0.5) ;; 2^-1*3 ;; 1--0.5 ;; 1½ ;; 1 1/2""",
            "unreadable": r"1\frac{1}{2} ;; \sqrt[3]{3.375} ;; 9/2(3) ;; 2.5x-1",
        },
    ),
    ((-4, 0), {"correct": "-2^2 ;; -2²", "wrong": "(-2)^2"}),
    (
        (4, 2),
        {"correct": "4:1 ;; 0.8 : 0.2 ;; odds: 4 ;; (1+1)2", "wrong": "1:4", "unreadable": "50%8"},
    ),
    ((512, 0), {"correct": "2^3^2"}),
    (
        (0.0024726, 5),
        {
            "correct": "0.00247... ;; 0.00247… ;; 0.00247, ;; 0.00247 (0.247%)",
            "unreadable": "0·00247 ;; 2.47 e-3 ;; 2.47e^-3 ;; 2.47x10-3",
            "wrong": "2.48 e-3 ;; 2·47",
        },
    ),
    ((6, 0), {"correct": "2·3 ;; 2 (3)", "unreadable": "36^1/2"}),
    ((4.9695e-19, 21), {"correct": "4.97e-19", "imprecise": "5e-19", "wrong": "0 ;; 4.98e-19"}),
    ((2.16792e24, -22), {"correct": "2.17×10²⁴", "imprecise": "2.2e24", "wrong": "2.16e24"}),
]


@pytest.mark.parametrize(("expected", "decimals", "typed", "verdict"), cases(NUMBERS))
def test_numbers(expected, decimals, typed, verdict):
    check = check_number(typed, expected, decimals)
    assert check.verdict == verdict
    assert verdict == "wrong" or bool(check.reason) == (verdict != "correct")


CELLS = {name: set(range(1, 60)) for name in ("TP", "FP", "FN", "TN")}
FORMULAS = [
    (
        ("1/(1+exp(-z))", {"z": (-30, 30)}),
        {
            "correct": r"""1/(1+e⁻ᶻ) ;; 1/(1+E^-Z) ;; 1/(1+np.exp(-z)) ;; (1+e^-z)^-1
            ;; \sigma(z) = \dfrac{1}{1 + e^{-z}} ;; $\frac{e^z}{e^z+1}$ ;; 1/(1+1/e^z)
            ;; 1/(1+exp -z) ;; exp(z - ln(1+e^z)) ;; 1 - e^-z/(1+e^-z) ;; P(y=1) = 1/(1+e^-z)
            ;; p = 1/(1+e^-z) = e^z/(1+e^z) ;; 1/(1+pow(e,-z)) ;; ½(1+tanh(z/2))""",
            "imprecise": "1/(1+2.718^-z)",
            "wrong": """1/(1+e^z) ;; 1/(1-e^-z) ;; 1/(1+3^-z) ;; 0.5 ;; z ;; 1/(1+e^-abs(z))
            ;; 1/(1+e^-z) + 0.000001 ;; 1.00001/(1+e^-z) ;; max(1/(1+e^-z), 0.000001) ;; 1/0""",
            "unreadable": """sigmoid(z) ;; σ(z) ;; g(z) ;; 1/(1+e^-x) ;; expit(z)
            ;; e^z = 1/(1+e^-z) ;; 1/(1+e^-z)) ;; one over""",
        },
    ),
    (
        ("1/(1+exp(-(w*x+b)))", {"w": (-2, 2), "x": (-2, 2), "b": (-2, 2)}),
        {
            "correct": "1/(1+e^-(wx+b)) ;; 1/(1+e^(-xw-b)) ;; 1/(1+e^(-w x)e^-b)",
            "wrong": "1/(1+e^-wx+b) ;; 1/(1+e^-wx-b)",
            "unreadable": "1/(1+e^-z) ;; 1/(1+e^-b*e^-wx)",
        },
    ),
    (
        ("-y*log(p)-(1-y)*log(1-p)", {"y": {0, 1}, "p": (0.01, 0.99)}),
        {
            "correct": """-ylnp-(1-y)ln(1-p) ;; -y log p - (1-y) log(1-p) ;; -ln(p^y (1-p)^(1-y))
            ;; -ln(yp+(1-y)(1-p)) ;; -ln|1-y-p| ;; (y-1)ln(1-p) - ln(p)y
            ;; L(p, y) = -{y ln p + (1-y) ln(1-p)} ;; y ln(y/p) + (1-y) ln((1-y)/(1-p))""",
            "wrong": "-y ln p ;; -ln p ;; -y log10(p) - (1-y) log10(1-p) ;; -y ln p - (1-y) ln 1-p",
            "unreadable": "log_loss(y, p)",
        },
    ),
    (
        ("(p-y)^2/2", {"y": {0, 1}, "p": (0.01, 0.99)}),
        {
            "correct": r"1/2(p-y)^2 ;; ½(y-p)² ;; \frac12(p-y)^2 ;; 0,5(p-y)^2 ;; (p²-2py+y)/2",
            "wrong": "(p-y^2)/2 ;; |p-y|/2",
            "unreadable": "(p2-2py+y2)/2 ;; (p-y)2/2",
        },
    ),
    (
        ("s/(2*m)", {"s": (1, 9), "m": set(range(2, 50))}),
        {"correct": "s/(2m) ;; s/2/m ;; .5s/m", "unreadable": "s/2m", "wrong": "s/3m ;; s/2*m"},
    ),
    (
        ("2*TP/(2*TP+FP+FN)", CELLS),
        {
            "correct": """2tp/(2tp+fp+fn) ;; 2/((TP+FP)/TP + (TP+FN)/TP) ;; 2 x TP/(2xTP+FP+FN)
            ;; F_1 = 2 TP / (2 TP + FN + FP) ;; F1-score = TP/(TP+(FP+FN)/2)""",
            "wrong": "2TP/2TP+FP+FN ;; 2TP/(2TP+FP+TN)",
            "unreadable": "f1(TP, FP, FN) ;; 2PR/(P+R)",
        },
    ),
    (
        ("2*P*R/(P+R)", {"P": {0, 0.2, 0.5, 1}, "R": {0, 0.3, 0.5, 1}}),
        {
            "correct": r"2\frac{PR}{P+R} ;; 2/(1/P+1/R) ;; 2(P^-1+R^-1)^-1 ;; 2rp/(r+p)",
            "wrong": "sqrt(PR)",
        },
    ),
    (
        ("w - alpha*(y_hat - y)*x1", dict.fromkeys(["w", "alpha", "y_hat", "y", "x1"], (0, 1))),
        {
            "correct": r"""w := w - α(ŷ-y)x₁ ;; w ← w + alpha(y - yhat)x_1
            ;; w = w - \alpha (\hat{y} - y) x_{1} ;; w - αx1(y_hat-y)""",
            "wrong": "w + α(ŷ-y)x₁",
            "unreadable": "w - α(ŷ-y)x2 ;; w - α(ŷ-y)x12",
        },
    ),
    (
        ("p - P", {"p": (0, 1), "P": (0, 1)}),
        {"correct": "-P + p", "wrong": "P - p"},
    ),
    (
        ("x", {"x": (-5, 5)}),
        {"correct": "x^3/x^2 ;; ln e^x ;; max(x)", "wrong": "|x| ;; sqrt(x)^2 ;; e^(ln x)"},
    ),
    (
        ("exp(-z)/(1+exp(-z))^2", {"z": (10, 35)}),
        {
            "correct": "1/(1+e^-z)*(1-1/(1+e^-z)) ;; 1/(1+e^-z) - 1/(1+e^-z)^2",
            "wrong": "e^-z ;; 0 ;; 1 - 1/(1+e^-z) ;; (1e30 + z) - 1e30",
        },
    ),
    (
        ("2*a*b", {"a": (1e6, 1e7), "b": (0.001, 0.01)}),
        {"correct": "(a+b)^2-a^2-b^2", "wrong": "(a+b)^2-a^2+a ;; (a+1.01b)^2-a^2"},
    ),
    (
        ("w - a*g", dict.fromkeys("wag", (0, 1))),
        {"correct": "w -= ag ;; w += -ag", "wrong": "w += ag ;; a -= w - ag"},
    ),
    (
        ("x_bar/Delta_t", {"x_bar": (1, 9), "Delta_t": (1, 9)}),
        {"correct": r"x̄/Δt ;; \frac{\bar x}{\Delta t} ;; \bar{x}\dfrac1{Δt}"},
    ),
    (("E/c^2", {"E": (1, 9), "c": (1, 9)}), {"unreadable": "e/c^2", "wrong": "e/c"}),
    (("2*pi*r", {"r": (1, 9)}), {"imprecise": "6.283r", "wrong": "6.29r"}),
    (("x", {"x": {-1, 0, 1, 2}}), {"correct": "x^2/x", "wrong": "x^3"}),
    (("x/3", {"x": (1, 5)}), {"imprecise": "0.333x ;; 0.33x", "wrong": "0.3x ;; 0.334x"}),
    (("0", {"x": (1, 5)}), {"correct": "0 ;; x - x", "wrong": "x/1000000"}),
    (("x/10^12", {"x": (1, 5)}), {"correct": "1e-12x", "wrong": "0 ;; 2e-12x"}),
    (
        ("ln(p/(1-p))", {"p": (0.01, 0.99)}),
        {
            "correct": "ln(p:(1-p)) ;; ln p - ln(1-p) ;; -ln(1/p-1) ;; logit(p) = ln p - log1p(-p)",
            "wrong": "ln(p)/ln(1-p) ;; ln(p)/(1-p)",
            "unreadable": "ln p/(1-p) ;; logit(p)",
        },
    ),
]


@pytest.mark.parametrize(("expected", "ranges", "typed", "verdict"), cases(FORMULAS))
def test_formulas(expected, ranges, typed, verdict):
    assert check_formula(typed, expected, points(ranges)).verdict == verdict


def test_the_half_unit_rule_agrees_with_exact_arithmetic():
    chance = Random(0)
    for _ in range(1500):
        decimals = chance.randint(0, 6)
        scale = 10 ** (decimals + 1)
        expected = chance.randint(-(10**7), 10**7)
        typed = expected + chance.randint(-7, 7)
        check = check_number(f"{typed / scale:.{decimals + 1}f}", expected / scale, decimals)
        is_right = abs(Fraction(typed - expected, scale)) <= Fraction(1, 2 * 10**decimals)
        assert (check.verdict == "correct") == is_right


def test_results_of_rounded_working_are_right_too():
    assert check_number("3.058", 3.0486, 3).verdict == "wrong"
    assert check_number("3.058", 3.0486, 3, also=[-math.log(0.047)]).verdict == "correct"


def test_an_ambiguous_answer_is_shown_both_ways():
    reason = check_formula("1/2x", "1/(2x)", {"x": [1, 2, 3]}).reason
    assert reason == "That could be (1/2)·x or 1/(2·x). Write the one that you mean."


@pytest.mark.parametrize(
    "typed", ["(" * 200 + "1" + ")" * 200, "-" * 400 + "1", "1+" * 240 + "1", "1" * 10**6]
)
def test_answers_past_the_limits_are_refused(typed):
    assert check_number(typed, 1, 0).verdict == "unreadable"


def test_any_input_gets_a_verdict():
    chance = Random(0)
    pieces = [*"0123456789.,+-*/^()[]{}|%=exz _\\²½√≈\x1b", "ln", "max", "\\frac", "10^", "e9", "٣"]
    verdicts = set()
    for _ in range(4000):
        typed = "".join(chance.choices(pieces, k=chance.randint(1, 8)))
        verdicts.add(check_number(typed, 2.04, 2).verdict)
        verdicts.add(check_formula(typed, "z", {"z": [0, 1, 2]}).verdict)
    assert verdicts == {"correct", "wrong", "imprecise", "unreadable"}


def test_a_wrong_call_is_an_error_and_not_a_verdict():
    with pytest.raises(ValueError, match="finite"):
        check_number("1", math.nan, 2)
    with pytest.raises(ValueError, match="undefined at every"):
        check_formula("x", "ln(x)", {"x": [-1, -2]})
    with pytest.raises(ValueError, match="as many"):
        check_formula("x", "x*y", {"x": [1, 2], "y": [1, 2, 3]})
