"""The exact solver behind `fit_logistic` and `cross_validate`."""

from collections.abc import Sequence

import numpy as np

from engine.errors import FitError
from engine.inputs import Floats
from engine.solver.careful import fit_carefully
from engine.solver.task import Task, blocks
from engine.splits import Fold

__all__ = ["Task", "blocks", "fit", "fit_folds"]


@np.errstate(all="ignore")
def fit(task: Task) -> Floats:
    return fit_carefully(task)


def fit_folds(task: Task, folds: Sequence[Fold]) -> Floats:
    thetas = []
    for i, (train, _) in enumerate(folds):
        try:
            thetas.append(fit(task._replace(X=task.X[train], y=task.y[train])))
        except FitError as error:
            error.fold = i
            error.args = (f"Training rows of fold {i + 1} of {len(folds)}: {error}",)
            raise
    return np.array(thetas)
