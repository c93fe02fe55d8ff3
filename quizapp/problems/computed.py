"""Marking answers to number and formula cards, and naming the mistake behind a wrong one."""

import re
from collections.abc import Iterable

from engine.expressions.answers import read_answer
from engine.expressions.printing import places_for, show, trimmed
from engine.expressions.tree import ExpressionError
from engine.marking import Check, check_formula, check_number, read_number, within_half_unit
from quizapp.cardtext import literal
from quizapp.problems.formulas import sample
from quizapp.problems.problem import KnownMistake, Marking, Problem
from quizapp.problems.rounding import is_exactly_whole

_ASKS_FOR_PERCENT = re.compile(r"(?i)(?<!\d )\bper ?cent(age)?\b|\bin %|\(%\)")


def mark(problem: Problem, typed: str) -> Marking:
    if problem.kind == "formula":
        return _mark_formula(problem, typed)
    return mark_number(problem, typed)[0]


def mark_number(
    problem: Problem, typed: str, also: Iterable[float] = ()
) -> tuple[Marking, float | None]:
    """The marking, and the number that was read. `also` are further values that are right."""
    value, decimals = problem.value, problem.decimals
    assert value is not None and decimals is not None
    also = (*problem.also, *also)
    check = check_number(typed, value, decimals, also)
    if check.verdict == "wrong" and _ASKS_FOR_PERCENT.search(problem.question):
        # Where the answer is a number of per cent, a closing % is its unit.
        bare = typed.strip().removesuffix("%")
        if (other := check_number(bare, value, decimals, also)).verdict != "wrong":
            check = other
    if check.value is None or check.verdict == "imprecise":
        return as_marking(check), check.value
    # 30.4 rounds to 30, but it is no count of anything.
    is_fraction = is_exactly_whole(value, decimals) and not any(
        abs(check.value - right) <= 1e-3 * min(abs(right), 100) + 1e-9 for right in (value, *also)
    )
    if check.verdict == "correct" and not is_fraction:
        return Marking("correct"), check.value
    if mistake := _recognise(problem.mistakes, typed, decimals):
        return Marking("wrong", mistake.says, mistake.label), check.value
    if check.verdict == "correct":
        return Marking("imprecise", "Give a whole number."), check.value
    return Marking("wrong", _hint(check.value, value, decimals)), check.value


def _recognise(mistakes: Iterable[KnownMistake], typed: str, decimals: int) -> KnownMistake | None:
    verdicts = [
        (check_number(typed, float(mistake.value), decimals, mistake.also).verdict, mistake)
        for mistake in mistakes
    ]
    for wanted in ("correct", "imprecise"):
        if len(found := [mistake for verdict, mistake in verdicts if verdict == wanted]) == 1:
            return found[0]
    return None


def _hint(typed: float, value: float, decimals: int) -> str:
    """What can be said of a wrong number that is no listed mistake."""
    if within_half_unit(-typed, value, decimals):
        return "The size is right, but the sign is not."
    if 0 < value < 1 < typed and within_half_unit(typed / 100, value, max(decimals, 2)):
        return "That is 100 times too large. A percentage needs its % sign."
    if decimals and abs(typed - value) <= min(3 * 10.0**-decimals, 0.02 * abs(value)):
        return "Close. Keep more digits as you work, and round only at the end."
    return ""


def _mark_formula(problem: Problem, typed: str) -> Marking:
    samples = sample(problem.card, problem.seed)
    check = check_formula(typed, samples.answer, samples.points)
    if check.verdict == "wrong":
        for mistake, values in zip(problem.mistakes, samples.mistakes, strict=True):
            if values is None:
                continue
            if check_formula(typed, values, samples.points).verdict == "correct":
                return Marking("wrong", mistake.says, mistake.label)
    return as_marking(check)


def as_marking(check: Check) -> Marking:
    return Marking(check.verdict, literal(check.reason))


def read_as(problem: Problem, typed: str) -> str:
    if problem.decimals is not None:
        return number_as_read(typed, problem.decimals)
    try:
        return show(read_answer(typed, sample(problem.card, problem.seed).points).tree)
    except ExpressionError:
        return ""


def number_as_read(typed: str, decimals: int) -> str:
    try:
        answer, value = read_number(typed, thousands=decimals == 0)
    except ExpressionError:
        return ""
    shown = show(answer.tree)
    if re.fullmatch(r"-?[\d.]+", shown):
        return shown
    if abs(value) >= 1e15 or 0 < abs(value) < 1e-9:
        return f"{shown} = {value:.6g}"
    return f"{shown} = {trimmed(value, max(decimals + 3, places_for(value, 3)))}"
