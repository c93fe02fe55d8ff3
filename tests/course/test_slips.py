"""Slips from real students' notes: `check` refuses each, and accepts its correction."""

import pytest

from quizapp.decks.reader import read_deck
from quizapp.problems import check_card

MODEL = ["w: uniform(-2, 2)", "x: uniform(-3, 3)", "b: uniform(-2, 2)", "z: w*x + b"]
EXAMPLE = ["y: choice(0, 1)", "p: uniform(0.05, 0.95)"]
CELLS = [f"{cell}: randint(1, 99)" for cell in ("TP", "FP", "FN", "TN")]
RATES = [*CELLS, "P: precision(TP, FP)", "R: recall(TP, FN)"]
STEP = [*MODEL, "y: choice(0, 1)", "p: sigmoid(z)", "rate: uniform(0.1, 1)"]

# The givens, the slip, its correction, and what the engine computes.
SLIPS = {
    "power lost": (MODEL, "1/(1+e-z)", "1/(1+e^-z)", "sigmoid(z)"),
    "minus lost": (MODEL, "1/(1+e^(w*x+b))", "1/(1+e^-(w*x+b))", "sigmoid(z)"),
    "x for z": (MODEL, "1/(1+e^-x)", "1/(1+e^-z)", "sigmoid(z)"),
    "no intercept": (MODEL, "w*x", "w*x + b", "linear_score([x], w, b)[0]"),
    "threshold as boundary": (
        MODEL,
        "(0.7 - b)/w",
        "(ln(0.7/0.3) - b)/w",
        "boundary_point(w, b, 0.7)",
    ),
    "square lost": (EXAMPLE, "(p - y)/2", "(p - y)^2/2", "squared_error([y], [p])"),
    "square misplaced": (EXAMPLE, "(y - p^2)/2", "(y - p)^2/2", "squared_error([y], [p])"),
    "inner sign": (
        EXAMPLE,
        "-(y*ln(p) - (1-y)*ln(1-p))",
        "-(y*ln(p) + (1-y)*ln(1-p))",
        "mean_log_loss([y], [p])",
    ),
    "step uphill": (
        STEP,
        "w - rate*(y - p)*x",
        "w + rate*(y - p)*x",
        "descend([x], [y], w, b, rate).w",
    ),
    "rate from precision": (RATES, "1 - P", "FP/(FP+TN)", "false_positive_rate(FP, TN)"),
    "brackets lost": (CELLS, "TP / TP+FN", "TP/(TP+FN)", "recall(TP, FN)"),
    "F1 as an average": (RATES, "(P + R)/2", "2*P*R/(P + R)", "f1(TP, FP, FN)"),
}


def findings(given, formula, truth):
    lines = ["- question: Write the formula.", "  given:", *(f"    {line}" for line in given)]
    lines += [f"  formula: {formula}", "  verify:", f"    - answer == {truth}"]
    (card,) = read_deck("\n".join(lines), "slip.yaml").cards
    return check_card(card, "slip.yaml", 10)


@pytest.mark.parametrize(("given", "slip", "correction", "truth"), SLIPS.values(), ids=SLIPS)
def test_check_catches_the_slip(given, slip, correction, truth):
    (finding,) = findings(given, slip, truth)
    assert finding.severity == "error"
    assert "is false" in finding.message
    assert "seed" in finding.message
    assert findings(given, correction, truth) == []
