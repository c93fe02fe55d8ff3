"""Exports, read back by us and by Anki's own library."""

import csv
import json
import re
from datetime import date

import pytest

DECK = r"""
- {question: '=1+1', answer: '-3', tags: ['a, b', two words]}
- {question: '1/2', answer: "'007", reverse: true, explain: "  two\n\"lines\""}
- {question: 'It is {{c1::$\frac{1}{e^{z}}$}} or {{c3::b}}'}
- {question: Typed <i>?, answer: 'no', typed: true, accept: [nope, '[n]']}
- {question: 'Pick ![](pics/a.png)', choices: [x, y], answer: x}
"""
PROBLEM = """
- question: Twice {{n}}?
  given: {n: 'randint(1, 500)'}
  number: 2*n
"""


def cards(home):
    home.run("export", "--output", home.folder / "out.json")
    return json.loads((home.folder / "out.json").read_text(encoding="utf-8"))


def test_csv_is_text_to_a_spreadsheet_and_comes_back_unchanged(home, make_home):
    home.write("a/b", DECK)
    path, other = home.folder / "out.csv", make_home("other")
    home.run("export", "a", "--output", path)
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert [row[:2] for row in rows[1:3]] == [["'=1+1", "'-3"], ["'1/2", "''007"]]
    other.run("import", path)
    assert other.json("list") == home.json("list")
    assert [c | {"history": 0} for c in cards(other)] == [c | {"history": 0} for c in cards(home)]
    assert "Imported 0 cards" in home.run("import", path).stdout


def test_anki_shows_our_cards(home, anki):
    folder = home.write("a/b", DECK).parent
    (folder / "pics").mkdir()
    (folder / "pics/a.png").write_bytes(b"picture")
    home.run("grade", "a/b/1-1", "good")
    sent = anki.take(home, with_scheduling=True)
    assert [card.ord for card in sent] == [0, 0, 1, 0, 2, 0, 0]
    assert {anki.decks.name(card.did) for card in sent} == {"a::b"}
    today = date.fromtimestamp(anki.sched.day_cutoff - 86_400)
    assert (sent[0].ivl, sent[0].due - anki.sched.today) == (1, (date(2030, 3, 2) - today).days)
    assert "e^{z} }" in sent[3].answer() and "e^{z}" not in sent[4].note()["Extra"]
    assert "Typed &lt;i&gt;?[[type:Back]]" in sent[5].question()
    [image] = anki.media.files_in_str(sent[6].note().mid, sent[6].note()["Front"])
    assert anki.media.have(image)


def test_a_typed_answer_goes_flat_and_a_hints_picture_stays_behind(home, anki):
    keys = r"answer: '$$\frac{a}{b}$$', typed: true, hint: '![](hint.png)'"
    home.write("a", f"- {{question: '![](a.png)', {keys}}}")
    assert "hint.png" not in home.run("export", "--output", home.folder / "a.apkg").output
    assert [card.note()["Back"] for card in anki.take(home)] == ["a/b"]


def test_an_imported_hint_keeps_its_picture_and_loses_its_macros(home):
    (home.folder / "a.png").write_bytes(b"leaf")
    record = {"front": r"![](a.png) $\def\R{x}\R$", "back": "A", "hint": r"![](a.png) $\R$"}
    (home.folder / "a.json").write_text(json.dumps([record]))
    home.run("import", home.folder / "a.json")
    assert cards(home)[0]["hint"] == "![](media/a.png) $x$"


def test_a_second_export_updates(home, anki):
    home.write("a", "- {question: What is the sigmod of zero?, answer: One half}")
    anki.take(home, with_scheduling=True)
    home.wait(1)
    home.write("a", "- {question: What is the sigmoid of zero?, answer: One half}")
    assert [card.note()["Front"] for card in anki.take(home, with_scheduling=True)] == [
        "What is the sigmoid of zero?"
    ]
    assert "Imported 0 cards" in home.run("import", home.folder / "out.apkg").stdout


def test_a_generated_problem_goes_as_variants(home, anki):
    home.write("a", PROBLEM)
    anki.take(home, with_scheduling=True)
    notes = [card.note() for card in anki.take(home, with_scheduling=True)]
    numbers = [int(re.search(r"\d+", note["Front"])[0]) for note in notes]
    assert len(numbers) == len(set(numbers)) == 5
    assert [float(note["Back"]) for note in notes] == [2 * number for number in numbers]


def test_json_has_the_card_and_its_history(home):
    home.write("a", PROBLEM)
    home.run("grade", "a/twice-n", "easy")
    [card] = cards(home)
    assert (card["given"], card["schedules"][0]["due"]) == ({"n": "randint(1, 500)"}, "2030-03-02")
    assert {(e["kind"], e["grade"]) for e in card["history"]} == {
        ("link", None),
        ("review", "easy"),
    }


def test_an_unknown_suffix_leaves_the_file_alone(home):
    path = home.write("a", PROBLEM)
    assert ".apkg" in home.run("export", "a", "--output", path).stderr
    assert path.read_text() == PROBLEM


def test_a_plot_goes_with_its_question(home, anki):
    plot = "{x: {label: hours, from: 0, to: 5}, curves: [{y: 2*x}]}"
    home.write("a", f"- {{question: Slope, answer: two, plot: {plot}}}")
    [card] = anki.take(home, with_scheduling=True)
    assert re.match("Slope<pre.*hours", card.note()["Front"])


def test_reviews_made_in_anki_come_back_to_the_same_card(home, anki):
    home.write("a", "- {question: Q, answer: A, reverse: true}")
    card = anki.take(home, with_scheduling=True)[1]
    anki.answer(card, 4)
    assert "0 cards, with 1 review" in anki.give(home).stdout
    assert [(r["reviews"], r["interval"]) for r in home.json("list")] == [(0, 0), (1, card.ivl)]


def test_json_has_parts_as_they_are_written(home):
    part = "{question: Which, choices: [aa, bb, cc], answer: [aa, cc]}"
    home.write("a", f"- {{question: Q, parts: [{part}, {{question: Sum, number: 1 + 1}}]}}")
    assert cards(home)[0]["parts"] == [
        {
            "question": "Which",
            "choices": ["aa", "bb", "cc"],
            "select": "all",
            "answer": ["aa", "cc"],
        },
        {"question": "Sum", "number": "1 + 1"},
    ]


@pytest.mark.parametrize("suffix", ["csv", "apkg", "json"])
def test_an_export_says_that_lessons_are_left_out(home, suffix):
    home.write("d", "- {id: why, lesson: Because.}\n- {question: Q, answer: A, needs: [why]}\n")
    assert (
        "Left out: 1 lesson" in home.run("export", "d", "-o", home.folder / f"out.{suffix}").stderr
    )
