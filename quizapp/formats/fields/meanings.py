"""Which part of a card each column fills: by its heading, and failing that by its cells."""

import re
from collections.abc import Sequence
from itertools import takewhile

from quizapp.formats.fields import names
from quizapp.formats.fields.column import Column, as_text, meaning
from quizapp.formats.options import MASK

_MAX_JUDGED = 60  # columns; any more are text
_ASKS = re.compile(r"(?s).*[?？].{0,3}")
_CLOZE = re.compile(r"(?s).*\{\{c\d+::.*")
_LETTERS = re.compile(r"(?i)[a-f](?:[,; ]+[a-f])*")
_LETTERED_LINE = re.compile(r"(?is)\(?a[.)] .*\sb[.)] .*")
_DIGIT = re.compile(r"[0-6]")
_TAGS = re.compile(r"(?=.{1,80}$)[\w:/#+,;-]+(?: +[\w:/#+,;-]+){0,4}")
_SLUG = re.compile(r"(?a)\w+(?:[_/-]\w+)+")
_SETTING = re.compile(r"(?:[ _]id|Id|ID)s?$|(?i:difficulty|level|type|status|^uu?id)$")
_BEHIND = re.compile(r"(?i)answer|back|expla|solution")
_SEVERAL = ("choices", "wrong", "explain", "aside", "tags", "context", "code", "side")
_MIN_OPTIONS = 3
_LONGEST_TAG = 60


def settle(columns: Sequence[Column]) -> list[Column]:
    """Give each column its meaning. Returns those sides, options and keys that were guessed."""
    _by_headings(columns)
    judged = [column for column in columns if column.cells][:_MAX_JUDGED]
    _find_pictures(judged)
    named = {column: column.meaning for column in columns if column.meaning != "side"}
    _find_languages(judged)
    _find_question(judged)
    _find_options(judged)
    _find_answer(judged)
    guessed = [column for column in columns if column.meaning != named.get(column, "side")]
    _place_the_rest(columns, judged)
    return guessed


def _by_headings(columns: Sequence[Column]) -> None:
    meanings = names.meanings_of(column.heading for column in columns)
    for column, named in zip(columns, meanings, strict=True):
        column.meaning = named
    # Of two with one meaning, both count only if no row fills both.
    filled: dict[str, set[int]] = {}
    for column in sorted(columns, key=lambda column: names.rank_of(column.heading)):
        if column.meaning and column.meaning not in _SEVERAL:
            rows = filled.setdefault(column.meaning, set())
            if rows.isdisjoint(column.cells):
                rows.update(column.cells)
            else:
                column.meaning = ""
    # A clue that few rows have is no question, if there are two sides without it.
    asked = filled.get("question", set())
    sides = [each for each in _free(columns) if each.is_text and len(each.cells) > 2 * len(asked)]
    if sum(asked <= side.cells.keys() for side in sides) > 1:
        for column in meaning(columns, "question"):
            column.meaning = "aside"
    for column in meaning(columns, "question", "code"):
        if column.is_bookkeeping and any(
            other.is_text for other in meaning(columns, "question", "side", "")
        ):
            column.meaning = ""


def _free(columns: Sequence[Column]) -> list[Column]:
    """Those that have no meaning yet, and that most rows fill."""
    fullest = max((len(each.cells) for each in columns if not each.is_bookkeeping), default=0)
    return [column for column in meaning(columns, "", "side") if 2 * len(column.cells) > fullest]


def _find_pictures(columns: Sequence[Column]) -> None:
    """A picture goes with the question, unless its heading or the lack of an answer says not."""
    answered = {row for each in meaning(columns, "answer", "key") for row in each.cells}
    for column in meaning(columns, "", "side", "aside", "explain") if len(columns) > 2 else ():
        if column.is_pictures:
            is_alone = answered and 2 * len(column.cells.keys() - answered) > len(column.cells)
            is_behind = is_alone or _BEHIND.search(column.heading)
            column.meaning = "answer image" if is_behind else "image"


