"""Rows of cells as cards."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from quizapp.decks import cloze
from quizapp.decks.card import Card
from quizapp.errors import UserError
from quizapp.formats.contents import Contents
from quizapp.formats.fields import names
from quizapp.formats.fields.cards import Origin, add_cards
from quizapp.formats.fields.column import columns_of
from quizapp.formats.tables import cells
from quizapp.formats.tables.columns import MAX_TITLE_ROWS, Row, find_header, starts_with_header
from quizapp.formats.tables.delimited import Sheet
from quizapp.formats.tables.purpose import is_data
from quizapp.formats.tables.writer import EXPORTED, is_exported

_COMMENT = re.compile(r"#+ (?!of )|#+$|#[-=#]{3}")
_UUID = re.compile(r"(?i)[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}")
_OPEN_ENTITY = re.compile(r"&(?:nbsp|amp|lt|gt|quot)$")


def read_table(sheet: Sheet, *, has_header: bool = False) -> Contents:
    """With `has_header`, the first row is one, whatever its words."""
    if is_data(sheet):
        raise UserError(
            f"{sheet.file}: this is a table of data, not of cards. `quizapp fit {sheet.file} "
            "--label COLUMN` fits a model to it, and its --deck makes problems about it. If its "
            "rows are cards, head two of the columns `question` and `answer`."
        )
    contents = Contents(doubts=list(sheet.doubts))
    directives = {name: value.strip() for name, value in sheet.directives.items()}
    if directives.keys() - {"sep"}:
        heading, rows = _stated(sheet, directives), sheet.rows
    else:
        heading, rows = _divided(sheet, contents, has_header=has_header)
    if heading and sheet.separator == "\t":
        missing = [""] * (_usual_width(rows, "\t") - len(heading))
        # R gives its row numbers no heading. Otherwise it is the last columns that have none.
        are_numbered = all(row.cells[0].isdigit() for row in rows)
        are_numbered &= any(row.cells[-1] for row in rows)
        is_from_r = are_numbered and names.meaning_of(heading[0]) == "question"
        heading = missing + heading if is_from_r else heading + missing
    rows = _fitted(rows, len(heading), sheet.separator, contents)
    if is_exported(heading):
        _add_exported(contents, heading, rows)
        return contents
    width = max((len(row.cells) for row in rows), default=0)
    columns = columns_of(
        ({at: text for at, cell in enumerate(row.cells) if (text := cell.strip())} for row in rows),
        dict.fromkeys(range(width), "") | dict(enumerate(heading)),
    )
    stated = tuple(directives.get("tags", "").split()), directives.get("deck", "")
    origins = [Origin(f"line {row.line}", *stated, directives.get("notetype", "")) for row in rows]
    is_html = directives["html"].lower() == "true" if "html" in directives else None
    add_cards(contents, columns, origins, is_html=is_html)
    return contents


def _divided(sheet: Sheet, contents: Contents, *, has_header: bool) -> tuple[list[str], list[Row]]:
    """The header if there is one, and the rows of cards."""
    rows = sheet.rows if has_header else _without_comments(sheet.rows, contents)
    at = 0 if has_header else find_header(rows)
    if at is None:
        at = next((n for n, row in enumerate(rows) if not _may_be_title(row)), 0)
        if not starts_with_header(rows[at:]):
            _take_title(contents, rows[:at])
            return [], rows[at:]
    _take_title(contents, rows[:at])
    return rows[at].cells, [row for row in rows[at + 1 :] if row.cells != rows[at].cells]


def _without_comments(rows: Sequence[Row], contents: Contents) -> list[Row]:
    """A line that begins `# ` is a comment if it has one cell. Above the cards, it may be the
    header. `# of rows` may well be a question."""
    kept: list[Row] = []
    for row in rows:
        first, *rest = row.cells
        if not _COMMENT.match(first):
            kept.append(row)
        elif len(row.filled) == 1:
            contents.set_aside += 1
        elif first[1:].strip().isdigit() and len(row.filled) > 2:
            contents.skip(f"line {row.line}", row.filled[1], "it is commented out.")
        else:
            bare = Row(row.line, [re.sub(r"# (?:\w+: )?", "", first, count=1), *rest])
            is_header = all(len(it.filled) == 1 for it in kept[:MAX_TITLE_ROWS]) and any(
                names.meanings_of(bare.filled)
            )
            if is_header or kept or not first.startswith("# Format: "):
                kept.append(bare if is_header else row)
            else:
                contents.skip(f"line {row.line}", first, "it describes the rows.")
    return kept


def _stated(sheet: Sheet, directives: Mapping[str, str]) -> list[str]:
    """The header of Anki's export. The columns that it does not name are the fields, in order."""
    width = max((len(row.cells) for row in sheet.rows), default=0)
    stated = {
        directives.get(f"{name} column", "").strip(",;"): name
        for name in ("guid", "notetype", "deck", "tags")
    }
    fields = directives.get("columns", "").split(sheet.separator)
    if len(fields) > 1:
        stated = {str(at): name for at, name in enumerate(fields, 1)} | stated
    if width > 2 and all(_UUID.fullmatch(row.cells[0]) for row in sheet.rows):
        stated = {"1": "guid"} | stated
    # A note type may keep its cloze in a later field, which is then found by its cells.
    own = [at for at in range(width) if str(at + 1) not in stated]
    clozes = (at for row in sheet.rows for at, cell in enumerate(row.cells) if "{{c1::" in cell)
    if any(at in own[1:] and 2 * n > len(sheet.rows) for at, n in Counter(clozes).items()):
        return [stated.get(str(at), "") for at in range(1, width + 1)]
    sides = iter(() if len(fields) > 1 else ("question", "answer"))
    return [stated.get(str(at)) or next(sides, "explain") for at in range(1, width + 1)]


