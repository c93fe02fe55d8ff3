"""The home screen: every deck, with today's counts."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from quizapp.cardtext import printable
from quizapp.core.library import Library
from quizapp.core.overview import overview
from quizapp.core.wording import plural
from quizapp.tui.deck_list import DeckList
from quizapp.tui.keys import bind
from quizapp.tui.page import Page


class HomeScreen(Page):
    DEFAULT_CSS = "HomeScreen #advice { margin: 1 1 0 1; height: auto; max-height: 5; }"
    BINDINGS = [
        bind("enter,space", "study", "study the chosen deck"),
        bind("up,k", "move(-1)", "choose a deck", shown="↑ ↓, k j"),
        bind("down,j", "move(1)"),
        bind("pageup", "move(-10)"),
        bind("pagedown", "move(10)"),
        bind("p", "practise", "practise its problems; the schedule does not move"),
        bind("w", "practise(True)", "practise, favouring your weakest problems"),
        bind("c", "practise(False, True)", "cram all its cards; the schedule does not move"),
    ]

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._decks = DeckList()
        self._advice = Static(id="advice")
        self._was_left = False
        self._load()

    def compose_body(self) -> ComposeResult:
        yield self._decks
        yield self._advice

    def on_mount(self) -> None:
        self._advise()
        self.show_keys([("enter", "study"), ("p", "practise"), ("q", "quit")])

    def on_screen_suspend(self) -> None:
        self._was_left = True

    def on_screen_resume(self) -> None:
        if self._was_left:
            with self.telling_errors():
                self._load()
                self._advise()

    def _load(self) -> None:
        rows = overview(self._library)
        new, review, again = rows[0].counts
        self.show_title("quizapp", f"today: {new} new · {review + again} due")
        self._decks.show(rows)

    def _advise(self) -> None:
        row = self._decks.chosen
        if row.findings:
            advice = f"! {plural(len(row.findings), 'error')}; `quizapp check` lists them. "
            advice += f"The other cards can be studied.\n{row.findings[0]}"
        elif self._library.history.end().seq == 0:
            advice = "New here? Press Enter to start studying. ↑ and ↓ choose a deck."
        else:
            advice = "" if any(row.counts) else "Done for today. Press p to practise."
        self._advice.update(Content(printable(advice)))

    def action_move(self, by: int) -> None:
        self._decks.move(by)
        self.show_notice("")
        self._advise()

    async def action_study(self) -> None:
        from quizapp.core.study import StudySession
        from quizapp.tui.study import StudyScreen

        with self.telling_errors():
            session = StudySession(self._library, self._decks.chosen.names, self.app.random)
            await self.app.push_screen(StudyScreen(session))

    async def action_practise(self, weakest: bool = False, cram: bool = False) -> None:
        from quizapp.core.practice import PracticeSession, pick_cards
        from quizapp.tui.practice import PracticeScreen

        with self.telling_errors():
            cards = pick_cards(self._library, self._decks.chosen.names, cram=cram)
            session = PracticeSession(self._library, cards, self.app.random, weakest=weakest)
            await self.app.push_screen(PracticeScreen(session))
