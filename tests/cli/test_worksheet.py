import re

import pytest

DECK = """\
title: Sums
cards:
  - id: sum
    question: What is {{a}} + 70000?
    given: {a: "randint(100, 999)"}
    steps: {total: a + 70000}
    number: total
    explain: SECRET reason
    mistakes: [{value: a - 70000, says: SECRET subtraction}]
  - {id: word, question: Say the word., answer: SECRET word, typed: true}
  - {id: pick, question: Pick one., answer: this, choices: [this, that, other]}
  - {id: cloze, question: "{{c1::left}} and {{c2::right}}"}
"""


@pytest.fixture(autouse=True)
def deck(home):
    return home.write("d", DECK)


def sheet(home, *words, seed=7):
    return home.run("worksheet", "--count", 6, "--seed", seed, *words)


def test_the_sheet_gives_nothing_away_and_the_key_solves_it(home):
    printed = sheet(home, seed="hush")
    assert "--seed hush --key FILE" in printed.stderr
    text, key = printed.stdout, sheet(home, "--key", "-", seed="hush").stdout
    assert text.count("## Question") == key.count("**Answer:**") == 6
    assert "SECRET" not in text
    assert "hush" not in text
    assert re.search(r"Sheet \w+", text)[0] in key
    sums = [str(int(a) + 70000) for a in re.findall(r"What is (\d+) ", text)]
    assert re.findall(r"Answer:\*\* (\d+)", key) == sums
    assert len(set(sums)) == 4
    assert not any(total in text for total in sums)
    assert "**Answer:** " + re.search(r"\(\w\) this", text)[0] in key
    assert all(f"SECRET {part}" in key for part in ("reason", "subtraction", "word"))


def test_only_the_seed_and_the_decks_decide_the_sheet(home, make_home, tmp_path):
    first = sheet(home).stdout_bytes
    assert sheet(home, seed=8).stdout_bytes != first
    library = home.library()
    library.record(library.find("d/sum"), "suspend")
    home.run("grade", "d/word", "good")
    home.wait(400)
    assert sheet(home).stdout_bytes == first
    elsewhere = tmp_path / "copy.yaml"
    elsewhere.write_text(DECK, encoding="utf-8")
    assert sheet(make_home("other"), elsewhere).stdout_bytes == first


def test_the_key_goes_beside_the_sheet(home, tmp_path):
    result = sheet(home, "--output", tmp_path / "week1.md")
    assert result.stdout == ""
    assert (tmp_path / "week1.md").read_bytes() == sheet(home).stdout_bytes
    assert (tmp_path / "week1-key.md").read_bytes() == sheet(home, "--key", "-").stdout_bytes


def test_it_overwrites_neither_a_deck_nor_the_key(home, deck, tmp_path):
    assert sheet(home, "--key", deck).exit_code == 1
    assert deck.read_text(encoding="utf-8") == DECK
    assert sheet(home, "--output", "").exit_code == 1
    assert sheet(home, "--output", tmp_path / ("x" * 300)).exit_code == 1
    assert sheet(home, "--key", tmp_path / "a.md", "-o", tmp_path / "a.md").exit_code == 2


def test_one_face_of_a_card_does_not_give_away_another(home):
    assert len(re.findall(r"left|right", sheet(home, "--all").stdout)) == 1


def test_a_deck_of_plain_cards_makes_a_sheet_as_long_as_it_can(home):
    home.write_numbered("plain", 2)
    result = sheet(home, "plain")
    assert result.stdout.count("## Question") == 2
    assert "only 2 different questions" in result.stderr


def test_a_plot_is_drawn_on_the_sheet_and_in_the_key(home):
    home.write(
        "p",
        "- id: line\n  question: What is the slope?\n  number: 2\n"
        "  plot: {x: {label: hours, from: 0, to: 4}, y: marks, curves: [{y: 2*x}]}\n",
    )
    [problem] = home.json("problem", "p/line")
    assert "hours" in problem["plot"]
    for words in ([], ["--key", "-"]):
        assert f"```text\n{problem['plot']}\n```" in sheet(home, "p", *words).stdout
