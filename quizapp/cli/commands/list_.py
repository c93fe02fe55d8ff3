import sys
from typing import TYPE_CHECKING

import click

from quizapp.cli.opening import open_library, report_errors
from quizapp.cli.options import decks_argument, json_option
from quizapp.cli.output import show_json, show_table
from quizapp.render.cardtext import one_line
from quizapp.wording import iso_day

if TYPE_CHECKING:
    from quizapp.scheduling.face import Face


@click.command("list")
@decks_argument
@click.option(
    "--search",
    metavar="TEXT",
    default="",
    help='Words, "a phrase", deck:NAME, tag:TAG, is:new, is:due, is:suspended, is:leech.',
)
@json_option
def command(decks: tuple[str, ...], search: str, as_json: bool) -> None:
    """One row for each scheduled card."""
    from quizapp.core.browsing import SearchResults, examples, state

    library = open_library()
    chosen = library.load_decks(decks)
    faces = SearchResults(library, chosen, search)
    if as_json:
        show_json(map(as_object, faces))
    else:
        drawn = examples(faces) if sys.stdout.isatty() else {}
        rows = ((one_line(f.ref), state(f), one_line(drawn.get(f.ref, f.sides[0]))) for f in faces)
        show_table(("ref", "due", "question"), rows)
    report_errors(chosen, named=bool(decks))


def as_object(face: "Face") -> dict[str, object]:
    question, answer = face.sides
    schedule = face.schedule
    return {
        "ref": face.ref,
        "kind": face.card.kind,
        "question": question,
        "answer": answer,
        "tags": face.card.tags,
        "due": iso_day(schedule.due) if schedule.due else None,
        "interval": schedule.interval,
        "ease": schedule.ease / 100,
        "reviews": schedule.reviews,
        "lapses": schedule.lapses,
        "suspended": bool(schedule.suspended),
    }
