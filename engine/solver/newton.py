"""Newton's method for one problem: minimise Σ ln(1 + e^-margin) + Σ penalty·θ²/2.

It has no line search and trusts only well-conditioned Hessians, which is safe because it gives
up on anything that it cannot settle. Nor can it mistake separable rows for solved ones: on
those, every Newton step raises some row's margin by at least 1, so the steps never become small.
"""

import math
from typing import Protocol

import numpy as np

from engine.inputs import Floats
from engine.solver.curvature import MAX_DRIFT, hessian, invert, misses_of, ridge, update_inverse

MAX_STEPS = 40
# The last step moves no row's z further than this, and leaves an error far smaller.
TOLERANCE = 1e-6
# A margin that rounding cannot explain.
CLEAR_MARGIN = 1e-3


class Rows(Protocol):
    """The summed loss at a current θ, however the rows are stored."""

    m: int

    def downhill(self) -> Floats:
        """Minus the gradient."""

    def hessian(self) -> Floats:
        """The Hessian, where `downhill` was last asked for."""

    def move(self, step: Floats) -> float:
        """Add the step to θ, and give the furthest that a row's z moved."""

    def separated(self) -> bool:
        """Whether θ is known to put every row on its own side."""


class DesignRows:
    """Rows held as a design, starting from θ = 0."""

    def __init__(self, design: Floats) -> None:
        self.design, self.m = design, design.shape[1]
        self.margins, self.misses = np.zeros(self.m), np.empty(self.m)

    def downhill(self) -> Floats:
        downhill: Floats = self.design.dot(misses_of(self.margins, self.misses))
        return downhill

    def hessian(self) -> Floats:
        return hessian(self.design, self.misses)

    def move(self, step: Floats) -> float:
        change = step.dot(self.design, self.misses)
        self.margins += change
        return float(change[np.abs(change, change).argmax()])  # quicker than max() on few rows

    def separated(self) -> bool:
        return bool(self.margins[self.margins.argmin()] > CLEAR_MARGIN)


def minimise(
    rows: Rows, theta: Floats, penalty: Floats | None, *, rough: bool = False
) -> Floats | None:
    """The optimum, or None if it was not reached. `rows` must stand at `theta`.

    A `rough` answer is good only as a starting point.
    """
    tolerance = 0.2 if rough else TOLERANCE
    d, m = len(theta), rows.m
    extra = ridge(penalty, d, m)
    cheap = hessians_are_cheap(1, d, m)
    drift = size = math.inf
    inverse = step = previous = theta
    for count in range(MAX_STEPS):
        downhill = rows.downhill()
        if penalty is not None:
            downhill -= penalty * theta
        if drift > (1e-4 if cheap else MAX_DRIFT):
            inverse, drift = invert(rows.hessian() + extra, m), 0.0
        elif not cheap:
            update_inverse(inverse, step, previous - downhill)
        step, previous = inverse.dot(downhill), downhill
        if count == 0 and isinstance(rows, DesignRows):
            # From zero Newton falls short, and by more the more of y the step explains.
            step *= 1 + step.dot(downhill) / m
        theta = theta + step
        size, last_size = rows.move(step), size
        # How fast the steps shrink tells what error this one leaves.
        if size < tolerance and (rough or size * size <= last_size * tolerance / 100):
            return theta
        if not math.isfinite(size) or (penalty is None and size > 0.9 and rows.separated()):
            break
        drift += size if size < 0.7 * last_size else size + MAX_DRIFT / 2
    return None


def hessians_are_cheap(k: int, d: int, m: int) -> bool:
    """Whether computing every Hessian costs less than the extra steps that updating needs."""
    return d <= 3 or k * d * d * (m + 10 * d) < 200_000
