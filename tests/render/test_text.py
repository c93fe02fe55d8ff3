import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from quizapp.render.cardtext import (
    as_plain,
    images,
    is_prose,
    literal,
    one_line,
    printable,
)
from quizapp.render.cardtext.anki_html import as_html
from quizapp.render.cardtext.layout import lay_out

FRAGMENTS = [
    *"$*`|\n\n  ab1-[]{}()^_&\\漢",
    *["**", "$$", "```", "~~~", r"\(", r"\)", r"\[", r"\]", r"\$", "![a](b.png)", "\n|-|-|\n"],
]
markup = st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def bold(text):
    return "".join(run.text for line in lay_out(text, 80) for run in line if run.bold)


@pytest.mark.parametrize(
    "text",
    [
        *["w*x + b*y", "x**2 + y**2", "2**3 and 4**5", "**kwargs", "f(**a, **b)", "f(**a,**b)"],
        *["(a)**2 + (b)**(1/2)", "x ** 2 + y ** 2", "**kwargs and x**2", "**kwargs, x**-1"],
        *["σ**2 + μ**β", "src/**/a/**/b", "**/*.py or **/*.md", "a *b* c", "***", "---"],
        *["x[i]", "x[i](y)", "__init__", "List<T>", "[/b]", "> 0", "# of rows", "a_i + b_j"],
        *["C:\\dir\\*", "&amp;", "1. one\n1. one\n7) seven", "a\n- b/w\n+ 3\n* 2", "\\\\host\\x"],
        *["$5 and $10", "$5-$10", "$5/$10", "5$ or 10$", "US$5, CA$7", "$ 5 and $ 10", "$$$"],
        *["$HOME/$USER", "${a}${b}", "$(a)/$(b)", "$A$1", "$x+$y", "df$a + df$b", "$? and $#"],
        *["from $5 to about 10$", "$HOME\\bin;$PATH", "^a$ or ^b$", "echo $a$b", "^\\d+$|^\\w+$"],
        *["a | b", "P(y|x)\n|x|", "a ` b", "```", "~~~\ntext", "one\n\n  two\nthree"],
    ],
)
def test_shows_as_typed(text):
    assert as_plain(text) == text
    assert bold(text) == ""


@pytest.mark.parametrize(
    ("text", "shown", "in_bold"),
    [
        ("a **b c**, d", "a b c, d", "b c"),
        ("**Note:** x**2", "Note: x**2", "Note:"),
        ("**k**-fold", "k-fold", "k"),
        ("**un**supervised", "unsupervised", "un"),
        ("**kwargs is **not** a power", "**kwargs is not a power", "not"),
        ("**$x^2$ `y`**", "x² y", "x² y"),
        ("**two\nlines**", "two\nlines", "twolines"),
        ("这是**重点**内容", "这是重点内容", "重点"),
        ("`**a** $x$` and `` ` ``", "**a** $x$ and `", ""),
        ("$5 buys $x^2$", "$5 buys x²", ""),
        (r"the $n$th costs \$5", "the nth costs $5", ""),
        ("$ X $ has $ f_n $, and $ ls $ lists", "X has fₙ, and $ ls $ lists", ""),
        (r"$ \alpha $ and $p =$ and $p = $", "α and p = and p =", ""),
        ("![](roc.png) ![a curve](b.png)", "[image: roc.png] [image: b.png] (a curve)", ""),
        ("So\n$$x^2$$.\nThen $$y$$ too", "So\n  x².\nThen\n  y\ntoo", ""),
        ("$$x$$\n$$\\frac12$$", "  x\n\n   1\n  ───\n   2", ""),
        ("$$x$$\n\n$$y$$", "  x\n\n  y", ""),
    ],
)
def test_markup(text, shown, in_bold):
    assert (as_plain(text), bold(text)) == (shown, in_bold)


def test_list_items_hang():
    assert as_plain("10. one two three\n    - four five six", 16).split("\n") == [
        "10. one two",
        "    three",
        "    - four five",
        "      six",
    ]


def test_an_indent_gives_way_on_the_narrowest_screen():
    assert as_plain(" 漢字", 2) == "漢\n字"


def test_a_formula_moves_to_the_next_line_whole():
    assert as_plain("so we get $a + b + c$", 16) == "so we get\na + b + c"


def test_chinese_fills_each_line_and_no_line_starts_with_a_stop():
    assert as_plain("a 一二三四五六七。八", 8) == "a 一二三\n四五六\n七。八"


def test_emoji_sequences_stay_whole():
    family = "👨\u200d👩\u200d👧"
    assert as_plain(family * 3, 5) == f"{family * 2}\n{family}"


def test_fence_keeps_indentation_and_is_highlighted():
    text = "```python\ndef f(**k):\n\n\treturn '$x$'\n```\nafter"
    assert as_plain(text) == "  def f(**k):\n\n      return '$x$'\nafter"
    roles = {run.text: run.role for line in lay_out(text, 80) for run in line}
    assert roles["def"] == roles["return"] == "keyword"


def test_fence_in_an_unknown_language_marks_its_wrapped_lines():
    assert as_plain("```nonesuch\nalpha beta gamma\n```", 14) == "  alpha beta\n  ↪ gamma"


