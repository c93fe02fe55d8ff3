"""Signs that notes were not divided into cards as their author meant.

These checks look only at the lines and the finished cards, and not at how the cards were found, so
that a layout which misleads the reader does not mislead them in the same way.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from quizapp.decks.card import Card
from quizapp.formats.markdown.bullets import has_marked_options
from quizapp.formats.markdown.choices import lacks_key, with_choices
from quizapp.formats.markdown.found import (
    BY_LAYOUT,
    PLAIN,
    UNLABELLED,
    Found,
    asks,
    covered,
    ends_asking,
    gives_order,
    sets_task,
)
from quizapp.formats.markdown.lines import Line, written
from quizapp.formats.markdown.strays import missed_questions
from quizapp.wording import plural, series

_BLOCK_LINK = re.compile(
    r"\(\([\da-f-]{36}\)\)|(?:!|\{\{embed )\[\[(?:[^\[\].]*|[^\[\]#]*#[^\[\]]*)\]\]"
)
_DELETION = re.compile(r"(?<=[ ({])\[[^\[\],]+\]")  # not an index or an interval
_POINTS_ON = re.compile(r"(?i)\b(?:which|what) (?:one |\w+ )?of (?:the following|these)\b")
_ITEM = re.compile(r"\s*(?:[-*+] (?!\[[ xX]\])|(?=[\w\"].{0,100}$))(?!.*(?:\*\*|[✅✔✓]|  X$)).*")
_ANSWER_BELOW = re.compile(r"(?im)\n\W*(?:the )?(?:correct )?(?:answer|ans)s?\b(?:.{0,12}:| is\b)")
_NEAR = 1000  # characters
_FEW = 3
_LONG_ANSWER = 12  # lines


def doubts(lines: Sequence[Line], found: Sequence[Found], unused: Sequence[Line]) -> Iterator[str]:
    yield from _of_the_unused(lines, found, unused)
    yield from _of_the_questions(lines, found)
    yield from _of_the_answers(lines, found)
    held = missed_questions(lines, found)
    if len(held) == 1:
        [(start, inside)] = held.items()
        yield f"The card at line {start + 1} seems to hold others, at {_listed(inside)}."
    elif held:
        inside = [line for each in held.values() for line in each]
        yield f"{len(held):,} cards seem to hold others, at {_listed(inside)}."
    yield from _of_the_signs(lines, found)


def _of_the_unused(
    lines: Sequence[Line], found: Sequence[Found], unused: Sequence[Line]
) -> Iterator[str]:
    text = [line for line in written(lines) if line.kind != "heading"]
    left = [line for line in written(unused) if line.kind != "heading"]
    # Text before the first card introduces the file, and a program's signs say what is no card.
    guessed = [card for card in found if card.form in UNLABELLED]
    among = [line for line in left if guessed and line.number > guessed[0].start]
    among = left if guessed and 3 * len(left) > len(text) else among
    questions = _unused_questions(lines, unused)
    starts = [card.start for card in found] or [0]
    signed = [card for card in found if card.form not in (*UNLABELLED, "Q: and A:", "<details>")]
    is_beside_notes = len(signed) == len(found) >= _FEW and not questions
    if 2 * len(left) > len(text) and not is_beside_notes:
        yield f"Most of the text is on no card: {len(left):,} of {len(text):,} lines."
    elif len(questions) >= _FEW or any(
        n.level or min(starts) < n.number < max(starts) for n in questions
    ):
        yield f"Some questions are on no card, at {_listed(questions)}."
    elif 5 * len(among) > len(text) and len(among) > _LONG_ANSWER:
        yield f"Much of the text is on no card: {len(among):,} lines from line {among[0].number}."


def _unused_questions(lines: Sequence[Line], unused: Sequence[Line]) -> list[Line]:
    """A heading that asks counts only if text under it was lost, and it is not the title."""
    numbers = {line.number for line in unused}
    questions = []
    for line, under in pairwise(written(lines)[1:] + written(lines)[-1:]):
        if line.number not in numbers or line.kind == "verbatim":
            continue
        if not line.level:
            is_question = ends_asking(line.text)
        else:
            is_lost = under.number in numbers and not under.level
            is_question = is_lost and (ends_asking(line.words) or gives_order(line.words))
        if is_question:
            questions.append(line)
    return questions


def _of_the_questions(lines: Sequence[Line], found: Sequence[Found]) -> Iterator[str]:
    # "Part 1" and "Part 2" ask no more than each other.
    wordings = [re.sub(r"^(\W*+[^\W\d]++\W*+)\d++[.:* ]*$", r"\1", card.question) for card in found]
    for wording, count in Counter(wordings).most_common(1):
        if count >= _FEW:
            alike = [lines[c.start] for c, w in zip(found, wordings, strict=True) if w == wording]
            yield f"Part of the question may be in the answer: it is the same at {_listed(alike)}."
    cut_short = [card for card in found if _names_answer(card.answer[:_NEAR])]
    if len(cut_short) >= max(2, len(found) / 5):
        places = _starts(lines, cut_short)
        yield f"Part of the question may be in the answer, above its label, at {places}."
    sections = [card for card in found if card.form in UNLABELLED and card.answer.strip()]
    sizes = [_size(card) for card in sections]
    titles = [
        _size(card)
        for card in sections
        if not (asks(card.question) or sets_task(card.question) or has_marked_options(card.answer))
        and "- [x] " not in card.answer
    ]
    # Many short sections are a glossary.
    usual, longest = (2 * _FEW, 2 * _LONG_ANSWER) if len(titles) > 15 else (_FEW, _LONG_ANSWER)
    if 2 * len(titles) > len(found) and (median(titles) > usual or max(titles) > longest):
        yield "Few of the cards ask anything, and each whole section has become one card."
    elif sizes and len(found) <= 2 * _FEW and sum(sizes) > 2 * _LONG_ANSWER * len(found):
        yield f"Only {plural(len(found), 'question')} stood out in {len(lines):,} lines."


def _of_the_answers(lines: Sequence[Line], found: Sequence[Found]) -> Iterator[str]:
    answered = [card for card in found if card.answer.strip()]
    # In a list of questions alone, what comes between two of them is no answer.
    bare = [c for c in found if c.form in UNLABELLED and not c.answer.strip()]
    if len(bare) >= max(2, len(found) / 2) or len(bare) >= max(10, len(found) / 5):
        yield f"Many questions have no answer, as at {_starts(lines, bare)}."
    answers = {card.answer.strip() for card in answered}
    if len(answers) == 1 and len(answered) > 2 * _FEW:
        yield f"Every card has the same answer, “{answers.pop()[:40]}”."
    firsts = [(card, card.answer.strip().partition("\n")[0]) for card in answered]
    asking = [card for card, first in firsts if ends_asking(first) or _is_task(card, first)]
    if len(asking) >= max(2, len(answered) / 4):
        yield f"The answers seem to be questions too, at {_starts(lines, asking)}."
    # Options that no letter marks show by their number, which is the same on card after card.
    counts = [_items(card.answer) for card in answered]
    are_options = len(counts) > _FEW and counts.count(4) >= 0.8 * len(counts)
    unkeyed = [
        card
        for card, count in zip(answered, counts, strict=True)
        if lacks_key(card.answer)
        or (count > _FEW and (are_options or _POINTS_ON.search(card.question.split("\n")[-1])))
    ]
    unkeyed = [
        it
        for it in unkeyed
        if not with_choices(Card(it.question, it.answer), is_quiz=False).choices
    ]
    if len(unkeyed) >= max(2, len(answered) / 10):
        places = _starts(lines, unkeyed)
        yield f"The answers seem to be options, with none marked as right, at {places}."
    # With no markup, nothing shows where an answer ends.
    plain = [card for card in answered if card.form == PLAIN]
    usual = median(map(_size, plain)) if len(plain) > _FEW else 0
    parted = [card for card in plain if "\n\n" in card.answer.strip()]
    odd = [card for card in plain if _size(card) > max(2 * _LONG_ANSWER, 4 * usual)]
    if odd := odd or (parted if len(parted) < len(plain) / 5 else []):
        yield f"Other notes may have run into the answer at {_starts(lines, odd)}."


def _of_the_signs(lines: Sequence[Line], found: Sequence[Found]) -> Iterator[str]:
    """Another program's signs that were not read as it reads them."""
    read = covered(card for card in found if card.form not in BY_LAYOUT)
    if unread := [n for at, n in enumerate(lines) if at not in read and _ends_card(lines, at)]:
        yield (
            f"Obsidian has cards that end at {_listed(unread)}, but their sides are not divided"
            " by `::` or a line with `?`."
        )
    if linked := [card for card in found if _BLOCK_LINK.search(card.question + card.answer)]:
        places = _starts(lines, linked)
        yield f"A link to a block stands in place of its text in the card at {places}."
    if mistyped := [
        card for card in found if re.search(r"\{\{c\d+:[^:]", card.question + card.answer)
    ]:
        yield f"A cloze needs two colons, as in {{{{c1::word}}}}, at {_starts(lines, mistyped)}."
    if joined := [line for line in written(lines) if re.search(r"</details> *\d+\. \w", line.text)]:
        yield f"A question begins on the last line of the card before it, at {_listed(joined)}."
    if cut := [card for card in found if card.question.count("```") % 2 and "```" in card.answer]:
        yield f"A block of code is cut between question and answer, at {_starts(lines, cut)}."
    hashcards = [card for card in found if card.form == "C: clozes"]
    if shown := [card for card in hashcards if _DELETION.search(card.question)]:
        yield f"Brackets in a formula or in code hide nothing, at {_starts(lines, shown)}."


