"""Where the student types, with how the input is read beneath it."""

from asyncio import Event
from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Static

from quizapp.cardtext import one_line

MAX_TYPED = 1000


class _Field(Input):
    def replace(self, text: str, start: int, end: int) -> None:
        # All typing and pasting comes through here, and a paste can hold escape characters.
        super().replace("".join(c if c.isprintable() else " " for c in text), start, end)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        is_help = character == "?" and not self.value
        return not is_help and super().check_consume_key(key, character)


class AnswerField(Widget):
    DEFAULT_CSS = """
    AnswerField {
        layout: grid; grid-size: 2 2; grid-columns: 2 1fr; height: 2;
        Input, Input:focus { background: $foreground 8%; background-tint: transparent; }
        Static { text-wrap: nowrap; text-overflow: ellipsis; }
    }
    """

    def __init__(self, read_as: Callable[[str], str], *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._read_as = read_as
        self.input = _Field(compact=True, max_length=MAX_TYPED, select_on_focus=False)
        self.input.cursor_blink = False
        self._reading = Static(classes="faint")

    def compose(self) -> ComposeResult:
        yield Static(Content.styled(">", "bold"))
        yield self.input
        yield Static()
        yield self._reading

    def on_input_changed(self) -> None:
        reading = self._read_as(self.input.value)
        self._reading.update(Content(reading and f"read as {one_line(reading)}"), layout=False)

    async def typed(self) -> str:
        """The text, once the keys pressed so far have reached it."""
        arrived = Event()
        if self.input.call_later(arrived.set):
            await arrived.wait()
        return self.input.value
