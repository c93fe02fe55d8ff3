"""Finding the cards that histories belong to after decks have changed."""

from collections.abc import Iterable

from quizapp.decks.identity import Identity
from quizapp.scheduling.events import Event
from quizapp.storage.history import History
from quizapp.storage.index import Index


def set_aside(history: History, index: Index) -> dict[Identity, list[Event]]:
    """The cards that have a history but are in no deck, each with its keys' link events."""
    lost: dict[Identity, list[Event]] = {}
    for event in history.with_ids(index.links.aside()):
        if event.detail.link:
            lost.setdefault(event.detail.link, []).append(event)
    return lost


def find_moves(
    index: Index,
    lost: dict[Identity, list[Event]],
    fresh: Iterable[Identity],
    strangers: Iterable[Identity],
) -> list[tuple[Event, Identity]]:
    """Pair link events with the cards that they should now name.

    `strangers` came with their history from elsewhere, and may be any card of their deck here.
    """
    if not lost:
        return []
    decks = index.cards.decks()
    candidates = set(fresh)
    for name in {card.deck for card in strangers if card in lost} & decks.keys():
        candidates.update(card.identity for card in index.cards.in_deck(decks[name]))
    wordings = {card.wording for card in lost}
    copies = {card.identity for wording in wordings for card in index.cards.worded(wording)}
    if not candidates and not copies:
        return []

    from quizapp.decks.matching import match

    linked = index.links.linked()
    studied = {card for card in candidates | copies if card.digest in linked}
    broken = {name for name, deck in decks.items() if deck.findings}
    found = match(lost, candidates, copies, studied, broken)
    return [(event, new) for old, new in found.items() for event in lost[old]]
