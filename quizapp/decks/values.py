"""The value of each shape of key, from its node."""

import re
from collections.abc import Callable, Collection, Iterator

from msgspec.structs import replace

from quizapp.decks import yaml_errors
from quizapp.decks.card import (
    Binding,
    KnownFormula,
    Mistake,
    Option,
    Plot,
    PlotAxis,
    Series,
    Source,
)
from quizapp.decks.keys import (
    AXIS_KEYS,
    FORMULA_KEYS,
    MAX_DECIMALS,
    MAX_SERIES,
    MISTAKE_KEYS,
    OPTION_KEYS,
    OTHER_NAMES,
    PLOT_KEYS,
    SERIES_KEYS,
    Shape,
)
from quizapp.decks.nodes import Fault, Node
from quizapp.errors import did_you_mean

MAX_TEXT = 100_000
NULLS = ("null", "~")  # as programs write a value that is absent

FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def text(node: Node) -> str:
    if node.comment_trap and not node.trap:
        raise Fault(node.line, node.comment_trap)
    return _scalar(node)


def _scalar(node: Node) -> str:
    if node.trap:
        raise Fault(node.line, node.trap)
    if node.text is None:
        if node.pairs is not None:
            raise Fault(node.line, yaml_errors.COLON)
        raise Fault(node.line, "this is a list, where text belongs. Put `|` after the key above.")
    if len(node.text) > MAX_TEXT:
        raise Fault(node.line, f"this text is over {MAX_TEXT:,} characters. Split the card.")
    return node.text.rstrip("\n")


def key_name(node: Node, known: Collection[str], seen: Collection[str]) -> str:
    """The key's name in lower case, if it is a known one that has not been seen."""
    name = node.text if node.text in known and not node.trap else _scalar(node).lower()
    assert name is not None
    if name not in known:
        raise Fault(node.line, _unknown_key(name, known))
    if name in seen:
        remedy = "Start the next card with `- `." if name == "question" else "Keep one of them."
        raise Fault(node.line, f"`{name}` is here twice. {remedy}")
    return name


def _unknown_key(name: str, known: Collection[str]) -> str:
    name = name[:60]
    hint = did_you_mean(OTHER_NAMES.get(name, name), known)
    return f"unknown key `{name}`. " + (hint or f"The keys here are {', '.join(known)}.")


def entries(node: Node) -> list[Node]:
    """A list's entries. One entry may be written without the list."""
    if node.trap:
        raise Fault(node.line, node.trap)
    if node.items is not None:
        return node.items
    return [] if node.text == "" else [node]


def flag(node: Node) -> bool:
    written = _scalar(node)
    if written.lower() not in FLAGS:
        raise Fault(node.line, f"`{written[:60]}` is not a yes or a no. Write true or false.")
    return FLAGS[written.lower()]


def _places(node: Node) -> int:
    written = _scalar(node)
    if not re.fullmatch(r"[0-9]{1,2}", written) or int(written) > MAX_DECIMALS:
        raise Fault(node.line, f"`{written[:60]}` is not a whole number from 0 to {MAX_DECIMALS}.")
    return int(written)


def tags(node: Node) -> tuple[str, ...]:
    written = [text(entry) for entry in entries(node)]
    if node.items is None and written:
        written = re.split("[,;]", written[0])
    return tuple(dict.fromkeys(filter(None, map(str.strip, written))))


def texts(node: Node) -> tuple[str, ...]:
    if node.items and node.text and ", " in node.text:
        unquoted = re.sub(r"'[^']*'|\"[^\"]*\"", "", node.text)
        if re.search(r"\d,\d", unquoted):
            raise Fault(node.line, f"a comma inside a number splits it. {yaml_errors.ONE_PER_LINE}")
    return tuple(entry.text for entry in _rejoined(node, text) if entry.text)


def _select(node: Node) -> str:
    written = _scalar(node).lower()
    if written not in ("all", "one"):
        raise Fault(node.line, f"`select` cannot be `{written[:60]}`. Write `all`, or `one`.")
    return written


