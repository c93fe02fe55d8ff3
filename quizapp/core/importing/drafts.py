"""Files that appear together, or not at all."""

from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from quizapp.core.files import remove_if_empty
from quizapp.storage.files import DRAFT_NAME, replacing, writing


class Drafts:
    """They appear when the block ends, in the order written: an image before its deck."""

    def __init__(self, folder: Path) -> None:
        """Also clears the drafts that a killed run left under `folder`. Hold the library's lock."""
        # Removed only at the end, in case one belongs to a file that is being written now.
        self._abandoned = list(folder.rglob(DRAFT_NAME))
        self.paths: dict[Path, Path] = {}
        self.replaced: dict[Path, bytes] = {}  # what the files that exist hold now
        self._pending: list[ExitStack] = []
        self._folders: set[Path] = set()

    def write(self, path: Path, content: bytes) -> None:
        if path.exists():
            with writing(path):
                self.replaced[path] = path.read_bytes()
        self._folders.update(folder for folder in path.parents if not folder.exists())
        with ExitStack() as pending:
            self.paths[path] = pending.enter_context(replacing(path))
            self.paths[path].write_bytes(content)
            self._pending.append(pending.pop_all())

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _trace: object
    ) -> None:
        stack, is_whole = ExitStack(), False
        for pending in reversed(self._pending):
            stack.push(pending)
        try:
            stack.__exit__(kind, error, None)
            is_whole = error is None
        finally:
            if not is_whole:
                self._take_back()
            _remove(self._abandoned)

    def _take_back(self) -> None:
        _remove(self.paths.keys() - self.replaced.keys())
        remove_if_empty(self._folders)


def _remove(files: Iterable[Path]) -> None:
    for path in files:
        with suppress(OSError):
            path.unlink()
