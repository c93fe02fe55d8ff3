"""What the words and symbols around a value say that it is."""

import re
from typing import get_args

from engine.marking.briefing import Briefing, words_of
from engine.marking.labels import symbols
from engine.marking.labels.label import UNLABELLED, Label, Says
from engine.marking.labels.words import of_factor, of_noun, of_words
from engine.marking.words import FILLERS


def label_of(
    name: str, formulas: list[str], words: list[str], value: float | None, briefing: Briefing
) -> Label:
    """What a statement's `name`, its sides in symbols and its words say of its value."""
    if not (name or formulas or words):
        return UNLABELLED
    described = [it for it in formulas if re.fullmatch(symbols.NAME, it)]  # P(not spam)
    content = [word for word in words if word.lower() not in FILLERS]
    nouns = [name, *described] if content in ([], [name.lower()]) else described
    labels = [
        of_words(words_of(" ".join([*words, *described])), briefing),
        *(symbols.of_formula(formula, briefing) for formula in formulas),
        symbols.of_name(name, value, briefing),
        of_factor(words, value, briefing),
        *(of_noun(text, briefing) for text in nouns),
        *(symbols.of_notation(text, briefing) for text in (name, *formulas, " ".join(content))),
    ]
    if content in (["for", "class0"], ["class0"]) and "p" in briefing.sought:
        labels.append(symbols.of_call("P(y=0)", briefing))
    rules = symbols.of_symbol, symbols.of_call, symbols.of_event, symbols.of_condition
    for rule in (*rules, symbols.of_norm, symbols.of_compound, symbols.of_derivative):
        labels += [rule(text, briefing) for text in (name, *formulas)]
    return min(labels, key=lambda label: get_args(Says).index(label.says))
