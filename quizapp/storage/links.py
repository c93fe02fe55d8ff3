"""Which card each key of the history belongs to now."""

from collections.abc import Iterable

from quizapp.scheduling.events import Event
from quizapp.storage.database import Database


class Links:
    def __init__(self, database: Database) -> None:
        self._database = database

    def apply(self, events: Iterable[Event]) -> set[int]:
        """Take in link events; a key's latest one holds. Returns the cards that may lose a key."""
        losing = set()
        for event in events:
            if event.detail.link is None:
                continue
            losing.update(self.cards_of([event.key]))
            self._database.execute(
                "INSERT INTO links VALUES (?, ?, ?, ?) ON CONFLICT (key) DO UPDATE"
                " SET digest = excluded.digest, stamp = excluded.stamp, event = excluded.event"
                " WHERE (excluded.stamp, excluded.event) > (stamp, event)",
                (event.key, event.detail.link.digest, event.stamp, event.id),
            )
        return losing

    def keys_of(self, digest: int) -> list[str]:
        rows = self._database.execute("SELECT key FROM links WHERE digest = ?", [digest])
        return [key for (key,) in rows]

    def cards_of(self, keys: Iterable[str]) -> set[int]:
        query = "SELECT digest FROM links WHERE key = ?"
        return {digest for key in keys for (digest,) in self._database.execute(query, [key])}

    def linked(self) -> set[int]:
        """The cards that have a history."""
        return {digest for (digest,) in self._database.execute("SELECT digest FROM links")}

    def is_in_a_deck(self, digest: int) -> bool:
        found = self._database.execute("SELECT 1 FROM cards WHERE digest = ?", [digest])
        return found.fetchone() is not None

    def aside(self) -> list[str]:
        """The ids of the link events whose card is in no deck."""
        rows = self._database.execute(
            "SELECT event FROM links INDEXED BY links_by_digest"
            " WHERE digest NOT IN (SELECT digest FROM cards)"
        )
        return [event for (event,) in rows]
