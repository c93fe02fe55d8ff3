"""The form that edits, moves or deletes a card."""

from collections.abc import Callable

from msgspec.structs import replace

from quizapp.core.editing import card_changes
from quizapp.core.editing.change import Change
from quizapp.core.library.library import Library
from quizapp.scheduling.face import Face
from quizapp.tui.external import edit
from quizapp.tui.keys import bind
from quizapp.tui.screens.card_form import CardFormScreen
from quizapp.tui.widgets.bars import Hint


class EditScreen(CardFormScreen):
    HEADING = "Edit the card · change Deck to move it"
    BINDINGS = [
        bind("ctrl+e,f2", "editor", "open it in your editor, which shows all its keys"),
        bind("ctrl+d", "delete", "delete the card"),
    ]

    def __init__(
        self, library: Library, face: Face, then: Callable[[Change | None, str], None]
    ) -> None:
        """`then` is given any change that can be undone, and what to tell the user."""
        if face.card.is_lesson:  # as it is shown, it lacks its heading
            whole = next(iter(library.needs.lessons([face.digest])), face)
            face = replace(face, card=whole.card)
        super().__init__(face.deck, face)
        self._edited, self._then = face, then

    def hints(self) -> list[Hint]:
        return [("ctrl+e", "editor"), self.leave_hint, ("ctrl+d", "delete")]

    @property
    def is_changed(self) -> bool:
        is_settled = bool(self._meant)
        return super().is_changed or is_settled or self.deck != self._edited.deck

    async def save(self) -> None:
        if self.is_changed:
            library = self.app.library
            await self._finish(card_changes.edit(library, self._edited, self.filled, self.deck))
        else:
            await self.app.pop_screen()

    async def action_delete(self) -> None:
        await self._finish(card_changes.delete(self.app.library, self._edited))

    async def action_editor(self) -> None:
        if self.may_discard("Ctrl+E"):
            self._then(None, edit(self.app, self._edited))
            await self.app.pop_screen()

    async def _finish(self, change: Change) -> None:
        self.app.changes.append(change)
        self._then(change, change.told)
        await self.app.pop_screen()
