"""A formula that the student types, which is compared with the card's at many points."""

import re
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from engine.expressions.arithmetic import CONSTANTS
from engine.expressions.evaluation import Values
from engine.expressions.printing import show
from engine.expressions.tree import ExpressionError, Node, names
from engine.marking import Briefing, values_agree, which_formula
from engine.marking.formulas import check_and_read
from engine.marking.reading import read_answer
from engine.marking.restating import work_left
from engine.marking.vectors import as_sums, values_at
from quizapp.problems.compiling import ANSWER, CompiledCard, Expression, compile_card
from quizapp.problems.draw import Draw, ExpressionFault
from quizapp.problems.functions.formulas import written_out
from quizapp.problems.kinds.interface import AnswerKind, Context
from quizapp.problems.marking.briefing import briefing_of
from quizapp.problems.marking.points import MAX_ITEMS, POINTS, Samples, constants, sample, variables
from quizapp.problems.problem import KnownMistake, Marking, Part, Problem, with_note
from quizapp.problems.solution.working import with_values
from quizapp.render.cardtext import literal

_SEEDS_CHECKED = 20


def build(context: Context) -> Part:
    question, draw = context.card.question, context.draw
    assert draw
    compiled, formula = draw.compiled, draw.compiled.bindings[ANSWER]
    free = variables(compiled, draw.values)
    if others := formula.uses.difference(constants(compiled), free):
        raise formula.fault(
            f"A formula's variables must be numbers, or vectors of at most {MAX_ITEMS}, "
            f"and “{min(others)}” is not."
        )
    # "a" and "I" may be there as words, so it takes this phrase to show that they are variables.
    if not set(re.findall(r"\w+", question.partition("in terms of")[2])).issuperset(free):
        question = with_note(question, f"in terms of {', '.join(free)}")
    answer, *wrong = (
        show(_as_typed(expression, compiled, draw.values))
        for expression in (formula, *compiled.mistakes)
    )
    mistakes = tuple(
        KnownMistake(text, draw.fill(written.says, answer), written.says)
        for text, written in zip(wrong, compiled.card.mistakes, strict=True)
    )
    return Part("formula", question, answer, mistakes=mistakes)


def _as_typed(expression: Expression, compiled: CompiledCard, values: Values) -> Node:
    """The formula with its functions written out, and with numbers for its constants."""
    namespace = compiled.namespace
    tree = written_out(namespace.written_out(expression.tree, compiled.bindings))
    settled = {name: values[name] for name in constants(compiled)}
    for name in names(tree) & namespace.constants - CONSTANTS.keys() - values.keys():
        settled[name] = namespace.evaluator().evaluate(Node("name", name), {})
    return with_values(tree, settled)


def mark(problem: Problem, part: Part, typed: str) -> Marking:
    samples, briefing = sample(problem), _briefing(problem, part)
    result, tree = check_and_read(typed, samples.answer, samples.points, briefing)
    if result.reason or tree is None:
        return Marking(result.verdict, literal(result.reason))
    compiled = compile_card(problem.card)
    right = _as_typed(compiled.bindings[ANSWER], compiled, problem.values)
    if result.verdict == "correct":
        left = work_left(tree, right, tuple(samples.points), briefing)
        return Marking("imprecise" if left else "correct", left)
    if (at := which_formula(tree, samples.mistakes, samples.points)) is not None:
        return Marking("wrong", part.mistakes[at].says, part.mistakes[at].label)
    own = sample(problem, varies_fixed=False)
    if own is not samples and which_formula(tree, [own.answer], own.points) is not None:
        reason = f"That is right only at certain values. Give it for any {', '.join(own.points)}."
        return Marking("imprecise", reason, asks_once=True)
    is_of_share = right.text == "/" and "100" in typed
    if is_of_share and which_formula(tree, [100 * samples.answer], samples.points) is not None:
        return Marking("imprecise", "Give it as a share, not a percentage.", asks_once=True)
    return _diagnosis(tree, right, samples) or Marking("wrong")


def _diagnosis(typed: Node, right: Node, samples: Samples) -> Marking | None:
    from quizapp.problems.diagnosis import diagnose_formula

    values = values_at(typed, samples.points) + np.zeros(POINTS)
    defined = np.isfinite(values)

    def is_typed(slip: Node) -> bool:
        if defined.mean() <= 0.25:  # as ln(p/1 - p) is
            return show(slip) == show(typed).replace("log(", "ln(")
        with suppress(ExpressionError):
            found = values_at(as_sums(slip, samples.vectors), samples.points) + np.zeros(POINTS)
            return values_agree(found[defined], values[defined])
        return False

    return diagnose_formula(right, samples.points, is_typed)


def _briefing(problem: Problem, part: Part) -> Briefing:
    return briefing_of(problem, part, sample(problem).vectors)


def preview(problem: Problem, part: Part, typed: str) -> str:
    try:
        return show(read_answer(typed, sample(problem).points, _briefing(problem, part)).tree)
    except ExpressionError:
        return ""


def caution(problem: Problem, part: Part, typed: str) -> str:
    points = sample(problem).points
    try:
        return literal(read_answer(typed, points, _briefing(problem, part)).doubt(points))
    except ExpressionError:
        return ""


def check(problem: Problem, part: Part, draw: Draw) -> Iterator[ExpressionFault]:
    if problem.seed >= (_SEEDS_CHECKED if draw.compiled.shown else 1):
        return
    yield from draw.answer_faults(part.answer, mark(problem, part, part.answer))
    samples = sample(problem)
    earlier = [("the right answer", samples.answer)]
    for expression, values in zip(draw.compiled.mistakes, samples.mistakes, strict=True):
        if values is None:
            cause = "is undefined for every value in `given`"
        else:
            same = [name for name, other in earlier if values_agree(values, other)]
            cause = f"is equal to {same[0]}" if same else ""
            earlier.append((expression.quoted, values))
        if cause:
            at_seed = f" with seed {problem.seed}" if draw.compiled.shown else ""
            remedy = "Remove it, or add a `require` that sets it apart."
            message = f"The mistake {expression.quoted} {cause}{at_seed}. {remedy}"
            yield ExpressionFault(expression, message)


KIND = AnswerKind(build, mark, preview, caution, check, prepare=sample, has_solution=False)
