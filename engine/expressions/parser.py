"""The grammar, as a precedence parser.

From loosest to tightest: `a if c else b`, `or`, `and`, `not`, comparisons, `+ -`, `* /` and
products with no sign, a leading minus, `^`, and then `[i]`, `.field` and `%`.

It is written out, rather than generated with Lark, for two reasons. Importing Lark and building
its tables, on top of NumPy, takes more time than the first card can spare. And `1/2x` has two
readings, of which marking needs both, where an LALR table can hold only one.
"""

import re
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.expressions.tree import ExpressionError, Node

MAX_LENGTH = 2000
MAX_NESTING = 30
MAX_DEPTH = 100
KEYWORDS = frozenset({"if", "else", "and", "or", "not"})
DIGITS = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"

_CLOSING = {"(": ")", "[": "]", "{": "}", "|": "|"}
_COMPARISONS = frozenset({"==", "!=", "<", "<=", ">", ">="})
_SPELLINGS = {"**": "^", "·": "*", "×": "*", "÷": "/", "−": "-", "≤": "<=", "≥": ">=", "≠": "!="}
_TOKEN = re.compile(
    rf"""\s*(?:(?P<number>{DIGITS})|(?P<name>[^\W\d]\w*)|(?P<text>"[^"]*"|'[^']*')"""
    r"|(?P<sign>\*\*|[=!<>]=|\S))"
)


class Token(NamedTuple):
    kind: Literal["number", "name", "function", "text", "sign", "end"]
    text: str
    spaced: bool = False


_END = Token("end", "")


@lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    """Read an author's expression, in which every name is spelled exactly."""
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"It is longer than {MAX_LENGTH:,} characters. Split it into steps.")
    tokens = []
    for match in _TOKEN.finditer(text.strip()):
        if match["number"]:
            tokens.append(Token("number", match["number"]))
        elif match["text"]:
            tokens.append(Token("text", match["text"][1:-1]))
        elif match["name"] and match["name"] not in KEYWORDS:
            called = match.string[match.end() :].lstrip().startswith("(")
            tokens.append(Token("function" if called else "name", match["name"]))
        else:
            sign = match["sign"] or match["name"]
            tokens.append(Token("sign", _SPELLINGS.get(sign, sign)))
    return Parser(tokens).read()


