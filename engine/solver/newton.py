"""Newton's method for one problem: minimise Σ ln(1 + e^-margin) + Σ penalty·θ²/2.

It has no line search and trusts only well-conditioned Hessians, which is safe because it gives
up on anything that it cannot settle. Nor can it mistake separable rows for solved ones: on
those, every Newton step raises some row's margin by at least 1, so the steps never become small.
"""

import math
from typing import Protocol

import numpy as np

from engine.inputs import Floats, Values
from engine.solver.curvature import MAX_DRIFT, hessian, invert, misses_of, ridge, update_inverse

MAX_STEPS = 40
# An exact Newton step that moves no row's z further than this leaves only its square as error.
TOLERANCE = 1e-6
# Where Hessians are updated instead, steps go on until this much error is left in z.
ERROR = 1e-8
# A margin that rounding cannot explain.
CLEAR_MARGIN = 1e-3


class Rows(Protocol):
    """The summed loss at a current θ, however the rows are stored."""

    m: int
    error: float  # how far from the optimum a row's z may be left

    def downhill(self) -> Floats:
        """Minus the gradient."""

    def hessian(self, dtype: type) -> Floats:
        """The Hessian, to the precision of `dtype`, where `downhill` was last asked for."""

    def move(self, step: Floats) -> float:
        """Add the step to θ, and give the furthest that a row's z moved."""

    def separated(self) -> bool:
        """Whether θ is known to put every row on its own side."""


class DesignRows:
    """Rows held as a design, starting from θ = 0."""

    error = ERROR

    def __init__(self, design: Floats) -> None:
        self.design, self.m = design, design.shape[1]
        self.margins, self.misses = np.zeros(self.m), np.empty(self.m)

    def downhill(self) -> Floats:
        downhill: Floats = self.design.dot(misses_of(self.margins, self.misses))
        return downhill

    def hessian(self, dtype: type) -> Floats:
        return hessian(self.design, self.misses, dtype)

    def move(self, step: Floats) -> float:
        change = step.dot(self.design, self.misses)
        self.margins += change
        return float(change[np.abs(change, change).argmax()])  # quicker than max() on few rows

    def separated(self) -> bool:
        return bool(self.margins[self.margins.argmin()] > CLEAR_MARGIN)


def minimise(
    rows: Rows,
    theta: Floats,
    penalty: Floats | None,
    *,
    guess: Floats | None = None,
    rough: bool = False,
) -> Floats | None:
    """The optimum, or None if it was not reached. `rows` must stand at `theta`.

    That is zero, unless there is a `guess` to stand in for the first Hessian. A `rough` answer
    is good only as a starting point.
    """
    theta, d, m = theta.copy(), len(theta), rows.m
    extra = ridge(penalty, d, m)
    cheap = guess is None and hessians_are_cheap(1, d, m)
    drift, size = math.inf, 0.0
    inverse = step = previous = theta  # placeholders until the first step
    for count in range(MAX_STEPS):
        downhill = rows.downhill()
        if penalty is not None:
            downhill -= penalty * theta
        if count == 0 and guess is not None:
            inverse = invert(guess + extra, m)
        elif drift > (1e-4 if cheap else MAX_DRIFT):
            inverse, drift = _inverse_hessian(rows, extra), 0.0
        elif not cheap:
            update_inverse(inverse, step, previous - downhill)
        step, previous = inverse.dot(downhill), downhill
        if count == 0 and guess is None:
            # From zero Newton falls short, and by more the more of y the step explains.
            step *= 1 + step.dot(downhill) / m
        theta += step
        size, last_size = rows.move(step), size
        solved = size < TOLERANCE if cheap else settled(size, last_size, rows.error)
        if solved or (rough and size < 0.8):
            return theta
        if not math.isfinite(size) or (penalty is None and size > 0.9 and rows.separated()):
            break
        drift += size + (size > 0.7 * last_size > 0) * MAX_DRIFT / 2
    return None


def _inverse_hessian(rows: Rows, extra: Floats) -> Floats:
    # The Hessian sets only the pace, so single precision serves unless it is nearly singular.
    if len(extra) > 16:
        quick = rows.hessian(np.float32)
        inverse = invert(quick + extra, rows.m)
        if np.abs(inverse).max() * quick[0, 0] < 1e4:
            return inverse
    return invert(rows.hessian(np.float64) + extra, rows.m)


def settled(size: Values, last_size: Values, error: float = ERROR) -> Values:
    """Whether steps that shrink at this pace leave less than `error` after the present one."""
    return (size < 30 * TOLERANCE) & (size * size <= last_size * error)


def hessians_are_cheap(k: int, d: int, m: int) -> bool:
    """Whether computing every Hessian costs less than the extra steps that updating needs."""
    return d <= 3 or k * d * d * (m + 10 * d) < 200_000
