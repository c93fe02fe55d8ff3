"""Commands, with no rules of their own."""

import gc
import os


def main() -> None:
    # Imports and the first reading of decks make many objects and no garbage worth looking for.
    gc.set_threshold(200_000)
    # The app's fits are tiny, so BLAS threads would only slow its start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from quizapp.cli.group import quizapp

    quizapp(prog_name="quizapp")
