"""The least that Textual can do: one Static, whose text a key swaps."""

from textual.app import App, ComposeResult
from textual.content import Content
from textual.widgets import Static


class Bare(App[None]):
    swaps = 0

    def compose(self) -> ComposeResult:
        yield Static(Content("Text 0"))

    def on_key(self) -> None:
        self.swaps += 1
        self.query_one(Static).update(Content(f"Text {self.swaps}"))


Bare().run()
