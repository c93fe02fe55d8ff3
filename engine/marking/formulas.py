"""Whether a typed formula is right."""

import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike

from engine.expressions.arithmetic import CONSTANTS
from engine.expressions.evaluation import rounding_error
from engine.expressions.printing import places_for, rounded
from engine.expressions.tree import ExpressionError, Node, rewrite
from engine.inputs import Floats
from engine.marking.briefing import NO_BRIEFING, Briefing
from engine.marking.mathematics import places_written
from engine.marking.reading import Answer, read_answer
from engine.marking.vectors import Points, values_at, with_sums_computed
from engine.marking.verdict import SET_ASIDE, Check, ambiguous, refusal

_SPOKEN = re.compile(r"(?:.*=)?(.+?),? (?:all )?(over|out of|divided by|times) (.+)")
_ROOT_TAU = math.sqrt(math.tau)
_IRRATIONALS = (
    *CONSTANTS.values(),
    *(math.tau, _ROOT_TAU, 1 / _ROOT_TAU, math.sqrt(2), math.sqrt(3), math.log(2), math.log(10)),
)


def check_formula(
    typed: str,
    expected: str | ArrayLike,
    samples: Mapping[str, ArrayLike],
    *,
    briefing: Briefing = NO_BRIEFING,
) -> Check:
    """Mark a formula by its values at sample points.

    `samples` gives each variable's values, point by point, and for each of the briefing's vectors
    a row of them for each item. `expected` is the right formula, or its values at those points.
    Points at which it is undefined are left out.
    """
    return check_and_read(typed, expected, samples, briefing)[0]


def check_and_read(
    typed: str, expected: str | ArrayLike, samples: Mapping[str, ArrayLike], briefing: Briefing
) -> tuple[Check, Node | None]:
    """What `check_formula` gives, and the formula that was read, if one was."""
    points, target = _defined_points(expected, samples, briefing)
    try:
        answer = read_answer(typed, points, briefing)
    except ExpressionError as error:
        return refusal(error), None
    return _judge(answer, typed, points, target, briefing), answer.tree


def _judge(answer: Answer, typed: str, points: Points, target: Floats, briefing: Briefing) -> Check:
    # Two sides that differ, as in wx + b = 0, are an equation that is still to be solved.
    if answer.objection and answer.objection.verdict == "unreadable":
        return answer.objection
    if _agrees(answer.tree, points, target):
        return answer.objection or Check("correct")
    for tree in answer.other_readings():
        if _agrees(tree, points, target):
            return ambiguous(answer.tree, tree)
    # Speech has no brackets, so the line of "1 over 1 + x" may reach to either end.
    if spoken := _SPOKEN.fullmatch(typed):
        with suppress(ExpressionError):
            tree = read_answer(f"({spoken[1]}) {spoken[2]} ({spoken[3]})", points, briefing).tree
            if _agrees(tree, points, target):
                return ambiguous(answer.tree, tree)
    if _agrees(rewrite(answer.tree, _as_in_tables), points, target):
        return Check("correct")
    turned = Node("arithmetic", "/", (Node("number", "1"), answer.tree))
    if re.match(r"1/\w+ ?=", typed) and _agrees(turned, points, target):
        return Check("imprecise", "Right so far. Turn it over.")
    exact = rewrite(answer.tree, _exact_constant)
    if exact != answer.tree and _agrees(exact, points, target):
        return Check("imprecise", "Right so far. Write constants exactly, as e or 1/3.")
    if any(_agrees(tree, points, target) for tree in answer.set_aside):
        return Check("imprecise", SET_ASIDE)
    return Check("wrong")


def which_formula(tree: Node, known: Iterable[Floats | None], points: Points) -> int | None:
    """The position of the first of `known` that has this formula's values."""
    values = values_at(tree, points)
    for at, target in enumerate(known):
        if target is None or not _is_near(np.full(target.shape, values, dtype=float), target):
            continue
        if _agrees(tree, *_where_defined(points, target)):
            return at
    return None


