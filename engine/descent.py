"""Batch gradient descent, with every step kept."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from engine import inputs, logistic
from engine.inputs import Data, Floats

# Weights this large have run away, and a few more steps would overflow.
RUNAWAY = 1e100

_COSTS = {
    "log": (logistic.cost, logistic.gradient),
    "squared": (logistic.squared_error_cost, logistic.squared_error_gradient),
}


@dataclass(frozen=True, eq=False)
class Descent:
    """A path. Row 0 of each array is the start, and row k is the state after k steps."""

    weights: Floats  # (steps + 1, n)
    biases: Floats  # (steps + 1,)
    costs: Floats  # (steps + 1,)
    gradient_norm: float  # at the end of the path: near 0 only where the cost is flat
    diverged: bool  # the cost rose above its starting value late in the path, or ran away

    @property
    def steps(self) -> int:
        return len(self.costs) - 1


def gradient_descent(
    X: Data,
    y: Data,
    rate: float = 0.1,
    steps: int = 100,
    *,
    w: Data = None,
    b: float = 0.0,
    l2: float = 0.0,
    loss: Literal["log", "squared"] = "log",
) -> Descent:
    """Repeat w ← w - α·∂J/∂w and b ← b - α·∂J/∂b, from zeros unless w and b are given.

    The path ends early only if the numbers run away. Its end need not be the optimum:
    `fit_logistic` finds that.
    """
    if loss not in _COSTS:
        raise ValueError(f"loss is {loss!r}, but it must be 'log' or 'squared'.")
    cost, gradient = _COSTS[loss]
    w = None if w is None else inputs.column(inputs.finite(w, "w"), "w")
    X, y = inputs.examples(X, y, None if w is None else len(w))
    w = np.zeros(X.shape[1]) if w is None else w
    rate, steps = inputs.number(rate, "rate", 0), inputs.whole(steps, "steps")

    with np.errstate(over="ignore", invalid="ignore"):
        path = [(w, b, cost(X, y, w, b, l2))]
        dw, db = gradient(X, y, w, b, l2)
        for _ in range(steps):
            w, b = w - rate * dw, b - rate * db
            if not np.abs(w).sum() + abs(b) < RUNAWAY:
                break
            path.append((w, b, cost(X, y, w, b, l2)))
            dw, db = gradient(X, y, w, b, l2)
        slope = float(np.hypot(np.linalg.norm(dw), db))

    weights, biases, costs = (np.array(part, dtype=float) for part in zip(*path, strict=True))
    rose = costs[len(costs) // 2 :].max() > costs[0] * (1 + 1e-9)
    return Descent(weights, biases, costs, slope, diverged=bool(rose) or len(path) <= steps)