def options(node: Node) -> tuple[Option, ...]:
    if all(entry.pairs is None for entry in entries(node)):
        return tuple(map(Option, texts(node)))
    return tuple(map(_option, entries(node)))


def _option(node: Node) -> Option:
    # A text with a colon in it, or a bare {{placeholder}}, is a mapping to YAML.
    if not any((key.text or "").lower() in OPTION_KEYS for key, _ in node.pairs or ()):
        return Option(text(node))
    fields = _fields(node, OPTION_KEYS, "- text: p rises with x")
    if "text" not in fields or not text(fields["text"]):
        raise Fault(node.line, "this choice has no `text`. Add what the student is to read.")
    (holds,) = _sources(fields, "holds")
    return Option(text(fields["text"]), holds, text(fields["says"]) if "says" in fields else "")


def _expression(node: Node) -> Source:
    written = _scalar(node).strip()
    if not written:
        raise Fault(node.line, "an expression is missing here. Write one, or remove the key.")
    return Source(written, node.line)


def _rejoined(node: Node, read: Callable[[Node], str]) -> Iterator[Source]:
    """A list's entries, mending `[f(a, b)]`, which YAML cuts at the comma."""
    cut = [Source(read(entry), entry.line) for entry in entries(node)]
    in_brackets = node.items is not None and node.text is not None
    start = depth = 0
    for end, entry in enumerate(cut, 1):
        depth += entry.text.count("(") - entry.text.count(")")
        if depth <= 0 or not in_brackets:
            yield Source(", ".join(part.text for part in cut[start:end]), cut[start].line)
            start, depth = end, 0
    yield from cut[start:]


def _expressions(node: Node) -> tuple[Source, ...]:
    return tuple(_rejoined(node, lambda entry: _expression(entry).text))


def _pairs(node: Node, example: str) -> list[tuple[Node, Node]]:
    if node.trap or node.pairs is None:
        raise Fault(node.line, node.trap or f"expected indented lines such as `{example}`.")
    if not node.text:
        return node.pairs
    pairs: list[tuple[Node, Node]] = []
    for key, value in node.pairs:
        before = (pairs[-1][1].text or "") if pairs else ""
        if value.text != "":
            pairs.append((key, value))
        elif before.count("(") > before.count(")"):
            # YAML has cut `{x: f(a, b)}` at the comma.
            pairs[-1] = pairs[-1][0], replace(pairs[-1][1], text=f"{before}, {key.text}")
        else:
            remedy = f"{yaml_errors.ONE_PER_LINE} Or put the text in 'single quotes'."
            raise Fault(node.line, f"inside {{...}} every comma ends an entry. {remedy}")
    return pairs


def _by_name(node: Node, example: str) -> dict[str, Node]:
    """A mapping whose keys the author chooses."""
    found: dict[str, Node] = {}
    for entry in entries(node):
        for key, value in _pairs(entry, example):
            name = _scalar(key)
            if name in found:
                raise Fault(key.line, f"`{name}` is here twice. Rename one of them.")
            found[name] = value
    return found


def _bindings(node: Node, example: str = "x: randint(1, 9)") -> tuple[Binding, ...]:
    named = _by_name(node, example)
    return tuple(Binding(name, _expression(value)) for name, value in named.items())


def _steps(node: Node) -> tuple[Binding, ...]:
    return tuple(_step(name, value) for name, value in _by_name(node, "z: w*x + b").items())


def _step(name: str, node: Node) -> Binding:
    if node.pairs is None:
        return Binding(name, _expression(node))
    fields = _fields(node, MISTAKE_KEYS, "value: w*x + b")
    if "value" not in fields:
        raise Fault(node.line, f"the step `{name}` needs a `value`. Add one.")
    says = text(fields["says"]) if "says" in fields else ""
    return Binding(name, _expression(fields["value"]), says)


def _notation(node: Node) -> tuple[tuple[str, tuple[str, ...]], ...]:
    return tuple((name, texts(value)) for name, value in _by_name(node, "p: [y_hat, h]").items())


