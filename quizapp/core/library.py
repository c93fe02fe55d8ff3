"""The user's decks and history, open and up to date."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Self

from quizapp.core.ledger import Ledger
from quizapp.core.places import Places
from quizapp.core.relinking import find_moves, set_aside
from quizapp.core.settings import read_settings
from quizapp.core.shelf import DeckFile, Shelf
from quizapp.decks.identity import Identity
from quizapp.errors import UserError, did_you_mean
from quizapp.scheduling.days import local_day, study_day
from quizapp.scheduling.events import NO_DETAIL, Detail, Event, Kind
from quizapp.scheduling.queue import Limits, Plan, plan_day
from quizapp.scheduling.schedule import Scheduler
from quizapp.scheduling.sm2 import sm2
from quizapp.storage.cards import Fresh, IndexedDeck, ScheduledCard
from quizapp.storage.history import History
from quizapp.storage.index import Index

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now().astimezone()


class AlreadyReviewed(UserError):
    """Another instance has reviewed the card since it was fetched."""


class Library:
    def __init__(self, places: Places, clock: Clock = system_clock) -> None:
        self.places = places
        self.clock = clock
        self.settings = read_settings(places.settings)
        self.scheduler: Scheduler = sm2
        self.history = History(places.history)
        self.index = Index(places.index)
        self.ledger = Ledger(self.history, self.index, self.scheduler)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.index.database.close()
        self.history.database.close()

    def shelf(self) -> Shelf:
        return Shelf(self.places.decks, list_bundled=self.settings.bundled_decks)

    def path_of(self, deck: str) -> Path:
        file = self.shelf().files.get(deck)
        return file.path if file else Path(deck)

    def today(self) -> int:
        now, hour = self.clock(), self.settings.rollover_hour
        return study_day(now, hour, self.index.schedules.last_studied(local_day(now, hour) + 1))

    def decks(self, names: Sequence[str] = ()) -> list[IndexedDeck]:
        """The decks with these names or paths (or all), after reading every file that changed."""
        shelf = self.shelf()
        chosen = shelf.select(names)
        files = shelf.files | {file.name: file for file in chosen}
        if any(self._changes(files)) or self.ledger.is_behind():
            self._refresh(files)
        indexed = self.index.cards.decks()
        return [indexed[file.name] for file in chosen if file.name in indexed]

    def find(self, ref: str) -> ScheduledCard:
        name, _, card_id = ref.rpartition("/")
        if not name:
            raise UserError(f"`{ref}` is not a ref. Write DECK/ID, as `quizapp list` shows.")
        decks = self.decks([name])
        for deck in [deck for deck in decks if deck.name == name or len(decks) == 1]:
            if faces := self.index.cards.with_id(deck, card_id):
                return faces[0]
            base, _, face = card_id.rpartition(":")
            for card in self.index.cards.with_id(deck, base):
                if face in (card.face, card.face or "c1"):
                    return card
        refs = [card.ref for deck in decks for card in self.index.cards.in_deck(deck)]
        errors = [f"It may be this one: {finding}" for deck in decks for finding in deck.findings]
        hint = "".join(errors[:1]) or did_you_mean(ref, refs[:2000])
        raise UserError(f"There is no card `{ref}`. {hint or '`quizapp list` shows the refs.'}")

    def plan(self, decks: Iterable[IndexedDeck], *, afresh: bool = False) -> Plan:
        ids, today, schedules = [deck.id for deck in decks], self.today(), self.index.schedules
        return plan_day(
            today,
            schedules.studied(ids, today),
            schedules.due(ids, today),
            schedules.new(ids, today),
            Limits(self.settings.new_per_day, self.settings.reviews_per_day),
            afresh=afresh,
        )

    def record(
        self, card: ScheduledCard, kind: Kind, grade: int = 0, detail: Detail = NO_DETAIL
    ) -> Event:
        """Durably record an event, or raise and record nothing."""
        with self.index.database.transaction():
            self._catch_up()
            stored = self.index.cards.get(card.digest, card.face)
            if kind == "review" and stored and stored.schedule.reviews != card.schedule.reviews:
                raise AlreadyReviewed("That card has just been reviewed in another window.")
            event = self.ledger.write(
                card.identity, card.face, kind, self.clock(), self.today(), grade, detail
            )
            self._catch_up()
        return event

    def undo(self, event: Event) -> None:
        with self.index.database.transaction():
            self.ledger.write_undo(event, self.clock(), self.today())
            self._catch_up()

    def relink(self, moves: Iterable[tuple[Event, Identity]]) -> None:
        """Give the history behind each link event to a card, adding to any that it has."""
        with self.index.database.transaction():
            self.ledger.write_links(moves, self.clock(), self.today())
            self.ledger.catch_up()

    def _catch_up(self) -> None:
        if strangers := self.ledger.catch_up():
            self.relink(find_moves(self.index, set_aside(self.history, self.index), (), strangers))

    def _changes(self, files: dict[str, DeckFile]) -> tuple[dict[DeckFile, str], list[IndexedDeck]]:
        """The files to read, with their signatures, and the decks whose files are gone."""
        indexed = self.index.cards.decks()
        elsewhere = [DeckFile(name, Path(name)) for name, d in indexed.items() if d.is_elsewhere]
        signatures = {file: file.signature() for file in (*elsewhere, *files.values())}
        present = {file.name for file, signature in signatures.items() if signature}
        changed = {
            file: signature
            for file, signature in signatures.items()
            if signature and (file.name not in indexed or indexed[file.name].signature != signature)
        }
        return changed, [deck for name, deck in indexed.items() if name not in present]

    def _refresh(self, files: dict[str, DeckFile]) -> None:
        with self.index.database.transaction():
            if not self.history.contains(self.index.schedules.applied):
                self.index.clear()
            fresh = self._read(files)
            strangers = self.ledger.catch_up(fresh.digests)
            # A deck that is used in place may be known only from the history.
            if paths := {card.deck for card in strangers if Path(card.deck).is_absolute()}:
                more = self._read(files | {path: DeckFile(path, Path(path)) for path in paths})
                self.ledger.catch_up(more.digests)
            lost = set_aside(self.history, self.index)
            self.relink(find_moves(self.index, lost, fresh.texts, strangers))

    def _read(self, files: dict[str, DeckFile]) -> Fresh:
        changed, gone = self._changes(files)
        for deck in gone:
            self.index.cards.remove(deck)
        fresh = Fresh()
        for file, signature in changed.items():
            from quizapp.decks.reader import read_deck_file  # PyYAML is slow to import

            self.index.cards.put(file.name, signature, read_deck_file(file.path), fresh)
        return fresh
