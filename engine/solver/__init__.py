"""The exact solver behind `fit_logistic` and `cross_validate`. All the speed tricks live here.

- `single` and `folds` pick the route for one fit and for many.
- `newton` solves the ordinary cases, and `batch` many at once, on a `design` and its `curvature`.
- `large` gives `newton` a head start on many rows, without copying them.
- `careful` takes whatever those leave, and `diagnosis` says why a task has no answer.
"""

from engine.solver.folds import fit_folds
from engine.solver.single import fit
from engine.solver.task import Task, blocks

__all__ = ["Task", "blocks", "fit", "fit_folds"]
