"""Finding cards, and changing their state outside study."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from quizapp.cardtext import literal
from quizapp.core.keeping.library import Library
from quizapp.core.keeping.relinking import set_aside
from quizapp.core.wording import iso_day
from quizapp.decks import query
from quizapp.decks.identity import Identity
from quizapp.scheduling.events import Event, standing
from quizapp.storage.cards import IndexedDeck, ScheduledCard


class Found:
    """The cards that match a search. Each is fetched only when it is asked for."""

    def __init__(self, library: Library, decks: Sequence[IndexedDeck], text: str) -> None:
        self._cards = library.index.cards
        wanted, today = query.parse(text), library.today()
        self._faces = [face for deck in decks for face in self._cards.search(deck, wanted, today)]

    def __len__(self) -> int:
        return len(self._faces)

    def __iter__(self) -> Iterator[ScheduledCard]:
        return filter(None, map(self.get, range(len(self))))

    def get(self, n: int) -> ScheduledCard | None:
        return self._cards.at(*self._faces[n]) if n < len(self) else None


def state(card: ScheduledCard) -> str:
    """A word, or the due date."""
    if card.schedule.suspended:
        return "suspended"
    return iso_day(card.schedule.due) if card.schedule.due else "new"


def is_leech(card: ScheduledCard) -> bool:
    return card.schedule.lapses >= query.LEECH_LAPSES


def example(card: ScheduledCard) -> tuple[str, str]:
    """The front and the back as study would show them, always with the same numbers."""
    from quizapp.figures import as_text
    from quizapp.problems import ProblemError, pose

    try:
        problem = pose(card.card, card.face, 0)
    except ProblemError as error:
        return card.card.question, literal(f"Line {error.line}: {error}")
    plot = [f"```\n{as_text(problem.plot, 68, 12)}\n```"] if problem.plot else []
    front = "\n".join([problem.question, *plot, *(f"- {choice}" for choice in problem.choices)])
    return front, f"{problem.answer}\n\n{problem.explain}".rstrip()


def past_of(library: Library, card: ScheduledCard) -> list[Event]:
    """What has happened to this face, latest first."""
    events = standing(library.ledger.events_of(card.digest))
    return [event for event in reversed(events) if event.face == card.face and event.kind != "link"]


class Aside(NamedTuple):
    """A history whose card is in no deck."""

    card: Identity
    links: list[Event]
    reviews: int

    @property
    def code(self) -> str:
        return f"{self.card.digest & 0xFFFFFFFF:08x}"


def has_histories_aside(library: Library) -> bool:
    return next(_aside(library), None) is not None


def _aside(library: Library) -> Iterator[Aside]:
    for card, links in set_aside(library.history, library.index).items():
        events = standing(library.ledger.events_of(card.digest))
        if reviews := sum(event.kind in ("review", "schedule") for event in events):
            yield Aside(card, links, reviews)


def histories_aside(library: Library, like: ScheduledCard | None = None) -> list[Aside]:
    """Most like the given card first, or else by deck."""
    found = _aside(library)
    if like is None:
        return sorted(found, key=lambda aside: (aside.card.deck, aside.card.id))

    from rapidfuzz.fuzz import ratio

    text = like.identity.question + like.identity.answer
    return sorted(found, key=lambda aside: -ratio(aside.card.question + aside.card.answer, text))


def give_history(library: Library, aside: Aside, card: ScheduledCard) -> None:
    library.relink((link, card.identity) for link in aside.links)
