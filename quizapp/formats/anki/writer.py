"""Cards as an Anki package."""

import json
import re
import sqlite3
import zipfile
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from datetime import UTC, date, datetime, time
from functools import partial
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from msgspec.structs import replace

from quizapp.decks import cloze
from quizapp.decks.card import REVERSE, Card, cloze_number
from quizapp.decks.values import MAX_TEXT
from quizapp.formats import images
from quizapp.formats.anki.note_types import FIRST_ID, OwnType
from quizapp.formats.anki.reader import SUSPENDED_QUEUE
from quizapp.formats.contents import short_hash
from quizapp.render.cardtext import as_line, one_line
from quizapp.render.cardtext.anki_html import as_html
from quizapp.scheduling.schedule import Schedule

_REVIEW_QUEUE = 2
# Days are counted from here, so that an overdue card's is positive too.
_FIRST_DAY = date(2000, 1, 1)


class Slot(NamedTuple):
    """One of our cards within a note."""

    deck: str
    card: Card  # with its numbers already filled in
    schedules: Mapping[str, Schedule]
    image: Callable[[str], bytes | None]
    saved: int  # when its deck was, in seconds since 1970


class Sent(NamedTuple):
    """A note as it went out. Anki takes it only if it is newer than the note there."""

    content: str  # a hash
    modified: int  # seconds since 1970


class Note(NamedTuple):
    guid: str
    slots: Mapping[int, Slot]  # by the number of the template; most notes have only 0
    last_sent: Sent | None


class Written(NamedTuple):
    changed: dict[str, Sent]  # by GUID, the notes that are not as they were last sent
    missing_images: set[str]


def fit_together(slots: Mapping[int, Slot]) -> bool:
    """Whether one note can hold these cards, each at its own number."""
    if slots.keys() == {0}:
        return True
    cards = {at: slot.card for at, slot in slots.items()}
    if any(card.kind == "cloze" for card in cards.values()):
        return all(cloze.numbers(card.question) == [at + 1] for at, card in cards.items())
    return not any(card.reverse and at + 1 in cards for at, card in cards.items())


def write_package(path: Path, notes: Iterable[Note], now: datetime) -> Written:
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package,
        TemporaryDirectory() as folder,
    ):
        collection = Path(folder, "collection.anki2")
        with closing(sqlite3.connect(collection)) as database:
            database.executescript(Path(__file__).with_name("collection.sql").read_text("utf-8"))
            writer = _Writer(package, database, int(now.timestamp()))
            for note in notes:
                writer.add(note)
            writer.finish()
        package.write(collection, collection.name)
    return writer.written


class _Writer:
    def __init__(self, package: zipfile.ZipFile, database: sqlite3.Connection, now: int) -> None:
        self.written = Written({}, set())
        self._package, self._database, self._now = package, database, now
        self._types: set[OwnType] = set()
        self._decks: dict[str, int] = {}
        self._media: dict[str, int] = {}
        self._notes = self._cards = 0

    def add(self, note: Note) -> None:
        cards = {
            at: images.retargeted(_as_sent(slot.card), partial(self._pack, slot))
            for at, slot in note.slots.items()
        }
        note_type, fields = _type_and_fields(cards)
        self._types.add(note_type)
        tags = dict.fromkeys(tag for card in cards.values() for tag in card.tags)
        labels = f" {' '.join(one_line(tag).replace(' ', '_') for tag in tags)} "
        text = "\x1f".join(fields)
        modified = self._modified(note, short_hash(labels + text))
        self._notes += 1
        self._database.execute(
            "INSERT INTO notes VALUES (?, ?, ?, ?, -1, ?, ?, ?, 0, 0, '')",
            (self._id(self._notes), note.guid, note_type.id, modified, labels, text, fields[0]),
        )
        for at, slot in note.slots.items():
            deck = self._decks.setdefault(slot.deck.replace("/", "::"), FIRST_ID + len(self._decks))
            for face, schedule in slot.schedules.items():
                self._cards += 1
                ordinal = cloze_number(face) - 1 if note_type.is_cloze else at + (face == REVERSE)
                ids = (self._id(self._cards), self._id(self._notes), deck, ordinal)
                self._database.execute(
                    "INSERT INTO cards VALUES"
                    " (?, ?, ?, ?, ?, -1, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0, 0, ?)",
                    (*ids, self._now, *_state(schedule, self._notes), _memory(schedule)),
                )

    def _id(self, number: int) -> int:
        return self._now * 1000 + number

    def _modified(self, note: Note, content: str) -> int:
        """A note keeps its time until it changes, so that it does not undo edits made in Anki."""
        if note.last_sent is None:
            modified = min(self._now, max(slot.saved for slot in note.slots.values()))
        elif note.last_sent.content == content:
            return note.last_sent.modified
        else:
            modified = max(self._now, note.last_sent.modified + 1)
        self.written.changed[note.guid] = Sent(content, modified)
        return modified

    def _pack(self, slot: Slot, target: str) -> str:
        if (content := slot.image(target)) is None:
            self.written.missing_images.add(target)
            return target
        # Anki keeps all media in one folder, where two decks' figure.png must not meet.
        name = images.image_name(target, content)
        if name not in self._media:
            self._media[name] = len(self._media)
            self._package.writestr(str(self._media[name]), content)
        return name

    def finish(self) -> None:
        decks = {at: _deck(at, name) for name, at in {**self._decks, "": 1}.items()}
        types = {each.id: each.as_json() for each in sorted(self._types)}
        created = datetime.combine(_FIRST_DAY, time(12), UTC)
        self._database.execute(
            "INSERT INTO col VALUES (1, ?, 0, 0, 11, 0, 0, 0, ?, ?, ?, '{}', '{}')",
            (
                int(created.timestamp()),
                *map(json.dumps, ({"schedVer": 2, "creationOffset": 0}, types, decks)),
            ),
        )
        self._database.commit()
        self._package.writestr("media", json.dumps({at: name for name, at in self._media.items()}))


