"""The index: decks as last read, and each face's schedule. It can always be rebuilt."""

import zlib
from pathlib import Path

from quizapp import __version__
from quizapp.storage.cards import Cards
from quizapp.storage.database import Database
from quizapp.storage.links import Links
from quizapp.storage.schedules import Schedules

_SCHEMA = Path(__file__).with_name("schema")


class Index:
    def __init__(self, path: Path) -> None:
        self.database = Database(path, durable=False)
        self.cards = Cards(self.database)
        self.links = Links(self.database)
        self.schedules = Schedules(self.database)
        self._schema = "".join(p.read_text("utf-8") for p in sorted(_SCHEMA.glob("*.sql")))
        # Another release may read the same deck differently, so it starts afresh.
        self._version = zlib.crc32(f"{__version__}{self._schema}".encode()) >> 1
        if self.database.version != self._version:
            with self.database.transaction():
                if self.database.version != self._version:
                    self.clear()

    def clear(self) -> None:
        with self.database.transaction():
            tables = self.database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
            for (table,) in tables.fetchall():
                self.database.execute(f'DROP TABLE "{table}"')
            self.database.run_script(self._schema, self._version)
