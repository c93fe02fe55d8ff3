"""The keys for answering and grading cards, shared by study and practice."""

from collections.abc import Callable
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import clamp

from quizapp.core.study.attempt import Attempt
from quizapp.core.study.lessons import lessons_of
from quizapp.core.study.session import NotFetched, Session
from quizapp.render.cardtext import images
from quizapp.scheduling.schedule import Grade
from quizapp.tui.keys import bind, move_bindings
from quizapp.tui.screens.page import Page
from quizapp.tui.widgets.attempt_view import AttemptView
from quizapp.tui.widgets.bars import Hint

AnySession = TypeVar("AnySession", bound=Session)


class AskingScreen(Page, Generic[AnySession]):
    BINDINGS = [
        bind("space", "reveal", "show the answer; or tick an option"),
        bind("enter", "enter", "submit; then accept the proposed grade"),
        bind("1", "number(1)", "grade Again, Hard, Good, Easy; or pick an option", shown="1 2 3 4"),
        *(bind(str(n), f"number({n})") for n in range(2, 10)),
        bind("0", "number(0)", "none of the options, where any may be right"),
        bind("tab", "walk", "go through a problem step by step; or the next cell"),
        bind("shift+tab", "cell(-1)"),
        bind("ctrl+y", "hint", "show the card's hint, which proposes Hard"),
        bind("ctrl+r,ctrl+g", "give_up", "give up and reveal the answer"),
        bind("ctrl+p,f4", "lesson", "read the card's lesson again"),
        bind("ctrl+l", "lab", "once it is answered, explore the card's topic in the lab"),
        bind("o,ctrl+o", "images", "open the card's images"),
        bind("ctrl+z", "undo", "undo, as far back as you like"),
        *move_bindings("scroll; or choose an option"),
    ]

    def __init__(self, session: AnySession) -> None:
        super().__init__()
        self.session = session
        self.view = AttemptView(self.shown)
        self._not_fetched = ""  # why there is no card, unless they have run out

    def compose_body(self) -> ComposeResult:
        yield self.view

    def on_mount(self) -> None:
        self.show()

    async def get_ready(self) -> None:
        await self.view.complete()

    def show(self) -> None:
        session = self.session
        self.show_notice("\n".join(filter(None, [*session.notices, self._not_fetched])))
        session.notices.clear()
        if self._not_fetched:
            self.view.show_text("Your progress is saved, but the next card could not be read.")
            self.show_keys([("enter", "try again"), self.leave_hint])
            return
        self.show_heading()
        if session.attempt:
            self.view.show(session.attempt)
            self.show_keys(self.hints(session.attempt), self._grades(session.attempt))
        else:
            self.show_end()

    def ignores_typing(self) -> bool:
        return self.session.attempt is not None and not self.view.input.is_typing

    def takes_letter(self, key: str) -> bool:
        return key == "o" and self.shown is not None and _shows_images(self.shown)

    @property
    def shown(self) -> Attempt | None:
        return self.session.attempt

    def show_heading(self) -> None:
        raise NotImplementedError

    def show_end(self) -> None:
        raise NotImplementedError

    def grade_note(self, grade: Grade) -> str:
        return ""

    def hints(self, attempt: Attempt) -> list[Hint]:
        if attempt.proposed:
            hints = [("enter", f"accept {attempt.proposed.label}"), ("1-4", "override")]
        elif attempt.is_answered:
            hints = [("1-4", "grade how well you knew it")]
        elif attempt.part.is_marked:
            submit = [] if attempt.part.kind == "choice" else [("enter", "submit")]
            step = "show formula" if attempt.walkthrough else "step by step"
            walk = [("tab", step)] if attempt.can_walk else []
            hints = [*self.view.input.hints(), *submit, *walk, ("ctrl+r", "give up")]
        else:
            hints = [("space", "show answer")]
        if attempt.can_hint:
            hints.append(("ctrl+y", "hint"))
        if _shows_images(attempt):
            hints.append(("ctrl+o" if self.view.input.is_typing else "o", "image"))
        if attempt.face.card.needs:
            hints.append(("ctrl+p", "lesson"))
        if attempt.lab_view:
            hints.append(("ctrl+l", "lab"))
        if self.session.can_undo:
            hints.append(("ctrl+z", "undo"))
        return [*hints, self.leave_hint]

    def _grades(self, attempt: Attempt) -> Content | None:
        if not attempt.is_answered:
            return None
        labels = []
        for grade in Grade:
            name = f"{grade.value} {grade.label}"
            label = Content.assemble((name, "bold"), (self.grade_note(grade), "$foreground-muted"))
            if grade == attempt.proposed:
                label = Content.assemble("[", label, "]").stylize("on $primary 30%")
            labels.append(label)
        spare = self.bar_width - sum(label.cell_length for label in labels)
        return Content(" " * clamp(spare // (len(labels) - 1), 1, 4)).join(labels)

    def save(self, change: Callable[[], None]) -> None:
        """Make a change to the history, and stay on this card if it cannot be saved."""
        if self.try_to_save(lambda: self._fetching(change)):
            self.show()

    def move_on(self, step: Callable[[], None]) -> None:
        """Take a step to another card that records nothing."""
        self._fetching(step)
        self.show()

    def _fetching(self, step: Callable[[], None]) -> None:
        try:
            step()
            self._not_fetched = ""
        except NotFetched as error:
            self._not_fetched = str(error)

    def action_reveal(self) -> None:
        attempt = self.session.attempt
        if attempt and not attempt.part.is_marked:
            self.action_give_up()
        elif attempt and not attempt.is_answered:
            self.view.input.toggle()

    def action_hint(self) -> None:
        attempt = self.session.attempt
        if attempt and attempt.can_hint:
            attempt.ask_for_hint()
            self.show()

    def action_give_up(self) -> None:
        attempt = self.session.attempt
        if attempt and not attempt.is_answered:
            attempt.reveal()
            self.show()

    async def action_enter(self) -> None:
        attempt = self.session.attempt
        if attempt is None:
            if self._not_fetched:
                self.move_on(self.session.ask)
        elif attempt.part.is_marked and not attempt.is_answered:
            await self.view.input.catch_up()
            if self.view.input.confirm():
                self._submit(attempt)
        elif attempt.proposed:
            self.action_number(attempt.proposed)
        elif attempt.is_answered:
            self.show_notice("Did you know it? Press 3 if so, and 1 if not.")
        else:
            self.action_reveal()

    def _submit(self, attempt: Attempt) -> None:
        entered = self.view.input.entered()
        if entered.strip():
            if attempt.submit(entered) and attempt.walkthrough:
                self.view.input.start()
            self.show()

    def action_number(self, number: int) -> None:
        attempt = self.session.attempt
        if attempt and not attempt.is_answered and self.view.input.pick(number):
            self._submit(attempt)
        elif attempt and attempt.is_answered and 1 <= number <= len(Grade):
            self.save(lambda: self.session.grade(Grade(number)))

    async def action_walk(self) -> None:
        attempt = self.session.attempt
        if attempt and attempt.can_walk:
            if not attempt.walkthrough:
                self.view.input.start()
            attempt.walk()
            self.show()
        else:
            await self.action_cell(1)

    async def action_cell(self, by: int) -> None:
        await self.view.input.catch_up()
        self.view.input.advance(by)

    async def action_lesson(self) -> None:
        from quizapp.tui.screens.lessons import LessonScreen

        if self.shown and (lessons := lessons_of(self.session.library, self.shown.face)):
            await self.app.push_screen(LessonScreen(lessons))
        else:
            self.show_notice("This card has no lesson.")

    async def action_lab(self) -> None:
        if self.shown and (view := self.shown.lab_view):
            from quizapp.tui.screens.lab import LabScreen

            await self.app.push_screen(LabScreen(view))

    def action_images(self) -> None:
        from quizapp.tui.external import view_images

        if attempt := self.shown:
            view_images(self.app, attempt.face, _texts_shown(attempt))

    def action_undo(self) -> None:
        if self.session.can_undo:
            self.save(self.session.undo)
        else:
            self.tell_nothing_to_undo()

    async def action_move(self, by: int) -> None:
        await self.view.input.catch_up()
        self.view.move(by)

    def action_page(self, by: int) -> None:
        self.view.page(by)


def _shows_images(attempt: Attempt) -> bool:
    return any(map(images, _texts_shown(attempt)))


def _texts_shown(attempt: Attempt) -> list[str]:
    problem = attempt.problem
    back = [problem.answer, problem.explain] if attempt.is_answered else []
    return [problem.question, *problem.choices, attempt.hint, *back]
