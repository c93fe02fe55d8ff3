"""Posing a card that has expressions."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from engine.expressions.evaluation import Values
from engine.expressions.printing import is_scientific, places_like, show, to_precision
from engine.marking import precision_in_words
from quizapp.decks.card import Card, Plot
from quizapp.figures import Figure
from quizapp.problems import formulas, placeholders, rounding
from quizapp.problems.display import as_json, card_text
from quizapp.problems.drawing import Drawer, UnfitError, drawer_for
from quizapp.problems.plan import ANSWER, Expression, plan_for
from quizapp.problems.plotting import Sketch
from quizapp.problems.posing import worded
from quizapp.problems.problem import KnownMistake, Problem, ProblemError
from quizapp.problems.solution import solution, substituted
from quizapp.problems.stages import stages

MAX_TEXT = 200_000

Fill = Callable[[str], str]


def generate(card: Card, face: str, seed: int) -> Problem:
    drawer = drawer_for(plan_for(card), seed)
    problem, values = drawn(drawer, face, seed)
    _refuse_if_refuted(verifier_for(problem), values, seed)
    if card.plot:
        problem = replace(problem, plot=figure_of(card.plot, drawer, values))
    if card.formula:
        # Any fault in sampling must come now, rather than after the student has answered.
        formulas.sample(card, seed)
    return problem


def verifier_for(problem: Problem) -> Drawer:
    """What tests this problem's `verify` statements, in study and in `check` alike."""
    drawer = drawer_for(plan_for(problem.card), problem.seed)
    if problem.decimals and problem.decimals > 0 and is_scientific(problem.decimals):
        # Otherwise every statement about so small an answer would hold.
        drawer.evaluator.near_zero = 0
    return drawer


def _refuse_if_refuted(drawer: Drawer, values: Values, seed: int) -> None:
    """A student is never marked against an answer that the card's own `verify` denies."""
    for statement in drawer.plan.verify:
        try:
            holds = not statement.is_read or drawer.holds(statement, values)
        except (UnfitError, ProblemError):
            continue  # the fault is the statement's, and `check` reports it
        if not holds:
            raise ProblemError(
                f"{statement.quoted} is false with seed {seed}. `quizapp check` says more.",
                statement.source.line,
            )


def drawn(drawer: Drawer, face: str, seed: int) -> tuple[Problem, Values]:
    """The problem, and the values of its names, over which further expressions can be computed."""
    return drawer.draw(lambda values: (_problem(drawer, values, face, seed), values))


def figure_of(plot: Plot, drawer: Drawer, values: Values) -> Figure:
    return Sketch(plot, drawer, values, _filler(drawer, values, "")).figure()


def _problem(drawer: Drawer, values: Values, face: str, seed: int) -> Problem:
    plan, card = drawer.plan, drawer.plan.card
    decimals, answer = card.decimals, ""
    if card.number:
        decimals = rounding.default_decimals(values[ANSWER]) if decimals is None else decimals
        answer = to_precision(values[ANSWER], decimals)
    elif card.formula:
        answer = _formula_text(drawer, plan.bindings[ANSWER], values)
    fill = _filler(drawer, values, answer)
    if len(set(map(fill, card.choices))) < len(card.choices):
        raise UnfitError("Two of the choices come out the same.", card.line)
    if card.plot:
        Sketch(card.plot, drawer, values, fill)  # refuses values that cannot be shown

    asked = (card.answer, *card.choices)
    varies = card.number or plan.shown or any(map(placeholders.expressions, asked))
    problem = replace(
        worded(card, face, seed, fill),
        given={name: as_json(values[name]) for name in plan.given},
        is_generated=plan.is_random and bool(varies),
    )
    if card.formula:
        return _with_formula(replace(problem, answer=answer), drawer, values, fill)
    if decimals is not None:
        problem = replace(problem, answer=answer, decimals=decimals)
        problem = _with_number(problem, drawer, values, decimals, fill)
    return replace(problem, solution=solution(drawer, values, decimals))


