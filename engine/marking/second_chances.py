"""Answers that are wrong as they were read, though the student may have meant the right number.

Each is asked again. None is accepted.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from engine.expressions.tree import ExpressionError, Node
from engine.marking.agreement import are_same
from engine.marking.reading import Answer, read_answer
from engine.marking.verdict import SET_ASIDE
from engine.marking.words import FALL

_FIRST = r"(?:\w ?= ?)?(-?[0-9]*\.?[0-9]+(?:/[0-9]+|%)?)"
# What follows the 51 of `51 - 3 folds of 17`, `51: 0.48` or `51(68 - 17)` may be no arithmetic.
_BEFORE_DASH = re.compile(rf"{_FIRST} [-–—] [^=]*(?:[a-z]{{2}}|, )[^=]*$")
_BEFORE_REMARK = re.compile(
    rf"{_FIRST}(?:: [^=]*| ?[(（].*[)）]| (?=[^=]*\b[a-z]{{2}})[^=]+ [^=]+)$"
)
_POINTED = re.compile(r"(?<![\d.])([1-9]\d{0,2})\.(?=\d{3}(?![\d.]))")  # 2.016 for 2016
_REASONING = re.compile(r"[-+*/^=<>]|\b(?:not|or|so|because|since|out of|to|in|over)\b")


def other_meanings(typed: str, answer: Answer, decimals: int) -> Iterator[tuple[Node, str]]:
    """Each value that may have been meant, and what to ask for if it is the right one."""
    tree = answer.tree
    is_fall = (FALL.search(typed) or "negative" in typed) and not re.search(r"[-−]\d", typed)
    if (is_fall and tree.kind != "negative") or ":-" in typed:
        yield Node("negative", "", (tree,)), "Give it as a number with its sign."
    yield from ((value, SET_ASIDE) for value in answer.set_aside)
    if (
        tree.kind == "arithmetic"
        and tree.text in "-/"
        and are_same(tree.parts[0], tree.parts[1], {})
    ):
        yield tree.parts[0], SET_ASIDE  # 240/250 - 96%
    for text, request in _rewordings(typed, tree, decimals):
        with suppress(ExpressionError):
            yield read_answer(text, {}).tree, request


def _rewordings(typed: str, tree: Node, decimals: int) -> Iterator[tuple[str, str]]:
    first = _BEFORE_REMARK.match(typed) if tree.kind == "arithmetic" else None
    first = None if first and typed.count(first[1]) > 1 and "." in first[1] else first  # p(1 - p)
    if first := first or _BEFORE_DASH.match(typed):
        yield first[1], SET_ASIDE
    if decimals <= 0 and _POINTED.search(typed):
        yield _POINTED.sub(r"\1", typed), "Write it without the point, which marks the decimals."
    for text in _unfinished(typed, decimals):
        yield text, "Work it out, and give the one number that is asked for."


def _unfinished(typed: str, decimals: int) -> list[str]:
    """What words such as "3 folds of 17", "84 right, 25 wrong" and "10% higher" may come to."""
    if not re.search("[a-z]{2}", typed) or _REASONING.search(typed):
        return []
    match re.findall(r"[0-9]*\.?[0-9]+%?", typed):
        case [share] if re.search(r"% (?:higher|more|increase|up)", typed):
            return [f"1 + {share}"]
        case [one, other] if one.isdigit() and other.isdigit() and min(int(one), int(other)) > 1:
            shares = [f"{one}/({one} + {other})"] if decimals > 0 else []
            return [f"{one} + {other}", f"{one}*{other}", *shares]
    return []
