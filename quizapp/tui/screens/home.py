"""The home screen: every deck, with today's counts."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from quizapp.core.library.library import Library
from quizapp.core.plan.outlook import minutes_for, outlooks
from quizapp.core.study.overview import DeckSummary, overview
from quizapp.render.cardtext import printable
from quizapp.reports import outlook
from quizapp.tui.keys import bind, move_bindings
from quizapp.tui.screens.page import Page
from quizapp.tui.widgets.row_list import Cells, RowList
from quizapp.wording import plural

if TYPE_CHECKING:
    from quizapp.core.editing.change import Change

_NUMBERS = "{:>4} {:>7} {:>7}"
_FEWEST_LIST_ROWS = 18
_CHOOSE_FIRST = "Choose a deck or a folder first."


class HomeScreen(Page):
    """Each screen that it leads to is imported when it is opened, to keep start-up short."""

    DEFAULT_CSS = """
    HomeScreen > RowList { max-width: 100; }
    HomeScreen > #advice { margin: 0 1 1 1; height: auto; max-height: 7; max-width: 100; }
    """
    BINDINGS = [
        bind("enter,space", "study", "study the chosen deck"),
        *move_bindings("choose a deck", shown="↑ ↓, k j", letters=True, page_rows=10),
        bind("d", "date", "set its exam date, and your minutes a day"),
        bind("r", "ready", "how ready you are, and what to work on"),
        bind("i", "read", "read its lessons, and its formula sheet"),
        bind("t", "test_out", "know it already? a short quiz lets you skip ahead"),
        bind("u", "undo_test_out", "undo that: its untouched cards are new again"),
        bind("p", "practise", "practise its problems; the schedule does not move"),
        bind("w", "practise(True)", "practise, favouring your weakest problems"),
        bind("c", "practise(False, True)", "cram all its cards; the schedule does not move"),
        bind("b,slash", "browse", "browse and search its cards"),
        bind("a", "add", "add a card"),
        bind("e,f2", "rename", "rename it"),
        bind("ctrl+d,delete", "delete", "delete it"),
        bind("ctrl+z", "undo", "undo the last change to a deck or a card"),
        bind("s", "stats", "its statistics, and your commonest mistakes"),
        bind("x", "exam", "sit an exam on it"),
        bind("l", "lab", "open the lab"),
        bind("m", "relink", "match edited cards with the histories that were set aside"),
    ]

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._list = RowList(self._cells, _NUMBERS.format("due", "unseen", "cards"))
        self._advice = Static(id="advice")
        self._to_delete: tuple[str, ...] = ()  # the row that has been asked about
        self._is_painted = False  # until then, what is slow in a large collection is left out
        self._load()

    def compose_body(self) -> ComposeResult:
        yield from (self._advice, self._list)

    def on_mount(self) -> None:
        self._advise()
        self.call_after_refresh(self._fill_in)
        keys = (
            "enter study",
            "i lessons",
            "d date",
            "r ready?",
            "p practise",
            "x exam",
            "b browse",
            "l lab",
            "s stats",
            "q quit",
        )
        self.show_keys([(key, does) for key, does in map(str.split, keys)])

    def _fill_in(self) -> None:
        self._is_painted = True
        self._list.refresh()
        self._advise()

    def come_back(self) -> None:
        self._to_delete = ()
        self._load()
        self._advise()
        if self._library.notices:
            self.show_notice("")

    def show_notice(self, text: str) -> None:
        self._to_delete = ()  # a question that is no longer shown cannot be answered
        super().show_notice(text)

    @property
    def _row(self) -> DeckSummary:
        return self._rows[self._list.chosen]

    def _load(self) -> None:
        self._rows = overview(self._library)
        self._matches = self._library.events.count_waiting_matches()
        new, review, again = self._rows[0].counts
        self.show_title("quizapp", f"today: {new} new · {review + again} due")
        self._list.show(len(self._rows))
        # On a high terminal this keeps the keys near the list.
        self._list.styles.max_height = max(len(self._rows) + 2, _FEWEST_LIST_ROWS)

    def _cells(self, n: int) -> Cells:
        row = self._rows[n]
        due = (row.counts.review + row.counts.again or "·") if self._is_painted else ""
        flag = "! " if n and row.findings else ""
        unseen = f"{row.unseen:,}" if row.unseen else "·"
        label = f"{'  ' * row.depth}{flag}{row.label}"
        return label, _NUMBERS.format(due, unseen, f"{row.size:,}")

    def _advise(self) -> None:
        row = self._row
        if row.findings:
            advice = f"! {plural(len(row.findings), 'error')}; see `quizapp check`. "
            advice += f"The other cards can be studied.\n{row.findings[0]}"
        elif self._matches:
            cards = plural(self._matches, "edited card")
            advice = f"Press m to bring back the progress of {cards}."
        elif not self._rows[0].size:
            advice = "There are no cards yet. Press a to add one."
        else:
            plans = outlooks(self._library, row.decks) if self._is_painted else []
            ahead = outlook.lines(plans, self._library.today())
            advice = "\n".join([self._next_step(row), *ahead])
        first, _, rest = printable(advice).partition("\n")
        self._advice.update(Content.assemble((first, "bold"), f"\n{rest}"))

    def _next_step(self, row: DeckSummary) -> str:
        if not any(row.counts):
            return "Done for today. Press p to practise."
        if self._library.events.is_empty():
            return "New here? Press Enter to start studying, or d to set an exam date."
        minutes = minutes_for(self._library, row.counts)
        return f"Press Enter to study {outlook.work(row.counts, minutes)}."

    def action_move(self, by: int) -> None:
        self._list.move(by)
        self.show_notice("")
        self._advise()

    async def action_study(self) -> None:
        from quizapp.core.study.study import StudySession
        from quizapp.tui.screens.study import StudyScreen

        session = StudySession(self._library, self._row.names, self.app.random)
        await self.app.push_screen(StudyScreen(session))

    async def action_date(self) -> None:
        from quizapp.tui.screens.exam_date import ExamDateScreen

        await self.app.push_screen(ExamDateScreen(self._library, self._row.names, self._row.label))

    async def action_ready(self) -> None:
        from quizapp.tui.screens.plan import PlanScreen

        await self.app.push_screen(PlanScreen(self._library, self._row.names, self._row.label))

    async def action_read(self) -> None:
        from quizapp.core.study.lessons import lessons_in
        from quizapp.tui.screens.lessons import LessonScreen

        if lessons := lessons_in(self._library, self._row.decks):
            await self.app.push_screen(LessonScreen(lessons))
        else:
            self.show_notice("There are no lessons here.")

    async def action_test_out(self) -> None:
        from quizapp.core.exams.skipping import SkippingQuiz
        from quizapp.tui.screens.exam import ExamScreen

        quiz = SkippingQuiz(self._library, self._row.decks, self.app.random)
        await self.app.push_screen(ExamScreen(quiz))

    def action_undo_test_out(self) -> None:
        from quizapp.core.exams.skipping import undo_skipping

        cards = undo_skipping(self._library, self._row.decks)
        self.come_back()
        self.show_notice(f"Undid the skipping ahead of {plural(cards, 'card')}.")

    async def action_practise(self, weakest: bool = False, cram: bool = False) -> None:
        from quizapp.core.study.practice import PracticeSession, pick_cards
        from quizapp.tui.screens.practice import PracticeScreen

        faces = pick_cards(self._library, self._row.names, cram=cram)
        session = PracticeSession(self._library, faces, self.app.random, weakest=weakest)
        await self.app.push_screen(PracticeScreen(session))

    async def action_browse(self) -> None:
        from quizapp.tui.screens.browser import BrowserScreen

        await self.app.push_screen(BrowserScreen(self._library, self._row.names))

    async def action_add(self) -> None:
        from quizapp.tui.screens.add import AddScreen

        await self.app.push_screen(AddScreen("".join(self._row.names)))

    async def action_rename(self) -> None:
        from quizapp.core.editing.deck_changes import why_name_stays
        from quizapp.tui.screens.rename import RenameScreen

        if not self._row.names:
            self.show_notice(_CHOOSE_FIRST)
            return
        (name,) = self._row.names
        title = next((deck.title for deck in self._row.decks if deck.name == name), None)
        name_stays = why_name_stays(self._library, name)
        if name_stays and title is None:
            self.show_notice(name_stays)
        else:
            await self.app.push_screen(RenameScreen(name, title, name_stays, self._changed))

    def action_delete(self) -> None:
        from quizapp.core.editing.deck_changes import delete, files_to_delete

        if not self._row.names:
            self.show_notice(_CHOOSE_FIRST)
        elif self._to_delete != self._row.names:
            files_to_delete(self._library, *self._row.names)
            cards = plural(self._row.size, "card")
            self.show_notice(f"Delete {self._row.label}, with {cards}? Press that key again.")
            self._to_delete = self._row.names
        else:
            self._to_delete = ()
            self._changed(delete(self._library, *self._row.names))

    def _changed(self, change: "Change") -> None:
        self.app.changes.append(change)
        self._show_change(change.told, set(change.decks.values()))

    def _show_change(self, notice: str, renamed: set[str]) -> None:
        self.come_back()
        for n, row in enumerate(self._rows):  # ending on the innermost that holds them all
            if renamed and renamed <= {deck.name for deck in row.decks}:
                self._list.chosen = n
        self._advise()
        self.show_notice(notice)

    def action_undo(self) -> None:
        if self.app.changes:
            change = self.app.changes[-1]
            self._show_change(self.app.undo(change), set(change.decks))
        else:
            self.tell_nothing_to_undo()

    async def action_stats(self) -> None:
        from quizapp.tui.screens.stats import StatsScreen

        await self.app.push_screen(StatsScreen(self._library, self._row.names))

    async def action_exam(self) -> None:
        from quizapp.tui.screens.exam_setup import ExamSetupScreen

        await self.app.push_screen(ExamSetupScreen(self._library, self._row.names))

    async def action_relink(self) -> None:
        from quizapp.tui.screens.matches import MatchesScreen

        self.show_notice("")
        await self.app.push_screen(MatchesScreen(self._library))

    async def action_lab(self) -> None:
        from quizapp.tui.screens.lab import LabScreen

        await self.app.push_screen(LabScreen())
