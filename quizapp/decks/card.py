"""A card as its author wrote it. Expressions are still text here."""

import re
from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from quizapp.decks import cloze

AskedKind = Literal["plain", "cloze", "choice", "select", "text", "number", "formula"]
CardKind = Literal[AskedKind, "parts"]

# The names of a card's faces. Cloze deletion 1 is FRONT, and deletion N is "cN".
FRONT = ""
REVERSE = "reverse"

# The innermost braces, so that \frac{{{a}}}{2} and {{c1::{{a}}}} both work.
PLACEHOLDER = re.compile(r"\{\{(?![cC]\d[\d,]*::)([^{}\\]+)\}\}")
_LISTS_OF_TEXTS = ("wordings", "choices", "answers", "accept", "rows", "columns")


class Source(Struct, frozen=True, array_like=True):
    """An expression, and the line of the deck that it is on."""

    text: str
    line: int = 0


class Binding(Struct, frozen=True, array_like=True):
    """A name and its expression. A step also `says` what it is for."""

    name: str
    value: Source
    says: str = ""


class KnownFormula(Struct, frozen=True):
    """A standard formula of the deck's subject, which `check` holds its cards to."""

    names: tuple[str, ...]
    formula: Source
    given: tuple[Binding, ...] = ()


class Scope(Struct, frozen=True, omit_defaults=True):
    """What a deck declares for all of its cards."""

    define: tuple[Binding, ...] = ()  # each named as it is written, such as H(q)
    data: tuple[Binding, ...] = ()  # each with the path of its table, from `folder`
    folder: str = ""
    notation: tuple[tuple[str, tuple[str, ...]], ...] = ()  # a variable, and its other names
    formulas: tuple[KnownFormula, ...] = ()


NO_SCOPE = Scope()


class Mistake(Struct, frozen=True, array_like=True):
    """A wrong method, and what to tell a student who used it."""

    value: Source
    says: str


class Option(Struct, frozen=True, omit_defaults=True):
    """A choice that is right if it `holds`, or that `says` why it is right or wrong."""

    text: str
    holds: Source | None = None
    says: str = ""


class PlotAxis(Struct, frozen=True, omit_defaults=True):
    """An end that is not given is found from what is plotted."""

    label: str = ""
    low: Source | None = None
    high: Source | None = None


class Series(Struct, frozen=True, omit_defaults=True):
    """One entry of a plot's `curves`, `points` or `lines`."""

    x: Source | None = None
    y: Source | None = None
    classes: Source | None = None
    label: str = ""


class Plot(Struct, frozen=True, omit_defaults=True):
    x: PlotAxis = PlotAxis()
    y: PlotAxis = PlotAxis()
    curves: tuple[Series, ...] = ()
    points: tuple[Series, ...] = ()
    lines: tuple[Series, ...] = ()
    line: int = 0

    @property
    def labels(self) -> list[str]:
        series = (*self.curves, *self.points, *self.lines)
        return [self.x.label, self.y.label, *(each.label for each in series)]


class Card(Struct, frozen=True, omit_defaults=True):
    """An entry of a deck, or of a card's `parts`."""

    question: str
    answer: str = ""
    id: str = ""
    tags: tuple[str, ...] = ()
    explain: str = ""
    reverse: bool = False
    choices: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()  # those of the choices that are more than a text
    answers: tuple[str, ...] = ()  # the right choices, where `answer` lists them
    select: str = ""
    keep_order: bool = False
    typed: bool = False
    accept: tuple[str, ...] = ()
    wordings: tuple[str, ...] = ()
    given: tuple[Binding, ...] = ()
    require: tuple[Source, ...] = ()
    steps: tuple[Binding, ...] = ()
    number: Source | None = None
    decimals: int | None = None
    tolerance: Source | None = None
    rows: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    formula: Source | None = None
    hint: str = ""
    mistakes: tuple[Mistake, ...] = ()
    verify: tuple[Source, ...] = ()
    meant: tuple[str, ...] = ()
    plot: Plot | None = None
    needs: tuple[str, ...] = ()
    is_lesson: bool = False  # then `question` is its text, and it is read and never asked
    parts: tuple["Card", ...] = ()
    preambles: tuple[str, ...] = ()  # what is in view above a part, for each wording of its stem
    other_steps: tuple[str, ...] = ()  # those that a part knows, but leaves to other parts to work
    scope: Scope = NO_SCOPE
    line: int = 0

    @property
    def kind(self) -> CardKind:
        if self.parts:
            return "parts" if any(part.kind != "plain" for part in self.parts) else "plain"
        if self.number:
            return "number"
        if self.formula:
            return "formula"
        if self.choices:
            return "select" if self.select else "choice"
        if self.typed:
            return "text"
        return "cloze" if cloze.numbers(self.question) else "plain"

    @property
    def texts(self) -> list[str]:
        """Every text that may hold {{placeholders}}, but for plot labels and what mistakes say."""
        asked = [self.question, *self.wordings]
        choices = [*self.choices, *(option.says for option in self.options)]
        headings = [*self.rows, *self.columns]
        return [*asked, self.answer, *choices, *self.accept, *headings, self.hint, self.explain]

    def rewritten(self, change: Callable[[str], str]) -> "Card":
        """With each of its `texts` changed, and those of its parts."""
        return replace(
            self,
            question=change(self.question),
            answer=change(self.answer),
            explain=change(self.explain),
            hint=change(self.hint),
            **{name: tuple(map(change, getattr(self, name))) for name in _LISTS_OF_TEXTS},
            options=tuple(Option(change(o.text), o.holds, change(o.says)) for o in self.options),
            parts=tuple(part.rewritten(change) for part in self.parts),
        )

    @property
    def conditions(self) -> list[Source]:
        """What each choice `holds`, on a card whose key is computed."""
        return [option.holds for option in self.options if option.holds]

    @property
    def written_answer(self) -> str:
        """The answer as it stands in the deck, before any numbers are drawn."""
        if self.parts:
            return "\n".join(f"{part.question} {part.written_answer}" for part in self.parts)
        if self.conditions:
            return "; ".join(f"{o.text} if {o.holds.text}" for o in self.options if o.holds)
        computed = self.number or self.formula
        return computed.text if computed else self.answer

    @property
    def computes(self) -> bool:
        """Whether anything that the student sees is worked out. `verify` alone changes nothing."""
        if self.number or self.formula or self.steps or self.plot or self.conditions:
            return True
        if self.parts:
            return bool(self.given) or any(part.given or part.computes for part in self.parts)
        return bool(self.given) and any(map(PLACEHOLDER.search, self.texts))

    @property
    def lesson(self) -> str:
        return self.question if self.is_lesson else ""

    @property
    def faces(self) -> tuple[str, ...]:
        """The ways in which this card is asked. Each has a schedule of its own."""
        if self.is_lesson:
            return ()
        if self.kind == "cloze":
            return tuple(FRONT if n == 1 else f"c{n}" for n in cloze.numbers(self.question))
        return (FRONT, REVERSE) if self.reverse else (FRONT,)

    def sides(self, face: str) -> tuple[str, str]:
        """The question and the answer of one face, before any numbers are drawn."""
        if face == REVERSE:
            return self.answer, self.question
        if self.kind == "cloze":
            number = cloze_number(face)
            return cloze.blanked(self.question, number), cloze.hidden(self.question, number)
        return self.question, self.written_answer


def cloze_number(face: str) -> int:
    return int(face[1:] or 1)