def _defined_points(
    expected: str | ArrayLike, samples: Mapping[str, ArrayLike], briefing: Briefing
) -> tuple[Points, Floats]:
    columns = {
        name: np.asarray(values, float)
        if name in briefing.vectors
        else np.ravel(np.asarray(values, float))
        for name, values in samples.items()
    }
    lengths = {column.shape[-1] for column in columns.values()} - {1}
    if len(lengths) > 1:
        raise ValueError(f"every variable needs as many sample points, not {sorted(lengths)}")
    length = max(lengths, default=1 if isinstance(expected, str) else np.size(expected))
    points = {name: column + np.zeros(length) for name, column in columns.items()}
    if isinstance(expected, str):
        expected = values_at(read_answer(expected, points, briefing).tree, points)
    return _where_defined(points, np.asarray(expected, dtype=float) + np.zeros(length))


def _where_defined(points: Points, target: Floats) -> tuple[Points, Floats]:
    defined = np.isfinite(target)
    if not defined.any():
        raise ValueError("the expected formula is undefined at every sample point")
    return {name: column[..., defined] for name, column in points.items()}, target[defined]


def _values(tree: Node, points: Points, like: Floats) -> Floats:
    return np.full(like.shape, values_at(tree, points), dtype=float)


def _is_near(values: Floats, target: Floats) -> bool:
    """Whether they are close at a quarter of the points where both are defined."""
    defined = np.isfinite(values) & np.isfinite(target)
    return bool(4 * np.count_nonzero(_errors(values, target) <= 1e-6) >= np.count_nonzero(defined))


def _agrees(tree: Node, points: Points, target: Floats) -> bool:
    values = _values(tree, points, target)
    if not _is_near(values, target):
        return False
    gaps = ~np.isfinite(values)
    # A gap such as 0/0 at x = 0 is forgiven if the formula is right just beside it.
    for step in (1e-11, -1e-11) if gaps.any() else ():
        beside = {name: x + step * n for n, (name, x) in enumerate(points.items(), 1)}
        mended = gaps & (_errors(_values(tree, beside, target), target) <= 1e-4)
        values = np.where(mended, target, values)
    if values_agree(values, target):
        return True
    # Where digits have cancelled, as in 1 - 1/(1 + e^-30), they are not held against the formula.
    with np.errstate(all="ignore"):
        error = rounding_error(*with_sums_computed(tree, points))
        lost = np.isfinite(values) & (abs(values - target) <= error)
    return values_agree(np.where(lost, target, values), target)


def _errors(values: Floats, target: Floats) -> Floats:
    # Near a zero of the target, an error is measured against its typical size instead.
    sizes = np.sort(np.abs(target[np.isfinite(target) & (target != 0)]))
    typical = sizes[len(sizes) // 2] if sizes.size else 1.0
    with np.errstate(all="ignore"):
        return np.asarray(np.abs(values - target) / (np.abs(target) + 1e-4 * typical))


def values_agree(values: Floats, target: Floats) -> bool:
    """Whether two formulas' values, point by point, differ by floating-point error alone."""
    error = _errors(values, target)
    # A right formula may lose digits to cancellation at a few points, but not at most of them.
    return bool((error <= 1e-6).all() and (error <= 1e-10).mean() >= 0.5)


def _exact_constant(node: Node) -> Node | None:
    """The constant that a decimal such as 2.718 or 0.333 is a rounding of."""
    places = places_written(node) if node.kind == "number" else None
    if places is None or places < 2 or not 0 < (value := float(node.text)) < 1e6:
        return None
    if places < places_for(value, 2):
        return None
    fractions = [round(value * parts) / parts for parts in (3, 6, 7, 9)]
    for constant in [*_IRRATIONALS, *fractions]:
        if constant != value and rounded(constant, places) == value:
            return Node("number", repr(constant))
    return None


def _as_in_tables(node: Node) -> Node | None:
    """1.96, for the 1.959964 that it stands for."""
    return Node("number", "1.96") if node.kind == "number" and node.text[:6] == "1.9599" else None
