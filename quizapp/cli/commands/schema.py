import json

import click

from quizapp.cli.output import show


@click.command("schema")
def command() -> None:
    """Print the JSON Schema of a deck, for your editor."""
    from quizapp.decks.schema import deck_schema

    show(json.dumps(deck_schema(), indent=2))
