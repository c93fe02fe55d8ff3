"""The precision that a number is asked to, and what honest working gives at that precision."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial

import numpy as np

from engine.expressions.evaluation import Values
from engine.expressions.printing import places_for, rounded
from engine.expressions.values import Value, is_numeric
from quizapp.problems.display import each_float
from quizapp.problems.drawing import Drawer, UnfitError
from quizapp.problems.plan import Expression

DEFAULT_DECIMALS = 3


def default_decimals(answer: float) -> int:
    if isinstance(answer, int):
        return 0
    return max(DEFAULT_DECIMALS, places_for(answer, 2) if abs(answer) > 1e-9 else 0)


def is_exactly_whole(answer: float, decimals: int) -> bool:
    return decimals == 0 and abs(answer - round(answer)) < 1e-9


def step_decimals(value: float, decimals: int) -> int:
    """Nobody rounds a probability to a whole number because the answer is to be one."""
    return decimals if decimals >= 2 else max(decimals, 2, places_for(value, 3))


def reworked(
    drawer: Drawer, values: Values, steps: Collection[str], change: Callable[[float], float]
) -> dict[str, Value]:
    """The values after `change` is applied to each of `steps` as it is reached."""
    worked = dict(values)
    changed: set[str] = set()
    for name in drawer.plan.steps:
        expression = drawer.plan.bindings[name]
        if expression.uses & changed:
            worked[name] = drawer.compute(expression, worked)
        if name in steps:
            worked[name] = each_float(worked[name], change)
        if worked[name] is not values[name] and not is_same(worked[name], values[name]):
            changed.add(name)
    return worked


def is_same(one: Value, other: Value) -> bool:
    if not is_numeric(one) or np.shape(one) != np.shape(other):
        return False
    return bool(np.all(abs(one * 1.0 - other) <= 1e-12 * abs(one * 1.0) + 1e-14))


def honest_workings(drawer: Drawer, values: Values, decimals: int) -> list[Values]:
    """The steps as a careful student may have them: all rounded, or only one of them."""

    def round_step(value: float, ties_away: bool = True, extra: int = 0) -> float:
        return rounded(value, step_decimals(value, decimals) + extra, ties_away)

    def differs(name: str, change: Callable[[float], float]) -> bool:
        value = values[name]
        return is_numeric(value) and not is_same(each_float(value, change), value)

    def ways() -> Iterator[tuple[Collection[str], Callable[[float], float]]]:
        steps = drawer.plan.steps
        if decimals == 1:
            yield steps, partial(rounded, places=1)
        if inexact := [name for name in steps if differs(name, round_step)]:
            yield steps, round_step
            yield steps, partial(round_step, ties_away=False)
            yield steps, partial(round_step, extra=1)
            yield from (([name], round_step) for name in inexact if inexact[1:])

    workings: list[Values] = []
    for steps, change in ways():
        # Rounding may leave nothing to take the logarithm of. No answer comes of that working.
        with suppress(UnfitError):
            workings.append(reworked(drawer, values, steps, change))
    return workings


def honest_results(
    drawer: Drawer, expression: Expression, exact: float, workings: list[Values], decimals: int
) -> tuple[float, ...]:
    """What those workings give, unless rounding has wrecked the result."""
    if is_exactly_whole(exact, decimals) or expression.uses.isdisjoint(drawer.plan.steps):
        return ()
    unit = 10.0**-decimals
    reach = 2 * unit if decimals < 2 else max(0.25 * abs(exact), 5 * unit)
    results = set()
    for working in workings:
        with suppress(UnfitError):
            results.add(float(drawer.number(expression, working)))
    return tuple(sorted(result for result in results if 0 < abs(result - exact) <= reach))


def are_distinct(one: Collection[float], other: Collection[float], decimals: int) -> bool:
    """Whether no number that is right for one of them is right for the other."""
    unit = 10.0**-decimals
    return all(
        abs(a - b) >= unit * (1 - 1e-9)
        and rounded(min(a, b) + unit * 1e-6, decimals) != rounded(max(a, b) - unit * 1e-6, decimals)
        for a in one
        for b in other
    )
