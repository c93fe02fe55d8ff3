"""The widget that shows card text."""

from textual.content import Content
from textual.widgets import Static

from quizapp.cardtext import printable


class CardText(Static):
    def __init__(self, text: str = "", *, id: str | None = None, classes: str | None = None):
        super().__init__(Content(printable(text)), id=id, classes=classes)

    def show(self, text: str) -> None:
        self.update(Content(printable(text)))
