"""No edit loses a comment, or rewrites an item that it does not change."""

import os
import re
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from quizapp.decks.card import Binding, Source
from quizapp.decks.edits.correcting import amended
from quizapp.decks.edits.deck_keys import leaving_out, with_title
from quizapp.decks.edits.rewriting import rewritten
from quizapp.decks.reader import read_deck

EXAMPLES = int(os.environ.get("QUIZAPP_EXAMPLES", "10")) * 50
CHOICES = "choices:\n    - one   # first\n    # - off\n    - two   # second\n  answer: ok"
GIVEN = "number: 1\n  given:\n    a: 1   # small\n    # big\n    b: 2  # two"


def given(**values):
    return {"given": tuple(Binding(name, Source(text)) for name, text in values.items())}


@pytest.mark.parametrize(
    ("keys", "fields", "old", "new"),
    [
        (CHOICES, {"choices": ("1", "two")}, "one", "1"),
        (CHOICES, {"choices": ("two",)}, "- one   # first", "# first"),
        (
            CHOICES,
            {"choices": ("one", "new", "twos")},
            "first\n    # - off\n    - two",
            "first\n    - new\n    # - off\n    - twos",
        ),
        (GIVEN, given(a="3", b="2"), "a: 1", "a: 3"),
        (GIVEN, given(c="1", b="2"), "a: 1", "c: 1"),
        ("number: 1\n  given: {a: f(1,2), b: 2}", given(a="f(1, 2)", b="3"), "b: 2", "b: 3"),
        ("answer: |  # c\n    a\n    b", {"answer": "x"}, "|  # c\n    a\n    b", "x  # c"),
        ("answer: a  # c", {"answer": "x\ny"}, "a  # c", "|  # c\n    x\n    y"),
        ("answer: 'a' #c", {"answer": "x"}, "'a'", "'x'"),
        ("answer:\n    # page 12\n    old", {"answer": "x"}, "old", "x"),
        ("answer: A\n  tags: [x,  y]  # c", {"tags": ("x", "y", "z z")}, "y]", "y, z z]"),
        ("answer: A\n  tags: [x]  # c", {"tags": ()}, "tags: [x]  # c", "# c"),
    ],
)
def test_where_comments_stay(keys, fields, old, new):
    text = f"- question: Q\n  {keys}\n"
    (card,) = read_deck(text, "d").cards
    assert rewritten(text, "d", {card: replace(card, **fields)}) == text.replace(old, new)


def test_corrections_and_the_keys_of_a_deck_keep_comments():
    text = "title: >  # t\n  T\nwithout:\n- a  # w\n"
    text += "cards:\n- question: Q\n  answer: >  # c\n    a\n    b\n"
    (card,) = read_deck(text, "d").cards
    assert amended(text, "d", card, [("answer", "a b", "x")]).endswith(">  # c\n    x\n")
    assert with_title(text, "d", "U") == text.replace(">  # t\n  T", "U  # t")
    assert leaving_out(text, "d", "b") == text.replace("# w\n", "# w\n- b\n")


class Author:
    """Writes a card in a random layout. `written` has the source of each item, by its value."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.numbers = count(100)
        self.written = {}

    def maybe(self, text):
        return self.random.choice([text, ""])

    def word(self):
        return f"w{next(self.numbers)}"

    def comment(self):
        return self.maybe(f"  # note {next(self.numbers)}: it's [a], - b")

    def line_end(self, deepest=9):
        indent = " " * self.random.randrange(deepest)
        return self.maybe(f"\n{indent}# note {next(self.numbers)}") + self.maybe("\n") + "\n"

    def scalar(self, head, indent):
        word = self.word()
        styles = [word, f"'{word} # x'", f'"{word}"', f"\n{indent}  {word}", "|", ">-"]
        style = self.random.choice(styles)
        if style in ("|", ">-"):
            text = f"{head} {style}{self.comment()}\n{indent}  {word}\n{indent}  # x"
        elif style[0] == "\n":
            text = f"{head}{self.comment()}{style}{self.comment()}"
        else:
            text = f"{head} {style}{self.comment()}"
        self.written[word] = text
        return indent + text + self.line_end(len(indent) + 2 if style in ("|", ">-") else 9)

    def collection(self, key, is_mapping=False):
        heads = [f"v{next(self.numbers)}: " if is_mapping else "" for _ in range(3)]
        if self.maybe("in brackets"):
            items = []
            for head in heads:
                word = self.word()
                self.written[word] = head + self.random.choice(
                    [word, f'"{word}"', f"f({word}, 1)"][: 2 if key == "tags" else 3]
                )
                items.append(self.written[word])
            gaps = [self.maybe(f"{self.comment()}\n     ") for _ in range(4)]
            inside = f"{gaps[0]}{items[0]}, {gaps[1]}{items[1]},"
            inside += f"{gaps[2]} {items[2]}{self.maybe(',')}{gaps[3]}"
            brackets = f"{{{inside}}}" if is_mapping else f"[{inside}]"
            return f"  {key}: {brackets}{self.comment()}{self.line_end()}"
        indent = "    " if is_mapping else self.random.choice(["  ", "     "])
        top = f"  {key}:{self.comment()}{self.line_end()}"
        return top + "".join(self.scalar(head.strip() or "-", indent) for head in heads)

    def card(self):
        keys = [self.scalar(f"{key}:", "  ") for key in ("question", "answer", "explain")]
        keys += [
            self.collection("choices"),
            self.collection("tags"),
            self.collection("given", True),
        ]
        self.random.shuffle(keys)
        return "-" + "".join(keys)[1:]

    def text(self):
        word = self.word()
        return self.random.choice([word, f"{word}, a: #b", f"{word}\n# x", f"{word} é 'q'"])

    def edited(self, items, fresh):
        items = list(items)
        for _ in range(self.random.randrange(3)):
            at, to = self.random.randrange(len(items)), self.random.randrange(len(items) + 1)
            match self.random.choice(["add", "remove", "move", "change"]):
                case "add":
                    items.insert(to, fresh(None))
                case "remove":
                    del items[at]
                case "move":
                    items.insert(to, items.pop(at))
                case "change":
                    items[at] = fresh(items[at])
        return tuple(items)

    def binding(self, old):
        return Binding(old.name if old else self.word(), Source(self.text()))

    def edit(self, card):
        fields = {
            "question": self.text(),
            "answer": self.text(),
            "explain": self.maybe(self.text()),
            "hint": self.text(),
            "choices": self.edited(card.choices, lambda _: self.text()),
            "tags": self.maybe(self.edited(card.tags, lambda _: self.text())) or (),
            "given": self.maybe(self.edited(card.given, self.binding)) or (),
        }
        return replace(card, **{name: new for name, new in fields.items() if self.maybe(name)})


def test_random_edits_of_random_layouts():
    above, below = "# top\n- {question: a, answer: b}\n", "- question: c\n  answer: d"
    for seed in range(EXAMPLES):
        author = Author(seed)
        newline = author.random.choice(["\n", "\r\n"])
        text = above + author.card() + below
        old = read_deck(text.replace("\n", newline), "d").cards[1]
        new = author.edit(old)
        result = rewritten(text.replace("\n", newline), "d", {old: new})
        assert result.count("\n") == result.count(newline), seed
        result = result.replace(newline, "\n")
        assert result.startswith(above) and result.endswith(below), seed
        assert sorted(re.findall("# note.*", result)) == sorted(re.findall("# note.*", text)), seed
        for word, written in author.written.items():
            assert word not in repr(new) or written in result, (seed, written)
