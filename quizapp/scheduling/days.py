"""Which study day it is."""

from datetime import datetime, timedelta


def local_day(now: datetime, rollover_hour: int) -> int:
    """By the wall clock, so that a day of 23 or 25 hours is still one day."""
    return (now.replace(tzinfo=None) - timedelta(hours=rollover_hour)).toordinal()


def study_day(now: datetime, rollover_hour: int, last_studied: int | None) -> int:
    """The local day, unless the student has already begun the next one.

    That happens after flying west or setting the clock back, and must not repeat a day. A day
    further ahead than that came from a wrong clock, and is not waited for.
    """
    day = local_day(now, rollover_hour)
    return day + 1 if last_studied == day + 1 else day


def milliseconds(now: datetime) -> int:
    return round(now.timestamp() * 1000)
