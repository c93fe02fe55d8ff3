"""Correcting a few characters in a deck's text, or noting that they are meant."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import yaml
from msgspec.structs import replace

from quizapp.decks.card import Card
from quizapp.decks.edits.entries import Entry
from quizapp.decks.edits.rewording import rewording
from quizapp.decks.edits.rewriting import rewritten
from quizapp.decks.edits.source import DeckSource, Replacement, cannot_change, scalars
from quizapp.decks.edits.spelling import inline
from quizapp.decks.edits.splicing import setting
from quizapp.decks.reader import read_deck
from quizapp.decks.values import FLAGS
from quizapp.decks.writer import quoted


def amended(text: str, file: str, card: Card, edits: Sequence[tuple[str, str, str]]) -> str:
    """The text with a card that was read from it edited. An edit is a key, a text and a new one.

    Raises unless something changes, and every card can still be read.
    """
    source = DeckSource(text, file)
    result = source.replaced(
        {
            _replacement(source, scalar, new.strip())
            for key, old, new in edits
            for keys, scalar in scalars(source.node_of(card))
            if key in keys and scalar.value.strip() == old.strip()
        }
    )
    if result == text or len(read_deck(result, file).cards) != len(source.deck.cards):
        raise cannot_change(file)
    return result


def with_meant(text: str, file: str, card: Card, meant: str) -> str:
    """The text with one more entry under the `meant` of a card that was read from it."""
    return rewritten(text, file, {card: replace(card, meant=(*card.meant, meant))})


def with_each_text(text: str, file: str, change: Callable[[str], str]) -> str:
    """The deck's text with each text but typed answers changed, in faulty cards too."""
    source = DeckSource(text, file)
    result = source.replaced(
        _replacement(source, scalar, new)
        for root in source.roots
        for scalar in _untyped(root)
        if (new := change(old := scalar.value.rstrip("\n"))) != old
    )
    if len(read_deck(result, file).cards) != len(source.deck.cards):
        raise cannot_change(file)
    return result


def _untyped(node: Any) -> Iterator[Any]:
    """Each text in a node, but for those that a typed answer is marked against."""
    if isinstance(node, yaml.ScalarNode):
        yield node
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _untyped(item)
    else:
        keys = {str(key.value).lower(): value.value for key, value in node.value}
        is_typed = FLAGS.get(str(keys.get("typed")).lower())
        for key, value in node.value:
            if not (is_typed and str(key.value).lower() in ("answer", "accept")):
                yield from (*_untyped(key), *_untyped(value))


def _replacement(source: DeckSource, scalar: Any, new: str) -> Replacement:
    """Only what differs is replaced, unless quotes or folding would make it read otherwise."""
    start, end = scalar.start_mark.index, source.end_of(scalar)
    whole = inline(new, as_json=True) if scalar.style == '"' else quoted(new)
    entry = Entry(start, start, end, None, scalar, scalar.value)
    return rewording(source, scalar, new) or setting(source, entry, whole)
