import math
from types import SimpleNamespace

import pytest

from quizapp.core.study.attempt import Attempt
from quizapp.problems import ProblemError, check_card, generate, mark
from quizapp.scheduling.schedule import Grade


@pytest.fixture
def linked(card):
    """z = 1, p = 0.731 and the loss is 0.313. From z = 2 they would be 0.881 and 0.127."""
    return card("""
        question: w = {{w}}, x = {{x}}, y = 1.
        given: {w: 0.5, x: 2}
        decimals: 3
        parts:
          - question: What is z?
            number: w*x
            hint: Multiply {{w}} by x.
          - question: What is p?
            steps: {p: sigmoid(w*x)}
            number: p
          - question: What is the loss?
            number: -ln(p)
            mistakes: [{value: -ln(1 - p), says: That is for y = 0.}]
        explain: So p is {{fixed(p, 2)}}.
    """)


def attempt_at(card):
    return Attempt(SimpleNamespace(card=card, name=""), 0)


def verdicts(problem, *response):
    return [part.verdict for part in mark(problem, *response).parts]


def test_each_part_has_its_own_key_and_only_its_own_working(linked):
    problem = generate(linked, "", 0)
    assert problem.answer == "(a) 1.000\n(b) 0.731\n(c) 0.313"
    assert problem.explain == "So p is 0.73."
    assert "sigmoid" not in "".join(problem.split()[2].solution)


@pytest.mark.parametrize(
    ("response", "expected"),
    [
        (("1", "0.731", "0.313"), ["correct", "correct", "correct"]),
        (("2", "0.881", "0.127"), ["wrong", "correct", "correct"]),
        (("2", "0.731", "0.313"), ["wrong", "correct", "correct"]),
        (("1", "0.5", "0.693"), ["correct", "wrong", "correct"]),
        (("2", "0.5", "0.693"), ["wrong", "wrong", "correct"]),
        (("1", "0.881", "0.5"), ["correct", "wrong", "wrong"]),
        (("1", "-4", "0.9"), ["correct", "wrong", "wrong"]),
        (("?", "0.731", "0.313"), ["unreadable", "correct", "correct"]),
    ],
)
def test_a_later_part_is_marked_on_the_students_own_value(linked, response, expected):
    assert verdicts(generate(linked, "", 0), *response) == expected


def test_the_score_is_the_share_of_parts_and_any_part_can_name_a_mistake(linked):
    marking = mark(generate(linked, "", 0), "1", "0.731", "1.313")
    assert (marking.verdict, marking.score) == ("wrong", 2 / 3)
    assert marking.mistake == "That is for y = 0."


def test_entries_options_and_formulas_follow_too(card):
    problem = generate(
        card("""
            question: Count them, with n = {{n}}.
            given: {n: 4}
            steps: {tp: n - 1, fp: n - 3}
            parts:
              - {question: 'TP and FP?', number: '[tp, fp]'}
              - {question: 'Precision?', number: tp/(tp + fp)}
              - question: Which is more?
                choices: [{text: TP, holds: tp > fp}, {text: FP, holds: fp >= tp}]
              - {question: 'TP times t?', given: {t: 'uniform(1, 2)'}, formula: tp*t}
              - {question: 'Given TP = {{tp}}, double it.', number: 2*tp}
        """),
        "",
        0,
    )
    found = verdicts(problem, "1, 4", "0.2", "FP", "t", "2")
    assert found == ["wrong", "correct", "correct", "correct", "wrong"]


def test_a_confusion_matrix_is_followed_as_a_whole_and_by_its_cells(card):
    asked = card("""
        question: Count them.
        steps:
          fn: 7
          m: confusion(5, 6, fn, 8)
        parts:
          - {question: 'The matrix?', number: m}
          - {question: 'Precision?', number: m.precision}
          - {question: 'Twice the misses?', number: 2*fn}
    """)
    found = verdicts(generate(asked, "", 0), "3, 2; 1, 8", "0.75", "4")
    assert found == ["wrong", "correct", "correct"]