def _filler(drawer: Drawer, values: Values, answer: str) -> Fill:
    length = 0

    def render(text: str) -> str:
        nonlocal length
        expression = drawer.plan.placeholders[text]
        shown = answer if text.strip() == ANSWER else card_text(drawer.compute(expression, values))
        length += len(shown)
        if length > MAX_TEXT:
            raise expression.fault(f"A card can show at most {MAX_TEXT:,} characters of values.")
        return shown

    if not placeholders.is_filled(drawer.plan.card):
        return lambda text: text
    return lambda text: placeholders.fill(text, render)


def _with_number(
    problem: Problem, drawer: Drawer, values: Values, decimals: int, fill: Fill
) -> Problem:
    plan = drawer.plan
    value = float(values[ANSWER])
    is_whole = rounding.is_exactly_whole(value, decimals)
    workings = rounding.honest_workings(drawer, values, decimals)
    also = rounding.honest_results(drawer, plan.bindings[ANSWER], value, workings, decimals)

    mistakes: list[KnownMistake] = []
    for expression, written in zip(plan.mistakes, plan.card.mistakes, strict=True):
        wrong = float(drawer.number(expression, values))
        places = places_like(wrong, value, decimals)
        near = rounding.honest_results(drawer, expression, wrong, workings, places)
        # An answer that is a count is told from 30.4 by being whole.
        if not rounding.are_distinct(
            [wrong, *near], [value, *also], min(places, decimals) + is_whole
        ):
            raise _same(expression, "the right answer")
        if is_whole and abs(wrong - value) <= 0.5:
            raise _same(expression, "the right answer, once it is rounded")
        for earlier, other in zip(mistakes, plan.mistakes, strict=False):
            taken = [float(earlier.value), *earlier.also]
            coarser = min(places, places_like(taken[0], value, decimals))
            if not rounding.are_distinct([wrong, *near], taken, coarser):
                raise _same(expression, other.quoted)
        mistakes.append(KnownMistake(wrong, fill(written.says), written.says, near))

    precision = "a whole number" if is_whole else precision_in_words(decimals, value)
    return replace(
        problem,
        question=_noted(problem.question, precision),
        value=value,
        also=also,
        mistakes=tuple(mistakes),
        has_steps=len(stages(plan, values)) > 1,
    )


def _same(mistake: Expression, other: str) -> UnfitError:
    message = f"The mistake {mistake.quoted} cannot be told from {other}."
    return UnfitError(message, mistake.source.line)


def _with_formula(problem: Problem, drawer: Drawer, values: Values, fill: Fill) -> Problem:
    plan = drawer.plan
    names = formulas.variables(plan, values)
    formula = plan.bindings[ANSWER]
    for name in sorted(formula.uses - formulas.constants(plan) - set(names)):
        raise formula.fault(f"A formula's variables must be single numbers, and “{name}” is not.")
    # "a" and "I" may be there as words, so it takes this phrase to show that they are variables.
    stated = set(re.findall(r"\w+", problem.question.partition("in terms of")[2]))
    question = problem.question
    if not stated.issuperset(names):
        question = _noted(question, f"in terms of {', '.join(names)}")
    mistakes = [
        KnownMistake(_formula_text(drawer, expression, values), fill(written.says), written.says)
        for expression, written in zip(plan.mistakes, plan.card.mistakes, strict=True)
    ]
    return replace(problem, question=question, mistakes=tuple(mistakes))


def _formula_text(drawer: Drawer, formula: Expression, values: Values) -> str:
    settled = {name: values[name] for name in formulas.constants(drawer.plan)}
    return show(substituted(formulas.written_out(formula.tree), settled, [], None))


def _noted(question: str, note: str) -> str:
    # Straight after a table, a list or a quotation, the note would become a part of it.
    in_block = re.match(r"\s*([|>]|[-+*] |\d+[.)] )", question.rpartition("\n")[2])
    return question + ("\n\n" if in_block else "\n") + f"({note})"
