"""Finding what is wrong in decks, without touching the history."""

from pathlib import Path

from quizapp import problems
from quizapp.decks.finding import Finding
from quizapp.decks.reader import read_deck_file


def check_file(path: Path) -> tuple[int, list[Finding]]:
    """How many cards could be read, and the findings in line order."""
    deck = read_deck_file(path)
    findings = list(deck.findings)
    for card in deck.cards:
        findings += problems.check_card(card, str(path))
    return len(deck.cards), sorted(findings, key=lambda finding: finding.line)
