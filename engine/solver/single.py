"""One fit: the quick way if that settles it, and the careful way if not."""

import numpy as np

from engine.inputs import Floats
from engine.solver.careful import fit_carefully
from engine.solver.design import prepare
from engine.solver.diagnosis import check_classes, check_single_columns, separation_error
from engine.solver.large import fit_large, is_large
from engine.solver.newton import DesignRows, minimise
from engine.solver.task import TINY, Task


@np.errstate(all="ignore")
def fit(task: Task) -> Floats:
    """θ = (b, w1, ..., wn) at the optimum, or a `FitError`."""
    check_classes(task.y)
    if task.l2 == 0 and task.X.shape[1] == 1 and len(task.y) <= TINY:
        check_single_columns(task)
    theta = fit_large(task) if is_large(task) else None
    if theta is None:
        theta = _fit_quickly(task)
    return fit_carefully(task) if theta is None else theta


def _fit_quickly(task: Task) -> Floats | None:
    design = prepare(task)
    if design is None:
        return None
    rows = DesignRows(design.matrix)
    theta = minimise(rows, design.origin(), design.penalty)
    if theta is not None:
        return design.unscaled(theta)
    if task.l2 == 0 and rows.separated():
        check_single_columns(task)  # for the more helpful message
        raise separation_error()
    return None
