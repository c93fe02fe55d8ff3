"""Adding or replacing a card in a deck's text, leaving every other character as it is."""

import re
import textwrap

from quizapp.decks.card import Card
from quizapp.decks.edits.source import DeckSource, Replacement, content_of
from quizapp.decks.edits.spelling import inline, values_in
from quizapp.decks.keys import CARD_KEYS
from quizapp.decks.reader import LINE_BREAK, read_deck
from quizapp.decks.writer import card_text
from quizapp.errors import UserError

_DASH = re.compile(r"^( *)-(?:\s|$)", re.MULTILINE)
_TOP_LEVEL = re.compile(r"^(?:[^\s#\]-]|---)", re.MULTILINE)
_CARDS_KEY = re.compile(r"^cards *:[^\r\n]*", re.MULTILINE | re.IGNORECASE)
_OTHER_KEY = re.compile(r"^\w+ *:", re.MULTILINE)
_IN_BRACKETS = re.compile(r"""(?:\A(?:\s*#.*\n)*\s*|\bcards["']? *:\s*)\[""", re.IGNORECASE)


def fault(card: Card) -> str:
    """Why a deck could not hold this card, or nothing."""
    findings = read_deck(card_text(card), "").findings
    return findings[0].message if findings else ""


def with_card(text: str, card: Card, file: str) -> tuple[str, int]:
    """The text with the card after the last one, and the line that it starts on."""
    if cause := fault(card):
        raise UserError(f"Nothing was added: {cause}")
    return with_source(text, card_text(card), file)


def with_source(text: str, entry: str, file: str) -> tuple[str, int]:
    """`with_card` for a card whose YAML is given as `card_source` gives it."""
    source = DeckSource(text, file)
    at, before, written = _insertion(source.text, entry)
    spliced = source.replaced([Replacement(at, at, before + written)])
    line = len(LINE_BREAK.findall(source.text[:at] + before)) + 1
    deck = read_deck(spliced, file)
    expected = list(map(content_of, read_deck(entry, file).cards))
    if any(content_of(read) in expected for read in deck.cards if read.line >= line):
        return spliced, line
    if deck.findings:
        raise UserError(f"Nothing was added. {deck.findings[-1]}")
    raise UserError(f"Nothing was added: the end of the cards in {file} is unclear. Add it there.")


def card_source(text: str, line: int) -> str:
    """The YAML of the card that starts on this line, with its dash in the first column."""
    return _first_card(text.splitlines(keepends=True)[line - 1 :])


def source_of(text: str, file: str, card: Card) -> str:
    """`card_source` for a card that was read from this text, however its list is laid out."""
    source = DeckSource(text, file)
    node = source.node_of(card)
    is_in_brackets = source.list_of(node).flow_style
    start = node.start_mark.index if is_in_brackets else source.dash_of(node)
    own = source.text[start : source.end_of(node)].splitlines(keepends=True)
    if is_in_brackets:
        return _ended("- " + "  ".join(own))
    return _first_card(source.text[start:].splitlines(keepends=True), len(own))


def with_source_at(text: str, line: int, entry: str) -> str:
    """The text with `entry` in place of the card that starts on this line. Its comments stay."""
    source = DeckSource(text, "")
    lines = source.text.splitlines(keepends=True)
    start, rest = sum(map(len, lines[: line - 1])), lines[line - 1 :]
    kept = DeckSource(entry, "").comments_in()
    comments = DeckSource(_first_card(rest), "").comments_in()
    entry += "".join(f"{comment}\n" for comment in comments if comment not in kept)
    end = start + sum(map(len, rest[: _count_lines(rest)]))
    return source.replaced(
        [Replacement(start, end, textwrap.indent(entry, " " * _indent(rest[0])))]
    )


def _first_card(lines: list[str], at_least: int = 1) -> str:
    indent, own = _indent(lines[0]), lines[: _count_lines(lines, at_least)]
    return _ended("".join(each[min(indent, _indent(each)) :] for each in own))


def _ended(text: str) -> str:
    """With a bare newline at each line's end. U+2028 and U+2029 stay: YAML reads them as text."""
    return re.sub(r"\r\n?", "\n", text).removesuffix("\n") + "\n"


def _count_lines(lines: list[str], at_least: int = 1) -> int:
    """How many belong to the card on the first. The comments above the next card do not."""
    indent, count = _indent(lines[0]), at_least
    for number, line in enumerate(lines[at_least:], at_least + 1):
        if line.strip() and _indent(line) > indent:
            count = number
        elif line.strip() and not line.lstrip().startswith("#"):
            break
    return count


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _in_braces(entry: str) -> str:
    """A card's YAML as JSON, below any comments that it has."""
    source = DeckSource(entry, "")
    keys = values_in(source, source.roots[0].value[0])
    for name, value in keys.items():
        if name in CARD_KEYS and CARD_KEYS[name].shape == "flag" and value in ("true", "false"):
            keys[name] = value == "true"
    comments = "".join(f" {comment}\n  " for comment in source.comments_in())
    return comments + inline(keys, as_json=True)


def _insertion(text: str, entry: str) -> tuple[int, str, str]:
    """Where to insert, what must come first, and the card's own text."""
    # Other keys of a deck, before or after its cards, may hold lists too.
    key = _CARDS_KEY.search(text)
    first = key or (None if _OTHER_KEY.search(text) else _DASH.search(text))
    following = _TOP_LEVEL.search(text, first.end() + 1) if first else None
    at = following.start() if following else len(text)
    dash = _DASH.search(text, first.start(), at) if first else None
    brackets = _IN_BRACKETS.search(text)
    if brackets and not dash and (end := text.rfind("]", 0, at if key else None)) >= brackets.end():
        comma = "" if text[:end].rstrip()[-1] in "[," else ", "
        return end, comma, _in_braces(entry)
    before = "" if at == 0 or text[at - 1] == "\n" else "\n"
    if not first:
        before += "cards:\n"
    elif dash and not text[:at].endswith(("\n\n", "\n\r\n")):
        before += "\n"
    return at, before, textwrap.indent(entry, dash[1] if dash else "  ", lambda line: line != "\n")
