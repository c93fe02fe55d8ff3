"""Reads a formula from left to right, setting each part as it goes."""

import re
import unicodedata
from collections.abc import Callable

from quizapp.render.latex import forms
from quizapp.render.latex.atoms import Atom, Unsupported, atom, joined, parenthesised
from quizapp.render.latex.boxes import Box, beside, bracketed, pile
from quizapp.render.latex.macros import argument_at
from quizapp.render.latex.symbols import ACCENTS, ALPHABETS, ARROWS, symbol

MAX_LENGTH = 2_000
MAX_NESTING = 20
MAX_ROWS = 40
MAX_COLUMNS = 20

# Commands whose argument changes only how a formula looks.
_STYLING = (
    r"\\(?:(?:text)?color(?:\[\w+\])?|label|[hv]space\*?|require)\s*\{[^{}]*\}"
    r"|\\m?kern\s*-?[\d.]+[a-z]{2}"
)
_TOKEN = re.compile(
    rf"(?P<styling>{_STYLING})"
    r"|\\\\(?:\[-?[\d.]+[a-z]{2}\])?|\\operatorname\*|\\[A-Za-z]+|\\."
    r"|\d+(?:(?:\.|\{,\})\d+)*(?:e-\d+)?|[<>:=!]=|->|\*\*"
    # A cloze blank, [...] or [hint], is one operand and keeps its spelling.
    r"|\[(?=[^\[\]]*(?:\.\.\.|[A-Za-z]{3}))[^\[\]\\{}^_&\n]+\]|.",
    re.DOTALL,
)
_TEXT = re.compile(r"\s*\{((?:[^\\{}$]|\\[ ,;%&#_${}]|\$[^$]+\$)*)\}")
_ENDS = ("", "}", "&", r"\end")
_OPENING, _CLOSING, _BARS = tuple("([{⟨⌊⌈"), tuple(")]}⟩⌋⌉"), ("|", "‖")
_SPACES = {
    **dict.fromkeys(("~", "\\ ", "\\\n", r"\,", r"\:", r"\;", r"\enspace", r"\space", r"\>"), 1),
    **{r"\quad": 3, r"\qquad": 5},
}
_ONLY_TYPOGRAPHY = {
    *(r"\!", r"\displaystyle", r"\textstyle", r"\limits", r"\nolimits", r"\nonumber", r"\middle"),
    *(f"\\{size}{side}" for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")),
}
_ONLY_TYPOGRAPHY |= {r"\scriptstyle", r"\small", r"\large", r"\Large", r"\normalsize", r"\notag"}
_ONLY_TYPOGRAPHY |= {r"\hline", r"\rm", r"\it", r"\sf", r"\tt", r"\strut", r"\mathstrut"}
_ONLY_TYPOGRAPHY |= {r"\scriptscriptstyle", r"\tiny", r"\footnotesize", r"\LARGE", r"\huge"}
_WORDS = {f"\\text{style}" for style in ("", "rm", "it", "bf", "sf", "tt", "normal", "sc", "up")}
_WORDS |= {r"\mbox", r"\hbox", r"\emph"}
_WRAPPERS = (
    r"\boxed",
    r"\mathop",
    r"\mathrel",
    r"\mathbin",
    r"\mathord",
    r"\ensuremath",
    r"\smash",
    r"\ce",
)
_ENCLOSING = {r"\abs": ("|", "|"), r"\norm": ("‖", "‖"), r"\ket": ("|", "⟩"), r"\bra": ("⟨", "|")}
_PHANTOMS = (r"\phantom", r"\hphantom", r"\vphantom")
_INFIXES = (r"\choose", r"\over")
# These set the rest of their group.
_SWITCHES = {r"\bf": "BOLD", r"\cal": "SCRIPT"}
_MORE_THAN_ONE = re.compile(r"\d\d|\d\.\d|[-+](?:[\w(]|\\(?![gln]eq?\b|to\b))|[a-z]{3}")
_TYPED_SPACE = re.compile(r"(?:\\[,:; ]|~|\\q?quad)\s*\Z")


class Reader:
    def __init__(self, source: str, stacked: bool) -> None:
        if len(source) > MAX_LENGTH:
            raise Unsupported
        if "\\begin" not in source:  # On GitHub, braces need two backslashes.
            source = re.sub(r"\\(\\\{[^&]*?)\\\\\}", r"\1\\}", source)
        self._source = re.sub(r"(?<!\\)\\(?:cr|newline)(?![A-Za-z])", r"\\\\", source)
        self._stacked = stacked
        self._tight = False
        self._at = 0
        self._depth = 0
        self._gap = 0

    def formula(self, keep_rows: bool = False) -> Box:
        """The whole formula. With `keep_rows`, flat equations still get a row each."""
        whole = r"\s*\\begin\{(align(?:ed)?\*?)\}(.*)\\end\{\1\}\s*"
        if match := re.fullmatch(whole, self._source, re.DOTALL):
            self._source = match[2]
        grid = self._grid()
        if self._peek():
            raise Unsupported
        if keep_rows:
            return pile(forms.flat_rows(grid), alignment="l")
        return forms.equations(grid, self._stacked)

    def _peek(self) -> str:
        """The next token, or "" at the end. Spaces before it are noted in the gap."""
        while match := _TOKEN.match(self._source, self._at):
            token = match[0]
            if token in _SPACES:
                self._gap = max(self._gap, _SPACES[token])
            elif token.isspace():
                self._gap = max(self._gap, not self._tight)
            elif match["styling"]:
                self._gap = max(self._gap, token.startswith(r"\hspace"))
            elif token in _PHANTOMS and (unseen := argument_at(self._source, match.end())):
                self._gap, self._at = max(self._gap, token != r"\vphantom"), unseen[1]
                continue
            elif token not in _ONLY_TYPOGRAPHY:
                return token
            self._at = match.end()
        return ""

    def _take(self) -> str:
        token = self._peek()
        self._at += len(token)
        self._gap = 0
        # The space in "\lambda w" only ends the name.
        ends_name = token[1:].isalpha() and token[0] == "\\"
        if ends_name and re.match(r" [\w\\(]", self._source[self._at : self._at + 2]):
            self._at += 1
        return token

    def _grid(self) -> forms.Grid:
        grid = [[self._row()]]
        while (token := self._peek()) == "&" or token.startswith("\\\\"):
            if self._take() != "&":
                grid.append([])
            grid[-1].append(self._row())
            if len(grid) > MAX_ROWS or len(grid[-1]) > MAX_COLUMNS:
                raise Unsupported
        return grid[:-1] if len(grid) > 1 and not any(grid[-1]) else grid

    def _braced_grid(self) -> forms.Grid:
        opening, grid, closing = self._take(), self._grid(), self._take()
        if (opening, closing) != ("{", "}"):
            raise Unsupported
        return grid

    def _row(self, until: str = "") -> list[Atom]:
        atoms: list[Atom] = []
        opened: list[int] = []
        while (token := self._peek()) not in (*_ENDS, until) and not token.startswith("\\\\"):
            gap = self._gap
            if token in ("^", "_"):
                self._add_scripts(atoms)
            elif token in _INFIXES and not opened:
                self._take()
                return [self._infix(token, atoms, until)]
            elif token in (r"\left", r"\right"):
                self._take()
                sign = symbol(self._take() or "\\").box.text
                sign = {".": "", "<": "⟨", ">": "⟩"}.get(sign, sign)
                self._bracket(atoms, opened, sign, gap, opens=token == r"\left")
            else:
                first, *rest = self._item()
                sign = first.box.text
                if first.kind == "mark" and not rest and sign in (*_OPENING, *_CLOSING, *_BARS):
                    opens = self._opens(atoms, opened, sign, token)
                    stands_apart = gap and self._source.startswith(" ", self._at)
                    if opens and token == "|" and stands_apart:  # as in P(y | x)
                        atoms.append(first._replace(gap=gap))
                    else:
                        self._bracket(atoms, opened, sign, gap, opens)
                else:
                    atoms += [first._replace(gap=max(gap, first.gap)), *rest]
        return [part._replace(kind="mark") if part.kind == "open" else part for part in atoms]

    def _infix(self, token: str, top: list[Atom], until: str) -> Atom:
        bottom = self._nested(lambda: self._row(until))
        if token == r"\choose":
            return forms.binomial(top, bottom, self._stacked)
        return forms.fraction(top, bottom, self._stacked, self._tight)

    def _add_scripts(self, atoms: list[Atom]) -> None:
        """Put the scripts on the last atom, or else to the left of the next, as in = {}^t A."""
        last, gap = atoms[-1] if atoms else atom("", "open"), self._gap
        is_set_apart = _TYPED_SPACE.search(self._source, max(0, self._at - 10), self._at)
        scripts = self._scripts()
        is_on_left = (
            last.kind == "open"
            or not last.box.width
            or (is_set_apart and last.kind not in ("sum", "function"))
            # A word or a letter can label a relation, as in \to^d and =^{def}.
            or (last.kind == "operator" and (gap or forms.is_left_script(last, scripts)))
        )
        if not is_on_left:
            atoms[-1] = forms.scripted(last, scripts, self._stacked)
            return
        if not last.box.width and last.kind != "open":
            atoms.pop()
        apart = int(bool(atoms) and atoms[-1].kind != "open")
        atoms.append(forms.scripted(atom("")._replace(gap=apart), scripts, self._stacked))
        self._gap = 0

    def _opens(self, atoms: list[Atom], opened: list[int], sign: str, token: str) -> bool:
        if sign not in _BARS or token in (r"\lvert", r"\lVert"):
            return sign not in _CLOSING
        return not (opened and opened[-1] < len(atoms) - 1 and atoms[opened[-1]].box.text == sign)

    def _bracket(
        self, atoms: list[Atom], opened: list[int], sign: str, gap: int, opens: bool
    ) -> None:
        """Add a bracket. A closing one gathers all since its partner into a group."""
        if opens:
            opened.append(len(atoms))
            atoms.append(atom(sign, "open")._replace(gap=gap))
            return
        # The bar in P(y|x) turns out to have no partner.
        while opened and sign in _CLOSING and atoms[opened[-1]].box.text in _BARS:
            opened.pop()
        if not opened:
            atoms.append(atom(sign, "mark")._replace(gap=gap))
            return
        start = opened.pop()
        left, *inside = atoms[start:]
        box = joined(inside, self._tight)
        if (left.box.text, sign) == ("{", "") and box.is_flat:
            sign = "}"  # on one line, nothing else shows where the cases end
        box = bracketed(left.box.text, box, sign)
        atoms[start:] = [Atom(box, "group" if sign and left.box.text else "phrase", left.gap)]

    def _scripts(self) -> dict[str, list[Atom]]:
        scripts = {}
        while (sign := self._peek()) in ("^", "_"):
            self._take()
            # TeX raises one character of x^10 or e^-z, but the author meant more.
            meant_more = _MORE_THAN_ONE.match(self._source, self._at)
            if sign in scripts or meant_more:
                raise Unsupported
            scripts[sign] = self._small_argument()
        return scripts

    def _small_argument(self) -> list[Atom]:
        """An argument that is set on one line and close together, as scripts are."""
        outside = self._stacked, self._tight
        self._stacked, self._tight = False, True
        atoms = self._argument()
        self._stacked, self._tight = outside
        return atoms

    def _argument(self) -> list[Atom]:
        token = self._peek()
        if token in ("(", "["):
            raise Unsupported
        if token[:1].isdigit():
            self._at += 1
            self._gap = 0
            return [atom(token[0])]
        return [part for part in self._item() if part.box.width]

    def _nested(self, read: Callable[[], list[Atom]]) -> list[Atom]:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise Unsupported
        atoms = read()
        self._depth -= 1
        return atoms

    def _item(self) -> list[Atom]:
        token = self._take()
        if token in (*_ENDS, "^", "_", "$"):
            raise Unsupported
        atoms = self._nested(lambda: self._until("}") if token == "{" else self._command(token))
        if any(len(part.box.rows) > 2 * MAX_ROWS for part in atoms):
            raise Unsupported
        return atoms or [atom("")]

    def _until(self, closing: str) -> list[Atom]:
        atoms = self._row(closing)
        if self._take() != closing:
            raise Unsupported
        return atoms

    def _command(self, token: str) -> list[Atom]:
        if token in (r"\frac", r"\dfrac", r"\cfrac", r"\tfrac"):
            return [forms.fraction(self._argument(), self._argument(), self._stacked, self._tight)]
        if token in (r"\binom", r"\dbinom", r"\tbinom"):
            return [forms.binomial(self._argument(), self._argument(), self._stacked)]
        if token == r"\sqrt":
            index = ""
            if self._peek().startswith("["):
                index = self._take()[1:] or joined(self._until("]"), tight=True).text
            return [forms.root(index, self._argument(), self._tight)]
        if token in ACCENTS:
            return [forms.accented(token, self._argument())]
        if token in ALPHABETS:
            return forms.lettered(self._argument(), ALPHABETS[token])
        if token in _SWITCHES:
            return forms.lettered(self._row(), _SWITCHES[token])
        if token in _WRAPPERS:
            return self._argument()
        if token in _ENCLOSING and self._peek() == "{":
            left, right = _ENCLOSING[token]
            return [Atom(bracketed(left, joined(self._argument(), self._tight), right), "group")]
        if token == r"\underline":
            return [forms.underlined(self._argument())]
        if token in (r"\underbrace", r"\overbrace"):
            content, sign = self._argument(), "_" if token == r"\underbrace" else "^"
            label = self._small_argument() if self._peek() == sign and self._take() else []
            return [forms.braced(content, sign, label, self._stacked)]
        if token in (r"\underset", r"\overset", r"\stackrel"):
            label, sign = self._small_argument(), "_" if token == r"\underset" else "^"
            return [forms.labelled(self._argument(), sign, label, self._stacked)]
        if token in ARROWS:
            arrow = atom(ARROWS[token], "operator")
            return [forms.labelled([arrow], "^", self._small_argument(), self._stacked)]
        if token == r"\substack":
            rows = forms.flat_rows(self._braced_grid())
            return [Atom(Box([", ".join(row.text for row in rows)]), "phrase")]
        if token in (r"\matrix", r"\pmatrix"):
            return [forms.environment(token[1:], self._braced_grid(), self._stacked)]
        if token in (r"\pmod", r"\tag"):
            inside = beside("mod " if token == r"\pmod" else "", joined(self._argument()))
            return [Atom(parenthesised(inside), "group", 3 if token == r"\tag" else 1)]
        if token in _WORDS:
            return [self._words()]
        if token in (r"\operatorname", r"\operatorname*"):
            return [Atom(joined(self._argument(), tight=True), "function")]
        if token == r"\begin":
            return [self._environment()]
        if token == r"\not":
            negated = unicodedata.normalize("NFC", symbol(self._take() or "\\").box.text + "\u0338")
            if len(negated) > 1:
                raise Unsupported
            return [atom(negated, "operator")]
        if token == r"\arg" and self._peek() in (r"\max", r"\min"):
            return [atom(f"arg {self._take()[1:]}", "function")]
        if token[0] == "[" and len(token) > 1:
            return [atom(token, "group")]
        return [symbol({"'": "′"}.get(token, token).replace("{,}", ","))]

    def _text(self) -> str:
        match = _TEXT.match(self._source, self._at)
        if not match:
            raise Unsupported
        self._at = match.end()
        parts = re.split(r"(?<!\\)\$([^$]+)\$", match[1])
        parts[::2] = [
            re.sub(r"\\(.)", r"\1", re.sub(r"~|\\[,;]", " ", part)) for part in parts[::2]
        ]
        parts[1::2] = [Reader(part, stacked=False).formula().text for part in parts[1::2]]
        return "".join(parts)

    def _words(self) -> Atom:
        typed = self._text()
        words = " ".join(typed.split())
        self._gap = int(typed[-1:].isspace())
        is_one = re.fullmatch(r"[^\W\d]\w*|\d+|\[[^\[\]]*\]", words)
        return Atom(Box([words]), "operand" if is_one else "phrase", int(typed[:1].isspace()))

    def _environment(self) -> Atom:
        name = self._text()
        columns = self._text() if name in ("array", "alignat", "alignat*", "alignedat") else ""
        grid = self._grid()
        if self._take() != r"\end" or self._text() != name:
            raise Unsupported
        if name == "array":
            return forms.array(columns, grid, self._stacked)
        return forms.environment(name.rstrip("*"), grid, self._stacked)
