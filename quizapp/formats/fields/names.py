"""What a column's heading, or a record's key, says that it holds."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

YES = {"true", "yes", "y", "1", "x", "on"}

# Where two columns have one meaning, the name that is listed first wins.
_NAMES = {
    "question": """question front q stem prompt term word concept cloze clue ques statement
        problem frontside sidea side1 keyword pregunta pergunta frente enunciado termo término
        palabra palavra frage vorderseite begriff wort domanda fronte recto terme mot vraag pytanie
        otázka fråga spørsmål ord woord słowo parola soru câuhỏi pertanyaan soal вопрос слово
        термин 问题 問題 题目 題目 正面 単語 单词 문제 질문""",
    "answer": """answer back a ans definition def meaning translation response solution istrue
        backside sideb side2 respuesta resposta verso reverso definición definição significado
        traducción tradução antwort rückseite bedeutung übersetzung risposta retro réponse
        reponse définition traduction antwoord odpowiedź odpověď svar betydning betekenis
        översättning vertaling tłumaczenie significato traduzione cevap đápán jawaban ответ
        перевод определение 答案 答え 背面 意味 释义 정답""",
    # Which option is right. It is the answer where nothing else is.
    "key": """correct right answerkey answerindex answeridx answerletter correcta correta
        corretta richtig respuestacorrecta respostacorreta bonneréponse gabarito 正确答案
        正確答案 正解 richtigeantwort rispostacorretta правильныйответ""",
    "choices": """choices option opt alternative variant possibleanswer answeroption
        answerchoice opciones opción opcion opções opção opcoes alternativa optionen antworten
        opzioni choix proposition варианты ответы 选项 選項""",
    # The options without the right one.
    "wrong": "incorrect wrong distractor",
    "explain": """explain explanation sol extra backextra note rationale reason why feedback
        explicación explicacion explicação explicacao erklärung explication spiegazione
        объяснение 解析""",
    # Part of the explanation, under its heading.
    "aside": """example pronunciation phonetic reading pinyin romaji romanization
        transliteration transcription furigana ipa mnemonic romanisation source reference""",
    "tags": """tags category topic label subject chapter section theme domain subtopic module
        subsection lesson unit categoria categoría kategorie catégorie tema thema""",
    "context": "context passage scenario",
    "code": "code snippet codesnippet",
    "deck": "deck deckname",
    "reverse": "reverse reversed reversible addreverse includereverse bidirectional",
    # Either side, as the other columns leave room.
    "side": "text content title name description body detail",
    **{key: key for key in ("hint", "typed", "accept", "wordings", "id", "guid", "notetype")},
}
_MEANINGS = {
    name.removesuffix("s"): meaning for meaning, names in _NAMES.items() for name in names.split()
}
_RANKS = {name: rank for rank, name in enumerate(_MEANINGS)}
# Words that add nothing to a name, as in `question_text` and `cardFront`.
_PADDING = re.compile(
    r"^(?:(?:flash)?card|the|model|expected|short|sample|reference(?=answer))(?=.{3})"
    r"|(?<=.)(?:text|txt|html|md|markdown|content|title|name|statement|list)$"
)
# Names that decide, whatever else the heading says.
_MARKED = re.compile(
    r"""(?x) (correct|right|incorrect|wrong)(?:an[sw]|opt|choi|ind|idx|let|resp|alt).*
    | .*(explanation)s? | (example).* | .*(meaning|definition)s?"""
)
# A column for each option of a choice: A, B, C, or Option 1, Option 2.
_ONE_OF_SEVERAL = re.compile(r"(.*?)([a-f\d])")
# As in "Option C (correct)".
_REMARK = re.compile(r"(?i)(?<=\w) ?[(\uff08\[](?:(?:in)?correct|right|wrong|optional)\b.*")
_IN_LANGUAGE = re.compile(r"(?i)^(question|answer)[_ -]\(?[a-z]{2}\)?$")  # answer_en
_OF_A_WORD = ("definition", "def", "meaning", "translation", "solution")
_LANGUAGE = re.compile(
    r"""(?x) english|french|german|spanish|italian|portuguese|dutch|swedish|norwegian|danish
    |finnish|polish|czech|russian|ukrainian|greek|latin|turkish|arabic|hebrew|hindi|thai|korean
    |japanese|chinese|mandarin|vietnamese|indonesian|deutsch|englisch|français|anglais|español
    |inglés|italiano|português|inglês|en|eng|fr|de|es|pt|pl|ja|jp|ko|zh|ru|kanji|kana|hiragana
    |hanzi|character|burmese|persian|farsi|urdu|bengali|tamil|swahili|hungarian|romanian|cantonese"""
)
_HEADING_WORD = re.compile(
    r"""(?x) (?: acronym|abbreviation|phrase|sentence|vocab|vocabulary|country|capital|command
    |shortcut|symbol|formula|side|lato|lado|target|type|level|difficulty )s?"""
)


def meaning_of(heading: str) -> str:
    """One of the keys of `_NAMES`, or ""."""
    return _MEANINGS.get(_name(heading), "")


def meanings_of(headings: Iterable[str]) -> list[str]:
    """Of headings side by side, where `Answer 1` and `Answer 2` are options."""
    pairs = [(meaning_of(heading), _series(heading)) for heading in headings]
    sizes = Counter(series for _, series in pairs)
    plurals = {"choices": "choices", "wrong": "wrong"}
    named = {meaning for pair in pairs for meaning in pair}
    if named & {"question", "side", "key"} and "choices" not in named:
        plurals["answer"] = "choices"
    return [plurals.get(series, alone) if sizes[series] > 1 else alone for alone, series in pairs]


def rank_of(heading: str) -> int:
    return _RANKS.get(_name(heading), len(_RANKS))


def option_letter(heading: str) -> str:
    """The letter or digit that it ends in, as `Option B` and `choice_2_text` do, or ""."""
    found = _as_one_of_several(heading)
    return found[2] if found else ""


def _as_one_of_several(heading: str) -> re.Match[str] | None:
    heading = _REMARK.sub("", heading[:80])
    if _letters(heading) != "a" and meaning_of(heading):
        return None
    return _ONE_OF_SEVERAL.fullmatch(_PADDING.sub("", _letters(heading)))


@lru_cache(1024)
def _series(heading: str) -> str:
    """What it is one of several of, if it has a letter or a digit as `Option B` does."""
    if not (found := _as_one_of_several(heading)):
        return ""
    # A word can have several meanings, and all of them right.
    return "" if _name(found[1]) in _OF_A_WORD else meaning_of(found[1] or "a")


def name_question(headings: Iterable[object]) -> bool:
    return any(meaning_of(str(heading)) == "question" for heading in headings)


def name_both_sides(headings: Iterable[str]) -> bool:
    meanings = set(meanings_of(headings))
    if "question" in meanings:
        return not meanings.isdisjoint(("answer", "key", "choices", "side"))
    return "side" in meanings and not meanings.isdisjoint(("answer", "key", "choices"))


def language_of(heading: str) -> str:
    """The language that it names, as `word_fr` does, or ""."""
    return next(filter(_LANGUAGE.fullmatch, _words(heading)), "")


def is_usual(heading: str) -> bool:
    """Whether it has a word that headings often have."""
    words = _words(heading)
    return any(
        meaning_of(word) or _LANGUAGE.fullmatch(word) or _HEADING_WORD.fullmatch(word)
        for word in words
    )


def _words(heading: str) -> list[str]:
    return re.findall(r"[^\W\d_]{2,}", heading[:40].lower())


def _letters(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading[:40].lower())


@lru_cache(1024)
def _name(heading: str) -> str:
    """The listed name that the heading is a spelling of, or ""."""
    letters = _letters(heading)
    marked = _MARKED.fullmatch(letters)
    spellings = (
        letters,
        marked[marked.lastindex or 0] if marked else "",
        _PADDING.sub("", letters),
        _letters(_IN_LANGUAGE.sub(r"\1", heading)),
    )
    names = (spelling.removesuffix("s") for spelling in spellings)
    return next((name for name in names if name in _MEANINGS), "")
