"""The iteration of `newton`, run side by side on many subsets of one design."""

import numpy as np

from engine.inputs import Booleans, Floats
from engine.solver.curvature import MAX_DRIFT, hessians, invert, misses_of, ridge, update_inverse
from engine.solver.newton import CLEAR_MARGIN, MAX_STEPS, TOLERANCE, hessians_are_cheap, settled


def minimise_all(
    design: Floats,
    held_out: Booleans,
    penalty: Floats | None,
    start: Floats,
    start_hessians: Floats | None,
) -> Floats:
    """Each problem's optimum (k, d), or a row of nan where it was not reached.

    Problem i skips the rows marked in `held_out[i]`, and has the penalties `penalty[i]`.
    """
    k, (d, m) = len(held_out), design.shape
    cheap = hessians_are_cheap(k, d, m)
    optima = np.full((k, d), np.nan)
    # A row with an infinite margin has no loss, slope or curvature.
    margins = np.where(held_out, np.inf, start @ design)
    work = np.empty_like(margins)
    live, drift, size = np.arange(k), np.zeros(k), np.zeros(k)
    theta = step = previous = inverse = np.tile(start, (k, 1))
    extra = ridge(penalty, d, m)

    for count in range(MAX_STEPS):
        if count == 0:  # every problem stands at the same point
            misses = np.multiply(misses_of(start @ design), ~held_out, out=work)
        else:
            misses = misses_of(margins, work[: len(live)])
        downhill = misses @ design.T
        if penalty is not None:
            downhill -= penalty * theta
        if count == 0 and start_hessians is not None:
            inverse = invert(start_hessians + extra, m)
        elif count == 0 or cheap:
            inverse = invert(hessians(design, misses) + extra, m)
        else:
            update_inverse(inverse, step, previous - downhill)
            if (stale := np.flatnonzero(drift > MAX_DRIFT)).size:
                own = extra if penalty is None else extra[stale]
                inverse[stale], drift[stale] = invert(hessians(design, misses[stale]) + own, m), 0

        step, previous = (inverse @ downhill[:, :, None])[:, :, 0], downhill
        theta = theta + step
        change = np.matmul(step, design, out=misses)
        margins += change
        size, last_size = np.abs(change, out=change).max(axis=1), size
        if not cheap:
            drift += size + (count > 0) * (size > 0.7 * last_size) * (MAX_DRIFT / 2)

        solved = size < TOLERANCE if cheap else settled(size, last_size)
        going = ~solved & (size < np.inf)  # an untrusted inverse gives nan
        if penalty is None and count % 3 == 2:
            going &= margins.min(axis=1) <= CLEAR_MARGIN
        if not going.all():
            optima[live[solved]] = theta[solved]
            if not going.any():
                break
            live, theta, margins, inverse, step, previous, drift, size = (
                part[going] for part in (live, theta, margins, inverse, step, previous, drift, size)
            )
            if penalty is not None:
                penalty, extra = penalty[going], extra[going]
    return optima
