"""Changing, deleting and adding cards in a deck's text, leaving every other character as it is."""

import re
from collections.abc import Mapping, Sequence

from quizapp.decks.card import Card
from quizapp.decks.edits.adding import with_card
from quizapp.decks.edits.patching import Patch
from quizapp.decks.edits.source import DeckSource, Replacement, cannot_change, content_of
from quizapp.decks.edits.spelling import value_of
from quizapp.decks.edits.splicing import removal
from quizapp.decks.keys import CARD_KEYS
from quizapp.decks.reader import read_deck
from quizapp.decks.writer import card_text, key_text


def rewritten(
    text: str,
    file: str,
    changes: Mapping[Card, Card | None],
    added: Sequence[Card] = (),
    twin: int | None = None,
) -> str:
    """The text with each card of `changes`, as read from it, in its new form or deleted (None).

    Only what differs is written again. Raises unless the result reads back as asked.
    Cards on one line can be equal. All of those change, unless `twin` is the index of one.
    """
    source = DeckSource(text, file)
    cards = source.deck.cards
    places = [at for at, card in enumerate(cards) if card in changes]
    if len(places) < len(changes):
        raise cannot_change(file)
    new = {at: changes[cards[at]] for at in (places if twin is None else [places[twin]])}
    result = source.replaced(
        _change(source, cards[at], card) if card else _deletion(source, cards[at])
        for at, card in new.items()
    )
    if added:
        result = _extended(result, file, added)
    wanted = [*filter(None, (new.get(at, card) for at, card in enumerate(cards))), *added]
    if list(map(content_of, read_deck(result, file).cards)) != list(map(content_of, wanted)):
        raise cannot_change(file)
    return result


def _change(source: DeckSource, old: Card, new: Card) -> Replacement:
    node = source.node_of(old)
    patch, indent = Patch(source, node), " " * node.start_mark.column
    names = (name for name in CARD_KEYS if not (name == "question" and old.is_lesson))
    changed = {n: value_of(new, n) for n in names if getattr(new, n) != getattr(old, n)}
    # Keys are removed last, so that there is always one.
    for name in sorted(changed, key=lambda name: changed[name] is None):
        has_options = name == "choices" and new.options
        patch.put(name, changed[name], "" if has_options else key_text(new, name, indent))
    return patch.replacement


def _deletion(source: DeckSource, card: Card) -> Replacement:
    """The card's lines, from its dash, and the indented comments and blank lines after them."""
    node = source.node_of(card)
    if (cards := source.list_of(node)).flow_style:
        return removal(source, cards, cards.value.index(node))
    start = source.dash_of(node)
    indent = source.text.index("-", start) - start
    below = re.compile(rf"(?:\r?\n {{{indent + 1},}}#(?! ?- )[^\r\n]*)*[\r\n]*")
    end = source.line_end(source.end_of(node))
    return Replacement(start, found.end() if (found := below.match(source.text, end)) else end, "")


def _extended(text: str, file: str, cards: Sequence[Card]) -> str:
    """Adding the last card finds the place, and the others go before it."""
    with_last, line = with_card(text, cards[-1], file)
    source = DeckSource(with_last, file)
    last = "".join(source.text.splitlines(keepends=True)[line - 1 :])
    at = len(source.text) - len(last)
    indent = " " * (len(last) - len(last.lstrip(" ")))
    others = "".join(f"{card_text(card, indent)}\n" for card in cards[:-1])
    return source.replaced([Replacement(at, at, others)])
