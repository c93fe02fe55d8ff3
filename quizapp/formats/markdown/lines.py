"""A line of a text, and the text of several."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import dedent
from typing import Literal

# An aside is no part of any card: front matter, a comment, a contents list, a to-do list.
Kind = Literal["blank", "prose", "verbatim", "heading", "rule", "table", "aside"]

LIST_MARKER = r"(?:[-*+•]|\d{1,4}\\?[.)])"
TASK = re.compile(r"\s*[-*+] \[([ xX])\] +(.*)")
WRAPPED = 55  # A line of more characters than this may have been wrapped.


@dataclass(slots=True)
class Line:
    number: int
    text: str  # without comments
    source: str
    kind: Kind
    level: int = 0  # of a heading
    words: str = ""  # of a heading
    starts_paragraph: bool = False
    end: int = 0  # the index after the list item, quotation or table that starts here

    @property
    def is_written(self) -> bool:
        return self.kind not in ("blank", "rule", "aside")

    @property
    def indent(self) -> int:
        text = self.text.expandtabs(4)
        return len(text) - len(text.lstrip())


def body(lines: Sequence[Line], first: str = "") -> str:
    """The text of the lines after `first`, without asides, or rules at either end."""
    kept = [line for line in lines if line.kind != "aside"]
    written = [at for at, line in enumerate(kept) if line.is_written]
    kept = kept[0 if first.strip() else written[0] : written[-1] + 1] if written else []
    rest = dedent("\n".join(_shown(line) for line in kept))
    return f"{first.strip()}\n{rest}".strip("\n")


def written(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.is_written]


def _shown(line: Line) -> str:
    """Card text has no headings, so one inside a card is bold."""
    if line.kind != "heading":
        return line.text
    before = line.text.partition("#")[0] if line.text != line.words else ""
    return f"{before}**{line.words.replace('**', '')}**"


def set_kind(lines: Sequence[Line], kind: Kind) -> None:
    for line in lines:
        line.kind = kind
