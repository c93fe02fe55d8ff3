"""What the solver is asked to fit."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.inputs import Booleans, Floats

# This many floats stay in the processor's cache between two operations.
BLOCK = 1 << 16
# Up to this many numbers, the cost of calling NumPy outweighs the arithmetic.
TINY = 200


class Task(NamedTuple):
    """Checked arguments. The answer to a task is θ = (b, w1, ..., wn)."""

    X: Floats
    y: Booleans
    l2: float
    standardise: bool
    names: tuple[str, ...] | None

    def name(self, column: int) -> str:
        return f"column {self.names[column]!r}" if self.names else f"column {column}"


def blocks(rows: int, width: int, size: int = BLOCK) -> Iterator[slice]:
    """Runs of rows that hold about `size` numbers each."""
    step = max(1, size // max(1, width))
    return (slice(start, min(start + step, rows)) for start in range(0, rows, step))
