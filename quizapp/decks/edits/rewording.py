"""Changing some words of a text where they stand, so that its quotes and line breaks stay."""

import re
from typing import Any

import yaml

from quizapp.decks import yaml_errors
from quizapp.decks.edits.source import BLOCK_STYLES, DeckSource, Replacement
from quizapp.decks.nodes import LOADER

_GAP = re.compile(r"(\s+)")
_GAP_WITH_ESCAPES = re.compile(r"((?:\s|(?<!\\)\\n)+)")
_ESCAPES = {"'": {ord("'"): "''"}, '"': {ord('"'): r"\"", ord("\\"): r"\\"}}


def rewording(source: DeckSource, scalar: Any, new: str) -> Replacement | None:
    """None if `new` cannot be written in the scalar's style."""
    from rapidfuzz.distance import Indel

    style, old = scalar.style or "", scalar.value.rstrip("\n")
    if style == ">" and new.count("\n") > old.count("\n"):
        return None  # Folding would break the new lines of a table or of code.
    start, end = scalar.start_mark.index, source.end_of(scalar)
    head, tail, lead, line_break, margin = style, style, "", r"\g<0>", 0
    if style in BLOCK_STYLES:
        end = source.line_end(end)
        head, tail, lead = source.text[start : source.line_end(start)], "", "\n"
        indent = _indent(source.text[start + len(head) : end]) - _indent(old)
        line_break += ("\n" if style == ">" else "") + " " * indent
        stated = re.match(r".[+-]?(\d)", head)  # as in |2, which counts from the key
        margin = indent - int(stated[1]) if stated else 0
    gap = _GAP_WITH_ESCAPES if style == '"' else _GAP
    as_written = gap.split(source.text[start + len(head) : end - len(tail)])
    words, written = _GAP.split(lead + new), head
    for run in Indel.opcodes(_GAP.split(lead + old), words):
        if run.tag == "equal":
            written += "".join(as_written[run.src_start : run.src_end])
        else:
            fresh = "".join(words[run.dest_start : run.dest_end]).translate(_ESCAPES.get(style, {}))
            written += re.sub(r"\n+", line_break, fresh).replace("\n", source.newline)
    written += tail
    is_misread = style == '"' and yaml_errors.in_double_quotes(written)
    if is_misread or not _reads_as(f"{' ' * margin}- {written}", new):
        return None
    return Replacement(start, end, written, is_verbatim=True)


def _indent(text: str) -> int:
    """Of the first line that is not blank."""
    return len(text.removesuffix(text.lstrip()).rpartition("\n")[2])


def _reads_as(item: str, wanted: str) -> bool:
    try:
        return bool(wanted and yaml.load(item, LOADER) == [wanted])
    except yaml.YAMLError:
        return False
