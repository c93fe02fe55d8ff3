"""A list typed as keys and values, as in `TN 4 FP 0`, `5: 0.52, 9: 0.19` or `1, 2 (w, b)`."""

import re

Pairs = list[tuple[str, str]]

NUMBER = r"-?(?>\d*\.\d+|\d+)"
_VALUE = rf"(?P<value>{NUMBER}%?)"
_NAME = r"[^\W\d]\w*"
_WORDS = rf"(?P<key>{_NAME}(?:[ -][^\W\d]+)*?)"
# A number as a key: 5, x = 5, p(5), 5°C, 2.5%.
_NUMERIC = (
    rf"(?:at |class |[(\[]|{_NAME} ?= ?|{_NAME}\((?:\w ?= ?)?)?(?P<key>{NUMBER})(?:[)\]%]|°[CF]?)?"
)
# Each way to write one pair. A list keeps to one of them.
_PAIRS = [
    rf"{_NUMERIC}(?:(?<=[)\]])(?= [^:=])| ?(?::|=>?|->|→)) ?{_VALUE}",
    rf"{_VALUE}(?: \(| at | for )(?:{_NAME} ?= ?)?(?P<key>{NUMBER})%?\)?",
    rf"{_WORDS}(?: ?[:=] ?| - | ){_VALUE}",
    rf"(?P<key>[TF][PN]|[tf][pn])-?{_VALUE}",
    rf"{_VALUE} (?:for )?{_WORDS}(?![\w-])",
]
_BETWEEN = re.compile(r"(?:,? and |[,;] ?| )?")
_NAMES = rf"(?P<keys>{_NAME}(?:(?:,? and |, ?){_NAME})+)"
_ITEM = rf"{NUMBER}(?:%|/\d+)?"
_VALUES = rf"(?:[(\[] ?)?(?P<values>{_ITEM}(?:(?:,? and |, ?| ){_ITEM})+)(?: ?[)\]])?"
_LISTS = [rf"(?:the )?[(\[]?{_NAMES}[)\]]?(?: ?[=:] ?| are ){_VALUES}", rf"{_VALUES} \({_NAMES}\)"]


def pairs_in(typed: str, count: int) -> Pairs:
    """The keys and values, if the text is so many pairs with different keys and nothing else."""
    text = typed.replace("−", "-").strip(" {}").rstrip(".")
    readings = [_in_lists(text, form) for form in _LISTS]
    readings += [_in_turn(text, form) for form in _PAIRS]
    return next((pairs for pairs in readings if len(dict(pairs)) == len(pairs) == count), [])


def _in_lists(text: str, form: str) -> Pairs:
    if not (found := re.fullmatch(form, text)):
        return []
    keys, values = re.split(",? and |, ?", found["keys"]), re.findall(_ITEM, found["values"])
    return list(zip(keys, values, strict=True)) if len(keys) == len(values) else []


def _in_turn(text: str, form: str) -> Pairs:
    pairs, at, pair = [], 0, re.compile(form)
    while found := pair.match(text, at):
        pairs.append((found["key"], found["value"]))
        between = _BETWEEN.match(text, found.end())
        at = between.end() if between else found.end()
    return pairs if at == len(text) else []
