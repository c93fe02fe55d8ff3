"""The list of decks on the home screen."""

from textual.content import Content
from textual.geometry import clamp
from textual.widget import Widget

from quizapp.cardtext import one_line
from quizapp.core.overview import Row

_NUMBERS = "{:>7}{:>7}{:>9} "


class DeckList(Widget):
    """Draws only the rows in view, under a fixed heading."""

    DEFAULT_CSS = "DeckList { height: 1fr; max-width: 100; padding: 0 1; text-wrap: nowrap; }"

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[Row] = []
        self._chosen = 0
        self._first = 0

    @property
    def chosen(self) -> Row:
        return self._rows[self._chosen]

    def show(self, rows: list[Row]) -> None:
        self._rows = rows
        self.move(0)

    def move(self, by: int) -> None:
        self._chosen = clamp(self._chosen + by, 0, len(self._rows) - 1)
        self.refresh()

    def render(self) -> Content:
        room = max(self.size.height - 1, 1)
        self._first = clamp(self._first, max(self._chosen - room + 1, 0), self._chosen)
        shown = range(self._first, min(self._first + room, len(self._rows)))
        hidden = (("↑", self._first), ("↓", len(self._rows) - shown.stop))
        more = "  ".join(f"{arrow} {rows} more" for arrow, rows in hidden if rows)
        heading = self._line(f"  {more}", "new", "due", "cards").stylize("$foreground-muted")
        return Content("\n").join([heading, *map(self._row, shown)])

    def _row(self, n: int) -> Content:
        row = self._rows[n]
        new, review, again = row.counts
        pointer = "›" if n == self._chosen else " "
        label = (
            f"{pointer} {'  ' * row.depth}{'! ' * bool(n and row.findings)}{one_line(row.label)}"
        )
        line = self._line(label, new or "·", review + again or "·", f"{row.size:,}")
        return line.stylize("bold on $primary 25%") if n == self._chosen else line

    def _line(self, label: str, *cells: object) -> Content:
        numbers = _NUMBERS.format(*cells)
        room = max(self.size.width - len(numbers), 1)
        return Content(label).truncate(room, ellipsis=True, pad=True) + numbers
