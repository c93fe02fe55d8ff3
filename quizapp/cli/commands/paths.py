import click

from quizapp.cli.options import json_option
from quizapp.cli.output import show_json, show_table


@click.command("paths")
@json_option
def command(as_json: bool) -> None:
    """Say where your decks, history and settings are."""
    from quizapp.core.places import Places

    places = Places.of_user()
    paths = {name: str(getattr(places, name)) for name in ("decks", "settings", "history", "index")}
    if as_json:
        show_json([paths])
    else:
        show_table(("what", "where"), paths.items())
