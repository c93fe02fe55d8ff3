"""Keeping a card's images, and the cards that it needs, when it or they move."""

import os
from pathlib import Path

from msgspec.structs import replace

from quizapp.core.editing.authoring import own_text
from quizapp.core.editing.change import Change, content_of
from quizapp.core.library.library import Library
from quizapp.decks.deck import split_ref
from quizapp.decks.decoding import encoding_of
from quizapp.decks.edits.correcting import with_each_text
from quizapp.decks.edits.rewriting import rewritten
from quizapp.decks.identity import identities
from quizapp.decks.reader import read_deck
from quizapp.errors import UserError
from quizapp.formats.images import is_image, retargeted_text


def with_images_from(library: Library, text: str, path: Path, folder: Path) -> str:
    """Cards as they are written in `path`, with their images' paths starting from `folder`."""

    def moved(target: str) -> str:
        if not is_image(target):
            return target
        image = Path(os.path.normpath(path.parent / target))
        if not (image.is_relative_to(library.paths.decks) or image.is_relative_to(folder)):
            raise UserError(f"Nothing was moved: {image} would be out of the card's reach.")
        return Path(os.path.relpath(image, folder)).as_posix()

    if path.parent == folder or "![" not in text:
        return text
    return with_each_text(text, str(path), lambda each: retargeted_text(each, moved))


def repoint_needs(library: Library, change: Change) -> None:
    """Have `needs` in the user's own files name each card as it is called after the change."""
    refs = {(old.deck, old.id): (new.deck, new.id) for old, new in change.cards.items() if new}
    if all(old == new for old, new in refs.items()):
        return
    came_from = {new: old[0] for old, new in refs.items()}

    def repointed(ref: str, deck: str, old_deck: str) -> str:
        needed = split_ref(ref, old_deck)
        needed = refs.get(needed, needed)
        if needed == split_ref(ref, deck):
            return ref
        return needed[1] if needed[0] == deck else "/".join(needed)

    deck_files = library.deck_files()
    for file in deck_files.own:
        data = content_of(file.path) or b""
        if "needs" not in data.decode(encoding_of(data), "replace").lower():
            continue
        path, text, encoding = own_text(deck_files, file)
        changes = {}
        for identity, card in identities(file.name, read_deck(text, str(path)).cards).items():
            old_deck = came_from.get((file.name, identity.id), file.name)
            needs = tuple(repointed(ref, file.name, old_deck) for ref in card.needs)
            if needs != card.needs:
                changes[card] = replace(card, needs=needs)
        if changes:
            change.write(path, rewritten(text, str(path), changes).encode(encoding))
