"""Renaming a deck, or a folder of decks."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widgets import Static

from quizapp.core.editing import deck_changes
from quizapp.core.editing.change import Change
from quizapp.tui.keys import bind
from quizapp.tui.screens.page import Page
from quizapp.tui.widgets.field import Field
from quizapp.tui.widgets.short_form import OTHER_FIELD, ShortForm


class RenameScreen(Page):
    BINDINGS = [
        bind("enter,ctrl+s", "save", "rename it"),
        OTHER_FIELD,
    ]

    def __init__(
        self, name: str, title: str | None, name_stays: str, then: Callable[[Change], None]
    ) -> None:
        """A folder has no title. `name_stays` is the reason, if only the title can change."""
        super().__init__()
        self._old_name, self._has_title, self._then = name, title is not None, then
        self._name_field, self._title_field = Field(name), Field(title or "")
        self._old_title, self._name_stays = self._title_field.value, name_stays

    def compose_body(self) -> ComposeResult:
        name = ("Name", self._name_field, Static("of its file or folder; a / makes a folder"))
        rows = [] if self._name_stays else [name]
        if self._has_title:
            rows.append(("Title", self._title_field, Static("shown in place of the name")))
        yield ShortForm(self._name_stays or "Progress and the exam date are kept.", *rows)

    def on_mount(self) -> None:
        self.show_title(f"Rename · {self._old_name}")
        self.show_keys([("enter", "rename"), self.leave_hint])
        self.set_focus(self._title_field if self._name_stays else self._name_field)

    async def action_save(self) -> None:
        name = self._old_name if self._name_stays else (await self._name_field.typed()).strip()
        typed = await self._title_field.typed() if self._has_title else ""
        title = None if typed == self._old_title else typed.strip()
        if name != self._old_name or title is not None:
            self._then(deck_changes.rename(self.app.library, self._old_name, name, title))
        await self.action_leave()
