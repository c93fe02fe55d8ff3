"""Small seeded data sets. The same seed gives the same rows; a NumPy generator serves as one."""

from typing import NamedTuple

import numpy as np

from engine import inputs
from engine.errors import FitError
from engine.inputs import Floats, Integers, Seed
from engine.logistic import sigmoid
from engine.model import fit_logistic

_ATTEMPTS = 1000


class Dataset(NamedTuple):
    X: Floats  # (m, n)
    y: Integers  # (m,), of 0 and 1


def make_table(
    rows: int = 8, features: int = 1, *, seed: Seed, low: int = 0, high: int = 9
) -> Dataset:
    """Whole numbers from `low` to `high` for hand work, sorted by the first column.

    The labels follow a noisy trend, and `fit_logistic` has an optimum without a penalty.
    """
    features = inputs.whole(features, "features", 1)
    rows = inputs.whole(rows, "rows", features + 2)
    low = inputs.whole(low, "low", -(10**9))
    high = inputs.whole(high, "high", low + 1)
    rng = inputs.generator(seed)
    span = high - low + 1
    for _ in range(_ATTEMPTS):
        columns = [rng.choice(span, rows, replace=rows > span) for _ in range(features)]
        X = low + np.column_stack(columns)[np.argsort(columns[0], kind="stable")].astype(float)
        trend = rng.choice([-4.0, 4.0], features) / (span * np.sqrt(features))
        y = (rng.random(rows) < sigmoid((X - (low + high) / 2) @ trend)).astype(int)
        try:
            fit_logistic(X, y)
        except FitError:
            continue
        return Dataset(X, y)
    raise ValueError(f"rows is {rows}, too few for classes that overlap in {features} features.")


def make_blobs(rows: int = 100, features: int = 2, *, seed: Seed, distance: float = 2.0) -> Dataset:
    """Two equal clouds of deviation 1, whose centres are `distance` apart."""
    return make_imbalanced(rows, features, seed=seed, distance=distance, share=0.5)


def make_imbalanced(
    rows: int = 100, features: int = 2, *, seed: Seed, distance: float = 2.0, share: float = 0.1
) -> Dataset:
    """Two clouds, with `share` of the rows in class 1 and at least one row in each class."""
    rng = inputs.generator(seed)
    features = inputs.whole(features, "features", 1)
    y = _labels(rows, inputs.number(share, "share", 0, 1), rng)
    offset = inputs.number(distance, "distance", 0) / np.sqrt(features)
    return Dataset(rng.normal(size=(len(y), features)) + offset * (y[:, None] - 0.5), y)


def make_rings(rows: int = 100, *, seed: Seed, noise: float = 0.35) -> Dataset:
    """Class 0 around radius 1 and class 1 around radius 2: no straight line splits them."""
    rng = inputs.generator(seed)
    y = _labels(rows, 0.5, rng)
    radius = 1 + y + rng.normal(0, inputs.number(noise, "noise", 0), len(y))
    angle = rng.uniform(0, 2 * np.pi, len(y))
    return Dataset(np.column_stack([radius * np.cos(angle), radius * np.sin(angle)]), y)


def _labels(rows: int, share: float, rng: "np.random.Generator") -> Integers:
    rows = inputs.whole(rows, "rows", 2)
    ones = min(max(round(rows * share), 1), rows - 1)
    return (rng.permutation(rows) < ones).astype(int)
