"""The rows in the form that Newton's method works on."""

from typing import NamedTuple

import numpy as np

from engine.inputs import Floats
from engine.solver.task import Task, blocks

# Further from zero than this many deviations, a column's rounding error starts to look like data.
MAX_OFFSET = 1e6


class Design(NamedTuple):
    """Centred and scaled columns. This changes the arithmetic, and never the optimum."""

    matrix: Floats  # (d, m): column i is ±(1, scaled row i), with + for y = 1
    centre: Floats
    scale: Floats
    penalty: Floats | None  # (d,), in the scaled units

    def origin(self) -> Floats:
        return np.zeros(len(self.matrix))

    def unscaled(self, theta: Floats) -> Floats:
        """θ, or each row of it, in the units of X."""
        theta = theta.copy()
        weights = theta[..., 1:]
        weights /= self.scale
        theta[..., 0] -= weights.dot(self.centre)
        return theta


def prepare(task: Task) -> Design | None:
    """The design, or None if the columns are too extreme for plain means and deviations."""
    m, n = task.X.shape
    matrix = np.empty((n + 1, m))
    columns = matrix[1:]
    for block in blocks(m, n, 1 << 14):
        columns[:, block] = task.X[block].T
    centre = columns.sum(axis=1) / m
    columns -= centre[:, None]
    variance = np.vecdot(columns, columns) / m
    scale = np.sqrt(variance if task.standardise else variance + task.l2 / m)
    for middle, spread in zip(centre.tolist(), scale.tolist(), strict=True):
        if not abs(middle) + 1e-100 < MAX_OFFSET * spread < 1e100:
            return None
    columns *= np.reciprocal(scale)[:, None]
    matrix[0] = task.y * 2.0 - 1.0
    columns *= matrix[0]

    penalty = None
    if task.l2:
        penalty = np.zeros(n + 1)
        penalty[1:] = task.l2 if task.standardise else task.l2 / scale**2
    return Design(matrix, centre, scale, penalty)