def _find_languages(columns: Sequence[Column]) -> None:
    """In a vocabulary, the first language is asked and the second answers."""
    firsts: dict[str, Column] = {}
    for column in _free(columns):
        if column.is_text and (language := names.language_of(column.heading)):
            firsts.setdefault(language, column)
    if len(firsts) > 1 and not meaning(columns, "question"):
        question, answer, *_ = firsts.values()
        question.meaning = "question"
        if all(columns.index(each) > columns.index(answer) for each in meaning(columns, "answer")):
            for column in meaning(columns, "answer"):
                column.meaning = "aside"  # such as the translation of an example
            answer.meaning = "answer"


def _find_question(columns: Sequence[Column]) -> None:
    clozes = [column for column in _free(columns) if column.share(_CLOZE) > 0.5]
    if clozes and not meaning(columns, "answer"):
        for column in meaning(columns, "question"):
            column.meaning = ""
    if questions := meaning(columns, "question"):
        # Records of another kind, such as clozes, may keep theirs under `text`.
        for column in meaning(columns, "side"):
            if all(column.cells.keys().isdisjoint(each.cells) for each in questions):
                column.meaning = "question"
        return
    free = [column for column in _free(columns) if not column.is_bookkeeping]
    sides = [column for column in free if column.is_text]
    # With only one column of words, it is a side of a card whose other is a number or a letter.
    needed = 1 if meaning(columns, "answer", "key", "choices", "wrong") else 2
    topics = [each for each in meaning(columns, "tags", "code") if each.is_text and needed > 1]
    pools = (sides, free, [*topics, *free])  # the last as under `Topic,Description`
    sides = next((pool for pool in pools if len(pool) >= needed), _free(columns))
    asking = [column for column in sides if column.share(_ASKS) > 0.5 and len(column.cells) > 1]
    # Beside its options, `text` is the question, even if a translation has more question marks.
    named = [it for it in sides if it.heading.lower() == "text" and meaning(columns, "choices")]
    for column in (clozes or named or asking or sides)[:1]:
        column.meaning = "question"


def _find_options(columns: Sequence[Column]) -> None:
    """Options and their key, where the headings name one of them at most."""
    keys = meaning(columns, "key")
    if not meaning(columns, "choices", "wrong"):
        answers = meaning(columns, "answer")
        lists = [column for column in [*answers, *_free(columns)] if column.is_listing]
        lists += [column for column in _free(columns) if column.share(_LETTERED_LINE) > 0.5]
        if keys and answers and answers[0].heading.endswith("s"):
            lists = answers
        for column in lists[:1]:
            rivals = [*keys, *answers, *_free(columns)]
            if any(other is not column and _is_key(other, [column]) for other in rivals) or keys:
                column.meaning = "choices"
    if options := meaning(columns, "choices"):
        if not meaning(columns, "key", "answer"):
            for column in [each for each in _free(columns) if _is_key(each, options)][:1]:
                column.meaning = "key"
        return
    masks = [column for column in _free(columns) if column.share(MASK) > 0.5]
    for key in meaning(columns, "key", "answer") or masks or _free(columns):
        if (options := _beside(key, columns)) and _is_key(key, options):
            key.meaning = "key"
            # The add-on that writes masks has the question's type, as a digit, before the options.
            if key.share(MASK) > 0.5 and options[0].is_all(_DIGIT):
                options = options[-max(len(text.split()) for text in key.texts) :]
            options = [column for column in options if not _SETTING.search(column.heading)]
            for column in options:
                column.meaning = "choices"
            return


