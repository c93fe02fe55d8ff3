import pytest

DECK = """
title: Week One
cards:
  - {id: a, question: What is 100% of x_i?, answer: 'O''Brien said "no"', tags: [Hard one]}
  - {id: b, question: 「過学習」とは？, answer: Переобучение; café; Straße}
  - {id: c, question: 'The loss is {{c1::-ln(p)}} here', tags: [loss]}
"""


@pytest.fixture
def found(home):
    home.write("ml/first", DECK)
    home.write("other", "- {id: d, question: What loss?, answer: xyi}")
    return lambda text: "".join(row["ref"][-1] for row in home.json("list", "--search", text))


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("", "dabc"),
        ("WHAT", "da"),
        ("loss what", "d"),
        ('"what is"', "a"),
        ("%", "a"),
        ("x_i", "a"),
        ("o'brien", "a"),
        ('"no', "a"),
        ("-ln(p)", "c"),
        ('"is -ln(p) here"', "c"),
        ("学", "b"),
        ("ПЕРЕ cafe strasse", "b"),
        ("'; DROP TABLE cards; --", ""),
        ("\0 \udcff * \\", ""),
        ("deck:ml/fi", "abc"),
        ("week loss", "c"),
        ("tag:loss", "c"),
        ('tag:"hard one"', "a"),
        ("tag:one", ""),
        ("is:nonsense", ""),
    ],
)
def test_text(found, text, ids):
    assert found(text) == ids


def test_states(home, found):
    for _ in range(9):
        assert found("is:leech") == ""
        home.run("grade", "ml/first/a", "again")
        home.wait(1)
    home.run("grade", "ml/first/b", "good")
    library = home.library()
    library.record(library.find("other/d"), "suspend")
    assert [found(f"is:{state}") for state in ("leech", "due", "new", "susp")] == list("aacd")


def test_relinking_by_command(home):
    home.write("d", "- {question: Old, answer: A}")
    home.run("grade", "d/old", "good")
    home.write("d", "- {question: New, answer: B}")
    [aside] = home.json("relink")
    assert (aside["question"], aside["reviews"]) == ("Old", 1)
    assert home.run("relink", aside["history"], "d/new").exit_code == 0
    assert (home.json("list")[0]["reviews"], home.json("relink")) == (1, [])
