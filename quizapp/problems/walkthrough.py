"""Going through a number problem one step at a time."""

from quizapp.problems.problem import Marking, Problem


class Walkthrough:
    """Asks for each step in turn. The last is the problem's own answer."""

    def __init__(self, problem: Problem):
        if problem.kind != "number":
            raise ValueError(f"Only a number problem has steps to ask, not a {problem.kind} one.")
        from quizapp.problems.working import Working

        self._working = Working(problem)

    @property
    def prompt(self) -> str:
        """Plain text that asks for the current step."""
        return self._working.prompt

    @property
    def lines(self) -> tuple[str, ...]:
        """The transcript so far, in plain text."""
        return tuple(self._working.lines)

    @property
    def done(self) -> bool:
        return self._working.marking is not None

    @property
    def marking(self) -> Marking:
        """Of the whole problem, once it is done: correct only if every step was."""
        return self._working.marking or Marking("unreadable", "Some steps are still to do.")

    def read_as(self, typed: str) -> str:
        return self._working.read_as(typed)

    def answer(self, typed: str) -> Marking:
        """Mark the current step. An imprecise or unreadable answer is asked for again."""
        return self._working.answer(typed)
