"""Adding a card to a deck's text, leaving every other character as it is."""

import json
import re

import msgspec
from msgspec.structs import replace

from quizapp.decks.card import Card
from quizapp.decks.reader import LINE_BREAK, read_deck
from quizapp.decks.writer import card_text
from quizapp.errors import UserError

_DASH = re.compile(r"^( *)-(?:\s|$)", re.MULTILINE)
_TOP_LEVEL = re.compile(r"^(?:[^\s#-]|---)", re.MULTILINE)
_CARDS_KEY = re.compile(r"^cards *:[^\r\n]*", re.MULTILINE | re.IGNORECASE)
_IN_BRACKETS = re.compile(r"""(?:\A(?:\s*#.*\n)*\s*|\bcards["']? *:\s*)\[""", re.IGNORECASE)


def fault(card: Card) -> str:
    """Why a deck could not hold this card, or nothing."""
    findings = read_deck(card_text(card), "").findings
    return findings[0].message if findings else ""


def with_card(text: str, card: Card, file: str) -> tuple[str, int]:
    """The text with the card after the last one, and the line that it starts on."""
    if cause := fault(card):
        raise UserError(f"Nothing was added: {cause}")
    at, before, entry = _insertion(text, card)
    newline = "\r\n" if "\r\n" in text else "\n"
    spliced = text[:at] + (before + entry).replace("\n", newline) + text[at:]
    line = len(LINE_BREAK.findall(text[:at] + before)) + 1
    deck = read_deck(spliced, file)
    if replace(card, line=line) in deck.cards:
        return spliced, line
    if deck.findings:
        raise UserError(f"Nothing was added. {deck.findings[-1]}")
    raise UserError(f"Nothing was added: the end of the cards in {file} is unclear. Add it there.")


def _insertion(text: str, card: Card) -> tuple[int, str, str]:
    """Where to insert, what must come first, and the card's own text."""
    dash, brackets = _DASH.search(text), _IN_BRACKETS.search(text)
    if brackets and not dash and (at := text.rfind("]")) >= brackets.end():
        comma = "" if text[:at].rstrip()[-1] in "[," else ", "
        return at, comma, json.dumps(msgspec.to_builtins(card), ensure_ascii=False)
    start = dash or _CARDS_KEY.search(text)
    following = _TOP_LEVEL.search(text, start.end() + 1) if start else None
    at = following.start() if following else len(text)
    before = "" if at == 0 or text[at - 1] == "\n" else "\n"
    if not start:
        before += "cards:\n"
    elif dash and not text[:at].endswith(("\n\n", "\n\r\n")):
        before += "\n"
    return at, before, card_text(card, dash[1] if dash else "  ")
