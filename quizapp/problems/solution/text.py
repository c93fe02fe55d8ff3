"""The worked solution: what each step is for, its formula, this problem's numbers, its result."""

import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, get_args

import numpy as np

from engine.expressions.evaluation import Values
from engine.expressions.printing import is_scientific, to_precision
from engine.expressions.tree import Node
from engine.expressions.values import Value, describe, is_number
from quizapp.problems import placeholders
from quizapp.problems.compiling import ANSWER, CompiledCard
from quizapp.problems.display import as_shown, inline
from quizapp.problems.problem import UnfitError
from quizapp.problems.rounding import DEFAULT_DECIMALS
from quizapp.problems.sampling import Sampler
from quizapp.problems.solution.step_tables import (
    StepTable,
    cell,
    grid,
    row_table,
    shown_rows,
    tick_tables,
)
from quizapp.problems.solution.working import MAX_ITEMS, Detail, Working
from quizapp.render.cardtext import as_line, may_have_markup

WIDTH = 72
_INDENT = "  "
_EXTRA_PLACES = 8
_LONGEST_PURPOSE = 2000


class _Step(NamedTuple):
    name: str
    says: str
    stages: list[str]  # each equal to the one before
    tables: list[StepTable]
    matrix: list[str]  # the lines of a result that is one


def working_order(compiled: CompiledCard) -> list[str]:
    """The names of a solution's steps. If `number` only names the last step, that is the last."""
    final, steps = compiled.bindings.get(ANSWER), compiled.shown_steps
    if not final or (steps and final.tree == Node("name", steps[-1])):
        return steps
    return [*steps, ANSWER]


def solution(
    sampler: Sampler, values: Values, decimals: int | None, first: int | None = None
) -> tuple[str, ...]:
    """The lines of all the steps, or of only the `first` so many."""
    compiled = sampler.compiled
    order = working_order(compiled)
    if order == [ANSWER] and compiled.bindings[ANSWER].tree.kind in ("number", "name"):
        return ()
    places = DEFAULT_DECIMALS if decimals is None else _places(sampler, values, order, decimals)
    working = Working(compiled.namespace.evaluator(), values, compiled.steps, places)
    steps = [
        _worked(sampler, working, name, decimals if name == order[-1] else None)
        for name in order[:first]
    ]
    return tuple(_laid_out(steps))


def purpose(sampler: Sampler, values: Values, name: str) -> str:
    """What a step says that it is for, as one line of plain text."""
    compiled = sampler.compiled
    says = next((step.says for step in compiled.card.steps if step.name == name), "")
    text = placeholders.fill(
        says, lambda inner: inline(sampler.compute(compiled.placeholders[inner], values))
    )
    return as_line(text, _LONGEST_PURPOSE) if may_have_markup(text) else " ".join(text.split())


def result_text(value: Value, places: int) -> str:
    if isinstance(value, np.ndarray | tuple) and len(value) > MAX_ITEMS:
        return describe(value)
    text = inline(value, places)
    return text if len(text) <= 2 * WIDTH and "\n" not in text else ""


def _places(sampler: Sampler, values: Values, order: list[str], decimals: int) -> int:
    """Enough places for the last line to be true of the rounded numbers that it shows."""
    least = DEFAULT_DECIMALS if decimals < 2 or is_scientific(decimals) else decimals
    last = sampler.compiled.bindings[order[-1]]
    steps = [
        name
        for name in last.uses.intersection(sampler.compiled.steps)
        if not isinstance(values[name], np.ndarray) or len(values[name]) <= MAX_ITEMS
    ]
    if not steps or not isinstance(values[order[-1]], int | float | np.ndarray):
        return least
    for places in range(least, least + _EXTRA_PLACES):
        shown = {name: as_shown(values[name], places) for name in steps}
        with suppress(UnfitError):
            result = sampler.numbers(last, {**values, **shown})
            if _as_asked(result, decimals) == _as_asked(values[ANSWER], decimals):
                return places
    return least + _EXTRA_PLACES // 2


def _as_asked(answer: Value, decimals: int) -> list[str]:
    return [to_precision(item, decimals) for item in np.ravel(answer).tolist()]


