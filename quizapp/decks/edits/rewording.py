"""Changing some words of a text where they stand, so that its quotes and line breaks stay."""

import re
from typing import Any

import yaml

from quizapp.decks import yaml_errors
from quizapp.decks.edits.source import BLOCK_STYLES, DeckSource, Replacement
from quizapp.decks.nodes import LOADER

_GAP = re.compile(r"(\s+)")
_ESCAPES = {"'": {ord("'"): "''"}, '"': {ord('"'): r"\"", ord("\\"): r"\\"}}


def rewording(source: DeckSource, scalar: Any, new: str) -> Replacement | None:
    """None if `new` cannot be written in the scalar's style."""
    from rapidfuzz.distance import Indel

    start, end = scalar.start_mark.index, source.end_of(scalar)
    written = source.text[start:end].replace("\r\n", "\n")
    head = tail = scalar.style or ""
    line_break = r"\g<0>"
    if scalar.style in BLOCK_STYLES:
        if not (header := re.match(r".*\n( *)", written)):
            return None
        head, tail = header[0], ""
        line_break += ("\n" if scalar.style == ">" else "") + header[1]
    as_written = _GAP.split(written[len(head) : len(written) - len(tail)])
    old_words, words = _GAP.split(scalar.value.rstrip("\n")), _GAP.split(new)
    pieces = [head]
    for run in Indel.opcodes(old_words, words):
        if run.tag == "equal":
            pieces += as_written[run.src_start : run.src_end]
        else:
            fresh = "".join(words[run.dest_start : run.dest_end])
            pieces += re.sub(r"\n+", line_break, fresh.translate(_ESCAPES.get(scalar.style, {})))
    written = "".join(pieces) + tail
    is_misread = scalar.style == '"' and yaml_errors.in_double_quotes(written)
    return Replacement(start, end, written) if _reads_as(written, new) and not is_misread else None


def _reads_as(written: str, wanted: str) -> bool:
    try:
        return bool(wanted and yaml.load(f"- {written}", LOADER) == [wanted])
    except yaml.YAMLError:
        return False
