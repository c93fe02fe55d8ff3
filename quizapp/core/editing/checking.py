"""Finding what is wrong in decks, without touching the history."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from quizapp import problems
from quizapp.decks.finding import Finding
from quizapp.decks.reader import read_deck_file

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Starting more processes pays once a deck needs about this many draws.
_MANY_DRAWS = 2000
_MOST_PROCESSES = 8


def check_files(paths: Sequence[Path], draws: int) -> Iterator[tuple[int, list[Finding]]]:
    """For each file, how many cards could be read, and the findings in line order."""
    with ExitStack() as stack:
        pool: Executor | None = None
        for path in paths:
            deck = read_deck_file(path)
            check = partial(problems.check_card, file=str(path), draws=draws)
            slow = [card for card in deck.cards if card.given]
            if pool is None and len(slow) * draws >= _MANY_DRAWS:
                pool = _pool()
                stack.callback(pool.shutdown, cancel_futures=True)
            found = [check(card) for card in deck.cards if not card.given]
            found += pool.map(check, slow) if pool else map(check, slow)
            findings = [*deck.findings, *(finding for some in found for finding in some)]
            yield len(deck.cards), sorted(findings, key=lambda finding: finding.line)


def _pool() -> "Executor":
    import signal
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Ctrl+C is left to the parent, or each process would print a traceback.
    return ProcessPoolExecutor(
        min(os.cpu_count() or 1, _MOST_PROCESSES),
        get_context("spawn"),
        signal.signal,
        (signal.SIGINT, signal.SIG_IGN),
    )
