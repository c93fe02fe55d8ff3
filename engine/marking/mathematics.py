"""Reading one piece of mathematics, with no words and no equals sign."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import combinations

from engine.expressions.arithmetic import ARITHMETIC
from engine.expressions.evaluation import evaluate
from engine.expressions.omissions import Omissions
from engine.expressions.parser import tree_of
from engine.expressions.tokens import Token
from engine.expressions.tree import ExpressionError, Node, rewrite, walk
from engine.marking.notation import TRANSPOSE, Names
from engine.marking.scanning import scan
from engine.marking.vectors import as_sums, with_sums_bracketed

_MAX_DOUBTS = 4
# Slips of notation that read as something else, each with what was perhaps meant.
_RESPELLINGS = [
    (r"(?<=\d)·(?=\d)", "."),  # 0·731
    (r"(?<=\d)\s*[eE]\s*\^?\s*([-+]?)\s*(?=\d)", r"e\1"),  # 2.47 e^-3
    (r"([xX*·]\s*10)\s*(?=-\d)", r"\1^"),  # 2.47x10-3
    (r"\^\s*(-?\w+/\w+)", r"^(\1)"),  # n^1/2
    (r"^([\d./%-]+) \([\d./% -]+\)$", r"\1"),  # 0.731 (0.269), with a remark and not a factor
    (r"^- (?=-?[\d.]+%?$)", ""),  # answer - 0.731, with a dash and not a minus
    (r"([.,]\d*)\((\d+)\)$", r"\1\2\2\2\2"),  # 0.83(3), a recurring decimal
    (r"(sin|cos|tan) ?(\([\d.]+\)|[\d.]+)", r"\1(\2*pi/180)"),  # in degrees
    (r"(?<=[\w)]) [xX] (?=x\b)", "*"),  # the times sign, where x is a variable too
    (r"\b(sum|mean)(?=\(.*\)\^)", r"\1 "),  # sum(p - y)^2
]


@lru_cache(maxsize=256)
def read(text: str, names: Names, thousands: bool = False) -> Node:
    """The usual reading of plain text. Raises ExpressionError, in words for the student."""
    if re.search(r"sqrt\s*\[[^][]*\]\s*[({\w]", text):
        raise ExpressionError("Write a root as a power, as in 8^(1/3).")
    if mixed := re.search(r"\d\s*\\frac\{\d+\}\{\d+\}", text):
        raise ExpressionError(f"“{mixed[0]}” could be a sum or a product. Add + or *.")
    return _tree(_omissions(text, names, thousands).restored(), names)


def other_readings(text: str, names: Names, thousands: bool = False) -> Iterator[Node]:
    """What else may have been meant by readable text, as 1/(2x) by `1/2x`."""
    omissions = _omissions(text, names, thousands)
    doubts = omissions.doubts[:_MAX_DOUBTS]
    for count in range(1, len(doubts) + 1):
        for unusual in combinations(doubts, count):
            with suppress(ExpressionError):
                yield _tree(omissions.restored(unusual), names)
    # In e/c^2, the variable E may be meant.
    capital = [(r"e(?![\w^])", "E")] if "E" in names.variables else []
    for pattern, meant in (*_RESPELLINGS, *capital):
        if (respelt := re.sub(pattern, meant, text)) != text:
            with suppress(ExpressionError):
                yield read(respelt, names, thousands)


@lru_cache(maxsize=64)
def _omissions(text: str, names: Names, thousands: bool) -> Omissions:
    return Omissions(with_sums_bracketed(scan(text, names, thousands), names.vectors))


def _tree(tokens: list[Token], names: Names) -> Node:
    tree = as_sums(tree_of(tokens), names.vectors)
    for node in walk(tree):
        if node.text == TRANSPOSE:
            raise ExpressionError("Write a dot product as w^T x or dot(w, x).")
        if node.kind == "call" and node.text in ARITHMETIC:
            ARITHMETIC[node.text].check_call(node)
            tree = rewrite(tree, _of_one_value) if _of_one_value(node) else tree
    return tree


def _of_one_value(node: Node) -> Node | None:
    """The x of max(x) or min(x). A variable is one number, not all of its sample points."""
    if node.kind == "call" and node.text in ("min", "max") and len(node.parts) == 1:
        return rewrite(node.parts[0], _of_one_value)
    return None


def places_written(tree: Node) -> int | None:
    """The last decimal place of 0.73, 73%, 7.3e-1 or 7.3·10^-1. Working has none."""
    match tree:
        case Node("number", text):
            digits, _, exponent = text.lower().partition("e")
            return _in_range(len(digits.partition(".")[2]) - float(exponent or 0))
        case Node("negative", _, (inner,)):
            return places_written(inner)
        case Node("percent", _, (inner,)):
            places = places_written(inner)
            return None if places is None else places + 2
        case Node("arithmetic", "*", (digits_part, Node(_, "^", (Node("number", "10"), power)))):
            places = places_written(digits_part)
            if places is not None and places_written(power) is not None:
                return _in_range(places - float(evaluate(power, {})))
    return None


def _in_range(places: float) -> int | None:
    return int(places) if abs(places) < 300 else None
