"""Joining the lines of a paragraph that an editor wrapped. Card text keeps every line break."""

import re

from quizapp.formats.markdown.lines import LIST_MARKER, WRAPPED
from quizapp.render.cardtext.blocks import is_prose

_WIDEST = 120  # characters; no editor wraps later
_LINE = re.compile(rf"(?m)^(.{{{WRAPPED},{_WIDEST}}})\n(?= *(\S.*))")
_OPENS_BLOCK = re.compile(rf"(?:{LIST_MARKER}|\(?(?:\w|[ivx]+)[.)]) |[|>#]|```|\$\$|\\\[|!\[|\w+:")
_LIKE_CODE = re.compile(r"^ {4}(?! *[-*+] )|^\s*\||[;{}] *$|\w\(.*\)$|^\s*\S+ = ")
_UNFINISHED = re.compile(r" (?:an?|the|and|or|of|to|in|for|with|is|are|that|by|as|from)$")


def is_wrapped(text: str) -> bool:
    """Whether some long lines end on a word like "the". Entries in small letters do not."""
    return sum(bool(_UNFINISHED.search(line[1])) for line in _LINE.finditer(text)) > 1


def unwrapped(text: str) -> str:
    """A long line that stops in the middle of a sentence goes on with the next."""

    def joined(found: re.Match[str]) -> str:
        line, following = found.groups()
        is_cut = _UNFINISHED.search(line) or (following[0].islower() and line[-1] not in ".?!:")
        is_sentence = len(line.split()) > 7 and not _LIKE_CODE.search(line)
        goes_on = is_cut and is_sentence and not _OPENS_BLOCK.match(following)
        return f"{line}\0" if goes_on and is_prose(text, found.end(1)) else found[0]

    return re.sub("\0 *", " ", _LINE.sub(joined, text))