def _as_sent(card: Card) -> Card:
    """Without the texts that a note has no field for, whose images it does not need."""
    return replace(card, hint="", wordings=(), options=())


def _type_and_fields(cards: Mapping[int, Card]) -> tuple[OwnType, list[str]]:
    is_cloze = any(card.kind == "cloze" for card in cards.values())
    if cards.keys() == {0}:
        fields = _fields(cards[0])
        if not is_cloze:
            fields.insert(-1, "y" if cards[0].reverse else "")
        return OwnType(is_cloze), fields
    slots = {at: _fields(card) for at, card in cards.items()}
    for at, card in cards.items():
        if card.reverse:
            front, back, *rest = slots[at]
            slots[at + 1] = [back, front, *rest]
    empty, count = [""] * len(slots[min(slots)]), max(slots) + 1
    return OwnType(is_cloze, count), [each for at in range(count) for each in slots.get(at, empty)]


def _fields(card: Card) -> list[str]:
    """Text and Extra for a cloze, and otherwise Front, Back, Extra and Typed."""
    extra = as_html(card.explain)
    if card.kind == "cloze":
        return [as_html(_for_anki(card.question)), extra]
    front, back = as_html(card.question), as_html(card.answer)
    if card.choices:
        front += f"<ul>{''.join(f'<li>{as_html(choice)}</li>' for choice in card.choices)}</ul>"
    if card.typed:
        back = escape(as_line(card.answer, MAX_TEXT), quote=False)
    if card.accept:
        extra = "<br>".join(filter(None, [as_html(f"Also right: {', '.join(card.accept)}"), extra]))
    return [front, back, extra, "y" if card.typed else ""]


def _for_anki(text: str) -> str:
    """Cloze text with a formula's }} spaced apart, since Anki ends a deletion at the first."""
    parts, position = [], 0
    for deletion in cloze.deletions(text):
        inner = _for_anki(deletion.text)
        if not cloze.numbers(inner):
            inner = re.sub(r"\}(?=\}|\Z)", "} ", inner)
        parts += [text[position : deletion.start], cloze.written(deletion._replace(text=inner))]
        position = deletion.end
    return "".join(parts) + text[position:]


def _state(schedule: Schedule, position: int) -> tuple[int, ...]:
    """Anki's type, queue, due, interval, ease, reviews and lapses."""
    kind = 0 if schedule.due is None else _REVIEW_QUEUE
    queue = SUSPENDED_QUEUE if schedule.suspended else kind
    if schedule.due is None:
        return kind, queue, position, 0, 0, 0, 0
    due, interval = schedule.due - _FIRST_DAY.toordinal(), max(schedule.interval, 1)
    return kind, queue, due, interval, schedule.ease * 10, schedule.reviews, schedule.lapses


def _memory(schedule: Schedule) -> str:
    """What Anki's FSRS keeps in a card's `data`."""
    if schedule.stability is None:
        return ""
    return json.dumps({"s": schedule.stability, "d": schedule.difficulty})


def _deck(at: int, name: str) -> dict[str, Any]:
    counts = {f"{pile}Today": [0, 0] for pile in ("new", "rev", "lrn", "time")}
    plain = {"mod": 0, "usn": 0, "desc": "", "dyn": 0, "conf": 1, "collapsed": False}
    return {"id": at, "name": name or "Default", **plain, **counts}
