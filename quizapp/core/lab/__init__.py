"""The lab's views. Each is a pure function from its controls to a scene.

A view's module, and NumPy with it, is imported only when the view is opened.
"""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quizapp.core.lab.view import View

VIEWS = ("sigmoid", "boundary", "loss", "descent", "threshold", "cross-validation")

_RELATED = {
    "odds": "sigmoid",
    "overfitting": "boundary",
    "regularisation": "boundary",
    "regularization": "boundary",
    "cost": "loss",
    "gradient": "descent",
    "metrics": "threshold",
    "roc": "threshold",
    "validation": "cross-validation",
}


def view_for(tags: Iterable[str]) -> str | None:
    """The view that illustrates a card. A tag that names a view beats one that is only related."""
    lowered = [tag.lower() for tag in tags]
    named = [tag for tag in lowered if tag in VIEWS]
    return next(iter(named + [_RELATED[tag] for tag in lowered if tag in _RELATED]), None)


def load_view(name: str) -> "View":
    view: View = import_module(f"{__name__}.{name.replace('-', '_')}").VIEW
    return view