class Parser:
    """Reads all of the tokens or none.

    In a student's answer (`typed`) every bracket groups, and a function may go without any.
    Where a missing bracket leaves the reach of `/`, `^` or a function open, as in `1/2x`, the
    position is added to `forks`. The usual reading is taken unless the position is in `unusual`.
    """

    def __init__(self, tokens: Sequence[Token], typed: bool = False, unusual: Collection[int] = ()):
        self.forks: list[int] = []
        self._tokens = [*tokens, _END, _END]
        self._typed = typed
        self._unusual = unusual
        self._at = 0
        self._nesting = 0
        self._open: list[str] = []

    def read(self) -> Node:
        tree = self._expression()
        if self._next is not _END:
            raise self._unexpected()
        level = [tree]
        for _ in range(MAX_DEPTH):
            if not (level := [part for node in level for part in node.parts]):
                return tree
        raise ExpressionError(f"It chains more than {MAX_DEPTH} operations. Make it shorter.")

    @property
    def _next(self) -> Token:
        return self._tokens[self._at]

    def _take(self, *signs: str) -> str:
        token = self._tokens[self._at]
        if token.kind != "sign" or token.text not in signs:
            return ""
        self._at += 1
        return token.text

    def _nested(self, rule: Callable[[], Node]) -> Node:
        self._nesting += 1
        if self._nesting > MAX_NESTING:
            raise ExpressionError(f"It is nested more than {MAX_NESTING} deep. Make it simpler.")
        node = rule()
        self._nesting -= 1
        return node

    def _expression(self) -> Node:
        node = self._logic("or")
        if not self._take("if"):
            return node
        condition = self._logic("or")
        if not self._take("else"):
            raise ExpressionError("An “if” needs its “else”, as in: 1 if p >= 0.5 else 0.")
        return Node("conditional", "", (node, condition, self._nested(self._expression)))

    def _logic(self, word: str) -> Node:
        parts: list[Node] = []
        while not parts or self._take(word):
            parts.append(self._logic("and") if word == "or" else self._comparison())
        return Node("logic", word, tuple(parts)) if parts[1:] else parts[0]

    def _comparison(self) -> Node:
        if self._take("not"):
            return Node("not", "", (self._nested(self._comparison),))
        parts = [self._sum()]
        signs = []
        while sign := self._take(*_COMPARISONS):
            signs.append(sign)
            parts.append(self._sum())
        return Node("comparison", " ".join(signs), tuple(parts)) if signs else parts[0]

    def _sum(self) -> Node:
        node = self._product()
        while sign := self._take("+", "-"):
            node = Node("arithmetic", sign, (node, self._product()))
        return node

    def _product(self) -> Node:
        node = self._signed()
        while (sign := self._take("*", "/")) or self._factor_follows():
            right = self._reach(self._signed()) if sign == "/" else self._signed()
            node = Node("arithmetic", sign or "*", (node, right))
        return node

    def _factor_follows(self) -> bool:
        """Whether a product with no sign goes on here."""
        token = self._next
        if token.kind == "number":
            before = self._tokens[self._at - 1]
            if before.kind == "sign" and before.text != "%":
                return True
            raise ExpressionError(f"An operator is missing between {before.text} and {token.text}.")
        if token.kind != "sign":
            return token.kind in ("name", "function")
        if token.text == "|":
            return self._typed and self._open[-1:] != ["|"]
        return token.text in _CLOSING if self._typed else token.text == "("

    def _fork(self) -> bool:
        """Note that there are two readings here, and say whether to take the unusual one."""
        self.forks.append(self._at)
        return self._at in self._unusual

    def _reach(self, node: Node) -> Node:
        """The operand of `/` or `^`, which a student may have meant to run on."""
        if not self._factor_follows():
            return node
        if not self._typed:
            raise ExpressionError("A product like 1/2x reads two ways. Add * or brackets.")
        if self._fork():
            while self._factor_follows():
                node = Node("arithmetic", "*", (node, self._power()))
        return node

    def _signed(self) -> Node:
        if sign := self._take("-", "+"):
            node = self._nested(self._signed)
            return Node("negative", "", (node,)) if sign == "-" else node
        return self._power()

    def _power(self) -> Node:
        node = self._suffixed()
        # In (y - p)2 the 2 may be a power that has lost its sign.
        if self._next[:2] == ("number", "2") and self._factor_follows() and self._fork():
            return Node("arithmetic", "^", (node, self._atom()))
        if not self._take("^"):
            return node
        exponent = self._nested(self._signed)
        if self._tokens[self._at - 1].kind != "sign":
            exponent = self._reach(exponent)
        return Node("arithmetic", "^", (node, exponent))

    def _suffixed(self) -> Node:
        node = self._nested(self._atom)
        if self._typed:
            return Node("percent", "", (node,)) if self._take("%") else node
        while sign := self._take("[", "."):
            if sign == "[":
                node = self._nested(lambda: self._subscript(node))  # noqa: B023
            elif self._next.kind == "name":
                node = Node("field", self._next.text, (node,))
                self._at += 1
            else:
                raise ExpressionError("A dot must be followed by a field, as in model.bias.")
        return node

    def _subscript(self, whole: Node) -> Node:
        start = Node("number", "0") if self._next.text == ":" else self._expression()
        if not self._take(":"):
            node = Node("index", "", (whole, start))
        elif self._next.text == "]":
            node = Node("slice", "", (whole, start))
        else:
            node = Node("slice", "", (whole, start, self._expression()))
        self._close("[")
        return node

    def _atom(self) -> Node:
        token = self._next
        if token.kind == "number" or token.kind == "name" or token.kind == "text":
            self._at += 1
            return Node(token.kind, token.text)
        if token.kind == "function":
            self._at += 1
            return self._call(token.text)
        if self._take("\\frac"):
            if self._next.text == "{":
                above = self._atom()
                if self._next.text == "{":
                    return Node("arithmetic", "/", (above, self._atom()))
            raise ExpressionError("A fraction needs two parts, as in \\frac{1}{2}.")
        if not self._typed and self._take("["):
            return Node("list", "", self._items("["))
        if not (opening := self._take(*_CLOSING) if self._typed else self._take("(")):
            raise self._unexpected()
        self._open.append(opening)
        node = self._expression()
        self._close(self._open.pop())
        return Node("call", "abs", (node,)) if opening == "|" else node

    def _call(self, function: str) -> Node:
        if opening := self._take("(", "[", "{"):
            return Node("call", function, self._items(opening))
        # With no brackets, `ln 2x` is ln(2x), and `ln p y` is ln(p)·y.
        node = self._signed()
        while self._factor_follows() and self._next.kind == "name" and not self._next.spaced:
            if self._fork():
                return Node("call", function, (node,))
            node = Node("arithmetic", "*", (node, self._power()))
        if (self._factor_follows() or self._next.text == "/") and self._fork():
            while (sign := self._take("/")) or self._factor_follows():
                node = Node("arithmetic", sign or "*", (node, self._power()))
        return Node("call", function, (node,))

    def _items(self, opening: str) -> tuple[Node, ...]:
        items = []
        self._open.append(opening)
        while self._next[:2] != ("sign", _CLOSING[opening]):
            if self._next.kind == "name" and self._tokens[self._at + 1][:2] == ("sign", "="):
                keyword = self._next.text
                self._at += 2
                items.append(Node("keyword", keyword, (self._expression(),)))
            else:
                items.append(self._expression())
            if not self._take(","):
                break
        self._close(self._open.pop())
        return tuple(items)

    def _close(self, opening: str) -> None:
        if self._take(_CLOSING[opening]):
            return
        if self._next is _END or self._next.text in (")", "]", "}"):
            raise ExpressionError(f"A “{opening}” is not closed. Add “{_CLOSING[opening]}”.")
        raise self._unexpected()

    def _unexpected(self) -> ExpressionError:
        text = self._next.text
        if self._next is _END:
            last = self._tokens[self._at - 1].text
            return ExpressionError(f"Something must follow “{last}”." if last else "It is empty.")
        remedy = {
            "=": " To compare, write ==.",
            "%": " For a remainder, write mod(a, b).",
            '"': " Close the quotation.",
            "'": " Close the quotation.",
            ",": " A decimal comma has no space beside it." if self._typed else "",
        }.get(text, "")
        where = f"after “{self._tokens[self._at - 1].text}”" if self._at else "first"
        return ExpressionError(f"“{text}” cannot come {where}.{remedy}")
