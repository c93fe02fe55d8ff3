"""Changing cards in a deck's text."""

import pytest
from msgspec.structs import replace

from quizapp.decks.card import Card
from quizapp.decks.edits.rewriting import rewritten
from quizapp.decks.reader import read_deck
from quizapp.errors import UserError

DECK = """\
# Mine
cards:
- tags: [a]
  question:   "Café?"  # keep
  answer: |
    one
    two

# about the second
- question: Sum?
  given:
    x: randint(1, 9)
  number: x + 1

- question: Last?
  answer: yes
  explain: because
title: T
"""


def changed(text, at, **fields):
    old = read_deck(text, "d").cards[at]
    return rewritten(text, "d", {old: replace(old, **fields) if fields else None})


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("at", "fields", "old", "new"),
    [
        (0, {"question": "Tea: hot?"}, '"Café?"', "'Tea: hot?'"),
        (0, {"answer": "1"}, "|\n    one\n    two", "1"),
        (0, {"tags": ()}, "tags: [a]\n  ", ""),
        (1, {"question": "a\nb"}, "Sum?", "|\n    a\n    b"),
        (1, {"tags": ("x", "y")}, "x + 1\n", "x + 1\n  tags: [x, y]\n"),
        (2, {"explain": ""}, "  explain: because\n", ""),
        (1, {}, "- question: Sum?\n  given:\n    x: randint(1, 9)\n  number: x + 1\n\n", ""),
    ],
)
def test_only_what_differs_is_written(at, fields, old, new, newline):
    expected = "\ufeff" + DECK.replace(old, new).replace("\n", newline)
    assert changed("\ufeff" + DECK.replace("\n", newline), at, **fields) == expected


def test_cards_are_added_after_the_last():
    added = "\n- question: a\n  answer: b\n\n- question: c\n  answer: d\ntitle"
    assert rewritten(DECK, "d", {}, [Card("a", "b"), Card("c", "d")]) == DECK.replace(
        "title", added
    )


ONE_LINE = "[{question: a, answer: b}, {question: c, answer: d}]"


def test_cards_are_added_below_a_line_separator():
    text = rewritten(
        "- {question: 'a\u2028b', answer: A}\n", "", {}, [Card("R", "B"), Card("S", "C")]
    )
    assert [card.question for card in read_deck(text, "").cards] == ["a\u2028b", "R", "S"]


def test_cards_on_one_line_are_told_apart():
    assert changed(ONE_LINE, 0, answer="e") == ONE_LINE.replace("answer: b", "answer: e")


def test_a_change_that_would_not_read_back_is_refused():
    with pytest.raises(UserError, match="cannot change"):
        changed(ONE_LINE, 0, answer="")


@pytest.mark.parametrize(
    ("at", "left"), [(0, "[{question: c, answer: d}]"), (1, "[{question: a, answer: b}]")]
)
def test_a_card_between_brackets_is_deleted(at, left):
    assert changed(ONE_LINE, at) == left
