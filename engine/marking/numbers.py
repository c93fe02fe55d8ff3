"""Whether a typed number is right."""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from engine.expressions.evaluation import evaluate
from engine.expressions.printing import digits_for, is_scientific, places_like, rounded, show
from engine.expressions.tree import ExpressionError, Node
from engine.marking.briefing import NO_BRIEFING, Briefing
from engine.marking.mathematics import places_written
from engine.marking.reading import Answer, read_answer
from engine.marking.second_chances import other_meanings
from engine.marking.verdict import RANGE, Check, ambiguous, refusal


def check_number(
    typed: str,
    expected: float,
    decimals: int,
    also: Iterable[float] = (),
    *,
    tolerance: float = 0,
    briefing: Briefing = NO_BRIEFING,
) -> Check:
    """Mark a number, or a sentence or working that gives one.

    It is correct within half a unit of the last of `decimals` places, ties either way, of
    `expected` or of one of `also`: the results of honest working with rounded steps. It is
    also correct within `tolerance` of `expected`.
    """
    targets = [float(expected), *also]
    if not math.isfinite(targets[0]):
        raise ValueError(f"expected must be a finite number, not {expected}")

    def judge(tree: Node) -> Check:
        return judge_number(_value(tree), places_written(tree), targets, decimals, tolerance)

    try:
        answer, _ = read_number(typed, decimals <= 0, briefing)
    except ExpressionError as error:
        return refusal(error)
    check = judge(answer.tree)
    # 1,386 is one of two numbers a thousand times apart, so nobody means the wrong one of them.
    if (check.verdict == "wrong" or answer.objection) and re.search(r"\d,\d{3}", typed):
        with suppress(ExpressionError):
            other, _ = read_number(typed, decimals > 0, briefing)
            if judge(other.tree).verdict != "wrong":
                answer, check = other, judge(other.tree)
    if check.verdict != "wrong":
        return answer.objection or check
    for tree in answer.other_readings():
        if judge(tree).verdict == "correct":
            return ambiguous(answer.tree, tree)
    for tree, request in other_meanings(typed, answer, decimals):
        if judge(tree).verdict == "correct":
            return Check("imprecise", request)
    if _is_range_around(expected, typed):
        return Check("unreadable", RANGE)
    return check


def _is_range_around(value: float, typed: str) -> bool:
    """Whether it ends as `0.06-0.07` does, with the value between two close numbers."""
    ends = re.search(r"(?<![-+*/^(\d.])(\d*\.?\d+)(?:-| ?– ?| to )(\d*\.?\d+)[^\d)]*$", typed)
    return ends is not None and float(ends[1]) <= value <= float(ends[2]) <= 2 * float(ends[1])


def read_number(
    typed: str, thousands: bool = False, briefing: Briefing = NO_BRIEFING
) -> tuple[Answer, float]:
    """The answer as read, and its value. Raises ExpressionError if there is no one value."""
    answer = read_answer(typed, {}, briefing, thousands)
    value = _value(answer.tree)
    if not math.isfinite(value):
        raise ExpressionError(f"{show(answer.tree)} is undefined or too large.")
    return answer, value


def within_half_unit(value: float, target: float, decimals: int) -> bool:
    half = 0.5 * 10.0**-decimals
    return abs(value - target) <= half * (1 + 1e-9) + 4 * math.ulp(target)


def _value(tree: Node) -> float:
    return float(evaluate(tree, {}))


def judge_number(
    value: float, places: int | None, targets: Sequence[float], decimals: int, tolerance: float = 0
) -> Check:
    """The verdict on a value written to so many places, or with None on the value of working."""
    if not math.isfinite(value):
        return Check("wrong")
    asked = {target: places_like(target, targets[0], decimals) for target in targets}
    # Steps may round to 2.60, but a bare 2.6 is more likely the answer with too few places.
    is_short = places is not None and places < decimals
    is_short = is_short and within_half_unit(value, targets[0], places or 0)
    if abs(value - targets[0]) <= tolerance * (1 + 1e-9) or any(
        within_half_unit(value, target, last)
        or (places is None and within_half_unit(rounded(value, last), target, last))
        for target, last in list(asked.items())[: 1 if is_short else None]
    ):
        return Check("correct", "", value)
    if places is None:
        # 73/100 says no more and no less than 0.73.
        exact = (n for n in range(min(decimals, 10)) if math.isclose(rounded(value, n), value))
        places = next(exact, None)
    # A bare 0 or 1 is a rounding of every probability, and so says nothing about this one.
    says_something = value != 0 and (places != 0 or abs(targets[0]) >= 0.95)
    if (
        places is not None
        and says_something
        and any(
            places < asked[target] and within_half_unit(value, target, places) for target in asked
        )
    ):
        wanted = precision_in_words(decimals, targets[0])
        return Check("imprecise", f"Right so far. Give {wanted}.", value)
    return Check("wrong", "", value)


def precision_in_words(decimals: int, of: float = 0) -> str:
    if is_scientific(decimals):
        return f"{digits_for(of, decimals) if of else 'more'} significant digits"
    if decimals == 0:
        return "the nearest whole number"
    return "1 decimal place" if decimals == 1 else f"{decimals} decimal places"