def _known_formula(node: Node) -> KnownFormula:
    fields = _fields(node, FORMULA_KEYS, "- name: momentum")
    if "name" not in fields or "formula" not in fields:
        raise Fault(node.line, "an entry of `formulas` needs both `name` and `formula`.")
    given = _bindings(fields["given"]) if "given" in fields else ()
    return KnownFormula(texts(fields["name"]), _expression(fields["formula"]), given)


def _fields(node: Node, known: Collection[str], example: str) -> dict[str, Node]:
    fields: dict[str, Node] = {}
    for key, value in _pairs(node, example):
        fields[key_name(key, known, fields)] = value
    return fields


def _mistakes(node: Node) -> tuple[Mistake, ...]:
    found = []
    for entry in entries(node):
        fields = _fields(entry, MISTAKE_KEYS, "- value: 1 - p")
        if len(fields) < len(MISTAKE_KEYS) or not text(fields["says"]):
            raise Fault(entry.line, "a mistake needs both `value` and `says`.")
        found.append(Mistake(_expression(fields["value"]), text(fields["says"])))
    return tuple(found)


def _plot(node: Node) -> Plot:
    fields = _fields(node, PLOT_KEYS, "curves:")
    x, y = (_axis(fields[name]) if name in fields else PlotAxis() for name in "xy")
    curves, points, lines = (
        _all_series(fields[kind], kind) if kind in fields else () for kind in SERIES_KEYS
    )
    if not (curves or points):
        raise Fault(node.line, "this plot has nothing to show. Add `curves` or `points`.")
    if not (points or any(curve.x for curve in curves) or (x.low and x.high)):
        raise Fault(node.line, "a curve needs a range. Add one such as `x: {from: -5, to: 5}`.")
    return Plot(x, y, curves, points, lines, node.line)


def _axis(node: Node) -> PlotAxis:
    """A label may stand for the whole axis."""
    if node.pairs is None and node.items is None:
        return PlotAxis(text(node))
    fields = _fields(node, AXIS_KEYS, "from: -5")
    low, high = _sources(fields, "from", "to")
    return PlotAxis(_label(fields), low, high)


def _all_series(node: Node, kind: str) -> tuple[Series, ...]:
    listed = entries(node)
    if len(listed) > MAX_SERIES:
        message = f"a plot takes at most {MAX_SERIES} entries under `{kind}`. Remove some."
        raise Fault(listed[MAX_SERIES].line, message)
    return tuple(_series(entry, kind) for entry in listed)


def _series(node: Node, kind: str) -> Series:
    fields = _fields(node, SERIES_KEYS[kind], "- y: 2*x" if kind == "curves" else "- x: 2")
    x, y, classes = _sources(fields, "x", "y", "class")
    if kind == "curves" and not y:
        raise Fault(node.line, "a curve needs `y`, such as `y: sigmoid(x)`.")
    if kind == "points" and not (x and y):
        raise Fault(node.line, "points need both `x` and `y`.")
    if kind == "lines" and bool(x) == bool(y):
        raise Fault(node.line, "a line takes either `x` or `y`. A sloping one goes in `curves`.")
    return Series(x, y, classes, _label(fields))


def _label(fields: dict[str, Node]) -> str:
    return text(fields["label"]) if "label" in fields else ""


def _sources(fields: dict[str, Node], *names: str) -> tuple[Source | None, ...]:
    return tuple(_expression(fields[name]) if name in fields else None for name in names)


READERS: dict[Shape, Callable[[Node], object]] = {
    "text": text,
    "flag": flag,
    "tags": tags,
    "texts": texts,
    "places": _places,
    "expression": _expression,
    "expressions": _expressions,
    "bindings": _bindings,
    "steps": _steps,
    "mistakes": _mistakes,
    "plot": _plot,
    "select": _select,
}
SCOPE_READERS: dict[str, Callable[[Node], object]] = {
    "define": lambda node: _bindings(node, "f(x): x^2"),
    "data": lambda node: _bindings(node, "students: admissions.csv"),
    "notation": _notation,
    "formulas": lambda node: tuple(map(_known_formula, entries(node))),
}