def test_all_parts_rest_on_one_draw_that_suits_each(card):
    drawn = card("""
        question: a = {{a}}.
        given: {a: 'randint(1, 20)', b: 'uniform(1, 2)'}
        parts:
          - {question: 'Twice a?', steps: {z: 2*a}, number: z}
          - {question: 'Times {{b}}?', steps: {z: a*b}, number: z, require: a > 15}
    """)
    for seed in range(10):
        problem = generate(drawn, "", seed)
        a, b = problem.given["a"], problem.given["b"]
        assert a > 15 and b == round(b, 3) and f"Times {b}?" in problem.question
        assert [part.value for part in problem.parts] == pytest.approx([2 * a, a * b])


@pytest.mark.parametrize(
    ("response", "grade"),
    [
        (["1", "0.731", "0.313"], Grade.GOOD),
        (["2", "0.881", "0.127"], Grade.HARD),
        ([None, "0.731", "0.313"], Grade.HARD),
        (["5", "0.1", "0.313"], Grade.AGAIN),
        ([None, None, None], Grade.AGAIN),
    ],
)
def test_one_grade_is_proposed_from_the_score(linked, response, grade):
    attempt = attempt_at(linked)
    for typed in response:
        assert attempt.proposed is None
        if typed:
            assert attempt.submit(typed)
        else:
            attempt.reveal()
    assert attempt.proposed == grade


def test_a_later_part_is_walked_through_its_own_steps_alone(card):
    attempt = attempt_at(
        card("""
            question: Start from 3.
            parts:
              - {question: 'Twice?', steps: {a: 2*3}, number: a}
              - {question: 'Add 1, and square.', steps: {b: a + 1}, number: b*b}
        """)
    )
    assert not attempt.can_walk and attempt.submit("6")
    attempt.walk()
    assert "1 of 2" in attempt.walkthrough.prompt
    assert attempt.submit("7") and attempt.submit("49")
    assert (attempt.is_right, attempt.proposed) == (True, Grade.HARD)


def test_a_hint_proposes_hard(linked):
    attempt = attempt_at(linked)
    attempt.ask_for_hint()
    assert attempt.hint == "Multiply 0.5 by x."
    for typed in ("1", "0.731", f"{math.log(1 + math.exp(-1)):.3f}"):
        attempt.submit(typed)
        assert not attempt.hint and not attempt.can_hint
    assert (attempt.is_right, attempt.proposed) == (True, Grade.HARD)


def test_a_part_that_the_student_judges_is_not_scored(card):
    attempt = attempt_at(
        card("""
            question: A model overfits.
            parts:
              - {question: 'Why?', answer: It has too many weights.}
              - {question: 'Raise λ?', answer: yes, typed: true}
        """)
    )
    attempt.reveal()
    attempt.submit("yes")
    assert attempt.proposed == Grade.GOOD


def test_check_and_study_hold_each_part_to_its_statements(card):
    wrong = card("""
        question: a = {{a}}.
        given: {a: 'randint(3, 90)'}
        parts:
          - {question: 'Twice?', number: 2*a, verify: answer == a + a}
          - {question: 'Squared?', number: 2*a + 1, verify: answer == a*a}
    """)
    [finding] = check_card(wrong, "deck.yaml", 20)
    assert (finding.line, finding.severity) == (6, "error")
    with pytest.raises(ProblemError, match="is false"):
        generate(wrong, "", 0)


def test_a_part_is_read_with_the_names_that_the_stem_gives(card):
    driving = """
        question: The score is 0.1·x1 - 4, where x1 is hours of lessons. One has had {{x1}}.
        given: {x1: 15}
        parts:
          - {question: "What is the score?", number: 0.1*x1 - 4}
          - {question: "How many hours would make it 0?", number: "40"}
    """
    assert mark(generate(card(driving), "", 0), "-2.5", "x1 = 40").verdict == "correct"
