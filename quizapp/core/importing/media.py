"""The images of imported cards."""

import re
from pathlib import Path

from quizapp.core.importing.drafts import Drafts
from quizapp.decks.card import Card
from quizapp.formats import images
from quizapp.formats.contents import Contents

MEDIA_FOLDER = "media"
_ON_WEB = re.compile(r"!\[[^\[\]\n]*\]\(<?https?://")


class Media:
    """Copies each image into a folder beside the deck that shows it."""

    def __init__(self, contents: Contents, drafts: Drafts) -> None:
        self.copied: set[Path] = set()
        self._contents, self._drafts = contents, drafts
        self._names: dict[tuple[Path, str], str] = {}
        self._missing: list[str] = []
        self._on_web = 0  # cards

    def adopt(self, card: Card, folder: Path) -> Card:
        def move(target: str) -> str:
            if (folder, target) not in self._names:
                self._names[folder, target] = self._copy(target, folder / MEDIA_FOLDER)
            return self._names[folder, target]

        self._on_web += any(map(_ON_WEB.search, card.texts))
        return images.retargeted(card, move)

    def _copy(self, target: str, folder: Path) -> str:
        if (content := self._contents.image(target)) is None:
            self._missing.append(target)
            return target
        for path in (
            folder / images.image_name(target),
            folder / images.image_name(target, content),
        ):
            if not (present := self._drafts.paths.get(path, path)).exists():
                self._drafts.write(path, content)
                self.copied.add(path)
                break
            if present.is_file() and present.read_bytes() == content:
                break
        return f"{MEDIA_FOLDER}/{path.name}"

    def remarks(self) -> list[str]:
        told = [f"The image {target[:80]} did not come with the file." for target in self._missing]
        if self._on_web:
            told.append(
                f"Images on the web are not fetched. Cards that have one: {self._on_web:,}."
            )
        return told
