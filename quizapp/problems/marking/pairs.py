"""A list typed as keys and values, as in `TN 4 FP 0`, `5: 0.52, 9: 0.19` or `1, 2 (w, b)`."""

import re

from engine.marking.notation import plain
from engine.marking.words import FILLERS, NEGATION, OPERATION, PREPOSITIONS

Pairs = list[tuple[str, str]]

NUMBER = r"-?(?>\d*\.\d+|\d+)"
_VALUE = rf"(?P<value>{NUMBER}%?)"
_NAME = r"[^\W\d]\w*"
_WORDS = rf"(?P<key>{_NAME}(?:[ -][^\W\d]+)*?)"
# A number as a key: 5, x = 5, p(5), 5°C, 2.5%.
_NUMERIC = rf"(?:at |[(\[]|{_NAME} ?= ?|{_NAME}\((?:\w ?= ?)?)?(?P<key>{NUMBER})(?:[)\]%]|°[CF]?)?"
# Each way to write one pair. A list keeps to one of them.
_PAIRS = [
    rf"{_NUMERIC}(?:(?<=[)\]])(?! ?[:=])| ?(?::|=>?|->|→| - |-(?=\d))) ?{_VALUE}",
    rf"{_VALUE}(?: ?\(| at | for )(?:{_NAME} ?= ?)?(?P<key>{NUMBER})%?\)?",
    rf"{_WORDS}(?: ?[:=] ?| - | ){_VALUE}",
    rf"(?P<key>[TF][PN]|[tf][pn])-?{_VALUE}",
    rf"{_VALUE} (?:for )?{_WORDS}(?![\w-])",
]
_BETWEEN = re.compile(r"(?:,? and |[,;] ?| )?")
_NAMES = rf"(?P<keys>{_NAME}(?:(?:,? and |[,/] ?){_NAME})+)"
_VALUES = rf"[(\[]?(?P<values>{NUMBER}%?(?:(?:,? and |[,/] ?| ){NUMBER}%?)+)[)\]]?"
_LISTS = [rf"(?:the )?[(\[]?{_NAMES}[)\]]?(?: ?[=:] ?| are ){_VALUES}", rf"{_VALUES} \({_NAMES}\)"]


def pairs_in(typed: str, count: int) -> Pairs:
    """The keys and values, if the text is so many pairs with different keys and nothing else."""
    text = typed.replace("−", "-").strip(" {}").rstrip(".")
    readings = [_in_lists(text, form) for form in _LISTS]
    readings += [_in_turn(text, form) for form in _PAIRS]
    for pairs in readings:
        keys = {key for key, _ in pairs}
        if len(keys) == len(pairs) == count and not any(map(_is_no_key, keys)):
            return pairs
    return []


def _is_no_key(key: str) -> bool:
    """Whether it is a small word, or does something to the value, as "minus" and "sqrt" do."""
    words = plain(key).lower().split()
    return (FILLERS | PREPOSITIONS | {"and", "or"}).issuperset(words) or any(
        word in ("minus", "neg", "sqrt") or OPERATION.fullmatch(word) or NEGATION.fullmatch(word)
        for word in words
    )


def _in_lists(text: str, form: str) -> Pairs:
    if not (found := re.fullmatch(form, text)):
        return []
    keys = re.split(r",? and |[,/] ?", found["keys"])
    values = re.findall(f"{NUMBER}%?", found["values"])
    return list(zip(keys, values, strict=True)) if len(keys) == len(values) else []


def _in_turn(text: str, form: str) -> Pairs:
    pairs, at, pair = [], 0, re.compile(form)
    while found := pair.match(text, at):
        pairs.append((found["key"], found["value"]))
        between = _BETWEEN.match(text, found.end())
        at = between.end() if between else found.end()
    return pairs if at == len(text) else []
