"""Another program's progress as events, with the same ids on every machine."""

from collections.abc import Callable, Collection, Iterable, Iterator
from datetime import date, datetime, timedelta

from quizapp.decks.identity import Identity
from quizapp.exchange.haul import Entry, Haul, Progress, Report, short_hash
from quizapp.scheduling.events import Carried, Detail, Event

_DAY = 86_400_000
_EPOCH = date(1970, 1, 1).toordinal()
# From this interval on, multiplying by the ease gives more than SM-2's fixed second step.
_GROWING_INTERVAL = 3


def day_of_instant(now: datetime, rollover_hour: int) -> Callable[[int], int]:
    """The study day of an instant in milliseconds, in the time zone of `now`."""
    shift = (now.utcoffset() or timedelta()) - timedelta(hours=rollover_hour)
    offset = shift // timedelta(milliseconds=1) + _EPOCH * _DAY
    return lambda at: (at + offset) // _DAY


def first_link(key: str, card: Identity, at: int, day: int) -> Event:
    """Its stamp puts it before any link that the user's edits have made."""
    return Event(f"{key}-{card.digest:x}", key, "", "link", at, 0, day, 0, Detail(link=card))


class Carrier:
    def __init__(self, haul: Haul, day_of: Callable[[int], int], report: Report) -> None:
        self.reviews = 0
        self._log, self._day_of, self._report = haul.reviews, day_of, report

    def events(
        self, cards: Iterable[tuple[Entry, Identity]], linked: Collection[str]
    ) -> Iterator[Event]:
        """`linked` are the keys that already belong to a card here."""
        # In the order of the history's indexes, which makes it much quicker to write.
        ordered = sorted(cards, key=lambda pair: pair[0].key)
        for done, (entry, card) in enumerate(ordered):
            key, events = entry.key, []
            for progress in entry.progress:
                events += self._of_face(key, progress, is_known=key in linked)
            # A card whose id is not its key needs the link to be known again after an edit.
            if key not in linked and (events or entry.card.id != key):
                at = events[0].at if events else 0
                yield first_link(key, card, at, self._day_of(at))
            yield from events
            self._report("Adding history", done, len(ordered))

    def _of_face(self, key: str, progress: Progress, *, is_known: bool) -> list[Event]:
        face, day_of = progress.face, self._day_of
        log = self._log(progress.handle)
        name = f"{key}{face}"
        events = [
            Event(f"{name}-{at:x}", key, face, "review", at, at, day_of(at), grade)
            for at, grade in log
            if grade
        ]
        self.reviews += len(events)
        last = log[-1][0] if log else 0
        at = last or progress.changed
        name, day = f"{name}-{last:x}", day_of(at)
        if progress.due is None:
            if events:
                events.append(Event(f"{name}-new", key, face, "reset", at, at + 1, day))
        # With no reviews behind it, a known card's schedule is only the one that we exported.
        elif log or not is_known:
            passes = (progress.interval > 0) + (progress.interval >= _GROWING_INTERVAL)
            values = (progress.due, progress.interval, progress.ease, passes, progress.lapses)
            detail = Detail(carried=Carried(*values))
            name = f"{name}-{short_hash(str(values))[:6]}"
            events.append(Event(name, key, face, "schedule", at, at + 1, day, 0, detail))
        if progress.suspended:
            events.append(Event(f"{name}-off", key, face, "suspend", at, at + 2, day))
        return events