def _ends_card(lines: Sequence[Line], at: int) -> bool:
    """Whether Obsidian's schedule is on this line, beside or straight under some text."""
    line = lines[at]
    is_comment = "<!--SR:" in line.source and "<!--SR:" not in line.text
    return is_comment and bool(written(lines[max(at - 1, 0) : at + 1]))


def _is_task(card: Found, first_line: str) -> bool:
    """Whether it is an item such as "Give two examples", under one that asks."""
    return card.form == "questions in a list" and gives_order(first_line)


def _names_answer(answer: str) -> bool:
    return bool(_ANSWER_BELOW.search(re.sub(r"<[^<>]*>", "", answer).strip()))


def _size(card: Found) -> int:
    return sum(
        bool(line.strip()) for line in re.sub(r"(?s)```.*?```", "```", card.answer).split("\n")
    )


def _items(answer: str) -> int:
    """How many rows the answer has, if it is only a list or short lines with nothing marked."""
    rows = [row for row in answer.split("\n") if row.strip()]
    return len(rows) if all(map(_ITEM.fullmatch, rows)) and not has_marked_options(answer) else 0


def _starts(lines: Sequence[Line], cards: Sequence[Found]) -> str:
    return _listed([lines[start] for start in sorted(card.start for card in cards)])


def _listed(lines: Sequence[Line]) -> str:
    numbers = series([str(line.number) for line in lines], 5)
    return f"line{'s' if len(lines) > 1 else ''} {numbers}"
