"""A card's `plot` and a problem's values give a figure."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from string import ascii_uppercase

import numpy as np

from engine.expressions.evaluation import Values
from engine.expressions.values import describe, is_numeric
from quizapp.decks.card import Plot, PlotAxis, Series, Source
from quizapp.problems.compiling import CURVE_VARIABLE
from quizapp.problems.problem import ProblemError, UnfitError
from quizapp.problems.sampling import Sampler
from quizapp.render.cardtext import as_line, may_have_markup, one_line
from quizapp.render.figures import CLASS_SYMBOLS, COLOURS, Axis, Curve, Figure, Marks, Rule
from quizapp.render.figures.scales import round_range

MAX_POINTS = 1000
MAX_LABEL = 60
LARGEST = 1e12
_NARROWEST = 1e-9
_SAMPLES = 121


class Sketch:
    """All of a figure but its curves of x, which are slow to trace and suit any values.

    Making one raises UnfitError for values that cannot be shown, so that others are drawn.
    """

    def __init__(self, plot: Plot, sampler: Sampler, values: Values, fill: Callable[[str], str]):
        self._plot, self._sampler, self._values = plot, sampler, values
        self._labels = {label: _plain(fill(label)) for label in plot.labels}
        if any(len(label) > MAX_LABEL for label in self._labels.values()):
            message = f"A label in a plot has at most {MAX_LABEL} characters. Shorten it."
            raise ProblemError(message, plot.line)
        self._joined = {series: self._pairs(series) for series in plot.curves if series.x}
        self._marks = list(self._all_marks())
        self._rules = [self._rule(series) for series in plot.lines]
        self._ends = {"x": self._given_ends(plot.x), "y": self._given_ends(plot.y)}
        for name, axis in (("x", plot.x), ("y", plot.y)):
            self._check_inside(name, axis)

    def figure(self) -> Figure:
        plot = self._plot
        across = self._axis("x", plot.x, [x for xs, _ in self._joined.values() for x in xs])
        paths = [self._joined.get(series) or self._traced(series, across) for series in plot.curves]
        up = self._axis("y", plot.y, [y for _, ys in paths for y in ys if not math.isnan(y)])
        curves = []
        for n, (series, (xs, ys)) in enumerate(zip(plot.curves, paths, strict=True)):
            if not series.x:
                xs, ys = _without_poles(xs, ys, up)
            letter = ascii_uppercase[n] if len(paths) > 1 else ""
            ink = COLOURS[(n + 2) % len(COLOURS)]  # points start from the first colour
            curves.append(
                Curve(tuple(xs), tuple(ys), self._labels[series.label], ink, False, letter)
            )
        return Figure(across, up, (*curves, *self._marks, *self._rules), grid=True)

    def _numbers(self, source: Source | None) -> list[float]:
        assert source
        expression = self._sampler.compiled.plotted[source]
        value = self._sampler.compute(expression, self._values)
        if not is_numeric(value) or np.ndim(value) > 1:
            raise expression.fault(f"This must be a number or a vector, not {describe(value)}.")
        numbers = np.atleast_1d(value).astype(float)
        if len(numbers) > MAX_POINTS:
            raise expression.fault(f"A plot takes at most {MAX_POINTS:,} points in each entry.")
        if (np.abs(numbers) > LARGEST).any():
            raise UnfitError(f"{expression.quoted} is too large to plot.", source.line)
        return list(numbers.tolist())

    def _number(self, source: Source) -> float:
        self._sampler.number(self._sampler.compiled.plotted[source], self._values)
        return self._numbers(source)[0]

    def _pairs(self, series: Series) -> tuple[list[float], list[float]]:
        """One number goes with every item of the other vector."""
        assert series.y
        xs, ys = self._numbers(series.x), self._numbers(series.y)
        if len(xs) != len(ys) and 1 not in (len(xs), len(ys)):
            message = f"`x` has {len(xs)} items and `y` has {len(ys)}. Make them the same length."
            raise ProblemError(message, series.y.line)
        across, up = np.broadcast_arrays(xs, ys)
        return across.tolist(), up.tolist()

    def _all_marks(self) -> Iterator[Marks]:
        styles = zip(CLASS_SYMBOLS, COLOURS, strict=True)
        for series in self._plot.points:
            xs, ys = self._pairs(series)
            for label, rows in self._groups(series, len(xs)).items():
                if not (style := next(styles, None)):
                    message = (
                        f"A plot has {len(CLASS_SYMBOLS)} symbols for points. Use fewer classes."
                    )
                    raise ProblemError(message, self._plot.line)
                if rows:
                    across, up = (tuple(values[row] for row in rows) for values in (xs, ys))
                    yield Marks(across, up, style[0], label, style[1])

    def _groups(self, series: Series, count: int) -> dict[str, list[int]]:
        """The rows under each entry of the legend."""
        label = self._labels[series.label]
        if not series.classes:
            return {label: list(range(count))}
        expression = self._sampler.compiled.plotted[series.classes]
        words = self._sampler.compute(expression, self._values)
        if isinstance(words, tuple) and all(isinstance(word, str) for word in words):
            classes = [f"{label} {_plain(word)}".strip() for word in words]
            order = sorted(classes)
        else:
            numbers = self._numbers(series.classes)
            # 0 and 1 keep their symbols even when one of them is absent.
            kinds = [0, 1] if set(numbers) <= {0, 1} else sorted(set(numbers))
            classes, order = (
                [f"{label or 'class'} {n:g}" for n in each] for each in (numbers, kinds)
            )
        if len(classes) != count:
            raise expression.fault(f"There are {count} points, but this has {len(classes)} items.")
        groups: dict[str, list[int]] = {name: [] for name in order}
        for row, name in enumerate(classes):
            groups[name].append(row)
        return groups

    def _rule(self, series: Series) -> Rule:
        source = series.x or series.y
        assert source
        return Rule("x" if series.x else "y", self._number(source), self._labels[series.label])

    def _given_ends(self, axis: PlotAxis) -> tuple[float, float]:
        low = self._number(axis.low) if axis.low else -math.inf
        high = self._number(axis.high) if axis.high else math.inf
        if axis.low and axis.high and _is_narrow(low, high):
            message = f"`from` is {low:g} and `to` is {high:g}. Put `to` well above `from`."
            raise UnfitError(message, axis.low.line)
        return low, high

    def _fixed(self, name: str) -> list[float]:
        """Where the points and lines are on this axis."""
        places = [rule.at for rule in self._rules if rule.axis == name]
        return places + [at for marks in self._marks for at in getattr(marks, name)]

    def _check_inside(self, name: str, axis: PlotAxis) -> None:
        low, high = self._ends[name]
        for at in self._fixed(name):
            if not low - _NARROWEST <= at <= high + _NARROWEST:
                end = axis.low if at < low else axis.high
                assert end
                raise UnfitError(
                    f"A point or line is beyond this end of the {name} axis.", end.line
                )

    def _axis(self, name: str, axis: PlotAxis, on_curves: list[float]) -> Axis:
        low, high = self._ends[name]
        seen = [at for at in (*self._fixed(name), *on_curves) if low <= at <= high]
        seen += [end for end in (low, high) if math.isfinite(end)]
        least, most = round_range(min(seen, default=0), max(seen, default=1))
        return Axis(
            self._labels[axis.label], low if axis.low else least, high if axis.high else most
        )

    def _traced(self, series: Series, across: Axis) -> tuple[list[float], list[float]]:
        """One x at a time, so that any function will do, with nan wherever it is undefined."""
        assert series.y
        expression = self._sampler.compiled.traced[series.y]
        xs, ys = np.linspace(across.low, across.high, _SAMPLES).tolist(), []
        for x in xs:
            try:
                y = self._sampler.number(expression, {**self._values, CURVE_VARIABLE: x})
            except UnfitError:
                y = math.nan
            ys.append(float(y) if abs(y) <= LARGEST else math.nan)
        return xs, ys


def unseen_curves(plot: Plot, figure: Figure) -> list[Source]:
    curves = [layer for layer in figure.layers if isinstance(layer, Curve)]
    pairs = zip(plot.curves, curves, strict=True)
    return [series.y for series, curve in pairs if series.y and not _is_in_view(curve, figure)]


def _is_in_view(curve: Curve, figure: Figure) -> bool:
    defined = ~np.isnan(curve.y)
    return bool(defined.any()) and all(
        np.array(values)[defined].max() >= axis.low and np.array(values)[defined].min() <= axis.high
        for values, axis in ((curve.x, figure.x), (curve.y, figure.y))
    )


def _is_narrow(low: float, high: float) -> bool:
    return high - low <= _NARROWEST * max(abs(low), abs(high), 1e-3)


def _without_poles(xs: list[float], ys: list[float], up: Axis) -> tuple[list[float], list[float]]:
    """A gap wherever one step leaps the whole figure, as 1/x does at 0."""
    pairs = pairwise(ys)
    leaps = [n for n, pair in enumerate(pairs, 1) if min(pair) < up.low and max(pair) > up.high]
    return np.insert(xs, leaps, math.nan).tolist(), np.insert(ys, leaps, math.nan).tolist()


def _plain(label: str) -> str:
    return as_line(label, 10 * MAX_LABEL) if may_have_markup(label) else one_line(label)
