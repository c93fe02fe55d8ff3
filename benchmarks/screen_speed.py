"""Start to first card, and key press to next card, beside a bare Textual app."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.terminal import BARE_APP, QUIZAPP, Program

STARTS = 11
PRESSES = 19

TEXT_DECK = "".join(
    f"- question: Question {n} asks about **one** thing?\n  answer: Answer {n}\n" for n in range(60)
)
PROBLEM_DECK = """
- question: Question on the probability, where w = {{w}} and x = {{x}}?
  given:
    w: uniform(-2, 2, 1)
    x: randint(1, 3)
  steps:
    z: w*x
  number: sigmoid(z)
"""


def start_times(
    home: Path, words: list[str], shown: str, starts: int = STARTS
) -> tuple[float, float]:
    """Ours and the bare app's, in turns. The first turn warms the caches and is dropped."""
    ours, bare = [], []
    for _ in range(starts + 1):
        with Program([*QUIZAPP, *words], home) as program:
            ours.append(program.wait_for(shown))
        with Program(BARE_APP, home) as program:
            bare.append(program.wait_for("Text 0"))
    return median(ours[1:]), median(bare[1:])


def press_times(home: Path, decks: list[str], shown: str) -> tuple[float, float]:
    """From a grade to the next question, with its commit, and the bare app's swap."""
    ours, bare = [], []
    with Program([*QUIZAPP, "study", *decks], home) as app, Program(BARE_APP, home) as peer:
        app.wait_for(shown)
        peer.wait_for("Text 0")
        for n in range(1, PRESSES + 1):
            app.press(" ")
            app.wait_for("Again")
            app.press("3")
            ours.append(app.wait_for(shown))
            peer.press("x")
            bare.append(peer.wait_for(f"Text {n}"))
    return median(ours), median(bare)


def report(work: str, times: tuple[float, float], target: float) -> None:
    ours, bare = times
    print(f"{work:<38}{ours * 1e3:>9.1f}{bare * 1e3:>9.1f}{ours / bare:>7.2f}x{target:>7}x")


def main() -> None:
    print(f"{'screens':<38}{'ms':>9}{'bare ms':>9}{'ratio':>8}{'at most':>8}")
    with TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "decks").mkdir()
        (home / "decks" / "text.yaml").write_text(TEXT_DECK)
        (home / "decks" / "problem.yaml").write_text(PROBLEM_DECK)
        report("start to home", start_times(home, [], "All decks"), 1.4)
        report("start to a text card", start_times(home, ["study", "text"], "Question"), 1.4)
        report("start to a problem", start_times(home, ["study", "problem"], "Question"), 2)
        report("key to next card", press_times(home, ["text"], "Question"), 3)


if __name__ == "__main__":
    main()
