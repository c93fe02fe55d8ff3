"""Finding, changing and describing cards outside study."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice
from typing import TYPE_CHECKING

from quizapp.core.library.library import Library
from quizapp.decks import cloze, query
from quizapp.decks.card import PLACEHOLDER, Card
from quizapp.decks.deck import IndexedDeck
from quizapp.scheduling.events import Event, EventKind
from quizapp.scheduling.face import Face
from quizapp.wording import iso_day

if TYPE_CHECKING:
    from quizapp.core.editing.change import Change

MOST_DRAWN = 200  # problems in one listing, since each takes some milliseconds
_MOST_COMPARED = 5000  # of the cards that have all of a question's words
_TABLE_ROW = re.compile(r"^\|.*\|$", re.MULTILINE)


class SearchResults:
    """The cards that match a search. Each is fetched only when it is asked for."""

    def __init__(self, library: Library, decks: Sequence[IndexedDeck], text: str) -> None:
        self._cards = library.cards
        wanted, today = query.parse(text), library.today()
        self._by_deck = [self._cards.search(deck, wanted, today) for deck in decks]
        self._spots = list(chain.from_iterable(self._by_deck))

    def __len__(self) -> int:
        return len(self._spots)

    def __iter__(self) -> Iterator[Face]:
        return chain.from_iterable(map(self._cards.at, filter(None, self._by_deck)))

    def get(self, n: int) -> Face | None:
        return next(self._cards.at(self._spots[n : n + 1]), None)


class Browser:
    """A search of some decks, and the changes made to what it finds, which can be undone."""

    def __init__(self, library: Library, names: Sequence[str]) -> None:
        self._library = library
        self._names = names
        self.changes: list[Event | Change] = []
        self.searched = ""
        self.reload()

    def reload(self) -> None:
        """Read the decks that have changed, and search them again."""
        self.decks = self._library.load_decks(self._names)
        self.search(self.searched)

    def search(self, text: str) -> None:
        self.results = SearchResults(self._library, self.decks, text)
        self.searched = text

    def change(self, face: Face, kind: EventKind) -> None:
        self.changes.append(self._library.record(face, kind))


def state(face: Face) -> str:
    """A word, or the due date."""
    if face.schedule.suspended:
        return "suspended"
    return iso_day(face.schedule.due) if face.schedule.due else "new"


def is_leech(face: Face) -> bool:
    return face.schedule.lapses >= query.LEECH_LAPSES


@lru_cache(maxsize=256)
def headline(card: Card, face: str) -> str:
    """The question for a list: with its numbers drawn, and without its tables."""
    question = card.sides(face)[0]
    if _asks_with_numbers(card):
        from quizapp.problems import ProblemError, generate

        with suppress(ProblemError):
            question = generate(card, face, 0).question
    return _TABLE_ROW.sub("", question).strip() or question


def examples(faces: Iterable[Face]) -> dict[str, str]:
    """By ref, the `headline` of the last generated problems, which are those left on screen."""
    problems = deque((face for face in faces if _asks_with_numbers(face.card)), MOST_DRAWN)
    return {face.ref: headline(face.card, face.name) for face in problems}


def _asks_with_numbers(card: Card) -> bool:
    return bool(PLACEHOLDER.search(card.question)) and card.computes


def duplicate_of(library: Library, question: str, own: Face | None = None) -> Face | None:
    """Another card that asks this, apart from letter case, spacing and the closing mark."""

    def bare(text: str) -> str:
        return "".join(cloze.filled(text).casefold().replace("**", "").split()).rstrip("?.:!")

    words = re.findall(r"\w+", cloze.filled(question))[: query.MAX_TERMS // 2]
    found = SearchResults(library, library.load_decks(), " ".join(words)) if words else ()
    asked = bare(question)
    for face in islice(found, _MOST_COMPARED):
        if bare(face.card.question) == asked and not (own and own.digest == face.digest):
            return face
    return None


def past_of(library: Library, face: Face) -> list[Event]:
    """What has happened to this face, latest first."""
    return [event for event in reversed(library.events.of_face(face)) if event.kind != "link"]
