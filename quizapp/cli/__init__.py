"""Commands, with no rules of their own."""

import gc


def main() -> None:
    # Imports and the first reading of decks make many objects and no garbage worth looking for.
    gc.set_threshold(200_000)
    from quizapp.cli.group import quizapp

    quizapp(prog_name="quizapp")
