"""A change to deck files: made whole or not at all, followed by the history, and undoable."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from quizapp.core.files import remove_if_empty, write_file
from quizapp.core.library.library import Library
from quizapp.decks.identity import Identity
from quizapp.errors import UserError
from quizapp.scheduling.events import Detail, ExamChange
from quizapp.scheduling.plan import PLAN_KEY
from quizapp.storage.files import writing


class Change:
    """The files that it wrote, and what became of each card and deck.

    None is a file that does not exist, or a card that was deleted.
    """

    def __init__(self, name: str) -> None:
        self.name = name  # as in "Undid the ..."
        self.notice = ""
        self.cards: dict[Identity, Identity | None] = {}
        self.decks: dict[str, str] = {}
        self.before: dict[Path, bytes | None] = {}
        self.after: dict[Path, bytes | None] = {}
        self._new_folders: set[Path] = set()

    @property
    def told(self) -> str:
        return f"{self.notice}\nCtrl+Z undoes it."

    def write(self, path: Path, content: bytes | None) -> None:
        before = content_of(path)
        self._new_folders |= {folder for folder in path.parents if not folder.exists()}
        _put(path, content)
        self.before.setdefault(path, before)
        self.after[path] = content

    def remove_new_folders(self) -> None:
        """Any that has been given a file since stays."""
        remove_if_empty(self._new_folders)


@contextmanager
def changing(library: Library, name: str) -> Iterator[Change]:
    """If the block raises, the files that it wrote through the change are put back."""
    library.load_decks()
    change = Change(name)
    with library.locked():
        try:
            yield change
            library.follow({old: new for old, new in change.cards.items() if old != new})
        except BaseException:
            for path, content in change.before.items():
                _put(path, content)
            change.remove_new_folders()
            raise
    # After a deletion, it is no news that a history was set aside.
    library.load_decks(tell_set_aside=None not in change.cards.values())
    _move_exam_dates(library, change.decks)


def undo(library: Library, change: Change) -> str:
    """Returns what to tell the user."""
    with changing(library, change.name) as back:
        for path, content in change.after.items():
            if content_of(path) != content:
                raise UserError(f"Nothing was undone: {path} has changed since.")
        # No file goes before its cards are in another.
        for path in sorted(change.before, key=lambda path: change.before[path] is None):
            back.write(path, change.before[path])
        change.remove_new_folders()
        back.cards = {new: old for old, new in change.cards.items() if new}
        back.decks = {new: old for old, new in change.decks.items()}
    return f"Undid the {change.name}."


def content_of(path: Path) -> bytes | None:
    with writing(path), suppress(FileNotFoundError):
        return path.read_bytes()
    return None


def _put(path: Path, content: bytes | None) -> None:
    if content is None:
        with writing(path):
            path.unlink(missing_ok=True)
    else:
        write_file(path, content)


def _move_exam_dates(library: Library, renamed: dict[str, str]) -> None:
    exams = library.planner.plan().exams if renamed else {}
    for old, new in renamed.items():
        if exam := exams.get(old):
            for moved in (ExamChange((new,), exam.day, exam.set_on), ExamChange((old,), 0)):
                library.record_general(PLAN_KEY, "plan", Detail(exam=moved))