def _may_be_title(row: Row) -> bool:
    filled = row.filled
    return len(filled) == 1 and not filled[0].endswith("?") and not cloze.numbers(filled[0])


def _take_title(contents: Contents, above: Sequence[Row]) -> None:
    for row in above:
        if contents.title or len(row.filled) > 1:
            contents.skip(f"line {row.line}", " ".join(row.filled), "it stands above the table.")
        else:
            contents.title = row.filled[0]


def _fitted(rows: Sequence[Row], width: int, separator: str, contents: Contents) -> list[Row]:
    """The rows that have no more cells than the header, if there is one, or can be mended."""
    usual = width or _usual_width(rows, separator)
    fitted = []
    unsure = [row.line for row in rows if _has_no_sure_cut(row, usual, separator)]
    for line in unsure[:1]:
        told = f"Rows with several {separator!r} were divided at the first: {len(unsure):,}"
        contents.doubts.append(f"{told}, from line {line}.")
    for row in (_rejoined(row, usual, separator) for row in rows):
        if width and any(map(str.strip, row.cells[width:])):
            why = f"it has more cells than the header. Quote text that holds {separator!r}."
            contents.skip(f"line {row.line}", row.filled[0], why)
        else:
            fitted.append(row)
    return fitted


def _has_no_sure_cut(row: Row, width: int, separator: str) -> bool:
    if not width == 2 < len(row.cells) or separator == "\t":
        return False
    return len(_clauses(row, separator)) == 1 and not any(c.endswith("?") for c in row.filled[:-1])


def _usual_width(rows: Sequence[Row], separator: str) -> int:
    """The commonest number of cells, not counting those that a space shows to be clauses."""
    widths = Counter(len(_clauses(row, separator)) for row in rows[:200])
    [(width, _)] = widths.most_common(1) or [(2, 0)]
    # Where every separator has a space, the rows with the fewest have no clauses.
    fewest = min((len(row.filled) for row in rows[:200] if len(row.filled) > 1), default=2)
    return width if width > 1 else fewest


def _clauses(row: Row, separator: str) -> list[str]:
    """The cells, joined again where a space or an entity shows a sign to be punctuation."""
    groups: list[list[str]] = []
    for cell in row.cells:
        is_in_entity = groups and separator == ";" and _OPEN_ENTITY.search(groups[-1][-1])
        if is_in_entity or (groups and cell.startswith(" ") and cell.strip()):
            groups[-1].append(cell)
        else:
            groups.append([cell])
    return [separator.join(group) for group in groups]


def _rejoined(row: Row, width: int, separator: str) -> Row:
    """A row of too many cells, with its text in one piece again if that can be told."""
    if len(row.cells) <= width or separator == "\t":
        return row
    joined = _clauses(row, separator)
    if len(joined) == width or (width < len(joined) < len(row.cells) and not row.cells[-1]):
        return Row(row.line, joined)
    ends = [at for at, cell in enumerate(row.cells[:-1], 1) if cell.rstrip().endswith("?")]
    if width == 2 and (ends or len(joined) == 1):
        [cut, *_] = ends or [1]
        sides = row.cells[:cut], row.cells[cut:]
        return Row(row.line, [separator.join(side).rstrip(separator) for side in sides])
    return row


def _add_exported(contents: Contents, heading: Sequence[str], rows: Sequence[Row]) -> None:
    """The cards of quizapp's own export, whose cells are guarded and need no guesses."""
    ids: set[tuple[str, str]] = set()
    for row in rows:
        texts = [cells.unguarded(cell).rstrip("\n") for cell in row.cells]
        value = dict.fromkeys(EXPORTED, "") | dict(zip(heading, texts, strict=False))
        is_free = "/" not in value["id"] and (value["deck"], value["id"]) not in ids
        ids.add((value["deck"], value["id"]))
        card = Card(
            value["question"],
            value["answer"],
            id=value["id"] if is_free else "",
            tags=tuple(dict.fromkeys(cells.parted(value["tags"], ", "))),
            explain=value["explain"],
            reverse=value["reverse"].lower() in names.YES,
            typed=value["typed"].lower() in names.YES,
            choices=cells.parted(value["choices"], "\n"),
            accept=cells.parted(value["accept"], "\n"),
            wordings=cells.parted(value["wordings"], "\n"),
        )
        contents.add(card, f"line {row.line}", tuple(filter(None, value["deck"].split("/"))))
