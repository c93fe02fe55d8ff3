"""One SQLite file: opening it, and its transactions."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from quizapp.errors import UserError

# Long enough to wait for another instance that is reading a very large deck.
_BUSY_SECONDS = 120


class StorageError(UserError):
    """A file could not be read or written. Nothing was changed."""


class Database:
    def __init__(self, path: Path, *, durable: bool) -> None:
        self.path = path
        with self._errors_in_words():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None)
            self.execute = self._connection.execute
            self.execute_many = self._connection.executemany
            self.execute("PRAGMA journal_mode = WAL")
            self.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            self.execute(f"PRAGMA fullfsync = {durable}")

    @property
    def version(self) -> int:
        return int(self.execute("PRAGMA user_version").fetchone()[0])

    def insert(self, table: str, rows: Sequence[tuple[object, ...]]) -> None:
        if rows:
            self.execute_many(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)

    def run_script(self, script: str, version: int) -> None:
        """Within a transaction, which `executescript` would commit."""
        for statement in script.split(";\n"):
            self.execute(statement)
        self.execute(f"PRAGMA user_version = {version:d}")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Holds the write lock. Inside another transaction, it is part of that one."""
        if self._connection.in_transaction:
            yield
            return
        with self._errors_in_words(), self._connection:
            self.execute("BEGIN IMMEDIATE")
            yield

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _errors_in_words(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            raise StorageError(
                f"Cannot write to {self.path}: {error}. "
                "Check that the disk has room and that the folder is writable."
            ) from error
