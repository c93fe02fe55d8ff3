"""Taking the last import back."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from quizapp.core.files import remove_if_empty, write_file
from quizapp.core.importing.drafts import Drafts
from quizapp.core.library.deck_files import SUFFIXES
from quizapp.core.library.history_queries import Stretch
from quizapp.core.library.library import Library
from quizapp.errors import UserError
from quizapp.formats.contents import Contents
from quizapp.formats.images import is_image
from quizapp.scheduling.days import milliseconds
from quizapp.scheduling.events import Detail, Event
from quizapp.storage.files import writing

_BATCH = 10_000

Batch = tuple[list[Event], list[tuple[Any, ...]]]  # for `Library.import_history`


class _Change(msgspec.Struct):
    before: bytes | None  # None if the import made the file
    after: bytes  # a digest


class _Record(msgspec.Struct):
    files: dict[str, _Change]
    history: list[Stretch]
    sources: frozenset[str] = frozenset()


class Undone(NamedTuple):
    removed: list[Path]
    restored: list[Path]
    missing: list[Path]  # decks that have been moved or deleted since
    reviews: int


class Journal:
    """What one import adds to the history, the files that it writes, and what they held."""

    def __init__(self, library: Library, sources: Iterable[Contents]) -> None:
        paths = frozenset(entry.source for contents in sources for entry in contents.entries)
        self._library, self._record = library, _Record({}, [], paths)

    def close(self) -> None:
        """After an import that changed nothing, only one of the same files can be taken back."""
        path = _journal_path(self._library)
        with self._library.locked(), suppress(OSError, msgspec.DecodeError):
            if not self._record.history and _read(path).sources.isdisjoint(self._record.sources):
                path.unlink()

    def note(self, drafts: Drafts, added: Stretch) -> None:
        """Call it when all else has been drafted. It appears with the rest."""
        if not drafts.paths and not any(_progress(self._library, [added])):
            return
        self._record.history.append(added)
        for path, draft in drafts.paths.items():
            before = drafts.replaced.get(path)
            self._record.files.setdefault(str(path), _Change(before, b"")).after = _digest(draft)
        drafts.write(_journal_path(self._library), msgspec.msgpack.encode(self._record))


def with_fresh_ids(library: Library, batches: Iterable[Batch]) -> Iterator[Batch]:
    """An event that was undone stays so, and must come again under another id."""
    undone: set[str] = set()

    def fresh(name: str) -> str:
        while name in undone:
            name += "+"
        return name

    for events, rows in batches:
        keys = {event.key for event in events} | {row[1] for row in rows}
        undone = {undo.detail.undoes for undo in library.events.of_keys(list(keys), "undo")}
        if undone:
            events = [replace(event, id=fresh(event.id)) for event in events]
            rows = [(fresh(name), *rest) for name, *rest in rows]
        yield events, rows


def undo_import(library: Library) -> Undone:
    """Put the files back as they were, and undo the progress that came with them."""
    journal = _journal_path(library)
    with library.locked():
        try:
            record = _read(journal)
        except (OSError, msgspec.DecodeError) as error:
            raise UserError("There is no import to take back.") from error
        noted = {Path(name): change for name, change in record.files.items()}
        changes = {path: change for path, change in noted.items() if path.exists()}
        for path, change in changes.items():
            if _digest(path) != change.after and path.read_bytes() != change.before:
                raise UserError(
                    f"Nothing was taken back: {path} has been edited since the import. "
                    "Move it out of the decks folder first, to keep your edits."
                )
        missing = [path for path in noted if path not in changes and path.suffix in SUFFIXES]
        if missing and not any(path.suffix in SUFFIXES for path in changes):
            raise UserError(
                f"Nothing was taken back: {missing[0]} has been moved or deleted since the import. "
                "If you have renamed the deck, delete it with Ctrl+D on the home screen."
            )
        if missing:  # wherever they are now, they keep their images and their progress
            changes = {path: change for path, change in changes.items() if not is_image(path.name)}
        undone = Undone([], [], missing, 0 if missing else _undo_progress(library, record))
        for path, change in changes.items():
            if change.before is None:
                with writing(path):
                    path.unlink()
            else:
                write_file(path, change.before)
            if path.parent != journal.parent:
                (undone.removed if change.before is None else undone.restored).append(path)
        _remove_empty_folders(undone.removed, library.paths.decks)
        with writing(journal):
            journal.unlink()
    library.load_decks()
    return undone


def _progress(library: Library, stretches: Iterable[Stretch]) -> Iterator[Event]:
    """Links and notes only name cards, and the user's own reviews may depend on them."""
    for stretch in stretches:
        events = library.events.within(stretch)
        yield from (event for event in events if event.kind not in ("link", "note"))


def _undo_progress(library: Library, record: _Record) -> int:
    """Returns how many reviews it undid."""
    at, day, reviews = milliseconds(library.clock()), library.today(), 0

    def batches() -> Iterator[Batch]:
        nonlocal reviews
        progress = _progress(library, record.history)
        while events := list(islice(progress, _BATCH)):
            reviews += sum(event.kind == "review" for event in events)
            undos = [
                Event(f"{e.id}-undo", e.key, e.face, "undo", at, at, day, 0, Detail(undoes=e.id))
                for e in events
            ]
            yield undos, []

    library.import_history(batches())
    return reviews


def _read(journal: Path) -> _Record:
    return msgspec.msgpack.decode(journal.read_bytes(), type=_Record)


def _journal_path(library: Library) -> Path:
    return library.paths.imports / "last.msgpack"


def _digest(path: Path) -> bytes:
    with writing(path):
        return blake2b(path.read_bytes(), digest_size=16).digest()


def _remove_empty_folders(files: Iterable[Path], top: Path) -> None:
    remove_if_empty({folder for file in files for folder in file.parents if top in folder.parents})
