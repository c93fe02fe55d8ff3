"""Worked solutions, and going through them step by step."""

from textwrap import dedent

import pytest

from quizapp.decks.reader import read_deck
from quizapp.problems import generate
from quizapp.problems.solution.text import WIDTH
from quizapp.problems.walkthrough import Walkthrough

COST = """
    question: Q
    given: {x: [0, 2], y: [0, 1], w: 0.5}
    steps:
      z: {value: w*x, says: "Score each example with $w = {{w}}$"}
      errors: z - 2*y
      total: {value: sum(errors), says: Add them up.}
    number: total/2
    decimals: 2
"""


@pytest.fixture
def solved(card):
    return lambda keys: "\n".join(generate(card(keys), "", 0).solution)


def lines(text):
    return dedent(text).strip("\n")


def test_a_displayed_formula_in_what_a_step_says_is_set_flat(solved):
    assert solved(COST.replace("Add them up.", r"'Use $$\frac{a}{b}$$'")).count("Use a/b\n") == 1


def test_steps_on_vectors_share_a_table_under_what_they_say(solved):
    assert solved(COST) == lines("""
        Score each example with w = 0.5
          z      = w·x         = 0.5·x
          errors = z - 2·y
            row  x  y  z  errors
              1  0  0  0       0
              2  2  1  1      -1
        Add them up.
          total  = sum(errors) = 0 + (-1) = -1
          answer = total/2     = -1/2     = -0.50
    """)


def test_a_count_ticks_what_it_counts(solved):
    keys = "question: Q\ngiven: {y: [1, 0, 1], p: [0.9, 0.8, 0.2]}\n"
    assert solved(f"{keys}steps:\n  TP: sum(y == 1 and p >= 0.5)\nnumber: TP") == lines("""
        TP = count(y = 1 and p ≥ 0.5) = 1
           y    1    0    1
           p  0.9  0.8  0.2
          TP    ✓    ·    ·
    """)


@pytest.mark.parametrize(
    ("number", "first_line"),
    [
        ("a[argmin(b)]", "answer = (a where b is least) = 2"),
        ("sum(a[b > 4])", "answer = sum(a where b > 4) = 1 + 3 = 4"),
        ("mean(a > 1)", "answer = share(a > 1) = 2/3 = 0.667"),
        ("sum(a*b)", "answer = sum(a·b) = 1·5 + 2·4 + 3·6 = 31"),
        ("sum(t^2 for t in a)", "answer = sum([t^2 for t in a]) = 1^2 + 2^2 + 3^2 = 14"),
        ("sum(cumsum(a))", "answer = sum(cumsum(a)) = 1 + 3 + 6 = 10"),
        ("mean(a)*len(b)", "answer = mean(a)·len(b) = ((1 + 2 + 3)/3)·3 = 6.000"),
    ],
)
def test_how_summaries_are_written(solved, number, first_line):
    keys = f"question: Q\ngiven: {{a: [1, 2, 3], b: [5, 4, 6]}}\nnumber: {number}"
    assert solved(keys).splitlines()[0] == first_line


def test_a_decks_own_function_is_written_out():
    text = """
        define:
          H(q): -sum(q*log2(q) if q > 0 else 0)
        cards:
        - {question: Q, given: {p: [0.5, 0.5, 0]}, number: H(p)}
    """
    assert generate(read_deck(dedent(text), "d.yaml").cards[0], "", 0).solution == (
        "answer = H(p) = -sum(p·log2(p) if p > 0 else 0)",
        "       = -(0.5·log2(0.5) + 0.5·log2(0.5) + 0) = 1.000",
    )


def test_a_cards_own_name_does_not_slip_into_a_definition():
    text = "define: {k: 3, f(x): k*x}\ncards:\n- {question: Q, given: {k: 5}, number: f(k)}"
    problem = generate(read_deck(text, "d.yaml").cards[0], "", 0)
    assert problem.solution == ("answer = f(k) = f(5) = 15",)


def test_long_and_wide_tables_stay_small(solved):
    steps = "".join(f"  a_rather_long_name_{n}: x/{n + 1}\n" for n in range(5))
    text = solved(f"question: Q\ngiven:\n  x: range(1, 500)\nsteps:\n{steps}number: sum(x)")
    assert "and so on, for 500 rows" in text and text.endswith("= 125250")
    assert len(text.splitlines()) < 25 and max(map(len, text.splitlines())) <= WIDTH


def test_a_step_is_asked_in_words_and_its_formula_comes_on_request(card):
    problem = generate(card(COST), "", 0)
    walk = Walkthrough(problem, *problem.parts)
    asked = (
        "Step 1 of 6: Score each example with w = 0.5. Find the 1st value of z (2 decimal places)."
    )
    assert walk.prompt == asked
    walk.show_formula()
    assert walk.prompt == f"{asked}\nz = w·x"
    walk.answer("0")
    assert not walk.can_show_formula
    walk.answer("1")
    assert walk.can_show_formula and "=" not in walk.prompt


@pytest.mark.parametrize(("given", "answers"), [(2, ["-1", "-0.5"]), (9, ["-0.5"])])
def test_the_first_steps_can_be_given(card, given, answers):
    problem = generate(card(COST), "", 0)
    walk = Walkthrough(problem, *problem.parts, given=given)
    assert walk.lines[0] == problem.solution[0] and "answer" not in "".join(walk.lines)
    assert walk.prompt.startswith(f"Step 1 of {len(answers)}")
    assert [walk.answer(typed).verdict for typed in answers] == ["correct"] * len(answers)
    assert walk.marking.verdict == "correct"
