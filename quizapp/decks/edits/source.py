"""A deck's text as its author wrote it: where each thing is, and replacing parts of it."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

import yaml
from msgspec.structs import replace

from quizapp.decks.card import NO_SCOPE, Card
from quizapp.decks.deck import Deck
from quizapp.decks.nodes import LOADER
from quizapp.decks.reader import read_deck
from quizapp.errors import UserError

BLOCK_STYLES = ("|", ">")

_COMMENT = re.compile(r"#[^\r\n]*")


class Replacement(NamedTuple):
    """New text for the characters from `start` to `end`."""

    start: int
    end: int
    text: str
    is_verbatim: bool = False  # if not, its bare newlines become the deck's own


class DeckSource:
    """Offsets are into `text`, which has no byte-order mark because libyaml does not count one.

    In a file whose lines all end in a carriage return alone, `text` has newlines in their place.
    """

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.text = text.lstrip("\ufeff")
        self._byte_order_mark = text.removesuffix(self.text)
        self._line_end = "\r" if "\r" in text and "\n" not in text else "\n"
        self.text = self.text.replace(self._line_end, "\n")

    @cached_property
    def deck(self) -> Deck:
        return read_deck(self.text, self.file)

    @cached_property
    def roots(self) -> list[Any]:
        """The top node of each YAML document."""
        try:
            return list(yaml.compose_all(self.text, LOADER))
        except yaml.YAMLError as error:
            raise _unsound(self.file) from error

    @cached_property
    def texts(self) -> list[Any]:
        """The token of each key and each text, in order."""
        try:
            tokens: Iterable[Any] = yaml.scan(self.text, LOADER)
            return [token for token in tokens if token.id == yaml.ScalarToken.id]
        except yaml.YAMLError as error:
            raise _unsound(self.file) from error

    @cached_property
    def newline(self) -> str:
        return "\r\n" if "\r\n" in self.text else "\n"

    def node_of(self, card: Card) -> Any:
        """The node of a card that was read from this text. Only `deck` tells equal ones apart."""
        on_line = self._card_nodes.get(card.line, [])
        if len(on_line) == 1:
            return on_line[0]
        cards = [each for each in self.deck.cards if each.line == card.line]
        if len(cards) == len(on_line) and card in cards:
            same = (at for at, each in enumerate(cards) if each is card)
            return on_line[next(same, cards.index(card))]
        for node in on_line:  # one of them is faulty
            if any(scalar.value.strip() == card.question.strip() for _, scalar in scalars(node)):
                return node
        raise cannot_change(self.file)

    def list_of(self, node: Any) -> Any:
        """The list that a card's node is in."""
        lists = (cards for root in self.roots for cards in _lists_in(root))
        return next(cards for cards in lists if cards.end_mark.index >= node.end_mark.index)

    def dash_of(self, node: Any) -> int:
        """Where the line starts that has the dash of a card's node."""
        start = self.line_start(node.start_mark.index)
        while start and not self.text[start : node.start_mark.index].lstrip(" ").startswith("-"):
            start = self.line_start(start - 1)
        return start

    def comments_in(self, start: int = 0, end: int | None = None) -> list[str]:
        end = len(self.text) if end is None else end
        return [found[0] for found in self._comments if start <= found.start() < end]

    def end_of(self, node: Any) -> int:
        """Where a value's last character ends. YAML counts the blanks and comments after it."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        end: int = node.end_mark.index
        while self.text[end - 1].isspace():
            end -= 1
        return end

    def indent_to(self, at: int) -> str:
        return " " * (at - self.line_start(at))

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def line_end(self, at: int) -> int:
        while at < len(self.text) and self.text[at] not in "\r\n":
            at += 1
        return at

    def replaced(self, replacements: Iterable[Replacement]) -> str:
        """The whole new text, with the byte-order mark and the line endings of the old."""
        parts, position = [self._byte_order_mark], 0
        for start, end, text, is_verbatim in sorted(replacements, key=lambda each: each.start):
            written = text if is_verbatim else text.replace("\n", self.newline)
            parts += [self.text[position:start], written]
            position = max(position, end)
        return "".join([*parts, self.text[position:]]).replace("\n", self._line_end)

    @cached_property
    def _comments(self) -> list[re.Match[str]]:
        """The parser drops them. Outside a text, though, every # starts one."""
        found: list[re.Match[str]] = []
        position = 0
        for token in self.texts:
            start = token.start_mark.index
            end = self.line_end(start) if token.style in BLOCK_STYLES else start
            found += _COMMENT.finditer(self.text, position, end)
            position = token.end_mark.index
        return [*found, *_COMMENT.finditer(self.text, position)]

    @cached_property
    def _card_nodes(self) -> dict[int, list[Any]]:
        """By the line that they start on."""
        by_line: dict[int, list[Any]] = {}
        for cards in (cards for root in self.roots for cards in _lists_in(root)):
            for node in cards.value:
                if isinstance(node, yaml.MappingNode):
                    by_line.setdefault(node.start_mark.line + 1, []).append(node)
        return by_line


def scalars(node: Any, keys: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Each text in a node, with the keys that lead to it, both as written and in lower case."""
    if isinstance(node, yaml.ScalarNode):
        yield keys, node
    elif isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from scalars(value, (*keys, str(key.value), str(key.value).lower()))
    else:
        for item in node.value:
            yield from scalars(item, keys)


def _lists_in(root: Any) -> list[Any]:
    if isinstance(root, yaml.MappingNode):
        return [value for key, value in root.value if str(key.value).lower() == "cards"]
    return [root]


def content_of(card: Card) -> str:
    """What a card says, apart from the lines that it is on."""
    return re.sub(r"line=\d+", "", repr(replace(card, scope=NO_SCOPE)))


def _unsound(file: str) -> UserError:
    return UserError(f"{file} has an error to mend first. `quizapp check` shows it.")


def cannot_change(file: str) -> UserError:
    return UserError(f"{file} is laid out in a way that quizapp cannot change. Edit it there.")
