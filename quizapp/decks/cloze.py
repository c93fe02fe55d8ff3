"""Cloze deletions, written as in Anki: {{c1::text}} or {{c1::text::hint}}."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

_OPENING = re.compile(r"\{\{[cC]([1-9]\d{0,2})::")
_INSIDE = re.compile(r"\\[{}\\]|::|[{}]")
MAX_NESTING = 8


class Deletion(NamedTuple):
    number: int
    text: str
    hint: str
    start: int
    end: int


def numbers(text: str) -> list[int]:
    """The deletion numbers in use, in order."""
    if "::" not in text:
        return []
    return sorted({int(number) for number in _OPENING.findall(text)})


@lru_cache(maxsize=16)  # each face of a card needs them
def deletions(text: str) -> list[Deletion]:
    """The outermost deletions, up to the first that is never closed."""
    found: list[Deletion] = []
    position = 0
    while (opening := _OPENING.search(text, position)) and (deletion := _close(text, opening)):
        found.append(deletion)
        position = deletion.end
    return found


def _close(text: str, opening: re.Match[str]) -> Deletion | None:
    # Braces are counted so that the }} of \frac{1}{e^{z}} does not end the deletion.
    depth = 0
    hint_at = None
    for token in _INSIDE.finditer(text, opening.end()):
        if token[0] == "{":
            depth += 1
        elif token[0] == "}" and depth:
            depth -= 1
        elif token[0] == "::" and not depth and hint_at is None:
            hint_at = token.start()
        elif token[0] == "}" and text.startswith("}}", token.start()):
            stop = token.start()
            inner = text[opening.end() : stop if hint_at is None else hint_at]
            hint = "" if hint_at is None else text[hint_at + 2 : stop]
            return Deletion(int(opening[1]), inner, hint, opening.start(), stop + 2)
    return None


def replace(text: str, number: int, show: Callable[[Deletion], str], depth: int = 0) -> str:
    """Put `show(deletion)` in place of each deletion `number`, and fill in all the others."""
    if depth == MAX_NESTING or "::" not in text:
        return text
    parts = []
    position = 0
    for deletion in deletions(text):
        if deletion.number == number:
            shown = show(deletion._replace(text=replace(deletion.text, 0, show, depth + 1)))
        else:
            shown = replace(deletion.text, number, show, depth + 1)
        parts += [text[position : deletion.start], shown]
        position = deletion.end
    return "".join(parts) + text[position:]


def is_well_formed(text: str) -> bool:
    """Whether every deletion is closed, and nested no deeper than MAX_NESTING."""
    return not numbers(filled(text))


def filled(text: str) -> str:
    return replace(text, 0, lambda deletion: deletion.text)


def blanked(text: str, number: int) -> str:
    return replace(text, number, lambda deletion: f"[{deletion.hint or '...'}]")


def hidden(text: str, number: int) -> str:
    """What `blanked` hides."""
    found: list[str] = []

    def collect(deletion: Deletion) -> str:
        found.append(deletion.text)
        return ""

    replace(text, number, collect)
    return ", ".join(found)
