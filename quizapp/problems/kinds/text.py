"""A word or phrase that the student types."""

import re

from quizapp.problems.kinds.interface import AnswerKind, Context
from quizapp.problems.marking.glossary import other_names
from quizapp.problems.marking.phrases import Phrases
from quizapp.problems.marking.spelling import normalised as normalised
from quizapp.problems.problem import Marking, Part, Problem
from quizapp.render.cardtext import literal

BLANK = Marking("unreadable", "Type an answer.")
_NEAR_MISS = 0.75


def build(context: Context) -> Part:
    card = context.card
    return Part("text", card.question, card.answer, accept=card.accept)


def mark(problem: Problem, part: Part, typed: str) -> Marking:
    if not typed.strip():
        return BLANK
    right = [
        spelling
        for text in (part.answer, *part.accept)
        for spelling in (re.sub(r"(\*\*|`+|\$)(.+?)\1", r"\2", text), text)
    ]
    if normalised(typed) in map(normalised, right):
        return Marking("correct")
    marking = Phrases(right, part.question).mark(typed)
    return _near_miss(typed, right) if marking.verdict == "wrong" else marking


def _near_miss(typed: str, right: list[str]) -> Marking:
    from rapidfuzz.distance import OSA

    key = normalised(typed)
    similarities = {text: OSA.normalized_similarity(key, normalised(text)) for text in right}
    nearest = max(right, key=similarities.__getitem__)
    # "Underfitting" is another term, however like "overfitting" it is spelt.
    if similarities[nearest] < _NEAR_MISS or other_names(typed.lower()):
        return Marking("wrong")
    return Marking("wrong", literal(f"A near miss: you typed {typed.strip()} for {nearest}"))


KIND = AnswerKind(build, mark)