def _beside(key: Column, columns: Sequence[Column]) -> list[Column]:
    """The run of like columns before the key, or else after it, if it is long enough."""
    at = columns.index(key)
    for side in (columns[:at][::-1], columns[at + 1 :]):
        run = list(takewhile(lambda each: not each.meaning and not each.is_bookkeeping, side))
        lengths = sorted(column.length for column in run)
        usual = lengths[len(lengths) // 2] if run else 0
        repeat = 2 * sum(column.is_category for column in run) > len(run)
        run = [c for c in run if c.length <= 3 * usual + 10 and (repeat or not c.is_category)]
        if sum(2 * len(column.cells) > len(key.cells) for column in run) >= _MIN_OPTIONS:
            return sorted(run, key=columns.index)
    return []


def _is_key(key: Column, options: Sequence[Column]) -> bool:
    """Whether its cells are positions, or repeat one of the options."""
    if re.search("(?i)difficulty|level", key.heading):
        return False
    if key.is_all(_DIGIT) and len(set(key.texts)) > 1:
        # It may as well be a level or a score, beside texts that are nothing alike.
        lengths = [column.length for column in options]
        return max(lengths) <= 2 * min(lengths) + 2
    return key.share(_LETTERS) > 0.7 or key.share(MASK) > 0.5 or _repeats(key, options)


def _repeats(column: Column, others: Sequence[Column]) -> bool:
    """Whether most of its cells are a line, or more, of another's in the same row."""
    repeated = sum(
        any(f"\n{text}\n" in f"\n{as_text(other.cells.get(row, ''))}\n" for other in others)
        for row, text in zip(column.rows, column.texts, strict=True)
    )
    return repeated > 0.7 * len(column.rows)


def _find_answer(columns: Sequence[Column]) -> None:
    questions = meaning(columns, "question")
    if not questions or meaning(columns, "answer") or questions[0].share(_CLOZE) > 0.5:
        return
    keys = meaning(columns, "key")
    if meaning(columns, "choices", "wrong") or any(not key.is_verdicts for key in keys):
        return
    at = columns.index(questions[0])
    free = _free([*columns[at:], *columns[:at]])
    likely = [
        column
        for column in free
        if not (column.is_bookkeeping or column.is_category)
        # A heading that is not known to name an answer names a count or a setting.
        and not (column.is_verdicts and column.heading)
    ]
    others = [column for column in free if not (column.heading and column.is_category)]
    spare = [] if keys else [*meaning(columns, "explain", "code", "aside"), *others]
    # Of two columns, the second answers, however few of its cells are filled yet.
    second = meaning(columns[at + 1 :], "") if len(columns) == 2 and not keys else []
    for column in (likely or spare or second)[:1]:
        column.meaning = "answer"
        # Under `Acronym,Term`, the term is the answer.
        if columns.index(column) < at and questions[0].heading.lower() in ("term", "word"):
            column.meaning, questions[0].meaning = "question", "answer"


def _place_the_rest(columns: Sequence[Column], judged: Sequence[Column]) -> None:
    answers = meaning(columns, "answer")
    if answers and not meaning(columns, "choices", "wrong"):
        for column in meaning(columns[columns.index(answers[0]) :], "code", "context"):
            column.meaning = "aside"
        for column in meaning(columns, "key"):
            column.meaning = (
                "" if column.is_verdicts else "key"
            )  # a score, or another kind's answer
    for column in meaning(columns, "", "side", "aside"):
        if column.cells:
            column.meaning = _spare_meaning(column, judged) if column in judged else "aside"


def _spare_meaning(column: Column, columns: Sequence[Column]) -> str:
    """No text is lost: what has no other place is part of the explanation."""
    if not (column.heading or column.is_bookkeeping or column.is_verdicts):
        is_topic = column.is_category and column.length < _LONGEST_TAG
        if is_topic or (column is columns[-1] and column.share(_TAGS) == 1):
            return "tags"
    if not column.meaning and (column.is_all(_SLUG) or _SETTING.search(column.heading)):
        return ""
    is_new = not _repeats(column, meaning(columns, "question", "answer"))
    return "aside" if column.is_text and is_new else ""
