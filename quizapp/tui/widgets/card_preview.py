"""A card's two sides, its schedule and its history."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from quizapp.core.browsing import past_of
from quizapp.core.editing.preview import front_and_back
from quizapp.core.library.library import Library
from quizapp.render.cardtext import one_line
from quizapp.scheduling.events import Event
from quizapp.scheduling.face import Face
from quizapp.scheduling.schedule import Grade
from quizapp.tui.widgets.illustrated_text import IllustratedText
from quizapp.wording import in_days, iso_day, plural, span

_LATEST = 200
_HAPPENED = {
    "suspend": "suspended",
    "unsuspend": "unsuspended",
    "bury": "put off for a day",
    "schedule": "schedule imported",
}


class CardPreview(VerticalScroll, can_focus=False):
    def __init__(self, library: Library) -> None:
        super().__init__(classes="body preview")
        self._library = library
        self._ref = ""
        self._about = Static(classes="faint")
        self._question = IllustratedText(classes="spaced")
        self._answer = IllustratedText(classes="spaced")
        self._past = Static(classes="spaced faint")

    def compose(self) -> ComposeResult:
        yield from (self._about, self._question, self._answer, self._past)

    def show(self, face: Face | None) -> None:
        question, answer = (
            front_and_back(face.card, face.name) if face else ("No card matches.", "")
        )
        self._about.update(Content(self._summary(face) if face else ""))
        deck = face.deck if face else ""
        self._question.show(question, deck)
        self._answer.show(answer, deck)
        past = past_of(self._library, face) if face else []
        lines = [_line(event) for event in past[:_LATEST]]
        if len(past) > _LATEST:
            lines.append(f"and {len(past) - _LATEST:,} earlier")
        self._past.update(Content("\n".join(lines)))
        if face and face.ref != self._ref:
            self._ref = face.ref
            self.scroll_home(animate=False, immediate=True)

    def _summary(self, face: Face) -> str:
        schedule = face.schedule
        facts = []
        if schedule.due:
            facts = [
                f"due {in_days(schedule.due - self._library.today())}",
                plural(schedule.reviews, "review"),
                f"interval {span(schedule.interval)}",
                f"ease {schedule.ease / 100:g}",
            ]
        if schedule.lapses:
            facts.append(f"forgotten {plural(schedule.lapses, 'time')}")
        tags = [", ".join(face.card.tags)] if face.card.tags else []
        lines = one_line(" · ".join([face.ref, *tags])), " · ".join(facts)
        return "\n".join(filter(None, lines))


def _line(event: Event) -> str:
    happened = _HAPPENED.get(event.kind, event.kind)
    if event.grade:
        label = Grade(event.grade).label
        happened = label if event.kind == "review" else f"{label} in {happened}"
    typed = f" · typed {event.detail.typed}" if event.detail.typed else ""
    return f"{iso_day(event.day)}  {one_line(happened + typed)}"
