from typing import TYPE_CHECKING

import click

from quizapp.cardtext import one_line
from quizapp.cli.options import decks_argument, json_option, open_library, report_errors
from quizapp.cli.output import show_json, show_table
from quizapp.core.wording import iso_day

if TYPE_CHECKING:
    from quizapp.storage.cards import ScheduledCard


@click.command("list")
@decks_argument
@json_option
def command(decks: tuple[str, ...], as_json: bool) -> None:
    """One row for each scheduled card."""
    library = open_library()
    chosen = library.decks(decks)
    cards = (card for deck in chosen for card in library.index.cards.in_deck(deck))
    if as_json:
        show_json(map(as_object, cards))
    else:
        show_table(("ref", "due", "question"), map(_row, cards))
    report_errors(chosen, named=bool(decks))


def as_object(card: "ScheduledCard") -> dict[str, object]:
    question, answer = card.card.sides(card.face)
    schedule = card.schedule
    return {
        "ref": card.ref,
        "kind": card.card.kind,
        "question": question,
        "answer": answer,
        "tags": card.card.tags,
        "due": iso_day(schedule.due) if schedule.due else None,
        "interval": schedule.interval,
        "ease": schedule.ease / 100,
        "reviews": schedule.reviews,
        "lapses": schedule.lapses,
        "suspended": bool(schedule.suspended),
    }


def _row(card: "ScheduledCard") -> tuple[str, str, str]:
    due = iso_day(card.schedule.due) if card.schedule.due else "new"
    question = one_line(card.card.sides(card.face)[0])
    return one_line(card.ref), "suspended" if card.schedule.suspended else due, question
