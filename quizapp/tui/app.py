"""The application: its themes, and the keys that work everywhere."""

from random import Random

from textual.app import App
from textual.binding import Binding
from textual.screen import Screen

from quizapp.core.library import Library


class QuizApp(App[None]):
    TITLE = "quizapp"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None
    BINDINGS = [
        Binding("ctrl+t", "switch_theme", "light or dark theme", priority=True),
        Binding("ctrl+c", "quit", "quit", priority=True),
    ]

    def __init__(self, library: Library, random: Random | None = None) -> None:
        super().__init__()
        self.library = library
        self.random = random or Random()
        self.theme = f"textual-{library.settings.theme}"
        self._first: Screen[None] | None = None

    def open(self, screen: Screen[None]) -> None:
        """Go to a screen or, before the app runs, choose the one that it starts on."""
        if self._first is None:
            self._first = screen
        else:
            self.push_screen(screen)

    def get_default_screen(self) -> Screen[None]:
        assert self._first, "call `open` before running the app"
        return self._first

    def action_switch_theme(self) -> None:
        self.theme = "textual-light" if self.current_theme.dark else "textual-dark"
