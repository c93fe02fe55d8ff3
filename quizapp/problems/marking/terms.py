"""The forms of a card's typed answers that are right, given what its question says."""

import re
from collections import Counter
from collections.abc import Sequence

from quizapp.problems.marking.framing import (
    PENALTIES,
    SORTS,
    same_direction,
    same_sorts,
    ways_to_say,
)
from quizapp.problems.marking.glossary import AMBIGUOUS, FOR_TWO_CLASSES, RELATED, other_names
from quizapp.problems.marking.spelling import (
    folded,
    has_term,
    in_one_spelling,
    initials_of,
    is_short_for,
    normalised,
)

# These change what a term means, even if the question has them.
_POLAR = {"high", "low", "large", "small", "more", "true", "false", "positive", "negative", "and"}
_POLAR |= {"inverse"}
_POINTS_AT = r"\b(?:which|this|such an?|(?:kind|type|sort|part) of)(?: \w+){0,3}? "
_SORT_ASKED = re.compile(
    r"\b(?:which|what) (?:is an? |(?:kind|type|sort) of )?(?!does|would|should)(\w{4,})"
    r"|\b(\w{4,}) called\b"
)
_ENGLISH = {"what", "which", "who", "how", "when", "where", "why", "does", "are", "name"}
_ENGLISH |= {"the", "this", "that", "it", "of", "with", "and", "to", "for"}
# A note that ends in an arrow or "= ?" may have none of those words.
_NOTE = re.compile(r"(?:[!-^`-~]+ ){4,}(?:(?:→|->) [ -~]+|= ?\??)$")
_LANGUAGE = "(?:english|french|german|spanish|italian|latin)"
_ON_WORDS = re.compile(
    rf"""(?ix) \b(?: spell | spelt | translat(?:e|ion)\b | plural | tense\b | participle
    | gerund | infinitive | conjugate\ (?:the\ verb|to) | ___.*\([a-z]+\)
    | (?:in|into|to|from)\ {_LANGUAGE}\b
    | {_LANGUAGE}(?:\ (?:for|word|term|verb|noun|name)|[:)?]) )"""
)
_ON_NAMES = re.compile(
    r"(?:other|alternative|full) (?:name|term|word)|also (?:called|known)|stands? for|short for"
    r"|abbreviat|acronym|synonym|\b(?:do|as) (?!we|you)[\w -]+ call\b|(?:called|known) in\b"
)
_MANY = re.compile(r"softmax|multi-?class|(?:many|several|\d) classes")
_IN_WORDS = re.compile(r"(?:[a-z]{3,}[ -])+[a-z]{3,}")
_HYPHENATED = re.compile(r"(?<!unlike )(?<!not )(?<!than )(?<!opposite of )(?<![\w-])\w+(?:-\w+)+")
GLOSS = re.compile(r"(.+?) \((.+)\)(.*)")


