"""The wrong methods of a number problem: what each gives, and which one a student used."""

from collections.abc import Iterable

from engine.expressions.printing import places_like
from engine.marking import judge_number
from quizapp.problems import rounding
from quizapp.problems.compiling import ANSWER, Expression
from quizapp.problems.draw import Draw
from quizapp.problems.problem import KnownMistake, Marking, UnfitError

_MISCOUNT = 2


def known_mistakes(
    draw: Draw,
    answer: str,
    also: tuple[float, ...],
    decimals: int,
    workings: list[rounding.Working],
    tolerance: float = 0,
) -> tuple[KnownMistake, ...]:
    """Raises UnfitError if one cannot be told from the right answer, or from another."""
    sampler, values, compiled = draw.sampler, draw.values, draw.compiled
    value = float(values[ANSWER])
    is_whole = rounding.is_exactly_whole(value, decimals)
    mistakes: list[KnownMistake] = []
    for expression, written in zip(compiled.mistakes, compiled.card.mistakes, strict=True):
        wrong = float(sampler.number(expression, values))
        places = places_like(wrong, value, decimals)
        near = rounding.honest_results(sampler, expression, wrong, workings, places)
        # An answer that is a count is told from 30.4 by being whole.
        compared = min(places, decimals) + (1 if is_whole else 0)
        if not rounding.are_distinct([wrong, *near], [value, *also], compared):
            raise indistinct(expression, "the right answer")
        if abs(wrong - value) <= tolerance:
            raise indistinct(expression, "the right answer, within the tolerance")
        if is_whole and abs(wrong - value) <= 0.5:
            raise indistinct(expression, "the right answer, once it is rounded")
        for earlier, other in zip(mistakes, compiled.mistakes, strict=False):
            taken = [float(earlier.value), *earlier.also]
            coarser = min(places, places_like(taken[0], value, decimals))
            if not rounding.are_distinct([wrong, *near], taken, coarser):
                raise indistinct(expression, other.quoted)
        mistakes.append(KnownMistake(wrong, draw.fill(written.says, answer), written.says, near))
    return tuple(mistakes)


def indistinct(mistake: Expression, other: str) -> UnfitError:
    message = f"The mistake {mistake.quoted} cannot be told from {other}."
    return UnfitError(message, mistake.source.line)


def recognise(
    mistakes: Iterable[KnownMistake],
    typed: float,
    answer: float,
    decimals: int,
    roughly: bool = True,
) -> KnownMistake | None:
    """The one mistake that gives this number or, if `roughly`, that rounds to it."""
    verdicts = []
    for mistake in mistakes:
        wrong = float(mistake.value)
        places = places_like(wrong, answer, decimals)
        if rounding.is_exactly_whole(wrong, decimals) and not rounding.is_exactly_whole(typed, 0):
            continue  # 14.25 is no count of 14
        verdicts.append(
            (judge_number(typed, None, [wrong, *mistake.also], places).verdict, mistake)
        )
    for wanted in ("correct", "imprecise") if roughly else ("correct",):
        if len(found := [mistake for verdict, mistake in verdicts if verdict == wanted]) == 1:
            return found[0]
    return None


def named(mistake: KnownMistake, answer: float, decimals: int) -> Marking:
    """A miscount gives a small count as easily as a wrong method does. There the mistake is
    only offered, and the statistics do not hold it against the student."""
    is_count = all(rounding.is_exactly_whole(n, decimals) for n in (answer, float(mistake.value)))
    if is_count and abs(float(mistake.value) - answer) <= _MISCOUNT:
        return Marking("wrong", f"That may be a simple slip. If not: {mistake.says}")
    return Marking("wrong", mistake.says, mistake.label)
