"""Finds code spans, mathematics, images and bold words in a stretch of prose.

Markdown's own rules would eat the stars of `x**2 + y**2` and the dollars of `$5 and $10`. These
are narrower: what is not clearly markup stays text.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

PieceKind = Literal["text", "code", "math", "display", "image", "stars"]


class Piece(NamedTuple):
    kind: PieceKind
    text: str  # without its delimiters; for an image, the target
    start: int
    end: int
    bold: bool = False
    alt: str = ""


_TOKEN = re.compile(
    r"`+|\$+|\*+|\\[\\$()\[\]]|\n(?:[ \t\r]*\n)?"
    r"|!\[(?P<alt>[^\[\]\n]*)\]\((?P<target><[^<>\n]+>|(?:[^()\n]|\([^()\n]*\))+)\)"
)
_CLOSER = {"$": "$", "$$": "$$", "\\(": "\\)", "\\[": "\\]"}
# Symbols and no words, as inside `$ f_n $`.
_SYMBOLS = re.compile(r" (?!.*[a-z]{2})(?!.*[A-Z]{3})(?!.*\w \w)[A-Za-z][\w ,()<>+*/'-]{0,40} ")
_BEFORE_BOLD = "([{\"'“‘«¿¡/—–-:|"
# From here up are the scripts that put no spaces between words.
_FIRST_UNSPACED = "\u2e80"


def scan(text: str, start: int, end: int) -> list[Piece]:
    """The pieces of text[start:end], with offsets into `text`."""
    found = []
    position = start
    bold = False
    for piece in _with_paired_stars(text, list(_markup(text, start, end))):
        if position < piece.start:
            found.append(Piece("text", text[position : piece.start], position, piece.start, bold))
        if piece.kind == "stars":
            bold = not bold
        else:
            found.append(piece._replace(bold=bold))
        position = piece.end
    if position < end:
        found.append(Piece("text", text[position:end], position, end))
    return found


def as_code(line: str) -> str:
    """The line as a code span, after its indentation."""
    code = line.lstrip(" \t")
    ticks = _ticks_around(code, 1)
    pad = " " if "`" in code else ""
    return f"{line.removesuffix(code)}{ticks}{pad}{code}{pad}{ticks}"


def as_fence(code: str, language: str = "") -> str:
    ticks = _ticks_around(code, 3)
    return f"{ticks}{language}\n{code}\n{ticks}"


def _ticks_around(code: str, least: int) -> str:
    """A run of backticks longer than any in the code."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])


def _markup(text: str, start: int, end: int) -> Iterator[Piece]:
    tokens = list(_TOKEN.finditer(text, start, end))
    position = start
    for token, closer in zip(tokens, _closers(tokens), strict=True):
        if token.start() >= position and (piece := _piece(text, token, closer)):
            yield piece
            position = piece.end


def _closers(tokens: list[re.Match[str]]) -> list[re.Match[str] | None]:
    """For each token, the next that could close it. One backward pass keeps the time linear."""
    in_line: dict[str, re.Match[str]] = {}
    in_paragraph: dict[str, re.Match[str]] = {}
    closers = []
    for token in reversed(tokens):
        sign = token[0]
        if sign[0] == "\n":
            in_line = {}
            if len(sign) > 1:
                in_paragraph = {}
        ahead = in_line if sign[0] == "`" else in_paragraph
        closers.append(ahead.get(_CLOSER.get(sign, sign)))
        ahead[sign] = token
    return closers[::-1]


def _piece(text: str, token: re.Match[str], closer: re.Match[str] | None) -> Piece | None:
    sign = token[0]
    start, end = token.span()
    if token["target"]:
        target = token["target"].partition(' "')[0].strip(" <>")
        return Piece("image", target, start, end, alt=token["alt"])
    if sign == "**":
        return Piece("stars", sign, start, end)
    if sign == "\\$" and text[end : end + 1].isdigit():
        return Piece("text", "$", start, end)
    if closer is None or not (sign[0] == "`" or sign in _CLOSER):
        return None
    inner = text[end : closer.start()]
    if not inner.strip():
        return None
    if sign[0] == "`":
        padded = inner[0] == inner[-1] == " "
        return Piece("code", inner[1:-1] if padded else inner, start, closer.end())
    if sign == "$" and not _is_math(
        text[start - 1 : start], inner, text[closer.end() : closer.end() + 3]
    ):
        return None
    return Piece("math" if sign in ("$", "\\(") else "display", inner, start, closer.end())


def _is_math(before: str, inner: str, following: str) -> bool:
    """Whether two dollar signs hold mathematics, rather than mark prices or shell variables."""
    if "`" in inner:
        return False
    after = following[:1]
    has_latex = bool(re.search(r"\\[A-Za-z]|\^|_\{", inner))
    if inner[0].isspace():
        is_equation = "=" in inner and not re.search("[a-z]{3}", inner)
        is_formula = has_latex or is_equation or _SYMBOLS.fullmatch(inner)
        return bool(is_formula) and inner[-1].isspace() and not _is_word(before + after)
    if inner[-1].isspace():
        return (has_latex or inner.rstrip().endswith("=")) and not (
            _is_word(after) or after == "\\"
        )
    if has_latex:
        return inner[0] == "\\" or not (after.isdigit() or inner[-1] in "(\\")
    if _is_word(before) or after.isdigit():
        return False
    if _is_word(after) or after in ("{", "("):
        return len(inner) == 1 and bool(re.match(r"(th|s)\b", following))  # the $n$th
    is_price = inner[0].isdigit() and "=" not in inner and re.search(" [a-z]{2,} ", inner)
    return not is_price and inner[0] not in ",.;)?@#\"'/" and inner[-1] not in '("/'


def _is_word(characters: str) -> bool:
    return any(c.isalnum() and c < _FIRST_UNSPACED for c in characters)


def _with_paired_stars(text: str, pieces: list[Piece]) -> list[Piece]:
    """Keep only the stars that open and close bold words."""
    paired = set()
    opener = None
    for piece in pieces:
        if piece.kind != "stars":
            continue
        if opener and _closes_bold(text, opener.end, piece):
            if "\n\n" not in text[opener.end : piece.start]:
                paired |= {opener.start, piece.start}
            opener = None
        elif _opens_bold(text, piece):
            opener = piece
        else:
            opener = opener if text[piece.end : piece.end + 1].isalnum() else None
    return [piece for piece in pieces if piece.kind != "stars" or piece.start in paired]


def _opens_bold(text: str, stars: Piece) -> bool:
    before = text[stars.start - 1 : stars.start] or " "
    after = text[stars.end : stars.end + 1] or " "
    at_word_start = before.isspace() or before in _BEFORE_BOLD or before >= _FIRST_UNSPACED
    return at_word_start and not after.isspace() and after not in "/),"


def _closes_bold(text: str, start: int, stars: Piece) -> bool:
    before = text[stars.start - 1]
    after = text[stars.end : stars.end + 2]
    if before.isspace() or before in "(/" or re.match(r"[-+.]?\d|\(", after):
        return False
    # Part of a word may be bold, as in **un**supervised.
    is_prefix = stars.start - start < 20 and text[start : stars.start].isalpha()
    return is_prefix or not _is_word(after[:1])
