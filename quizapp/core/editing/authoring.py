"""Making a deck, and adding a card to one."""

import json
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from unicodedata import normalize

from quizapp import decks
from quizapp.core.files import write_file
from quizapp.core.library.course_changes import read_own, read_whole
from quizapp.core.library.deck_files import SUFFIXES, DeckFile, DeckFiles
from quizapp.core.library.library import Library
from quizapp.decks.card import Card
from quizapp.decks.decoding import encoding_of
from quizapp.decks.edits.adding import card_source, with_card, with_source, with_source_at
from quizapp.decks.reader import read_deck, read_deck_file
from quizapp.decks.schema import deck_schema
from quizapp.decks.writer import title_text
from quizapp.errors import UserError
from quizapp.formats.file_names import deck_name

Write = Callable[[Path, bytes], None]

_SCHEMA_FILE = ".deck.schema.json"
_TAG = re.compile(r'\s*"((?:[^"]|"")+)"\s*(?=,|$)|([^,]+)')
_CHANGES = """\
# Your changes to the bundled deck of this name. The rest of that deck stays up to date.
# A card here takes the place of the bundled card with its id: delete it to have that back.
bundled: true
without: []  # the ids of bundled cards to leave out
cards:
"""


def new_deck(deck_files: DeckFiles, name: str) -> Path:
    """Write a short deck to start from, beside the schema that it points editors to."""
    file = named_file(deck_files, name)
    check_name_is_free(file, deck_files.files)
    write_file(deck_files.folder / _SCHEMA_FILE, json.dumps(deck_schema(), indent=1).encode())
    pointer = f"# yaml-language-server: $schema={'../' * file.name.count('/')}{_SCHEMA_FILE}\n"
    starter = Path(decks.__file__).with_name("starter.txt").read_text(encoding="utf-8")
    write_file(file.path, (pointer + title_text(file.path.stem) + starter).encode())
    return file.path


def check_name_is_free(file: DeckFile, taken: Iterable[str]) -> None:
    if os.path.lexists(file.path) or file.name.casefold() in map(str.casefold, taken):
        raise UserError(f"There is a deck called `{file.name}` already. Choose another name.")


def make_card(
    question: str,
    answer: str,
    tags: str = "",
    *,
    card_id: str = "",
    explain: str = "",
    reverse: bool = False,
    typed: bool = False,
) -> Card:
    """A card from what was typed into fields. Commas separate the tags."""
    texts = tidy(question), tidy(answer), tidy(card_id)
    return Card(*texts, split_tags(tags), tidy(explain), reverse, typed=typed)


def tidy(typed: str) -> str:
    return typed.encode(errors="replace").decode().replace("\r\n", "\n").strip("\n").rstrip()


def split_tags(typed: str) -> tuple[str, ...]:
    tags = (in_quotes.replace('""', '"') or bare for in_quotes, bare in _TAG.findall(tidy(typed)))
    return tuple(dict.fromkeys(filter(None, map(str.strip, tags))))


def join_tags(tags: Iterable[str]) -> str:
    """As they are typed: in double quotes, where one would be split or lose its own."""
    return ", ".join(
        '"' + tag.replace('"', '""') + '"' if "," in tag or tag.startswith('"') else tag
        for tag in tags
    )


def add_card(
    library: Library, deck: str, card: Card, write: Write = write_file
) -> tuple[Path, int]:
    """Add the card to a deck, which is made if there is none. Returns its file and line."""
    # The lock keeps two additions from each replacing the file without the other's card.
    with library.locked():
        deck_files = library.deck_files()
        return append_card(deck_files, deck_file(deck_files, deck), card, write)


def append_card(
    deck_files: DeckFiles, file: DeckFile, card: Card, write: Write, source: str = ""
) -> tuple[Path, int]:
    """`add_card` for a caller that holds the lock. `source` is the card's YAML, if it has any."""
    if file.course and card.id and card.id in {each.id for each in read_whole(file).cards}:
        raise UserError(f"Nothing was added: the id `{card.id}` is taken in {file.name}.")
    target, text, encoding = own_text(deck_files, file)
    if source:
        text, line = with_source(text, source, str(target))
    else:
        text, line = with_card(text, card, str(target))
    write(target, text.encode(encoding))
    return target, line


def file_of(deck_files: DeckFiles, deck: str) -> DeckFile:
    """The file of a deck that has been loaded."""
    return deck_files.files.get(deck) or DeckFile(deck, Path(deck))


def own_path(deck_files: DeckFiles, file: DeckFile) -> Path:
    """Where changes to a deck go. An upgrade would undo them in a bundled deck's own file."""
    is_bundled = file.course and not file.course.own
    return deck_files.folder / f"{file.name}.yaml" if is_bundled else file.path


def own_card(deck_files: DeckFiles, file: DeckFile, card: Card, write: Write = write_file) -> int:
    """The card's line in the file at `own_path`. A bundled card is copied there first, and from
    then on that copy takes its place."""
    if not (file.course and file.course.bundled):
        return card.line
    if file.course.own and any(own.id == card.id for own in read_own(file).cards):
        return card.line
    found = [each for each in read_deck_file(file.course.bundled).cards if each.id == card.id]
    if not found:
        return card.line
    source = card_source(file.course.bundled.read_text("utf-8"), found[0].line)
    target, text, encoding = own_text(deck_files, file)
    # A whole copy holds the card as it once was.
    if outdated := [each for each in read_deck(text, "").cards if each.id == card.id]:
        text, line = with_source_at(text, outdated[0].line, source), outdated[0].line
    else:
        text, line = with_source(text, source, str(target))
    write(target, text.encode(encoding))
    return line


def own_text(deck_files: DeckFiles, file: DeckFile) -> tuple[Path, str, str]:
    """The file that takes changes to a deck, with its text and its encoding."""
    path, start = own_path(deck_files, file), _CHANGES if file.course else ""
    try:
        data = path.read_bytes() if path.exists() else start.encode()
        encoding = encoding_of(data)
        return path, data.decode(encoding), encoding
    except (OSError, UnicodeDecodeError) as error:
        raise UserError(f"Cannot read {path}. `quizapp check` says why.") from error


def deck_file(deck_files: DeckFiles, deck: str) -> DeckFile:
    """The one deck that the user means by a name or a path. Its file need not exist yet."""
    if deck in deck_files.files:
        return deck_files.files[deck]
    try:
        files = deck_files.select([deck])
    except UserError:
        if Path(deck).suffix.lower() not in SUFFIXES:
            return named_file(deck_files, deck)
        path = Path(os.path.realpath(deck))
        return DeckFile(str(path), path)
    if len(files) > 1:
        raise UserError(f"`{deck}` is a folder. Name one deck in it, such as `{files[0].name}`.")
    return files[0]


def named_file(deck_files: DeckFiles, name: str) -> DeckFile:
    """Where a new deck of this name would go."""
    name = re.sub(r"(?i)\.ya?ml$", "", name)
    if not name:
        raise UserError("Give the deck a name.")
    fit = deck_name(name.split("/"))
    if fit != normalize("NFC", name):
        raise UserError(f"`{name[:200]}` cannot be a deck's name on every system. Try `{fit}`.")
    return DeckFile(name, deck_files.folder / f"{name}.yaml")
