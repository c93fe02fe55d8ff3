"""The pieces of an expression, before the grammar puts them together."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.expressions.tree import ExpressionError

MAX_NESTING = 30
DIGITS = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"

_CLOSING = {"(": ")", "[": "]", "{": "}"}


class Token(NamedTuple):
    kind: Literal["number", "name", "function", "text", "sign"]
    text: str
    spaced: bool = False

    def is_sign(self, *signs: str) -> bool:
        return self.kind == "sign" and self.text in signs

    @property
    def starts_factor(self) -> bool:
        return self.kind != "sign" or self.text in ("(", "{", "\\frac")

    @property
    def ends_factor(self) -> bool:
        return self.kind in ("number", "name", "text") or self.is_sign(")", "]", "}", "%")


def bracket_ends(tokens: Sequence[Token]) -> dict[int, int]:
    """For the position of each opening bracket, the position after its partner."""
    ends = {}
    opened: list[int] = []
    for at, token in enumerate(tokens):
        if token.is_sign(*_CLOSING):
            opened.append(at)
            if len(opened) > MAX_NESTING:
                raise ExpressionError(f"It is nested over {MAX_NESTING} deep. Make it simpler.")
        elif token.is_sign(*_CLOSING.values()):
            if not opened:
                raise ExpressionError(f"A “{token.text}” was never opened.")
            if token.text != _CLOSING[tokens[opened[-1]].text]:
                break
            ends[opened.pop()] = at + 1
    if opened:
        opening = tokens[opened[-1]].text
        raise ExpressionError(f"A “{opening}” is not closed. Add “{_CLOSING[opening]}”.")
    return ends