def _worked(sampler: Sampler, working: Working, name: str, decimals: int | None) -> _Step:
    """`decimals` is given for the step that is the answer."""
    compiled, places = sampler.compiled, working.places or 0
    value = working.values[name if decimals is None else ANSWER]
    room = WIDTH - len(name) - len(" = ") - len(_INDENT)
    tree = working.case_that_applies(compiled.bindings[name].tree)
    working.remember(tree, working.values[name])
    stages = [working.in_words(tree)]
    written_out = working.case_that_applies(compiled.namespace.written_out(tree, compiled.bindings))
    if len(formula := working.in_words(written_out)) <= room:
        tree = written_out
        stages.append(formula)

    def cells(items: Value) -> list[str]:
        if decimals is None:
            return [cell(item, places) for item in items]
        return _as_asked(items, decimals)

    tables, matrix = list(tick_tables(working, "" if name == ANSWER else name, tree)), []
    if rows := working.rows(tree):
        if tree.kind == "conditional":  # two forms joined by = would read as "else 0 = 1"
            stages.clear()
        stages.append(working.in_words(working.with_numbers(tree, vectors=False)))
        tables.append(row_table(working, rows, name, cells(shown_rows(value))))
    elif isinstance(value, np.ndarray) and value.ndim == 2 and 0 < max(value.shape) <= MAX_ITEMS:
        matrix = grid([cells(row) for row in value])
    else:
        stages.append(_with_numbers(working, tree, room))
        if decimals is None:
            stages.append(result_text(value, places))
        else:
            asked = ", ".join(cells(value))
            stages.append(asked if is_number(value) else f"[{asked}]")
    stages = list(dict.fromkeys(filter(None, stages)))
    return _Step(name, purpose(sampler, working.values, name), stages, tables, matrix)


def _with_numbers(working: Working, tree: Node, room: int) -> str:
    """The formula with its numbers, in as much detail as fits. Nothing if that is its result."""
    if (condition := working.counted(tree)) and tree.text == "sum":
        shown = working.in_words(working.with_numbers(condition, vectors=False))
        return f"count{shown}" if condition.kind in ("comparison", "logic") else ""
    for detail in get_args(Detail):
        numbers = working.with_numbers(tree, detail)
        if len(text := working.in_words(numbers)) <= room:
            is_result = numbers.kind in ("number", "name") or _is_negative_number(numbers)
            return "" if is_result else text
    return ""


def _is_negative_number(node: Node) -> bool:
    return node.kind == "negative" and node.parts[0].kind == "number"


def _laid_out(steps: Sequence[_Step]) -> Iterator[str]:
    """Steps that follow one another on the same rows share a table, below the last of them."""
    indent = _INDENT if any(step.says for step in steps) else ""
    width = WIDTH - len(indent)

    def table_lines(tables: list[StepTable]) -> Iterator[str]:
        for table in tables:
            yield from (indent + _INDENT + line for line in table.lines(width - len(_INDENT)))

    waiting: list[StepTable] = []
    for step, equation in zip(steps, _equations(steps, width), strict=True):
        if not (waiting and step.tables and waiting[-1].joined(step.tables[0])):
            yield from table_lines(waiting)
            waiting = []
        yield from textwrap.wrap(step.says, WIDTH)
        yield from (indent + line for line in equation)
        yield from (indent + _INDENT + line for line in step.matrix)
        for table in step.tables:
            if waiting and (joined := waiting[-1].joined(table)):
                waiting[-1] = joined
            else:
                waiting.append(table)
    yield from table_lines(waiting)


def _equations(steps: Sequence[_Step], width: int) -> list[list[str]]:
    """In columns where they fit, and otherwise with the stages of a long step under each other."""
    rows = [[step.name, *step.stages] for step in steps]
    columns = range(max(map(len, rows), default=0))
    widths = [max((len(row[at]) for row in rows if row[at + 1 :]), default=0) for at in columns]
    lines = [" = ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    if all(len(line) <= width for line in lines):
        return [[line] for line in lines]
    return [_stacked(name.ljust(widths[0]), stages, width) for name, *stages in rows]


def _stacked(name: str, stages: list[str], width: int) -> list[str]:
    margin = " " * len(name)
    lines = [f"{name} = {stages[0]}"]
    for stage in stages[1:]:
        if len(joined := f"{lines[-1]} = {stage}") <= width:
            lines[-1] = joined
        else:
            lines.append(f"{margin} = {stage}")
    wrapper = textwrap.TextWrapper(
        width, subsequent_indent=f"{margin}   ", break_long_words=False, break_on_hyphens=False
    )
    return [piece for line in lines for piece in wrapper.wrap(line)]