class Terms:
    """`right` has each form in lower case, and `keys` each in one spelling.

    `synonyms` are the keys of other names for it, which may not be what the question is after.
    """

    def __init__(self, right: Sequence[str], question: str):
        self.question = folded(question)
        self.asked = set(re.findall(r"\w+", self.question))
        self.request = re.split(r"[.?!] ", self.question)[-1]
        # The words for each change that it asks about, as in "Which part falls?".
        asking = re.findall(r"\w+", re.split(r"\bwh(?:ich|at)\b", self.request)[-1])
        self.changes = list(filter(None, map(same_direction, asking)))
        self.initials = initials_of(self.question)
        hyphenated = re.findall(r"\w{4,}(?:-\w{4,})+", self.question)
        self.abbreviations = set(map(initials_of, hyphenated))  # CV, for cross-validation
        # A card whose front is a word or two, or names a language or is in another, is about words.
        self.is_on_words = len(question.split()) < 4 or bool(_ON_WORDS.search(question))
        is_terse = " " in right[0] and _NOTE.match(self.question)
        is_terse = is_terse or re.match("is .* or ", self.question)
        self.is_on_words |= self.asked.isdisjoint(_ENGLISH) and not is_terse
        # "Which penalty ...?" says what sort of thing is wanted, so `L1` is `L1 penalty`.
        self.sorts = SORTS.union(map("".join, _SORT_ASKED.findall(self.question)))
        if re.search(r"\b(?:kind|type|category|branch) of (?:machine )?learning", self.question):
            self.sorts |= {"learning"}
        if re.match(r"(?i)l[12]\b|ridge|lasso|elastic|dropout", right[0]):
            self.sorts |= PENALTIES
        # A last word that several right answers share is such a sort too.
        lasts = Counter(text.split()[-1] for text in set(map(folded, right)) if " " in text)
        self.shared = {word for word, count in lasts.items() if count > 1}
        self.names = set(map(folded, re.findall(r"(?<= )[A-Z]\w+", " ".join(right))))
        self.answer = folded(right[0])
        options = re.findall(r"([\w-]+) or (?:an? |the )?([\w-]+)", self.question)
        self.options = {
            word for pair in options if set(pair) & {*self.answer.split()} for word in pair
        }
        # Where the question offers the answer among others, its words are rivals.
        self.is_offered = " or " in self.question and self.answer.partition(" ")[0] in self.question
        self.right: set[str] = set()
        for text in map(folded, right):
            glossed = GLOSS.fullmatch(text)
            forms = {text, glossed[1] + glossed[3]} if glossed else {text}
            if glossed and is_short_for(glossed[2], glossed[1]):
                forms.add(glossed[2])
            for form in forms:
                term, _, sort = form.rpartition(" ")
                self.right |= {form, term} if term and sort in self.sorts & self.asked else {form}
                if not self.is_on_words:
                    self.right.add(form.removeprefix("the "))
                    self.right.add(re.sub(r"^(\w+) of (\w+)$", r"\2 \1", form))
                    self.right |= self._other_forms(form.removeprefix("the "))
        known = re.findall(r"\w{3,}", " ".join([self.question, *self.right, "between the"]))
        known += _HYPHENATED.findall(self.question)
        known += ["machine"] if "learning" in known else []
        known += [word.replace("isation", "ization") for word in known]
        known += [word.replace("ization", "isation") for word in known]
        self.echoes = {word.removesuffix("s") for word in known} - _POLAR
        self.synonyms: set[str] = set()
        if not self.is_on_words:
            self._add_synonyms({folded(text).removeprefix("the ") for text in right})
        self.keys = {self.key(text) for text in self.right}
        if not self.is_on_words:
            spelt_out = (text for text in self.right if re.fullmatch(_IN_WORDS, text))
            self.keys |= {it for it in map(initials_of, spelt_out) if it[2:]} - self.asked

    def _add_synonyms(self, terms: set[str]) -> None:
        others = {name for term in terms for name in other_names(term)} - self.right
        question = self.question.replace("type 1", "type i").replace("type 2", "type ii")
        given = {name for name in others if has_term(question, name)}
        is_plain = any(map(other_names, terms - AMBIGUOUS))
        if is_plain and not given and not _ON_NAMES.search(question):
            self.right |= others - RELATED - (FOR_TWO_CLASSES if _MANY.search(question) else set())
        self.synonyms = set(map(self.key, others - given - self.right))

    def _other_forms(self, term: str) -> set[str]:
        """An English term as a verb, with `not` for `non-`, or with another noun for its sort.

        That noun may be left out if the question asks for one: "What is this sampling method?"
        """
        forms = {re.sub(r"^non-?(?=\w{5})", "not ", term), term.replace("++", " plus plus")}
        forms.add(re.sub(r"^data (?=leakage|augmentation)", "", term))
        if term in self.options:
            are_directions = all(map(same_direction, self.options))
            forms |= (same_direction(term) if are_directions else ways_to_say(term)) - self.asked
            start, _, end = term.partition("-")  # off, where both options end in -policy
            forms |= {start} if all(it.endswith(f"-{end}") for it in self.options) else set()
        if verb := re.fullmatch(r"(\w{5,}[aeiou]([pt]))(?:\2ing)?", term):  # overfit, bootstrap
            forms |= {verb[1], f"{verb[1]}{verb[2]}ed", f"{verb[1]}{verb[2]}ing"}
        if verb := re.fullmatch(r"(\w{5,})ation", term):  # imputing, validating
            forms |= {f"{verb[1]}ing", f"{verb[1]}ating"} - self.asked
        own, _, sort = term.rpartition(" ")
        if own and sort not in self.names and not self.asked.issuperset(re.findall(r"\w+", own)):
            nouns = same_sorts(term)
            forms |= {f"{own} {noun}" for noun in nouns}
            is_named = re.search(
                f"{_POINTS_AT}(?:{'|'.join(map(re.escape, nouns))})\\b", self.request
            )
            is_clear = own in self.names or (own.startswith("type ") and sort in self.asked)
            is_clear |= bool(is_named) or sort == "method" or "split" in nouns
            forms |= {own} if is_clear and own not in _POLAR else set()
        return forms

    def key(self, text: str) -> str:
        text = re.sub(r"(?<=[a-z]{3})\. ", " ", text.strip("\"' "))
        return normalised(text if self.is_on_words else in_one_spelling(text, self.names))
