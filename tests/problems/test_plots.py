import math
import re
import subprocess
import sys
from pathlib import Path

import pytest

from quizapp.decks.card import FRONT
from quizapp.decks.reader import read_deck
from quizapp.problems import check_card, generate
from quizapp.render.figures import as_text

ROOT = Path(__file__).parents[2]
RANGE = "x: {from: -2, to: 2}"


def deck(*plot, given="a: 2"):
    lines = "".join(f"    {line}\n" for line in plot)
    return f"- question: Q\n  answer: A\n  given:\n    {given}\n  plot:\n{lines}"


def read(text):
    return read_deck(text, "d.yaml")


def figure(*plot, seed=0, **options):
    (card,) = read(deck(*plot, **options)).cards
    return generate(card, FRONT, seed).plot


def test_a_curve_is_a_function_of_x_whatever_else_is_called_x():
    drawn = figure(RANGE, "curves:", "- y: a*x^2", "points: {x: x, y: a}", given="{a: 2, x: 1}")
    curve, point = drawn.layers
    assert curve.y == pytest.approx([2 * x * x for x in curve.x])
    assert (curve.x[0], curve.x[-1], drawn.y.low, drawn.y.high) == (-2, 2, 0, 8)
    assert (point.x, point.y) == ((1,), (2,))


def test_a_curve_has_gaps_where_it_is_undefined_or_leaps():
    curves = ("curves:", "- y: logit(x)", "- y: 1/(x - 0.01)")
    logit, pole = figure(RANGE, "y: {from: -5, to: 5}", *curves).layers
    assert [math.isnan(y) for y in logit.y] == [not 0 < x < 1 for x in logit.x]
    assert sum(map(math.isnan, pole.y)) == 1 and (logit.letter, pole.letter) == ("A", "B")


@pytest.mark.parametrize(
    ("classes", "legend"),
    [
        ("[1, 0, 1]", "○ class 0  ● class 1"),
        ("[1, 1, 1]", "● class 1"),
        ('["spam", "ham", "[b]"]', "○ [b]  ● ham  ▲ spam"),
    ],
)
def test_classes_have_symbols_and_a_legend(classes, legend):
    drawn = figure("points:", "  x: range(1, 3)", "  y: a", f"  class: '{classes}'")
    assert as_text(drawn).split("\n")[0] == legend


def test_labels_show_values_and_cannot_steer_the_terminal():
    drawn = figure("x: $x_1$ for {{a}}", 'y: "\\u001b[2J"', "points: {x: 1, y: 1}")
    assert drawn.x.label == "x₁ for 2" and "\x1b" not in as_text(drawn)


def test_a_displayed_formula_in_a_label_is_set_flat():
    assert figure(r"x: $$\frac{a}{b}$$", "points: {x: 1, y: 1}").x.label == "a/b"


def test_values_that_put_a_point_out_of_sight_are_drawn_again():
    plot = (RANGE, "points: {x: a, y: 1/a}")
    drawn = {figure(*plot, given="a: randint(-5, 5)", seed=n).layers[0].x[0] for n in range(40)}
    assert drawn == {-2, -1, 1, 2}


@pytest.mark.parametrize(
    ("plot", "line", "says"),
    [
        (["x: hours"], 6, "nothing to show"),
        (["curves: {y: x}"], 6, "needs a range"),
        ([RANGE, "curve: {y: x}"], 7, "curves"),
        ([RANGE, "curves: sigmoid(x)"], 7, "y: 2*x"),
        ([RANGE, "curves: {y: sigmoid(z)}"], 7, "“z” has no value"),
        ([RANGE, "curves: {y: sigmoid(a)}"], 7, "in terms of x"),
        ([RANGE, "curves: {y: ln(x - 9)}"], 7, "undefined or outside"),
        ([RANGE, "y: {from: 5}", "curves: {y: x}"], 8, "undefined or outside"),
        ([RANGE, "curves:", *["- y: x"] * 5], 12, "at most 4"),
        (["x: {from: 2, to: 2}", "curves: {y: x}"], 6, "well above"),
        ([RANGE, "points: {x: 3, y: 1}"], 6, "beyond this end"),
        (["points: {x: 1}"], 6, "both `x` and `y`"),
        (["points: {x: 1e13, y: 1}"], 6, "too large"),
        (["points:", "  x: range(1, 2)", "  y: range(1, 3)"], 8, "same length"),
        (["points:", "  x: range(1, 1001)", "  y: 1"], 7, "at most 1,000"),
        (["points:", "  x: range(1, 5)", "  y: 1", "  class: range(1, 5)"], 6, "4 symbols"),
        (["points:", "  x: range(1, 5)", "  y: 1", "  class: 1"], 9, "5 points"),
        (["points:", "  x: '\"one\"'", "  y: 1"], 7, "number or a vector"),
        (["points:", "  x: randint(1, 5)", "  y: 1"], 7, "Move it to `given`"),
        (["points: {x: 1, y: 1}", "lines: {x: 1, y: 1}"], 7, "either"),
        (["points: {x: 1, y: 1}", "x: " + "long " * 20], 6, "at most 60"),
    ],
)
def test_check_reports_a_bad_plot(plot, line, says):
    read_back = read(deck(*plot))
    (finding,) = [*read_back.findings, *(f for c in read_back.cards for f in check_card(c, "d"))]
    assert (finding.line, finding.severity) == (line, "error") and says in finding.message


def test_the_manual_shows_what_the_command_prints(home):
    manual = (ROOT / "docs/plots.md").read_text(encoding="utf-8")
    home.write("d", "".join(re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)))
    assert home.run("check", "d").stdout == ""
    shown = re.findall(r"```text\n(.*?)\n```", manual, re.DOTALL)[0]
    assert shown in home.run("problem", "d/hours", "--seed", 1).stdout
    assert home.json("problem", "d/hours", "--seed", 1)[0]["plot"] == shown


def test_only_a_plot_loads_the_plotting_library(home):
    home.write(
        "d", "- {id: n, question: Q, number: 1 + 1}\n- id: p\n " + deck("points: {x: 1, y: 1}")[1:]
    )
    script = """
import sys
from quizapp.cli.group import quizapp
from quizapp.core.lab import view_for
assert view_for(["odds"]) and "numpy" not in sys.modules
for card in "np":
    quizapp(["problem", f"d/{card}"], standalone_mode=False)
    assert ("plotille" in sys.modules) == (card == "p") and "textual" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


@pytest.fixture(scope="module")
def precision_card():
    cards = read((ROOT / "cards/logistic-regression/6-metrics.yaml").read_text("utf-8")).cards
    return next(card for card in cards if card.id == "precision-from-boundary")


@pytest.mark.parametrize("seed", range(25))
def test_the_bundled_precision_can_be_counted_from_the_characters(precision_card, seed):
    problem = generate(precision_card, FRONT, seed)
    rows = as_text(problem.plot, 73, 14).split("\n")[1:]
    columns = ["".join(column) for column in zip(*(row.ljust(73) for row in rows), strict=True)]
    above = "".join(re.split("[⠁-⣿]", column)[0] for column in columns)
    assert len(re.findall("[○●]", "".join(rows))) == 9
    assert problem.parts[0].value == above.count("●") / (above.count("●") + above.count("○"))
