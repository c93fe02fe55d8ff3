"""Writing a file for the user, and clearing up after one."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from quizapp.storage.files import replacing


def write_file(path: Path, content: bytes) -> None:
    """The file is written whole, or left as it was."""
    with replacing(path) as draft:
        draft.write_bytes(content)


def remove_if_empty(folders: Iterable[Path]) -> None:
    """The innermost go first, so that a folder of empty folders goes too."""
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()
