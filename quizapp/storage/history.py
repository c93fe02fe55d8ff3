"""The append-only history: the one file that cannot be rebuilt."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from quizapp.scheduling.events import NO_DETAIL, Detail, Event
from quizapp.storage.database import Database, StorageError

VERSION = 1

_MIGRATIONS = Path(__file__).with_name("migrations")
_COLUMNS = "id, key, face, kind, at, stamp, day, grade, detail"
_decode_detail = msgspec.json.Decoder(Detail).decode


class Mark(NamedTuple):
    """A position in the history. The id shows when the file has been swapped for another."""

    seq: int
    event: str


START = Mark(0, "")


class History:
    def __init__(self, path: Path) -> None:
        self.database = Database(path, durable=True)
        if self.database.version != VERSION:
            self._migrate()

    def _migrate(self) -> None:
        with self.database.transaction():
            if self.database.version > VERSION:
                raise StorageError(
                    f"{self.database.path} is from a newer quizapp. Upgrade quizapp to open it."
                )
            for version in range(self.database.version + 1, VERSION + 1):
                script = (_MIGRATIONS / f"{version:03}.sql").read_text(encoding="utf-8")
                self.database.run_script(script, version)

    def append(self, events: Iterable[Event]) -> int:
        """Durably add the events that are not here yet, all or none, and count them."""
        with self.database.transaction():
            return self.database.execute_many(
                f"INSERT INTO events ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
                " ON CONFLICT (id) DO NOTHING",
                map(_row, events),
            ).rowcount

    def end(self) -> Mark:
        last = self.database.execute("SELECT seq, id FROM events ORDER BY seq DESC LIMIT 1")
        return Mark(*(last.fetchone() or START))

    def contains(self, mark: Mark) -> bool:
        found = self.database.execute("SELECT 1 FROM events WHERE seq = ? AND id = ?", mark)
        return mark == START or found.fetchone() is not None

    def since(self, mark: Mark) -> Iterator[Event]:
        return self._select("seq > ? ORDER BY seq", mark.seq)

    def links_since(self, mark: Mark) -> Iterator[Event]:
        return self._select("seq > ? AND kind = 'link'", mark.seq)

    def keys_since(self, mark: Mark) -> set[str]:
        rows = self.database.execute("SELECT key FROM events NOT INDEXED WHERE seq > ?", [mark.seq])
        return {key for (key,) in rows}

    def of_keys(self, keys: list[str]) -> list[Event]:
        return [event for key in keys for event in self._select("key = ?", key)]

    def with_ids(self, ids: list[str]) -> list[Event]:
        return list(self._select("id IN (SELECT value FROM json_each(?))", json.dumps(ids)))

    def _select(self, condition: str, value: object) -> Iterator[Event]:
        rows = self.database.execute(f"SELECT {_COLUMNS} FROM events WHERE {condition}", [value])
        return map(_event, rows)


def _row(event: Event) -> tuple[Any, ...]:
    detail = None if event.detail == NO_DETAIL else msgspec.json.encode(event.detail).decode()
    return (*msgspec.structs.astuple(event)[:-1], detail)


def _event(row: Any) -> Event:
    *fields, detail = row
    if detail:
        fields.append(_decode_detail(detail))
    return Event(*fields)
