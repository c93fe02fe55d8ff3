"""Commands that an author defines, with \\newcommand and its like."""

import re
from typing import NamedTuple

MAX_EXPANSIONS = 200
MAX_GROWTH = 20_000

DEFINITION = re.compile(
    r"\\(?P<how>(?:re)?newcommand|providecommand|DeclareMathOperator|def)(?![A-Za-z])\*?\s*"
    r"(?:\{\s*(?P<braced>\\[A-Za-z]+|\\\d)\s*\}|(?P<bare>\\[A-Za-z]+|\\\d))\s*"
    r"(?:\[(?P<count>\d)\]\s*(?:\[(?P<default>[^\[\]]*)\]\s*)?|(?P<numbered>(?:#\d)+))?(?=[{\\])"
)
_COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)", re.DOTALL)
_TOKEN = re.compile(r"\s*(\\[A-Za-z]+|\\?.)", re.DOTALL)
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_OPTIONAL = re.compile(r"\s*\[([^\[\]]*)\]")


class Macro(NamedTuple):
    body: str
    arguments: int
    default: str | None  # of the first argument, if that is optional


def take_definitions(source: str, macros: dict[str, Macro]) -> str:
    """The source without its definitions, which are put into `macros`."""
    kept, position = [], 0
    while found := DEFINITION.search(source, position):
        if not (argument := argument_at(source, found.end())):
            break
        body, end = argument
        if found["how"] == "DeclareMathOperator":
            body = rf"\operatorname{{{body}}}"
        count = int(found["count"] or (found["numbered"] or "").count("#"))
        macros[found["braced"] or found["bare"]] = Macro(body, count, found["default"])
        kept.append(source[position : found.start()])
        position = end
    return "".join(kept) + source[position:]


def expand(source: str, macros: dict[str, Macro]) -> str:
    """The source with its macros written out, or unchanged if they never end."""
    text, position, expansions = source, 0, 0
    while macros and (found := _COMMAND.search(text, position)):
        position = found.end()
        if found[0] in macros and (called := _call(macros[found[0]], text, position)):
            body, end = called
            text = _joined(text[: found.start()], body, text[end:])
            position, expansions = found.start(), expansions + 1
            if expansions > MAX_EXPANSIONS or len(text) > len(source) + MAX_GROWTH:
                return source
    return text


def _call(macro: Macro, text: str, position: int) -> tuple[str, int] | None:
    """The macro's body with the arguments at `position` put in, and where those end."""
    values = []
    if macro.default is not None:
        given = _OPTIONAL.match(text, position)
        values.append(given[1] if given else macro.default)
        position = given.end() if given else position
    while len(values) < macro.arguments:
        if not (argument := argument_at(text, position)):
            return None
        value, position = argument
        values.append(value)
    parts = re.split(r"#([1-9])", macro.body)
    parts[1::2] = [values[int(n) - 1] if int(n) <= len(values) else "" for n in parts[1::2]]
    return (_joined(*parts), position) if sum(map(len, parts)) <= MAX_GROWTH else None


def argument_at(text: str, position: int) -> tuple[str, int] | None:
    """The token or the content of the braces at `position`, and where it ends."""
    if not (token := _TOKEN.match(text, position)) or token[1] == "}":
        return None
    if token[1] != "{":
        return token[1], token.end()
    depth = 1
    for brace in _BRACE.finditer(text, token.end()):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth:
            return text[token.end() : brace.start()], brace.end()
    return None


def _joined(*parts: str) -> str:
    """With a space where a letter would otherwise lengthen a command's name."""
    text = ""
    for part in parts:
        runs_on = part[:1].isalpha() and re.search(r"\\[A-Za-z]+\Z", text[-40:])
        text += f" {part}" if runs_on else part
    return text
