from pathlib import Path

import pytest

import cards
from quizapp.decks.reader import read_deck_file


@pytest.fixture(scope="session")
def decks():
    """The bundled decks in teaching order, by their topic."""
    paths = sorted(Path(cards.__file__).parent.glob("logistic-regression/*.yaml"))
    return {path.stem.partition("-")[2]: read_deck_file(path) for path in paths}


@pytest.fixture(scope="session")
def course(decks):
    """Every card in teaching order, by topic/id."""
    return {f"{topic}/{card.id}": card for topic, deck in decks.items() for card in deck.cards}
