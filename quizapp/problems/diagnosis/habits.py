"""Slips that a student makes in every step that allows them, such as the wrong logarithm."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from engine.expressions.tree import Node, walk
from quizapp.problems.diagnosis.slips import (
    BASE,
    BASE_RATE,
    LOGARITHMS,
    ONE,
    OPERATION,
    RESULTS,
    SKIPPED,
    TERM,
    TWO,
    UPSIDE_DOWN,
    ZERO,
    Slip,
    is_product,
    is_square,
    is_sum,
    not_taken,
    operation,
    unsquared,
)


class Habit(NamedTuple):
    """A slip that is made wherever it can be. `change` gives what is worked in place of a node."""

    change: Callable[[Node], Node | None]
    kind: str
    says: str
    is_usual: bool = True

    def slip(self, tree: Node) -> Slip:
        return Slip(self._applied(tree), self.kind, self.says, self.is_usual)

    def _applied(self, node: Node) -> Node:
        node = node._replace(parts=tuple(map(self._applied, node.parts)))
        return self.change(node) or node


def habits_in(trees: Collection[Node], givens: Collection[str]) -> Iterator[Habit]:
    """Whoever takes the wrong key for one logarithm, or overlooks a given, does so throughout."""
    nodes = [node for tree in trees for node in walk(tree)]
    called = [node.text for node in nodes if node.kind == "call"]
    bases = {LOGARITHMS[name] for name in called if name in LOGARITHMS}
    for function in ("log10", "ln", "log2"):
        if len(bases) == 1 and LOGARITHMS[function] not in bases:
            says = f"The logarithm is to base {LOGARITHMS[function]}, not {min(bases)}."
            yield Habit(partial(_with_logarithm, function), BASE, says, function != "log2")
    for function in RESULTS:
        if called.count(function) > 1:
            yield Habit(partial(_without_call, function), SKIPPED, not_taken(function))
    for function in ("norm", "std"):
        if function in called:
            says = f"The square root in {function} is left out."
            yield Habit(partial(_squared, function), SKIPPED, says)
    if "abs" in called:
        yield Habit(partial(_squared, "abs"), OPERATION, "That takes squares, not sizes.")
    if any(map(is_square, nodes)):
        yield Habit(unsquared, SKIPPED, "Nothing is squared.")
    if sum(map(is_product, nodes)) > 1 and not any(map(is_sum, nodes)):
        yield Habit(_added, OPERATION, "That adds, not multiplies.", False)
    if sum(map(bool, map(_without_one, nodes))) > 1:
        yield Habit(_without_one, TERM, "Each 1 that is added or taken away is left out.")
    factors = [part for node in nodes if is_product(node) for part in node.parts]
    has_cases = any(node[:2] == ("arithmetic", "+") for node in nodes)
    for name in givens:
        given = Node("name", name)
        if nodes.count(given) > 1:
            for whole, half in (("1", "0.5"), ("100", "50")):
                rest = operation("-", Node("number", whole), given)
                if has_cases and given in factors and rest in factors:
                    says = f"That ignores {name}, as if both cases were equally likely."
                    yield Habit({given: Node("number", half)}.get, BASE_RATE, says)
            for value in (ONE, ZERO):
                says = f"That leaves out {name}, as if it were {value.text}."
                yield Habit({given: value}.get, TERM, says)
            says = f"That uses 1/{name} in place of {name}."
            yield Habit({given: operation("/", ONE, given)}.get, UPSIDE_DOWN, says, False)


def _with_logarithm(function: str, node: Node) -> Node | None:
    return node._replace(text=function) if node.kind == "call" and node.text in LOGARITHMS else None


def _without_call(function: str, node: Node) -> Node | None:
    return node.parts[0] if node[:2] == ("call", function) else None


def _squared(function: str, node: Node) -> Node | None:
    return operation("^", node, TWO) if node[:2] == ("call", function) else None


def _added(node: Node) -> Node | None:
    return node._replace(text="+") if is_product(node) else None


def _without_one(node: Node) -> Node | None:
    return node.parts[0] if is_sum(node) and node.parts[1] == ONE else None