def test_table_aligns_decimal_points_and_keeps_bars_in_cells():
    text = "| what | value |\n|---|---|\n| P(y|x) | 0.25 |\n| $|w|$ | 12 |\n| a\\|b | -1.5 |"
    assert as_plain(text).split("\n") == [
        "what    value",
        "──────  ─────",
        "P(y|x)   0.25",
        "|w|     12",
        "a|b     -1.5",
    ]


@pytest.mark.parametrize("width", [12, 30, 80])
def test_wide_table_loses_nothing(width):
    rows = [[f"r{row}c{column} word" for column in range(15)] for row in range(3)]
    header, *body = ("|".join(row) for row in rows)
    shown = as_plain("\n".join([header, "|-" * 15, *body, body[0] + "|surplus"]), width)
    assert max(map(len, shown.split("\n"))) <= width
    assert all(cell.split()[0] in shown for row in rows for cell in row)
    assert "surplus" in "".join(shown.split())


def test_control_characters_are_made_visible():
    assert printable("a\x1b[2J\x07\x7f\r\n\tb\r") == "a␛[2J␇␡\n\tb␍"
    assert printable("\x9b\u202e\ud800") == "<U+009B><U+202E>\ufffd"
    assert one_line(" **a**\n\tb\x00 ") == "**a** b␀"


def test_no_control_character_gets_through():
    everything = "".join(map(chr, [*range(0xA0), *range(0x2028, 0x202F), 0xD800]))
    for text in (everything, "`\x1b`", "$\\text{\x1b}$", "```c\n\x1b\n```", "![\x1b](\x9b)"):
        for shown in (as_plain(text), as_html(text), one_line(text)):
            categories = {unicodedata.category(c) for c in shown.replace("\n", "")}
            assert not categories & {"Cc", "Cf", "Cs", "Zl", "Zp"}


def test_is_prose():
    text = "P `N` P $N$ $5 P \\[N\\]\r\n```\r\nN\r\n```\r\nP|P\n-|-\n`N`|**P**"
    for offset, letter in enumerate(text):
        if letter in "PN":
            assert is_prose(text, offset) == (letter == "P"), offset


def test_images():
    text = '![a](x/a (1).png) `![](no.png)` ![](<b c.png>) ![](d.png "title")'
    assert images(text) == ["x/a (1).png", "b c.png", "d.png"]


def test_html():
    assert as_html('**a** <b> &amp;\n  `x<y` $a<b$ $$c$$ ![](d/e".png)') == (
        "<b>a</b> &lt;b&gt; &amp;amp;<br>&nbsp;&nbsp;<code>x&lt;y</code> "
        '\\(a&lt;b\\) \\[c\\] <img src="e&quot;.png">'
    )
    assert as_html("a|b\n-|-:\n<|2") == (
        '<table><tr><th>a</th><th style="text-align: right">b</th></tr>'
        '<tr><td>&lt;</td><td style="text-align: right">2</td></tr></table>'
    )
    assert "<script" not in as_html('```"><script\n<script\n```')


def test_literal_leaves_ordinary_text_alone():
    assert literal("x**2 costs $5") == "x**2 costs $5"


@seeded
@given(markup)
def test_literal_shows_as_typed(text):
    typed = "\n".join(line.rstrip() for line in text.split("\n"))
    assert as_plain(literal(text), 1000) == typed.strip("\n")


@seeded
@given(markup, st.integers(2, 30))
def test_lines_fit_and_wrapping_loses_nothing(text, width):
    shown = as_plain(text, width)
    assert max(map(cell_len, shown.split("\n"))) <= width
    assert all(shown.count(letter) >= text.count(letter) for letter in "1漢")


@pytest.mark.parametrize("unit", [*"$*[{`|", "\\(", "![](", "**a ", "- ", "```a\n"])
def test_hostile_text_is_shown(unit):
    assert as_plain(unit * 5_000).count(unit[0]) == 5_000 * unit.count(unit[0])


@pytest.mark.parametrize(
    ("text", "unwanted"),
    [
        ("- a list", "quizapp.render.cardtext.blocks"),
        ("**bold** `code`", "quizapp.render.latex"),
        ("$x^2$", "pygments"),
    ],
)
def test_loads_only_what_the_text_needs(text, unwanted):
    script = (
        "import sys, quizapp.render.cardtext as c; assert 'rich' not in sys.modules;"
        f"c.as_plain({text!r}); assert {unwanted!r} not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_value_stays_on_the_line_of_its_name():
    assert as_plain("A model has the one weight w = -0.27 here", 30).splitlines() == [
        "A model has the one weight",
        "w = -0.27 here",
    ]


def test_a_heading_that_is_a_number_lines_up_with_its_column():
    heading, _, whole, part = as_plain("| k | 1 |\n|---|---|\n| y | 7 |\n| p | 9.25 |").splitlines()
    assert heading.index("1") == whole.index("7") == part.index("9")


@pytest.mark.parametrize(("gap", "is_highlighted"), [(100, True), (101, False), (9000, False)])
def test_a_long_gap_is_kept_from_the_highlighter(gap, is_highlighted):
    lines = lay_out("```c\nint" + "\n" * gap + "a;\n```", 80)
    assert any(run.role == "keyword" for run in lines[0]) == is_highlighted
