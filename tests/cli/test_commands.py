import re
import subprocess
import sys
from pathlib import Path

import pytest

from quizapp import __version__

DECK = """
title: Mine
cards:
  - {id: both, question: Front, answer: no, reverse: true, tags: [x]}
  - id: double
    question: Double {{x}}.
    given: {x: 'randint(1, 99999)'}
    number: 2*x
    decimals: 0
"""


@pytest.fixture(autouse=True)
def _deck(home):
    home.write("ml/mine", DECK)


def test_list_draws_the_last_problems_at_a_terminal_and_none_for_a_script(home, monkeypatch):
    home.write("a", DECK)
    assert home.run("list").stdout.count("Double {{x}}.") == 2
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda _: True)
    monkeypatch.setattr("quizapp.core.browsing.MOST_DRAWN", 1)
    assert re.search(r"(?s)Double {{x}}.*Double \d+\.", home.run("list").stdout)
    assert home.json("list")[-1]["question"] == "Double {{x}}."


def test_list_and_grade(home):
    assert "due 2030-03-02 (tomorrow)" in home.run("grade", "ml/mine/both:reverse", "Easy").stdout
    front, back, problem = home.json("list", "ml")
    assert (front["ref"], front["answer"], front["due"]) == ("ml/mine/both", "no", None)
    assert back == {
        "ref": "ml/mine/both:reverse",
        "kind": "plain",
        "question": "no",
        "answer": "Front",
        "tags": ["x"],
        "due": "2030-03-02",
        "interval": 1,
        "ease": 2.6,
        "reviews": 1,
        "lapses": 0,
        "suspended": False,
    }
    assert problem["kind"] == "number"


def test_due(home):
    assert home.json("due") == [{"deck": "ml/mine", "new": 2, "review": 0, "again": 0}]
    home.run("grade", "ml/mine/double", "good")
    home.wait(1)
    assert home.json("due") == [{"deck": "ml/mine", "new": 1, "review": 1, "again": 0}]


def test_problem_is_seeded_and_marks_and_records_nothing(home):
    first, second = home.json("problem", "ml/mine/double", "--seed", 7, "--count", 2)
    assert (second["seed"], second["value"]) == (8, 2 * second["given"]["x"])
    assert first["given"] != second["given"]
    for typed, verdict in [(second["value"], "correct"), ("-1", "wrong"), ("?", "unreadable")]:
        [marked] = home.json("problem", "ml/mine/double", "--seed", 8, "--answer", typed)
        assert marked["verdict"] == verdict
    assert {row["reviews"] for row in home.json("list")} == {0}


def test_check_reports_in_the_compilers_form_and_leaves_no_history(home):
    path = home.write(
        "bad", "- question: Q\n  anwser: A\n- {question: Q, answer: A, verify: 1 == 2}\n"
    )
    result = home.run("check")
    assert result.exit_code == 1
    assert [line.split(" ")[:2] for line in result.stdout.splitlines()] == [
        [f"{path}:2:", "error:"],
        [f"{path}:3:", "error:"],
    ]
    assert not home.paths.history.exists()


def test_a_broken_deck_is_a_failure_only_when_it_is_named(home):
    home.write("bad", "- question: a: b")
    everything = home.run("list")
    assert (everything.exit_code, home.run("list", "bad").exit_code) == (0, 1)
    assert "bad.yaml:1: error" in everything.stderr
    assert "ml/mine/both" in everything.stdout


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["list", "ml/mien"], 1, "Did you mean `ml/mine`?"),
        (["list", "x" * 5000], 1, "There is no deck"),
        (["list", ""], 1, "There is no deck"),
        (["grade", "ml/mine/duoble", "good"], 1, "Did you mean `ml/mine/double`?"),
        (["grade", "double", "good"], 1, "DECK/ID"),
        (["grade", "ml/mine/double", "fine"], 2, "'fine' is not one of"),
        (["lsit"], 2, "No such command"),
        (["study"], 1, "needs a terminal"),
        ([], 1, "needs a terminal"),
    ],
)
def test_failures(home, words, status, message):
    result = home.run(*words)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_control_characters_are_not_printed(home):
    home.write("d", '- {id: e, question: "a\\e[2J\\x9b", answer: "b\\x07"}')
    for words in (["list"], ["list", "--json"], ["problem", "d/e"]):
        assert not {"\x1b", "\x9b", "\x07"} & set(home.run(*words, color=True).stdout)


def test_version(home):
    assert home.run("--version").stdout == f"quizapp {__version__}\n"


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        ("--help", {"textual", "numpy"}),
        ("due", {"textual", "numpy"}),
        ("list", {"textual", "numpy"}),
        ("grade ml/mine/double good", {"textual", "numpy"}),
        ("problem ml/mine/both", {"textual", "numpy"}),
        ("problem ml/mine/double", {"textual"}),
    ],
)
def test_commands_import_only_what_they_need(words, unwanted):
    script = (
        "import datetime, sys; from quizapp.cli.group import quizapp;"
        "clock = lambda: datetime.datetime(2030, 1, 1, tzinfo=datetime.UTC);"
        "quizapp(standalone_mode=False, obj=clock); print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, *words.split()]
    modules = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert "click" in modules.split()
    assert not unwanted & set(modules.split())


def test_check_finds_the_same_on_several_processes(home):
    card = "- {question: 'Q{{x}}', given: {x: 'randint(1, 9)'}, answer: A, verify: x < %d}\n"
    home.write("many", card % 10 * 9 + card % 9)
    few, many = (home.json("check", "many", "--draws", draws) for draws in (100, 300))
    assert few == many
    assert [finding["line"] for finding in many] == [10]


def test_an_exported_problem_states_its_precision_once(home, tmp_path):
    home.write("d", "- {question: 'Speed of light?', number: 299792458.0}")
    home.run("export", "d", "--output", tmp_path / "d.csv")
    row = (tmp_path / "d.csv").read_text(encoding="utf-8-sig").split("\n", 1)[1]
    assert row.startswith('"Speed of light?\n(3 significant digits)",')


def test_check_notices_an_answer_that_was_meant_to_be_worked_out(home):
    home.write("d", "- {question: 'Square {{a}}', given: {a: 'randint(2, 9)'}, answer: a*a}")
    [finding] = home.json("check", "d")
    assert "Use `number:`" in finding["message"]


@pytest.mark.parametrize(
    ("line", "offered"), [("study ml/", "ml/mine"), ("grade ml/mine/d", "ml/mine/double")]
)
def test_completion(home, monkeypatch, line, offered):
    asked = {
        "_QUIZAPP_COMPLETE": "bash_complete",
        "COMP_WORDS": f"quizapp {line}",
        "COMP_CWORD": "2",
    }
    for name, value in asked.items():
        monkeypatch.setenv(name, value)
    assert home.run().stdout.split() == [f"plain,{offered}"]


def test_help_lists_every_command_whole_with_the_daily_ones_first(home):
    from quizapp.cli import commands

    text = home.run("--help").stdout.partition("Every day:")[2]
    modules = Path(commands.__file__).parent.glob("[a-z]*.py")
    listed = re.findall(r"(?m)^  (\w+)  ", text)
    assert sorted(listed) == sorted(path.stem.rstrip("_") for path in modules)
    assert listed[0] == "study" and "..." not in text
