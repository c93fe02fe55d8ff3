import pytest

from quizapp.scheduling.schedule import NEW, Grade, Schedule, review
from quizapp.scheduling.sm2 import sm2

AGAIN, HARD, GOOD, EASY = Grade


def on_due_days(grades):
    schedule, day, found = NEW, 1000, []
    for grade in grades:
        schedule = review(schedule, grade, day, sm2)
        assert schedule.due == day + schedule.interval
        day = schedule.due
        found.append(schedule)
    return found


@pytest.mark.parametrize(
    ("grades", "intervals"),
    [
        ([GOOD] * 6, [1, 6, 15, 38, 95, 238]),
        ([EASY] * 6, [1, 6, 17, 50, 150, 465]),
        ([HARD] * 6, [1, 6, 13, 26, 47, 79]),
        ([GOOD] * 3 + [AGAIN] + [GOOD] * 3, [1, 6, 15, 1, 1, 6, 15]),
    ],
)
def test_intervals(grades, intervals):
    assert [schedule.interval for schedule in on_due_days(grades)] == intervals


def test_ease():
    assert [s.ease for s in on_due_days([EASY, GOOD, AGAIN, HARD])] == [260, 260, 260, 246]
    assert on_due_days([HARD] * 12)[-1].ease == 130


def test_a_whole_product_is_not_rounded_up():
    # In floating point 50 * 2.2 is 110.00000000000001.
    assert sm2(Schedule(interval=50, ease=220, passes=4), GOOD, 0).interval == 110


def test_the_longest_interval():
    assert on_due_days([EASY] * 15)[-1].interval == 36_500


def test_only_the_first_grade_of_a_day_moves_the_schedule():
    due = on_due_days([GOOD] * 3)[-1]
    failed = review(due, AGAIN, due.due, sm2)
    still_hard = review(failed, HARD, due.due, sm2)
    passed = review(still_hard, EASY, due.due, sm2)
    assert (failed.repeat, still_hard.repeat, passed.repeat) == (True, True, False)
    assert (passed.due, passed.interval, passed.ease) == (due.due + 1, 1, 250)
    assert (passed.reviews, passed.lapses) == (6, 1)


def test_a_late_review_runs_from_its_own_day():
    second = on_due_days([GOOD] * 2)[-1]
    assert review(second, GOOD, second.due + 30, sm2).due == second.due + 30 + 15
