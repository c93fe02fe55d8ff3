"""Fits with many rows: start from a sample's fit, then correct it in a few passes over X.

A boundary that separated the table would separate the sample, so the sample's rows are enough to
show that the steps stay large.
"""

import numpy as np

from engine.inputs import Floats, Integers
from engine.solver.curvature import hessian, misses_of
from engine.solver.design import Design, prepare
from engine.solver.newton import DesignRows, minimise
from engine.solver.task import BLOCK, Task, blocks


def is_large(task: Task) -> bool:
    return len(task.y) >= 8 * _sample_size(task)


def fit_large(task: Task) -> Floats | None:
    """θ, or None if the sample was no guide to the rest."""
    m, positives = len(task.y), np.count_nonzero(task.y)
    zeros, ones = _sample(task)
    rows = np.concatenate([zeros, ones])
    design = prepare(task._replace(X=task.X[rows], y=task.y[rows], l2=task.l2 * len(rows) / m))
    # The passes do not centre X, so an offset costs digits.
    if design is None or (np.abs(design.centre) > 1e5 * design.scale).any():
        return None
    theta = minimise(DesignRows(design.matrix), design.origin(), design.penalty, rough=True)
    if theta is None:
        return None
    # The sample has other odds of y = 1 than the table, which shifts only the bias.
    theta[0] += np.log(positives / len(ones) * len(zeros) / (m - positives))

    penalty = None
    if task.l2:
        penalty = np.append(0, task.l2 / design.scale**2)
        if task.standardise:
            penalty[1:] *= _variances(task.X, design.centre)
    stands_for = np.where(task.y[rows], positives / len(ones), (m - positives) / len(zeros))
    guess = hessian(design.matrix * np.sqrt(stands_for), misses_of(theta @ design.matrix))
    theta = minimise(_StreamedRows(task, design, theta), theta, penalty, guess=guess)
    return None if theta is None else design.unscaled(theta)


class _StreamedRows:
    """X read in place, a block at a time, with θ in the units of the sample's design."""

    error = 1e-7  # a pass is dear, and with many rows the pace of the steps is a sure guide

    def __init__(self, task: Task, sample: Design, theta: Floats) -> None:
        self.X, self.y, self.m = task.X, task.y, len(task.y)
        self.sample, self.theta = sample, theta
        self.p = np.empty(self.m)
        n = task.X.shape[1]
        self.blocks = list(blocks(self.m, n + 2, max(2 * BLOCK, 512 * n)))

    def downhill(self) -> Floats:
        negated = -self.sample.unscaled(self.theta)
        total = np.zeros_like(negated)
        for block in self.blocks:
            p = np.matmul(self.X[block], negated[1:], out=self.p[block])
            p += negated[0]
            errors = self.y[block] - misses_of(p, p)
            total[0] += errors.sum()
            total[1:] += errors @ self.X[block]
        total[1:] = (total[1:] - total[0] * self.sample.centre) / self.sample.scale
        return total

    def hessian(self, dtype: type) -> Floats:
        centre, scale = self.sample.centre, self.sample.scale
        shift = (np.abs(centre) > scale).any()
        total = np.zeros((len(self.theta),) * 2)
        for block in self.blocks:
            roots = np.sqrt(self.p[block] * (1 - self.p[block]), dtype=dtype)
            X = self.X[block] - centre if shift else self.X[block]
            scaled: Floats = X.astype(dtype)
            scaled *= roots[:, None]
            total[1:, 1:] += scaled.T @ scaled
            total[0, 1:] += roots @ scaled
            total[0, 0] += roots @ roots
        total[1:, 0] = total[0, 1:]
        basis = np.diag(np.append(1, 1 / scale))
        basis[1:, 0] = 0 if shift else -centre / scale
        return basis @ total @ basis.T

    def move(self, step: Floats) -> float:
        self.theta = self.theta + step
        return float(np.abs(np.append(step @ self.sample.matrix, step)).max())

    def separated(self) -> bool:
        return False


def _sample_size(task: Task) -> int:
    m, n = task.X.shape
    return max(1000, 25 * n, m // 25)


def _sample(task: Task) -> list[Integers]:
    """Evenly spaced rows of each class, with as many of a rare class as of a common one."""
    half = _sample_size(task) // 2
    sample = []
    for label in (False, True):
        rows = np.flatnonzero(task.y == label)
        sample.append(rows[np.linspace(0, len(rows) - 1, min(half, len(rows))).astype(np.intp)])
    return sample


def _variances(X: Floats, near_mean: Floats) -> Floats:
    sums, squares = np.zeros((2, X.shape[1]))
    for block in blocks(*X.shape):
        centred = X[block] - near_mean
        sums += centred.sum(axis=0)
        squares += np.einsum("ij,ij->j", centred, centred)
    variances: Floats = squares / len(X) - (sums / len(X)) ** 2
    return variances
