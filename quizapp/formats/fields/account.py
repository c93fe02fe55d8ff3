"""What the user is told of how columns were read: remarks, and doubts where it may be wrong."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from quizapp.decks.card import Card
from quizapp.formats.contents import SOUND, Contents
from quizapp.formats.fields import names
from quizapp.formats.fields.column import Column, meaning
from quizapp.render.cardtext.controls import shortened
from quizapp.wording import series

_TAG = re.compile(r"\w+(?:::\w+)+")
_SHOWN = 12
_FEW = 3
_SAMPLE = 200


def tell(contents: Contents, columns: Sequence[Column], guessed: Sequence[Column]) -> None:
    """Call it when the cards have been added."""
    called = {
        column: f"“{column.heading[:40]}”" if column.heading else f"column {at}"
        for at, column in enumerate(columns, 1)
    }

    def listed(wanted: str) -> str:
        return series([called[each] for each in meaning(columns, wanted) if each.cells], _SHOWN)

    if guessed:
        parts = ("question", "choices", "key", "answer")
        read = ", ".join(f"{listed(part)} as the {part}" for part in parts if listed(part))
        told = contents.doubts if _is_unsure(columns, guessed) else contents.remarks
        told.append(f"Read {read}.")
    if unused := listed(""):
        contents.remarks.append(f"Left out {unused}.")
    contents.doubts += signs_in_cards([entry.card for entry in contents.entries])
    answered = {row for each in meaning(columns, "answer") for row in each.cells}
    pictures = [each for each in meaning(columns, "image") if not each.heading]
    if pictures[1:] or any(each.cells.keys() - answered for each in pictures):
        contents.doubts.append(
            f"The pictures in {listed('image')} went on the front, though they may be answers. "
            "A heading `answer image` puts them on the back."
        )
    marks = "".join(
        sorted(names.option_letter(each.heading) for each in meaning(columns, "choices"))
    )
    if re.fullmatch("ab?c?d?e?f?|12?3?4?5?6?", marks) and marks not in "abcdef 123456":
        contents.doubts.append(f"An option seems to be missing among {listed('choices')}.")
    if any(map(_may_be_options, meaning(columns, "answer"))):
        contents.doubts.append(
            "The answers are lists, which may be options with none marked right."
        )


def _is_unsure(columns: Sequence[Column], guessed: Sequence[Column]) -> bool:
    """Whether a side has an unusual heading, or other columns could as well have been sides."""
    headed = [column for column in meaning(guessed, "question", "answer") if column.heading]
    if not all(names.is_usual(column.heading) and column.is_text for column in headed):
        return True
    if meaning(guessed, "choices") and any(c.texts[0].isdigit() for c in meaning(guessed, "key")):
        return True
    spare = [column for column in meaning(columns, "") if column.cells]
    if spare[1:] and any(column.is_verdicts for column in meaning(guessed, "answer")):
        return True
    before = takewhile(lambda column: column.meaning != "question", columns)
    if any(
        each.cells and not (each.heading or each.is_bookkeeping) for each in meaning(before, "")
    ):
        return True
    rivals = [each for each in meaning(columns, "aside") if not names.meaning_of(each.heading)]
    return len(rivals) > 1 and not all(names.language_of(column.heading) for column in guessed)


def signs_in_cards(cards: Sequence[Card]) -> Iterator[str]:
    """What, in the cards themselves, suggests that they came out wrong."""
    questions = {(card.question, card.choices) for card in cards}
    distinct = {(card.question, card.choices, card.answer) for card in cards}
    if len(distinct) - len(questions) >= max(len(cards) / 4, _FEW):
        [(question, _)] = Counter(card.question for card in cards).most_common(1)
        example = shortened(question, 40)
        yield f"Many cards have one question and different answers, such as “{example}”."
    answers = Counter(card.answer for card in cards if len(card.answer) > len("False."))
    for answer, count in answers.most_common(1):
        if count >= max(0.8 * len(cards), 2 * _FEW):
            yield f"Most cards have the same answer, “{shortened(answer, 40)}”."
    if len(cards) > _FEW * max(len(distinct), _FEW):
        yield "Most cards only repeat another."
    echoes = sum(card.answer.split() == card.question.split() for card in cards[:_SAMPLE])
    if echoes >= max(len(cards[:_SAMPLE]) / 2, _FEW):
        yield "Most answers only repeat their question."
    if 2 * sum(bool(SOUND.fullmatch(card.question)) for card in cards) > len(cards):
        yield "Most questions are only a sound, and sounds are not copied."
    tags = [card.answer for card in cards if _TAG.fullmatch(card.answer)]
    if len(tags) > max(0.8 * len(cards), 2 * len(set(tags))):
        yield "The answers look like tags."
    short = [card for card in cards if not card.choices and "\n" not in card.question]
    if sum(card.answer in tuple("ABCDEabcde") for card in short) >= max(len(cards) / 2, _FEW):
        yield "Most answers are the letter of an option, but no options were found."


def _may_be_options(answers: Column) -> bool:
    if not answers.is_listing:
        return False
    [(size, count)] = Counter(text.count("\n") + 1 for text in answers.texts).most_common(1)
    is_one_answer = names.meaning_of(answers.heading) == "answer" and answers.heading[-1] != "s"
    return not is_one_answer or (size >= _FEW and count >= 0.8 * len(answers.texts))
