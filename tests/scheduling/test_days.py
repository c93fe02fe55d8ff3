from datetime import UTC, date, datetime, timedelta, timezone
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from quizapp.scheduling.days import local_day, study_day


def test_the_day_starts_at_the_rollover_hour():
    assert local_day(datetime(2030, 3, 2, 3, 59, tzinfo=UTC), 4) == date(2030, 3, 1).toordinal()
    assert local_day(datetime(2030, 3, 2, 4, 0, tzinfo=UTC), 4) == date(2030, 3, 2).toordinal()


@pytest.mark.parametrize("hour", [0, 1, 2, 3, 4])
@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/Santiago"])
def test_a_year_with_clock_changes_has_each_day_once(zone, hour):
    start = datetime(2030, 1, 1, 15, tzinfo=UTC)
    moments = (start + timedelta(minutes=30 * n) for n in range(365 * 48))
    days = [local_day(moment.astimezone(ZoneInfo(zone)), hour) for moment in moments]
    assert {later - earlier for earlier, later in pairwise(days)} == {0, 1}
    assert days[-1] - days[0] == 365


def test_flying_west_does_not_repeat_a_day():
    tokyo = datetime(2030, 3, 2, 9, tzinfo=timezone(timedelta(hours=9)))
    hawaii = (tokyo + timedelta(hours=8)).astimezone(timezone(timedelta(hours=-10)))
    studied = local_day(tokyo, 4)
    assert local_day(hawaii, 4) == studied - 1
    assert study_day(hawaii, 4, studied) == studied


def test_a_day_from_a_wrong_clock_is_not_waited_for():
    now = datetime(2030, 3, 2, 9, tzinfo=UTC)
    assert study_day(now, 4, local_day(now, 4) + 400) == local_day(now, 4)
