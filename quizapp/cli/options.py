"""Arguments and options that several commands take, and the library that they open."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from quizapp.cli.output import tell
from quizapp.errors import UserError

if TYPE_CHECKING:
    from quizapp.core.keeping.library import Clock, Library
    from quizapp.core.keeping.shelf import Shelf
    from quizapp.storage.cards import IndexedDeck

_FINDINGS_TOLD = 3


def complete_deck(_context: click.Context, _parameter: click.Parameter, begun: str) -> list[object]:
    from click.shell_completion import CompletionItem

    try:
        names = [file.name for file in open_shelf().files.values()]
    except UserError:  # the command itself will say what is wrong
        names = []
    folders = [name.rpartition("/")[0] for name in names if "/" in name]
    found = [name for name in dict.fromkeys(folders + names) if name.startswith(begun)]
    return [CompletionItem(name) for name in found] or [CompletionItem(begun, type="file")]


decks_argument = click.argument(
    "decks", nargs=-1, metavar="[DECK]...", shell_complete=complete_deck
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print a JSON list of objects.")
tag_option = click.option(
    "--tag", "tags", multiple=True, metavar="TAG", help="Only cards with this tag. May be repeated."
)


def clock() -> "Clock":
    """A test passes its own as the context's object."""
    from quizapp.core.keeping.library import system_clock

    return click.get_current_context().obj or system_clock


def open_library(*, sync: bool = True) -> "Library":
    """Closed when the command ends, and then any notices that no screen has shown are told."""
    from quizapp.core.keeping.library import Library
    from quizapp.core.keeping.places import Places

    context, library = click.get_current_context(), Library(Places.of_user(), clock(), sync=sync)

    @context.call_on_close
    def tell_notices() -> None:
        for notice in library.notices:
            tell(f"quizapp: {notice}")

    return context.with_resource(library)


def open_shelf() -> "Shelf":
    """The deck files alone, for commands that must not touch the history."""
    from quizapp.core.keeping.places import Places
    from quizapp.core.keeping.shelf import Shelf

    return Shelf(Places.of_user().decks, list_bundled=True)


def report_errors(decks: Sequence["IndexedDeck"], *, named: bool) -> None:
    """Tell of cards that could not be read. That is a failure if their deck was asked for."""
    findings = [finding for deck in decks for finding in deck.findings]
    for finding in findings[:_FINDINGS_TOLD]:
        tell(str(finding))
    if len(findings) > _FINDINGS_TOLD:
        tell(f"... and {len(findings) - _FINDINGS_TOLD} more. `quizapp check` lists them all.")
    if findings and named:
        click.get_current_context().exit(1)
