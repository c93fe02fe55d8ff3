"""Telling the cards of an import that are new from those that the user has already."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from quizapp.core.library.library import Library
from quizapp.decks.identity import Identity, identify
from quizapp.decks.values import MAX_TEXT
from quizapp.formats.contents import Contents, Entry, own_key, short_hash

_SENTENCE_WORDS = 4


def split_known(
    library: Library, contents: Contents
) -> tuple[list[Entry], list[tuple[Entry, Identity]]]:
    """The new entries, and the known ones with what they are now. The rest are noted as skipped."""
    cards, computed, unreadable = _own_cards(library)
    by_id = {card.id: card for card in cards.values()}
    by_text = {(card.question, card.answer): card for card in cards.values()}
    has_history = bool(cards) and not library.events.is_empty()
    new, known = [], []
    for entry in _without_repeats(contents):
        card = by_id.get(entry.key)
        if not card and has_history and (digest := library.events.card_with_key(entry.key)):
            card = cards.get(digest)
        if card and _only_shares_guid(library, entry, card):
            key = short_hash(f"{entry.guid}\0{entry.card.question}")
            entry = replace(
                entry, key=key, card=replace(entry.card, id=key), guid=f"{entry.guid}#{key}"
            )
            card = by_id.get(key)
        if card := card or by_text.get((entry.card.question, entry.card.answer)):
            known.append((entry, card))
        elif problem := _exported_from(entry, computed):
            contents.skip(entry.place, entry.card.question, f"it is a fixed form of {problem}.")
        elif entry.key in unreadable:
            why = f"it is in {unreadable[entry.key]}, where it has an error to mend."
            contents.skip(entry.place, entry.card.question, why)
        else:
            new.append(entry)
    if new and known:
        matched = {card for _, card in known}
        # One card in common does not make a file a later version of a deck. Half of them do.
        shared, sizes = (Counter(card.deck for card in each) for each in (matched, cards.values()))
        others = [
            card
            for card in cards.values()
            if 2 * shared[card.deck] >= sizes[card.deck] and card not in matched
        ]
        new = _without_revised(new, others, contents)
    return new, known


def _without_repeats(contents: Contents) -> Iterable[Entry]:
    """A repeated card adds its explanation to the first."""
    firsts: dict[str, Entry] = {}
    for entry in contents.entries:
        if (first := firsts.setdefault(entry.key, entry)) is entry:
            continue
        kept, repeat = first.card, entry.card
        contents.skip(entry.place, repeat.question, f"it repeats {first.place}.")
        explain = f"{kept.explain}\n\n{repeat.explain}".strip()
        is_more = repeat.choices == kept.choices and repeat.explain not in kept.explain
        if is_more and len(explain) <= MAX_TEXT:
            firsts[entry.key] = replace(first, card=replace(kept, explain=explain))
    return firsts.values()


def _own_cards(library: Library) -> tuple[dict[int, Identity], dict[str, str], dict[str, str]]:
    """Three lookups: each card by its digest; the ref of each card that computes, by that ref and
    by its keys; and the name of each deck that has errors, by the ids in its file."""
    cards, unreadable = {}, {}
    computed: dict[str, str] = {}
    for deck in library.load_decks():
        for face in library.cards.in_deck(deck):
            cards[face.digest] = face.identity
            if face.card.computes:
                ref = f"{face.deck}/{face.id}"
                computed |= dict.fromkeys([ref, *library.events.keys_of(face.digest)], ref)
        if deck.findings:
            with suppress(OSError):
                content = library.path_of(deck.name).read_bytes()
                for written in re.findall(rb"\bid: *['\"]?([\w-]+)", content):
                    unreadable[written.decode()] = deck.name
    return cards, computed, unreadable


def _only_shares_guid(library: Library, entry: Entry, card: Identity) -> bool:
    """Whether this is someone else's card. In history format 1, a deck's name and a card's id
    decided its GUID, so two people's `week1/q1` have the same one."""
    if len(own_key(entry.guid)) != len(short_hash("")) or not card.has_own_id:
        return False
    if (entry.card.question, entry.card.answer) == (card.question, card.answer):
        return False
    from rapidfuzz import fuzz

    def is_like(old: Identity) -> bool:
        # Options and plots are exported after the question.
        asked = entry.card.question.partition("\n")[0], old.question.partition("\n")[0]
        questions = fuzz.ratio(*asked, processor=_letters)
        answers = fuzz.ratio(entry.card.answer, old.answer, processor=_letters)
        return questions >= 90 or (questions >= 50 and answers >= 80 and bool(old.answer))

    versions = (event.detail.link for event in library.events.of_keys([entry.key]))
    return not any(map(is_like, [card, *filter(None, versions)]))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _exported_from(entry: Entry, computed: dict[str, str]) -> str | None:
    """The ref of the problem that this card is an exported variant of, named ID or ID-NUMBER."""
    for name in (entry.key, "/".join([*entry.deck, entry.card.id])) if computed else ():
        stem, _, number = name.rpartition("-")
        if ref := computed.get(name) or (number.isdigit() and computed.get(stem)):
            return ref
    return None


def _without_revised(new: list[Entry], others: list[Identity], contents: Contents) -> list[Entry]:
    """A card that only rewords one from another file is not new."""
    revised = set()
    for old, entry in rewordings(others, new).items():
        revised.add(entry.key)
        why = f"it rewords {old.deck}/{old.id}, which is left as it is."
        contents.skip(entry.place, entry.card.question, why)
    return [entry for entry in new if entry.key not in revised]


def rewordings(cards: Iterable[Identity], entries: Iterable[Entry]) -> dict[Identity, Entry]:
    """The cards that one of the entries says in other words, each with that entry."""
    from quizapp.decks.identity.matching import match

    def by_words(card: Identity) -> Identity:
        return replace(card, deck="", id=f"{card.deck}/{card.id}", has_own_id=False)

    # A note with a GUID of its own is new, whatever it resembles.
    candidates = {by_words(identify("", e.key, e.card)): e for e in entries if not e.guid}
    originals = {by_words(card): card for card in cards}
    # A word with another meaning, or another language's spelling, makes another card.
    return {
        originals[old]: candidates[new]
        for old, new in match(originals, candidates).items()
        if _is_rewording(old, new)
    }


def _is_rewording(old: Identity, new: Identity) -> bool:
    from rapidfuzz import fuzz

    if old.answer == new.answer:
        return True
    is_sentence = len(new.question.split()) >= _SENTENCE_WORDS
    return is_sentence and fuzz.ratio(old.answer, new.answer) >= 85
