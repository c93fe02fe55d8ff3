"""Adding, editing, moving and deleting one card."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from quizapp.core.editing.authoring import (
    add_card,
    append_card,
    deck_file,
    file_of,
    own_card,
    own_path,
    own_text,
)
from quizapp.core.editing.change import Change, changing
from quizapp.core.editing.references import repoint_needs, with_images_from
from quizapp.core.library.course_changes import read_whole
from quizapp.core.library.library import Library
from quizapp.decks.card import NO_SCOPE, Card, Scope
from quizapp.decks.edits.adding import source_of
from quizapp.decks.edits.deck_keys import leaving_out
from quizapp.decks.edits.rewriting import rewritten
from quizapp.decks.edits.source import cannot_change
from quizapp.decks.identity import Identity, identities
from quizapp.decks.reader import read_deck
from quizapp.errors import UserError
from quizapp.problems import ProblemError, generate
from quizapp.scheduling.face import Face


class _Place(NamedTuple):
    deck: str
    card: Card
    twin: int  # how many cards before it on its line are just the same


def add(library: Library, deck: str, card: Card) -> Change:
    change = Change("addition")
    path, line = add_card(library, deck, card, change.write)
    change.notice = f"Added at line {line} of {path}"
    library.load_decks()
    return change


def edit(library: Library, face: Face, edited: Callable[[Card], Card], deck: str) -> Change:
    """Put `edited(card)` in place of the card as its file now has it, then move it to `deck`."""
    deck_files = library.deck_files()
    target = face.deck if deck == face.deck else deck_file(deck_files, deck).name
    with changing(library, "edit" if target == face.deck else "move") as change:
        before = _cards(library, face.deck)
        at = _index(before, face)
        place = _place(face.deck, before, at)
        if target == face.deck:
            path = _rewrite(library, change, place, edited)
            change.cards = dict(zip(before, _cards(library, face.deck), strict=True))
            change.notice = f"Saved in {path}"
        else:
            _rewrite(library, change, place, edited)
            place = _place(face.deck, _cards(library, face.deck), at)
            moved = _copy(library, change, face.deck, place.card, deck)
            _remove(library, change, place)
            change.cards = _others(library, before, face) | {list(before)[at]: moved}
            change.notice = f"Moved to {target}."
        repoint_needs(library, change)
    return change


def delete(library: Library, face: Face) -> Change:
    with changing(library, "deletion") as change:
        before = _cards(library, face.deck)
        at = _index(before, face)
        _remove(library, change, _place(face.deck, before, at))
        change.cards = _others(library, before, face) | {list(before)[at]: None}
        change.notice = "Deleted the card."
        repoint_needs(library, change)
    return change


def scope_of(library: Library, deck: str) -> Scope:
    """What a card that is added to this deck can use."""
    indexed = library.cards.decks().get(deck)
    first = next(library.cards.in_deck(indexed), None) if indexed else None
    return first.card.scope if first else NO_SCOPE


def _cards(library: Library, deck: str) -> dict[Identity, Card]:
    return identities(deck, read_whole(file_of(library.deck_files(), deck)).cards)


def _place(deck: str, cards: dict[Identity, Card], at: int) -> _Place:
    *earlier, card = list(cards.values())[: at + 1]
    return _Place(deck, card, earlier.count(card))


def _index(cards: dict[Identity, Card], face: Face) -> int:
    for at, identity in enumerate(cards):
        if identity.digest == face.digest:
            return at
    raise UserError(f"Nothing was changed: this card is no longer as it was in {face.deck}.")


def _others(
    library: Library, before: dict[Identity, Card], gone: Face
) -> dict[Identity, Identity | None]:
    """The identities of the deck's other cards, before and after one has gone.

    They can differ, as a card with no id of its own may take over that of the one that has gone.
    """
    others = (each for each in before if each.digest != gone.digest)
    return dict(zip(others, _cards(library, gone.deck), strict=True))


def _rewrite(
    library: Library, change: Change, place: _Place, edited: Callable[[Card], Card | None]
) -> Path:
    deck, card, twin = place
    deck_files = library.deck_files()
    file = file_of(deck_files, deck)
    line = own_card(deck_files, file, card, change.write)
    path, text, encoding = own_text(deck_files, file)
    on_line = [each for each in read_deck(text, str(path)).cards if each.line == line]
    if len(on_line) > 1:
        on_line = [each for each in on_line if each == replace(card, scope=each.scope)]
    if len(on_line) <= twin:
        raise cannot_change(str(path))
    text = rewritten(text, str(path), {on_line[0]: edited(on_line[0])}, twin=twin)
    change.write(path, text.encode(encoding))
    return path


def _remove(library: Library, change: Change, place: _Place) -> None:
    deck, card, _ = place
    _rewrite(library, change, place, lambda _: None)
    is_bundled = card.id and any(each.id == card.id for each in _cards(library, deck).values())
    if is_bundled:
        deck_files = library.deck_files()
        path, text, encoding = own_text(deck_files, file_of(deck_files, deck))
        change.write(path, leaving_out(text, str(path), card.id).encode(encoding))


def _copy(library: Library, change: Change, deck: str, card: Card, target: str) -> Identity:
    """Add the card to the target deck as it is written in its own, comments and all."""
    deck_files = library.deck_files()
    path, text, _ = own_text(deck_files, file_of(deck_files, deck))
    file = deck_file(deck_files, target)
    there = _cards(library, file.name) if file.signature() else {}
    if any(identity.id == card.id for identity in there):  # even one made from a question
        raise UserError(f"Nothing was moved: the id `{card.id}` is taken in {file.name}.")
    folder = own_path(deck_files, file).parent
    source = with_images_from(library, source_of(text, str(path), card), path, folder)
    append_card(deck_files, file, card, change.write, source)
    ((identity, copy),) = (
        item for item in _cards(library, file.name).items() if item[0] not in there
    )
    if _draw(card) != _draw(replace(card, scope=copy.scope)):
        raise UserError(
            f"Nothing was moved: this card uses the `define` or `data` of {deck}. "
            f"Copy that to {file.name} first."
        )
    return identity


def _draw(card: Card) -> tuple[str, str] | None:
    try:
        problem = generate(card, next(iter(card.faces), ""), 0)
    except ProblemError:
        return None
    return problem.question, problem.answer
