"""The practice screen."""

from quizapp.core.studying.practice import PracticeSession
from quizapp.scheduling.schedule import Grade
from quizapp.tui.asking import AskingScreen


class PracticeScreen(AskingScreen[PracticeSession]):
    def show_heading(self) -> None:
        grades = self.session.grades
        right = grades.total() - grades[Grade.AGAIN]
        score = f"{right} right of {grades.total()}" if grades else "the schedule does not move"
        self.show_title("Practice", score)

    def show_end(self) -> None:
        self.view.show_text("None of these cards can be drawn. `quizapp check` says why.")
        self.show_keys([self.leave_hint])
