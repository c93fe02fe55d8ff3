from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from quizapp.decks.card import Card
from quizapp.decks.reader import read_deck
from quizapp.decks.writer import deck_text

AWKWARD = st.text(
    st.sampled_from("ab \n\t:#-'\"\\[]{}|>&*!,?%\r\x1b\x85\xa0\u2028\ufeff言🎯"), min_size=1
)
# A text's last line break is not part of it.
TEXTS = AWKWARD.map(lambda text: text.rstrip("\n")).filter(str.strip)


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(TEXTS, TEXTS, TEXTS)
def test_what_is_written_reads_back_the_same(question, answer, other):
    card = Card(question, answer, typed=True, accept=(other,), tags=(other.strip(),), explain=other)
    deck = read_deck(deck_text(other, [card, card]), "deck.yaml")
    assert not deck.findings
    assert [replace(read, line=0) for read in deck.cards] == [card, card]
    assert deck.title == other


def test_the_text_is_tidy():
    cards = [Card("Note: this", "no", id="a", tags=("x", "y")), Card("Q", "1\n\n2", reverse=True)]
    assert deck_text("T", cards) == (
        "title: T\ncards:\n"
        "  - id: a\n    question: 'Note: this'\n    answer: no\n    tags: [x, y]\n\n"
        "  - question: Q\n    answer: |\n      1\n\n      2\n    reverse: true\n"
    )
