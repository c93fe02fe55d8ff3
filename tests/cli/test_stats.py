import subprocess
import sys


def test_with_no_history_it_says_how_to_begin(home):
    home.write_numbered("d", 3)
    assert "3 new cards to begin on" in home.run("stats").stdout
    assert home.json("stats")[0]["retention"] is None


def test_text_and_json(home):
    home.write("d", 'title: "[/b] \\e[31m"\ncards: [{id: 1, question: Q, answer: A, tags: [t]}]')
    for _ in range(2):
        home.run("grade", "d/1", "good")
        home.wait(1)
    text = home.run("stats").stdout
    assert "2 days · longest 2" in text
    assert "past week 100%" in text
    assert "\x1b" not in text
    assert max(map(len, text.splitlines())) < 80
    rows = home.json("stats")
    assert rows[0].items() >= {"section": "summary", "streak": 2, "reviews": 2, "young": 1}.items()
    assert [row["date"] for row in rows if row["section"] == "calendar"] == [
        "2030-03-01",
        "2030-03-02",
    ]
    assert [row["date"] for row in rows if row.get("due")] == ["2030-03-08"]


def test_it_loads_neither_textual_nor_numpy(home):
    home.write_numbered("d", 1)
    home.run("grade", "d/1", "good")
    code = (
        "import sys, datetime; from quizapp.cli.group import quizapp;"
        f"quizapp(['stats'], standalone_mode=False, obj=lambda: {home.now!r});"
        "sys.exit(bool({'numpy', 'textual'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
