"""Each cell as it stands on its card."""

import re
from collections.abc import Callable, Sequence
from html import unescape
from string import ascii_lowercase

from quizapp.formats import images, options
from quizapp.formats.contents import Contents
from quizapp.formats.fields import names
from quizapp.formats.fields.column import Cell, Column, as_text, is_picture, meaning
from quizapp.formats.fields.markup import as_card_text
from quizapp.render.cardtext import inline

_TEXTS = ("question", "answer", "key", "choices", "wrong", "explain", "aside", "context", "hint")
# A label or quotation marks that every cell of a column has.
_WRAPPED = re.compile(
    r"(?is)(\*\*)?(?:q|a|question|answer|front|back) ?\d*:(?(1)\*\*) +(.+)|'(.+)'"
)

Values = dict[str, list[Cell]]  # a row's cells, by their meaning


def values_of(
    contents: Contents, columns: Sequence[Column], count: int, is_html: bool | None
) -> list[Values]:
    """For each of `count` rows. Images that are given whole go into `contents`."""
    cells = (cell for column in meaning(columns, *_TEXTS) for cell in column.cells.values())
    converted = as_card_text(map(as_text, cells), is_html)
    rows: list[Values] = [{} for _ in range(count)]
    choices = _in_order(meaning(columns, "choices"))
    for column in choices + [each for each in columns if each.meaning not in ("", "choices")]:
        by_row = column.cells
        if len(choices) > 1 and column in choices:  # a gap keeps the letters of those after it
            by_row = dict.fromkeys(range(count), "") | by_row
        if converted and column.meaning in _TEXTS:
            by_row = {
                at: converted(cell) if isinstance(cell, str) else tuple(map(converted, cell))
                for at, cell in by_row.items()
            }
        if converted and column.meaning == "code":
            by_row = {at: _code_in_html(as_text(cell)) for at, cell in by_row.items()}
        dress = _dresser(contents, column)
        for at, cell in by_row.items():
            rows[at].setdefault(column.meaning, []).append(dress(cell))
    return rows


def _code_in_html(code: str) -> str:
    return code if "\n" in code else unescape(re.sub("<br ?/?>", "\n", code))


def _in_order(choices: list[Column]) -> list[Column]:
    """A key goes by the options' letters, and a file may give them in any order."""
    lettered = {names.option_letter(column.heading): column for column in choices}
    if len(lettered) == len(choices) > 1 and "" not in lettered:
        letters, missing = sorted(lettered), Column("", "")
        missing.meaning = "choices"
        if lettered.keys() <= set(ascii_lowercase):  # a missing option keeps its place
            letters = [letter for letter in ascii_lowercase if letter <= letters[-1]]
        return [lettered.get(letter, missing) for letter in letters]
    if len({column.heading[:-1] for column in choices}) == 1:
        choices.sort(key=lambda column: column.heading)
    return choices[: len(ascii_lowercase)]


def _dresser(contents: Contents, column: Column) -> Callable[[Cell], Cell]:
    named = names.meaning_of(column.heading)

    def pictured(cell: Cell) -> Cell:
        text = as_text(cell)
        return images.markup(contents.embed(text)) if is_picture(text) else cell

    if column.meaning == "tags":
        return lambda cell: _tags(cell, column.heading)
    if column.is_pictures:
        return pictured
    if named == "code" and column.meaning in ("code", "aside"):
        return lambda cell: cell if "```" in cell else inline.as_fence(as_text(cell))
    if column.meaning == "aside" and column.heading and named != "side":
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", column.heading[:40]).strip()
        return lambda cell: _labelled(words.capitalize(), as_text(cell))
    if (
        column.meaning in ("question", "answer")
        and len(column.rows) > 1
        and column.is_all(_WRAPPED)
    ):
        return _unwrapped
    return lambda cell: cell


def _labelled(label: str, text: str) -> str:
    return f"{label}:\n{text}" if "\n" in text else f"{label}: {text}"


def _unwrapped(cell: Cell) -> Cell:
    found = _WRAPPED.fullmatch(as_text(cell))
    return found[2] or found[3] if found else cell


def _tags(cell: Cell, heading: str) -> tuple[str, ...]:
    """Tags are divided at spaces, but a topic is one phrase."""
    if isinstance(cell, str):
        is_phrase = "tag" not in heading.lower() if heading else not cell.islower()
        separator = "[,;|]" if is_phrase or re.search("[,;|]", cell) else " "
        cell = options.listed(cell) or tuple(re.split(separator, cell))
    return tuple(tag.strip() for tag in cell if tag.strip() and not tag.isdigit())
