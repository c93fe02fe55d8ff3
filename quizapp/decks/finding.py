"""Something wrong in a deck, and where."""

from typing import Literal

from msgspec import Struct


class Finding(Struct, frozen=True):
    file: str
    line: int
    severity: Literal["error", "warning"]
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.message}"
