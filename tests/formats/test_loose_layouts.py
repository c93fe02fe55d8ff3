"""Tables and notes that follow no program's form exactly."""

import json

import pytest

from quizapp.decks.card import Card
from quizapp.errors import UserError
from quizapp.formats.images import retargeted
from quizapp.formats.sources import read_text_file
from tests.formats.notes import read, written

SQUARES = [(f"{n} squared", str(n * n)) for n in range(2, 8)]
ROWS = "".join(f"{question},{answer}\n" for question, answer in SQUARES)
TERMS = ["Leaf"] * 3 + [f"Depth {n}" for n in range(15)]
NODES = [(term, f"{term}, in full.") for term in ("Leaf", "Root", "Stump", "Branch", "Bag", "Node")]
COUNTED = [("Leaf", "1 of them"), ("Root", "2 of them")]
SCENE = "Suppose that the two days have these temperatures, in order:\n\n   10, 5\n\n   What is v?"
QUIZ = [
    {"text": "A leaf ends.", "fr": "Une feuille finit ?", "options": ["yes", "no"], "correct": 0},
    {"text": "A root ends.", "fr": "Une racine finit ?", "options": ["yes", "no"], "correct": 1},
]
DEEP = [(f"How deep is tree {name}?", f"As deep as {name}.") for name in "ABCDE"]
ASKED = "".join(f"## {question}\n\n{answer}\n\n" for question, answer in DEEP)
LONG = "a tree that is grown to its full depth learns the noise too"
CODE = "```\nprint(1 + 1)\n```"

CASES = {
    "languages.csv": ("English,French\ndog,chien\n", [("dog", "chien")]),
    "unlike.csv": (f"Sum,Outcome\n{ROWS}", SQUARES),
    "headless.csv": ("dog,chien\nword,mot\n", [("dog", "chien"), ("word", "mot")]),
    "about-languages.csv": (
        "English,anglais\nSpanish,español\n",
        [("English", "anglais"), ("Spanish", "español")],
    ),
    "topic-first.csv": ("Topic,Acronym,Term\nnets,DNS,Domain names\n", [("DNS", "Domain names")]),
    "korean.csv": (
        "영어,번역문\n" + written("{q},{n}번", NODES),
        [(term, f"{n}번") for n, (term, _) in enumerate(NODES, 1)],
    ),
    "options.csv": (
        'Question,Answer\n"Trees have\nA) wings\nB)\n  green leaves\nC) fins",B\n'
        '"Order:\nA) x\nB) y\nC) z\nWhich is last?",C\n',
        [("Trees have", "green leaves"), ("Order:\nA) x\nB) y\nC) z\nWhich is last?", "C")],
    ),
    "links.qmd": (
        "| Name | Solution |\n|---|---|\n"
        + written("| {q} | [Solution]({n}.md) |", NODES)
        + written("\n<details><summary>{q}?</summary><b>\n```\n{a}\n```\n</b></details>", NODES),
        [(f"{term}?", f"```\n{meaning}\n```") for term, meaning in NODES],
    ),
    "done.md": (
        written("1. {q}?\n    - {a}", NODES) + "1. Run the notebook.\n    - [X]\n1. Why?\n    - So",
        [*((f"{term}?", f"- {meaning}") for term, meaning in NODES), ("Why?", "- So")],
    ),
    "roman.md": (
        "1. What is a leaf?\n\nAns. An end.\n\ni. [E] Why prune?\n\nAns. Variance.\n\n"
        "ii. [M] Explain a stump.\n\nAns. One split.\n\n2. Why bag?\n\nAns. Variance too.\n",
        [
            ("What is a leaf?", "An end."),
            ("i. [E] Why prune?", "Variance."),
            ("ii. [M] Explain a stump.", "One split."),
            ("Why bag?", "Variance too."),
        ],
    ),
    "subheadings.md": (
        written("## What is {q}?\n\n{a}\n", SQUARES + NODES) + "## Kinds\n\n### Oak\n\nTall.\n",
        [*((f"What is {q}?", a) for q, a in SQUARES + NODES), ("Kinds", "**Oak**\n\nTall.")],
    ),
    "ticks.txt": (
        written("{q} is\nA) red\n>>>B) {a}\nC) blue\n", NODES),
        [(f"{term} is", meaning) for term, meaning in NODES],
    ),
    "stars.txt": (
        written("{n}. {q}?\na) red\n*b) {a}\nc) blue\n", NODES),
        [(f"{term}?", meaning) for term, meaning in NODES],
    ),
    "sections.json": (
        json.dumps([{"name": "Trees", "lesson": "They split.", "questions": QUIZ}]),
        [("A leaf ends.", "yes"), ("A root ends.", "no")],
    ),
    "percent.md": (written("## {q}\n%\n{a}\n", NODES), NODES),
    "stem.md": (
        written("**{n}. {q}?**\n\n{a}\n", NODES)
        + "**7. A tree is deep.**\n\n**Why prune?**\n\nNoise",
        [
            *((f"{term}?", meaning) for term, meaning in NODES),
            ("A tree is deep.\n\nWhy prune?", "Noise"),
        ],
    ),
    "item.md": (
        "- What prints 2? #card\n  - ```python\n    print(2)\n    ```\n",
        [("What prints 2?", "```python\nprint(2)\n```")],
    ),
    "blocks.md": (
        f"Q: Which prints 2?\n- [ ]\n```\nprint(1)\n```\n\n- [x]\n{CODE}\n",
        [(f"Which prints 2?\n\n**A.**\n```\nprint(1)\n```\n\n**B.**\n{CODE}", f"**B.**\n{CODE}")],
    ),
    "numbered-options.md": (
        "## Question 1\nWhat is 2 + 2?\n\n**Options:**\n1. Three\n2. Four\n\n**Answer: 2** - Add.",
        [("What is 2 + 2?", "Four")],
    ),
    "placeholder.md": (
        "Q: What does <code>git branch <name></code> do?\nA: It branches.",
        [("What does `git branch <name>` do?", "It branches.")],
    ),
    "late-solution.md": (
        written("## What is {q}?\n\n{a}\n", NODES) + "## Why bag?\n\n- Noise.\n\nSolution: Vote.",
        [*((f"What is {q}?", a) for q, a in NODES), ("Why bag?", "- Noise.\n\nSolution: Vote.")],
    ),
    "listed-scene.md": (
        "1. You train two trees, and their errors are as follows:\n\n   - 4%\n   - 9%\n\n"
        "   Which is better?\n\n   The first.\n\n2. Why?\n\n   It errs less.\n",
        [
            (
                "You train two trees, and their errors are as follows:\n\n- 4%\n- 9%\n\n"
                "Which is better?",
                "The first.",
            ),
            ("Why?", "It errs less."),
        ],
    ),
    "order.csv": (
        'Q,A\n"Order:\nA) x\nB) y\nC) z","C, A, B"',
        [("Order:\nA) x\nB) y\nC) z", "C, A, B")],
    ),
    "numbers.md": (
        "Q: 2 + 2?\nOptions:\n1. 2\n2. 4\n3. 6\n4. 8\nAnswer: 4",
        [("2 + 2?\nOptions:\n1. 2\n2. 4\n3. 6\n4. 8", "4")],
    ),
    "bar.md": (
        "Q: Primes?\nA) 2\nB) 4\nC) 5\nAnswer: A | C",
        [("Primes?\nA) 2\nB) 4\nC) 5", "A | C")],
    ),
    "genders.md": (
        "| Question | Answer |\n|---|---|\n" + written("| {q} | der |", NODES),
        [(term, "der") for term, _ in NODES],
    ),
    "marked.json": (
        json.dumps(
            [
                {
                    "question": "Sky?",
                    "options": [
                        {"optionText": text, "correct": text == "blue"} for text in ("red", "blue")
                    ],
                }
            ]
        ),
        [("Sky?", "blue")],
    ),
    "verdicts.md": (
        written("{n}. {q}?\n>[!fail] red\n\n>[!success] {a}\n\n>[!fail] blue\n", NODES),
        [(f"{term}?", meaning) for term, meaning in NODES],
    ),
    "sums.deck": (ROWS, SQUARES),
    "remarks.md": (
        "## Sky?\n- A) red\n  Explanation: At dusk.\n- **B) blue**\n  Explanation: By day.\n"
        "- C) green\n  Explanation: Never.\n",
        [("Sky?", "B) blue")],
    ),
    "graded.md": (
        written("### Question {n}\nType: open\nDifficulty: hard\n\n{q}?\n", NODES)
        + "## Answers\n\n| Question | Answer | Level |\n|---|---|---|\n"
        + written("| {n} | True | hard |", NODES),
        [(f"{term}?", "True") for term, _ in NODES],
    ),
    "colons.md": (written("{q}\n: {a}\n", NODES), NODES),
    "indented.txt": ("Trees\n\n" + written("{q}\n  {a}\n", NODES), NODES),
    "bullets.md": (written("- {q}\n\n    {a}\n\n    tags: trees\n", NODES), NODES),
    "settings.md": (
        written(
            "### Question {n} — Trees\n**Difficulty**: Easy\n**Topic**: Parts\n\n"
            "**Question**:\n{q}\n\n**Answer**: {a}\n",
            NODES,
        ),
        NODES,
    ),
    "options.md": (written("Q: {q}\nChoices:\n- None.\n- {a}\nAnswer: {a}\n", NODES), NODES),
    "by-number.json": (
        json.dumps(
            {"questions": dict(enumerate("abcd")), "answers": dict(enumerate("xyz")), "v": 2}
        ),
        [("a", "x"), ("b", "y"), ("c", "z")],
    ),
    "three-maps.json": (
        json.dumps([{1: "Sky?"}, {1: {"a": "red", "b": "blue"}}, {1: "blue"}]),
        [("Sky?", "blue")],
    ),
    "bars.md": (
        written("{q}?\n---\nP({q} | {a})\n---", NODES),
        [(f"{term}?", f"P({term} | {meaning})") for term, meaning in NODES],
    ),
    "paired-options.json": (
        json.dumps([{"q": "Sky?", "answers": {"A": ["red", False], "B": ["blue", True]}}]),
        [("Sky?", "blue")],
    ),
    "bold-labels.csv": (written("{q},**answer:** {n} of them", NODES[:2]), COUNTED),
    "matching.csv": (
        "question,A,B,answer\nSky?,red,blue,B\nSea?,wet,dry,A\nMatch.,x,y,x is 2 and y is 1\n",
        [("Sky?", "blue"), ("Sea?", "wet"), ("Match.\n- x\n- y", "x is 2 and y is 1")],
    ),
    "scene.md": (
        f"1. {SCENE}\n\n   - 7.5\n\n2. Why?\n\n   So.\n\n3. How?\n\n   Thus.\n",
        [(SCENE.replace("   ", ""), "- 7.5"), ("Why?", "So."), ("How?", "Thus.")],
    ),
    "remnote.md": (
        "- Trees\n    - Why not?\n"
        + written("    - {q}―{a}", NODES)
        + "    - Kinds ↓\n        - One",
        [*NODES, ("Kinds", "- One")],
    ),
    "fenced.md": (
        "Notes.\n\n```anki\n" + written("START\nBasic\n{q}\nBack: {a}\nEND\n", NODES) + "```\n",
        NODES,
    ),
    "mochi.md": (written("{q}\n---\n{a}\n@@@", [("front", "back"), *NODES]), NODES),
    "viva.md": (
        "1. **Leaf**: Why?\n   *Answer*: So.\n\n2. **Root**: Derive it.\n   *Answer*: Thus.\n\n"
        "3. **Bag**: How?\n   *Answer*: Well.\n",
        [("**Leaf**: Why?", "So."), ("Root: Derive it.", "Thus."), ("**Bag**: How?", "Well.")],
    ),
    "one-line.md": (written("{q}? Ans: {a}\n", NODES), [(f"{q}?", a) for q, a in NODES]),
    "fields.md": (
        written(
            "- Question {n}: {q}\n  - Type: Multiple choice\n  - Answer: {a}\n  - Choices: No; {a}",
            NODES,
        ),
        NODES,
    ),
    "removed.csv": ("front,back,removed\nLeaf,An end.,0\nRoot,A top.,1\n", [("Leaf", "An end.")]),
    "letters.md": ("Q: Which?\nOptions:\n- C\n- Java\n- Go\nAnswer: C\n", [("Which?", "C")]),
    "arrows.md": (
        "Q: Effects?\nA: Three.\n- Rate ↓\n- Pressure ↓\n- Renin ↓\n",
        [("Effects?", "Three.\n- Rate ↓\n- Pressure ↓\n- Renin ↓")],
    ),
    "domain.md": (
        "Q: ln?\nA: Range: all\nDomain: x > 0\n\nQ: Why?\nA: So.\n",
        [("ln?", "Range: all\nDomain: x > 0"), ("Why?", "So.")],
    ),
    "history.json": (
        json.dumps([{"q": "Sky?", "a": "blue", "history": {"mon": {"correct": True, "time": 3}}}]),
        [("Sky?", "blue")],
    ),
    "grouped.txt": (
        "Ends\n" + written("  {q}: {a}", NODES[:3]) + "Others\n" + written("  {q}: {a}", NODES[3:]),
        NODES,
    ),
    "opposites.md": ("up::down\nfront::back\n", [("up", "down"), ("front", "back")]),
    "later-cloze.txt": (
        "#separator:|\n#html:true\n" + written("t-{n}|{q}|It is {{{{c1::{a}}}}}", NODES),
        [(f"It is {{{{c1::{meaning}}}}}", "") for _, meaning in NODES],
    ),
    "russian.csv": ("Вопрос,Ответы,Правильный ответ\nУгол?,45;90;180,90\n", [("Угол?", "90")]),
    "pandoc.md": (written("## {q}? {{#n{n}}}\n{a}\n", NODES), [(f"{q}?", a) for q, a in NODES]),
    "drawing.csv": (
        "front,back\nLeaf,<b>End</b><svg><metadata>image/svg+xml</metadata></svg>\n",
        [("Leaf", "**End**")],
    ),
    "topics.csv": ("Topic,Content\nLeaf,An end.\n", [("Leaf", "An end.")]),
    "formatted.csv": (
        "copy;<b>C</b>&nbsp;twice\npaste;<b>V</b>\ncut;<span>X</span>\n",
        [("copy", "**C** twice"), ("paste", "**V**"), ("cut", "X")],
    ),
    "about-tags.csv": (
        "Which tag is bold?,<b>x</b>\nItalic?,<i>x</i>\nUnderlined?,<u>x</u>\n",
        [("Which tag is bold?", "<b>x</b>"), ("Italic?", "<i>x</i>"), ("Underlined?", "<u>x</u>")],
    ),
    "last-comma.json": ('{"set": "{1, }",\n"list": "[]",\n}', [("set", "{1, }"), ("list", "[]")]),
    "terms.txt": (
        "term:leaf?\ndef:No children.\nterm:root\ndef:The top.\n",
        [("leaf?", "No children."), ("root", "The top.")],
    ),
    "semicolons.md": ("#flashcards\n\nA leaf;; No children.\n", [("A leaf", "No children.")]),
    "slipped-bold.md": (
        "1. **Why?**\n   So.\n2. **How*?\n   Thus.\n3. **When?**\n   Now.\n",
        [("Why?", "So."), ("**How*?", "Thus."), ("When?", "Now.")],
    ),
    "about-code.md": (
        f"## What does this print?\n\n{CODE}\n\nTwo.\n\n## How do you add?\n\n{CODE}\n\nSo.\n",
        [(f"What does this print?\n\n{CODE}", "Two."), ("How do you add?", f"{CODE}\n\nSo.")],
    ),
    "only-answers-labelled.md": (
        f"Output:\n\n{CODE}\n\nAnswer: 2\n\n***\n\nPick one.\n\n1. a\n2. b\n\nCorrect answer: 1\n",
        [(f"Output:\n\n{CODE}", "2"), ("Pick one.\n\n1. a\n2. b", "1")],
    ),
    "tasks.md": (
        "Trees\nWhy prune?\n\nDescribe less.\n\nDefine a stump.\n\nOne split.\n\nDeep?\n\nNo.\n",
        [("Why prune?", "Describe less."), ("Define a stump.", "One split."), ("Deep?", "No.")],
    ),
    "blanks.txt": (
        "prune|We ____ trees.\nsplit|A node can ____ once.\n",
        [("prune", "We ____ trees."), ("split", "A node can ____ once.")],
    ),
    "logseq-clozes.md": (
        "- A stump has {{cloze one}} split.\n- A note.\n\t- Leaves {{cloze end}} paths.\n",
        [("A stump has {{c1::one}} split.", ""), ("Leaves {{c1::end}} paths.", "")],
    ),
    "few-marks.md": (
        "1. Les feuilles\n\t- Une (ou deux ?)\n2. Pourquoi ?\n\tAinsi.\n3. La racine\n\tEn haut.\n",
        [
            ("Les feuilles", "- Une (ou deux ?)"),
            ("Pourquoi ?", "Ainsi."),
            ("La racine", "En haut."),
        ],
    ),
    "passing-question.md": (
        "## Why?\nSo.\n## Stumps\nOne split.\nIs it enough?\nSeldom.\n## Deep?\nNo.\n",
        [("Why?", "So."), ("Stumps", "One split.\nIs it enough?\nSeldom."), ("Deep?", "No.")],
    ),
    "repeated-term.md": (
        "".join(f"<details><summary>{term}</summary>\n{term}!\n</details>\n\n" for term in TERMS),
        [(term, f"{term}!") for term in TERMS],
    ),
    "answer-key.md": (
        "## Questions\n\n1. Why?\n2. Deep?\n   a) yes\n   b) no\n\n## Answers\n\n1. So.\n2. b\n",
        [("Why?", "So."), ("Deep?", "no")],
    ),
    "start-end.md": (
        "START\nBasic\nWhy?\nBack: So.\nEND\n\nSTART\nCloze\n{{c1::One}} split\nEND\n",
        [("Why?", "So."), ("{{c1::One}} split", "")],
    ),
    "own-rule.txt": ("Why?\nSo.\nXXXXX\nDeep?\nNo.\nXXXXX\n", [("Why?", "So."), ("Deep?", "No.")]),
    "wrapped.md": (
        "1. Why is a tree\npruned?\nSo.\n2. Deep?\nNo.\n",
        [("Why is a tree pruned?", "So."), ("Deep?", "No.")],
    ),
    "hyphens.txt": (
        "".join(f"d{n}-{n} splits, top-down\n" for n in range(5)),
        [(f"d{n}", f"{n} splits, top-down") for n in range(5)],
    ),
    "numbered-terms.md": (
        "# Trees\n\n1. Leaf\n   An end.\n2. Root\n   The top.\n3. Stump\n   One split.\n",
        [("Leaf", "An end."), ("Root", "The top."), ("Stump", "One split.")],
    ),
    "summary.md": (f"{ASKED}## Summary\n\nThat was all.\n", DEEP),
    "dashes.md": (
        "Q: Deep?\nA: No.\n\nQ: Why?\nA: -\n\nQ: How?\nA: -\n\nQ: Who?\nA: -\n",
        [("Deep?", "No.")],
    ),
    "minus.md": ("Q: Less?\nA: -\n\nQ: More?\nA: +\n", [("Less?", "-"), ("More?", "+")]),
    "guids.txt": (
        "#separator:Pipe\n47001b56-023b-4a40-a7d9-03d4b2548b72|Deep?|No.\n",
        [("Deep?", "No.")],
    ),
    "pool.txt": (
        "".join(
            f"T1A0{n} (B) [97.1]\nHow deep is {n}?\nA. None\nB. {n} m\n~~\n\n" for n in range(3)
        ),
        [(f"How deep is {n}?", f"{n} m") for n in range(3)],
    ),
    "code-apart.md": (
        f"What is printed?\n\n{CODE}\n?\n2\n",
        [(f"What is printed?\n\n{CODE}", "2")],
    ),
    "label-as-heading.md": (
        "## Deep?\n\n<details><summary>Answer</summary>\n\n#### Answer: No\n\n</details>\n",
        [("Deep?", "No")],
    ),
    "other-level.md": (
        "## Deep?\n### Answer\nNo.\n\n### What is a leaf\n- end\n- top\n### Answer\nend\n\n"
        "## Wide?\n### Answer\nYes.\n",
        [("Deep?", "No."), ("What is a leaf\n- end\n- top", "end"), ("Wide?", "Yes.")],
    ),
    "two-tasks.md": (
        "1. What is a leaf?\n   An end.\n2. What is a stump? Give an example.\n",
        [("What is a leaf?", "An end.")],
    ),
    "folded-contents.md": (
        "### Trees\n\n<details>\n<summary>View contents</summary>\n\n* [Deep?](#deep)\n"
        "</details>\n\n### Deep?\n\n<details>\n<summary>Answer</summary>\n\nNo.\n\n"
        "#### More links\n\n</details>\n",
        [("Deep?", "No.")],
    ),
    "bold-across.md": (
        "#flashcards\n\n**Leaf::** An end.\n\n**Deep?\n?\nNo.**\n\nRoot  ::  ::  The top.\n",
        [("Leaf", "An end."), ("Deep?", "No."), ("Root", "The top.")],
    ),
    "titled-twice.md": (
        "## Question 1: Trees\n**Topic:** Depth\n\n### Question\nDeep?\n\n### Answer\nNo.\n",
        [("Deep?", "No.")],
    ),
    "opening-comments.txt": (
        f"# Sums\n# Format: Left (sum)\tRight (value)\n{ROWS.replace(',', chr(9))}",
        SQUARES,
    ),
    "masks.txt": (
        "".join(f"Is it {n}?|2|Less {n}|Just {n}|More {n}|0 1 0\n" for n in "wxyz"),
        [(f"Is it {n}?", f"Just {n}") for n in "wxyz"],
    ),
    "wrapped-box.md": (
        f"## Which?\n- [ ] a leaf\n- [x] a {'very ' * 8}old root with\n  no parent\n",
        [("Which?", f"a {'very ' * 8}old root with no parent")],
    ),
    "key-in-words.md": (
        "1. Which?\n- [ ] a leaf\n- [ ] a root\n\n**Answer:** a root\n",
        [("Which?", "a root")],
    ),
    "two-named.md": (
        "1. Fruits?\n- [ ] Oak\n- [ ] Pear\n- [ ] Plum\n\n\\newpage\n\n**Answer:** Pear, Plum\n",
        [("Fruits?", "Pear; Plum")],
    ),
    "bullet-named.md": (
        "1. **Fruit?**\n   - Oak\n   - Pear\n   - Elm\n\n   **Answer:** Pear\n\n   It has pips.\n",
        [("Fruit?", "Pear")],
    ),
    "table-to-end.md": (
        "START\nBasic\nLayer 7?\nBack:\n|n|is|\n|-|-|\n|7|app|\nEND\n\n# More\n",
        [("Layer 7?", "|n|is|\n|-|-|\n|7|app|")],
    ),
    "hard-break.md": ("**Q1.** Rome is old.\\\n**Answer: True**\n", [("Rome is old.", "True")]),
    "logseq-page.md": (
        "item-type:: book\ndate:: 2011\n\n- query-table:: true\n  #+BEGIN_QUERY\n  {:find ?b}\n"
        "  #+END_QUERY\n- Deep? #card\n\t- No.\n- {{cards trees}}\n",
        [("Deep?", "No.")],
    ),
    "answered-twice.md": (
        "**Q1.** Deep?\n**Answer: No**\n**Q2.** Wide?\n**Answer: Yes**\n"
        "## Answer Key\n1. No\n2. Yes\n",
        [("Deep?", "No"), ("Wide?", "Yes")],
    ),
    "results.md": (
        "**Q:** Deep?\n**Your answer:** Yes\n**Correct answer:** No\n",
        [("Deep?", "No")],
    ),
    "answer-first.md": (
        "1. Answer: No\n   Question: Deep?\n\n2. Answer: Yes\n   Question: Wide?\n",
        [("Deep?", "No"), ("Wide?", "Yes")],
    ),
    "data-first.md": (
        "## Question 1\nTake the data below\n\n1, 2, 3\n\nGive the mean\n\nIt is 2.\n",
        [("Take the data below\n\n1, 2, 3\n\nGive the mean", "It is 2.")],
    ),
    "scenario.md": (
        "## Question 1\n**Scenario:** A tree.\n\n**Question:** Deep?\n\n**Answer:** No.\n",
        [("**Scenario:** A tree.\n\n**Question:** Deep?", "No.")],
    ),
    "short-header.tsv": (
        "id\tquestion\n1\tDeep?\tNo.\n2\tWide?\tYes.\n",
        [("Deep?", "No."), ("Wide?", "Yes.")],
    ),
    "worksheet.md": (
        "1. Deep?\n   Answer: ______\n2. Wide?\n   Answer: ______\n\n## Answers\n\n1. No\n2. Yes\n",
        [("Deep?", "No"), ("Wide?", "Yes")],
    ),
    "data-list.md": ("Q: Total?\n- 1: 2\n- 2: 3\nA: 5\n", [("Total?\n- 1: 2\n- 2: 3", "5")]),
    "two-items.md": ("Q: Prime?\n- 2\n- 3\n- 4\nA:\n2\n3\n", [("Prime?\n- 2\n- 3\n- 4", "2\n3")]),
    "tagged-terms.md": (
        "tags:: de\nhund:: dog\nmaus:: mouse\n",
        [("hund", "dog"), ("maus", "mouse")],
    ),
    "stars.md": ("Q: ** does what?\nA: 2**3 is 8\n", [("** does what?", "2**3 is 8")]),
    "run-on.md": (
        "**Q: Walk through the pruning.** Grow the tree, and\nthen cut it back.\n",
        [("Walk through the pruning.", "Grow the tree, and\nthen cut it back.")],
    ),
    "card-titles.txt": (
        "".join(
            f"CARD 00{n} — Trees\n\nFront:\nTree {n}?\n\nBack:\nOak {n}\n\n" for n in (1, 2, 3)
        ),
        [(f"Tree {n}?", f"Oak {n}") for n in (1, 2, 3)],
    ),
    "part-among-numbered.md": (
        "".join(f"## {n}. Why {n}?\nSo.\n\n" for n in range(1, 6)) + "## Pruning:\nIt cuts.\n",
        [*((f"Why {n}?", "So.") for n in range(1, 5)), ("Why 5?", "So.\n\n**Pruning:**\nIt cuts.")],
    ),
    "tight-boxes.md": ("1. Fruit?\n\n    - [] Oak\n    - [x] Pear\n", [("Fruit?", "Pear")]),
    "parts.md": (
        "Q: A tree.\n(a) How deep?\n(b) How wide?\nA: (a) 3 (b) 4\n",
        [("A tree.\n(a) How deep?\n(b) How wide?", "(a) 3 (b) 4")],
    ),
    "blank-above.md": (
        "1. Deep?\nAnswer: ____\nIn metres.\n2. Wide?\nAnswer: 120\n\n## Answers\n\n1. 3\n2. 12\n",
        [("Deep?\nIn metres.", "3"), ("Wide?", "12\n120")],
    ),
    "two-bullets.md": (
        "Q: Fruits?\n- Oak\n- Pear\n- Plum\nA:\n- Pear\n- Plum (red)\n",
        [("Fruits?\n- Oak\n- Pear\n- Plum", "- Pear\n- Plum (red)")],
    ),
    "ordering.md": (
        "Q: Order them:\n- [ ] tree\n- [ ] leaf\nA: leaf, tree\n",
        [("Order them:\n- [ ] tree\n- [ ] leaf", "leaf, tree")],
    ),
    "task-after-bold.md": (
        "**Q: A tree has 8 leaves.** Find its depth.\n3\n",
        [("A tree has 8 leaves. Find its depth.", "3")],
    ),
    "row-numbers.tsv": (
        "Term\tDefinition\n1\tLeaf\tAn end.\n2\tRoot\tThe top.\n",
        [("Leaf", "An end."), ("Root", "The top.")],
    ),
    "named-masks.csv": (
        "Question,QType,Q_1,Q_2,Q_3,Answers\nFruit?,2,Oak,Pear,Elm,0 1 0\n"
        "Tree?,2,Ash,Pea,Rye,1 0 0\n",
        [("Fruit?", "Pear"), ("Tree?", "Ash")],
    ),
    "untagged-obsidian.md": (
        "".join(f"{question}\n?\n{answer}\n\n" for question, answer in DEEP) + "A ==leaf== ends.\n",
        [*DEEP, ("A {{c1::leaf}} ends.", "")],
    ),
    "latex-block.md": (
        "## Unit?\n\n[latex]\\begin{matrix} 1 \\end{matrix} or $ I$[/latex]\n",
        [("Unit?", r"\[\begin{matrix} 1 \end{matrix}\] or \(I\)")],
    ),
    "comma-link.md": ("Q: Where?\nA: [[Trees, Bags#Depth]]\n", [("Where?", "Trees, Bags#Depth")]),
    "soft-breaks.md": (
        f"Q: Why?\nA: {LONG} and\n  Then {LONG}.\nso it ends\n\n```\n{LONG} in\nagain\n```\n",
        [("Why?", f"{LONG} and Then {LONG}.\nso it ends\n\n```\n{LONG} in\nagain\n```")],
    ),
    "marked-heading.csv": (
        "Question,Option A,Option B,Option C (Correct),Option D,Correct Answer\n"
        "Fruit?,Oak,Elm,Pear,Ash,C\n",
        [("Fruit?", "Pear")],
    ),
    "tag-with-topic.md": (
        "- Words\n\t- oak #card/word\n\t\t- a tree\n\t- pear #card/word\n\t\t- a fruit\n",
        [("oak", "a tree"), ("pear", "a fruit")],
    ),
    "method-reference.md": (
        "- Lazy? #card\n\t- Yes.\n- names = items.map(Item::name) #card\n",
        [("Lazy?", "Yes.")],
    ),
    "key-by-section.md": (
        "## Trees\n\n1. Deep?\n2. Wide?\n\n## Nets\n\n1. Dense?\n\n"
        "# Answers\n\n## Trees\n\n1. No.\n2. Yes.\n\n## Nets\n\n1. Often.\n",
        [("Deep?", "No."), ("Wide?", "Yes."), ("Dense?", "Often.")],
    ),
    "long-summary.md": (
        "<details>\n<summary>What prints?\n\n```\na=1\nb=2\nc=3\necho $c\n```\n"
        "</summary>\n3\n</details>\n",
        [("What prints?\n\n```\na=1\nb=2\nc=3\necho $c\n```", "3")],
    ),
    "small-print.md": (
        "Q: From?\nA: A book. <sub>See [the book](https://example.org)</sub>\n",
        [("From?", "A book. See the book")],
    ),
    "gap-in-formula.md": (
        "Q: Total?\nA: So:\n\n$$\nt = a\n\n+ b\n$$\n\nThen\n\n$$\nc\n$$\n",
        [("Total?", "So:\n\n$$\nt = a\n+ b\n$$\n\nThen\n\n$$\nc\n$$")],
    ),
    "scene-above-parts.md": (
        "1. A tree has depth 3.\n\n    i. Is it deep?\n\n    Ans. No.\n\n"
        "    ii. Is it wide?\n\n    Ans. Yes.\n\n2. Why prune?\n\n    Ans. To cut it.\n",
        [
            ("A tree has depth 3.\n\ni. Is it deep?", "No."),
            ("A tree has depth 3.\n\nii. Is it wide?", "Yes."),
            ("Why prune?", "To cut it."),
        ],
    ),
    "whole-backs.txt": (
        '#separator:tab\n#html:true\nDeep?\t"Deep?\n\n<hr id=answer>\n\nNo."\n',
        [("Deep?", "No.")],
    ),
    "citations.md": (
        "## Deep? [[src]](https://a.org)\n\nNo ([[roots]]), it\\'s f([[x]]).\n\n"
        "[Reference](https://b.org/_c_)\n",
        [("Deep?", "No (roots), it's f([[x]]).\n\nReference: https://b.org/_c_")],
    ),
    "verdict-between-options.md": (
        "## Fruit?\n\n- [x] Pear\nCorrect\n- [ ] Oak\n\n## Deep?\n\nNo.\n",
        [("Fruit?", "Pear"), ("Deep?", "No.")],
    ),
    "wide-gap.md": (
        "Q1 What is rain?\nAnswer: Water.\n\nQ2  It is white. Why?\nAnswer: Snow.\n",
        [("What is rain?", "Water."), ("It is white. Why?", "Snow.")],
    ),
    "table-as-item.md": ("- | Word | Meaning |\n  |--|--|\n  | oak | tree |\n", [("oak", "tree")]),
    "tag-after-stop.md": (
        "- 树。#card\n\t- tree\n- Deep?#card\n\t- No.\n",
        [("树。", "tree"), ("Deep?", "No.")],
    ),
    "fields-in-spanish.md": (
        "tags:: #flashcard\nup:: Trees\n\n"
        + "".join(f"START\nBasic\nAnverso: {q}?\nReverso: No.\nEND\n\n" for q in "AB"),
        [("A?", "No."), ("B?", "No.")],
    ),
    "three-arrows.md": (
        "".join(f"{q}->->-> No.\n<!--SR:!2024-12-20,5,250-->\n\n" for q in ("Deep", "Wide")),
        [("Deep", "No."), ("Wide", "No.")],
    ),
    "numbers-that-ask.md": (
        "## 99\nwhole\n---\n## 0\nwhole too\n---\n## 0.5\na half\n",
        [("99", "whole"), ("0", "whole too"), ("0.5", "a half")],
    ),
    "quoted-number.md": (
        "1. Legs?\n> 8\n2. Spins?\n> silk\n3. Eats?\n> flies\n",
        [("Legs?", "8"), ("Spins?", "silk"), ("Eats?", "flies")],
    ),
    "two-options.md": (
        "".join(f"### Fruit {n}?\n* Oak\n* **Pear**\n* Elm\n\n" for n in "abc")
        + "### Heavier?\n* **Lead**\n* Cork\n",
        [*((f"Fruit {n}?", "Pear") for n in "abc"), ("Heavier?", "Lead")],
    ),
    "asks-after-code.md": (
        "1. Consider this code:\n\n```\n" + "t += 1\n" * 6 + "```\n\nWhat is t?\n\nSix.\n\n"
        "2. Deep?\n\nNo.\n\n3. Wide?\n\nYes.\n",
        [
            ("Consider this code:\n\n```\n" + "t += 1\n" * 6 + "```\n\nWhat is t?", "Six."),
            ("Deep?", "No."),
            ("Wide?", "Yes."),
        ],
    ),
    "link-as-answer.md": (
        "## Loss?\n\nSee [here](https://a.org).\n\n## Full?\n\nIt is [full]([[Crowd]]).\n",
        [("Loss?", "See here: https://a.org"), ("Full?", "It is full.")],
    ),
    "topic-as-plain-tag.md": (
        "Q: Heart?\nA: A pump. #card/bio\n\nQ: Lung?\nA: A bag. #card/bio\n",
        [("Heart?", "A pump."), ("Lung?", "A bag.")],
    ),
    "bases.md": ("A::Adenine\nC::Cytosine\n", [("A", "Adenine"), ("C", "Cytosine")]),
    "prose-round-quotes.md": (
        "".join(f"## Who is {n}?\n\nShe is bold.\n\n> Come\n\nIt shows.\n\n" for n in "abc"),
        [(f"Who is {n}?", "She is bold.\n\nCome\n\nIt shows.") for n in "abc"],
    ),
    "quotes-under-options.md": (
        "".join(f"## Fruit {n}?\n\n- Oak\n- **Pear**\n- Elm\n\n> It is sweet.\n\n" for n in "abc"),
        [(f"Fruit {n}?", "Pear") for n in "abc"],
    ),
    "closing-quotes.md": (
        "".join(f"## Deep {n}?\n\nNo.\n\nIt is low.\n\n> A tip.\n\n" for n in "abc"),
        [(f"Deep {n}?", "No.\n\nIt is low.\n\nA tip.") for n in "abc"],
    ),
    "labels-with-two-colons.md": (
        "Source:: a book\n\nQ:: Deep?\nA::\nNo.\n\nQ:: Wide?\nA:: Yes.\n",
        [("Deep?", "No."), ("Wide?", "Yes.")],
    ),
    "key-label.md": ("Q: Fruit?\na) Oak\nb) Pear\nKey: b\n", [("Fruit?", "Pear")]),
    "drawn-boxes.md": (
        "**1. Fruit?**\n\n- &#x2610; Oak\n- [:heavy_check_mark:] Pear\n",
        [("Fruit?", "Pear")],
    ),
    "heading-over-code.md": (
        "## Deep?\nNo.\n\n## Shorter?\nQuestion:\n```\nx = x + 1\n```\nAnswer: `x += 1`\n",
        [("Deep?", "No."), ("Shorter?\n```\nx = x + 1\n```", "`x += 1`")],
    ),
    "heading-in-cell.csv": (
        'front,back\nTea,"## Steps\nBoil.\n# a comment\n```\n## Code\n```"\n',
        [("Tea", "**Steps**\nBoil.\n# a comment\n```\n## Code\n```")],
    ),
    "solution-to.md": (
        "## Question 1\nDeep?\n\n### Solution to Question 1\nNo.\n",
        [("Deep?", "No.")],
    ),
    "sol.md": (
        "".join(f"Q{n} Why {n}?\nSol-\nSo.\n\n" for n in (1, 2, 3)),
        [(f"Why {n}?", "So.") for n in (1, 2, 3)],
    ),
    "signed-numbers.md": (
        "## ❓ 1. Deep?\n\nNo.\n\n## ❓ 2. Wide?\n\nYes.\n",
        [("Deep?", "No."), ("Wide?", "Yes.")],
    ),
    "bold-with-remark.md": (
        "".join(
            f"## Fruits {n}? Check all that apply.\n* Oak\n* **Pear**\n* **Plum**\n\n> Two.\n\n"
            for n in "abc"
        ),
        [(f"Fruits {n}? Check all that apply.", "Pear; Plum") for n in "abc"],
    ),
    "math-fence.md": (
        "## Mean?\n\n```math\na\n\nb\n```\n\n```\n$$\na\n\n$$\n```\n",
        [("Mean?", "$$\na\nb\n$$\n\n```\n$$\na\n\n$$\n```")],
    ),
    "figure-below.md": (
        "## What is this network?\n\n![](a.png)\n\nA tree.\n",
        [("What is this network?\n\n![](a.png)", "A tree.")],
    ),
    "answer-pictures.csv": (
        "question,answer,answer image\nDeep?,Not very,a.png\nDraw it,,b.png\n",
        [("Deep?", "Not very\n![](a.png)"), ("Draw it", "![](b.png)")],
    ),
    "code-that-answers.md": (
        f"## Write this function: two()\n\n{CODE}\n\nIt adds.\n\n{ASKED}",
        [("Write this function: two()", f"{CODE}\n\nIt adds."), *DEEP],
    ),
    "two-answers.md": (
        "Question 1: Deep?\n\nAnswer: No.\n\nQuestion 2: Ends?\n\nAnswer 1: leaf\nand root\n",
        [("Deep?", "No."), ("Ends?", "leaf\nand root")],
    ),
    "only-tags.md": (
        "START\nBasic\nDeep?\nBack: No.\nEND\n\nSTART\nBasic\nWide?\nBack:\nTags: trees\nEND\n",
        [("Deep?", "No.")],
    ),
    "untitled-key.md": (
        "## Question 1\nDeep?\n\n## Question 2\nWide?\n\n## Answer 1\nNo.\n\n## Answer 2\nYes.\n",
        [("Deep?", "No."), ("Wide?", "Yes.")],
    ),
    "asking-options.md": (
        "Q: Which is polite?\nA) Give the salt\nB) May I?\nC) Now\nAnswer: B) May I?\n",
        [("Which is polite?", "May I?")],
    ),
    "own-guesses.md": (
        "1. Fruit?\n   - ==A. Oak==\n   - B. Pear\n\n2. Tree?\n   - ==A. Ash==\n   - B. Rye\n\n"
        "### Answer Key\n1. B\n2. A\n",
        [("Fruit?", "Pear"), ("Tree?", "Ash")],
    ),
    "counted-cards.txt": (
        "Flashcard 1\nQ.Why deep?\nA: So.\nFlashcard 2\nQ.Why wide?\nA: Thus.\n",
        [("Why deep?", "So."), ("Why wide?", "Thus.")],
    ),
    "solution-heading.md": (
        "### Q1. (Area)\n\nIt is 3 by 4.\n\n#### Solution Q1\n\n12\n",
        [("(Area)\n\nIt is 3 by 4.", "12")],
    ),
    "tag-in-option.md": (
        "Q: Link?\n- A) The anchor\n- B) The <details> tag\n\nAnswer: A\n",
        [("Link?", "The anchor")],
    ),
    "one-rule.md": (
        "### Deep?\n\nNo.\n\n---\n\nNow more.\n\n### Wide?\n\nYes.\n",
        [("Deep?", "No."), ("Wide?", "Yes.")],
    ),
    "button.md": ("## Deep?\n\n<div><button>Show answer</button>No.</div>\n", [("Deep?", "No.")]),
}


@pytest.mark.parametrize("name", CASES)
def test_the_cards_are_as_meant(tmp_path, name):
    text, expected = CASES[name]
    (tmp_path / name).write_text(text)
    contents = read_text_file(tmp_path / name)
    assert [(entry.card.question, entry.card.answer) for entry in contents.entries] == expected


def test_a_guessed_header_is_told(tmp_path):
    (tmp_path / "words.csv").write_text("English,French\ndog,chien\n")
    assert read_text_file(tmp_path / "words.csv").remarks == [
        "Read “English” as the question, “French” as the answer."
    ]


def test_a_header_that_only_its_shape_shows_is_doubted(tmp_path):
    (tmp_path / "sums.csv").write_text(f"Sum,Outcome\n{ROWS}")
    assert "“Sum” as the question" in read_text_file(tmp_path / "sums.csv").doubts[0]


def test_a_renamed_workbook_is_named_as_one(tmp_path):
    (tmp_path / "cards.csv").write_bytes(b"PK\x03\x04\xee\x00")
    with pytest.raises(UserError, match="workbook"):
        read_text_file(tmp_path / "cards.csv")


def test_a_question_with_too_many_options_is_kept():
    boxes = "".join(f"- [{'x' if n == 3 else ' '}] {n} leaves\n" for n in range(12))
    [entry] = read(f"Q: How many?\n{boxes}").entries
    assert entry.card.answer == "3 leaves" and entry.card.question.count("leaves") == 12


@pytest.mark.parametrize(
    ("explain", "is_kept"),
    [("Option A is green.", True), ("A leek (A) is green.", True), ("P(A) = 0", False)],
)
def test_options_that_the_explanation_cites_keep_their_order(tmp_path, explain, is_kept):
    record = {"question": "Fruit?", "options": ["Leek", "Pear"], "answer": "Pear", "why": explain}
    (tmp_path / "quiz.json").write_text(json.dumps([record]))
    assert read_text_file(tmp_path / "quiz.json").entries[0].card.keep_order == is_kept


def test_an_unknown_suffix_is_doubted_and_a_known_foreign_one_refused(tmp_path):
    for name in ("sums.deck", "sums.html"):
        (tmp_path / name).write_text(ROWS)
    assert "as plain text" in read_text_file(tmp_path / "sums.deck").doubts[-1]
    with pytest.raises(UserError, match="cannot import"):
        read_text_file(tmp_path / "sums.html")


def test_a_moved_picture_keeps_its_title_and_one_in_a_hint_moves_too():
    card = Card('![a](p.png "The tree")', "Oak")
    assert retargeted(card, "to/".__add__).question == '![a](to/p.png "The tree")'
    assert retargeted(Card("Tree?", "Oak", hint="![](p.png)"), str.upper).hint == "![](P.PNG)"


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("gap.csv", "question,option a,option b,c?,option d,correct\nQ?,w,x,y,z,b\n", "missing"),
        ("pictures.csv", "Deep?,Not very,a.png\nWide?,Quite so,\nDraw it,,b.png\n", "the front"),
        ("repeats.csv", "front,back\n" + "Deep?,No.\n" * 10, "only repeat"),
        ("fenced.md", "1. Which?\n\n```\n  A. Oak\n  B. Elm\n= C. Pear\n```\n", "is cut"),
        (
            "colours.csv",
            '"#000000",black,0,0\n"#800000",maroon,50,0\n"#ff0000",red,99,0\n',
            "column 3",
        ),
        ("sounds.txt", "[sound:a.mp3]\tA door\n[sound:b.mp3]\tA book\n", "only a sound"),
        ("tags.csv", "".join(f"{n}0 yen,counters::yen{n % 2}\n" for n in range(5)), "like tags"),
        ("tasks.md", "* Stack?\n  * Give two uses.\n* Queue?\n  * Name a use.\n", "questions too"),
    ],
)
def test_sides_that_are_no_question_and_answer_are_doubted(tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    assert words in " ".join(read_text_file(tmp_path / name).doubts)


def test_the_feedback_on_each_option_explains(tmp_path):
    answers = [
        {"answer": "Oak", "correct": False, "feedback": "A tree."},
        {"answer": "Pear", "correct": True},
    ]
    (tmp_path / "quiz.json").write_text(json.dumps([{"question": "Fruit?", "answers": answers}]))
    card = read_text_file(tmp_path / "quiz.json").entries[0].card
    assert (card.answer, card.explain) == ("Pear", "Option feedback: Oak: A tree.")


def test_details_under_a_key_are_not_taken_for_options():
    card = "Fruit?\na) Oak\nb) Pear\n- Correct: b) Pear\n- Topic: food\n- Level: 1\n- By: me\n"
    assert not read("\n".join(f"{n}. {n}: {card}" for n in range(1, 6))).doubts


def test_many_titles_in_one_answer_are_doubted():
    questions = "".join(f"**Why prune tree {name}?**\n- To cut it.\n\n" for name in "ABCDEF")
    terms = "".join(f"**The term {name}**\n- Means {name}.\n\n" for name in "ABCDEFGH")
    assert "seems to hold others" in " ".join(read(questions + terms).doubts)


@pytest.mark.parametrize(
    "headings",
    [
        "Option B,Option C (Correct),Option A,Option D",
        "Option B,Option C\uff08Correct\uff09,Option A,Option D",
        "option b,OPTION C,Option A,Option D",
        "option_b_text,option_c_text,option_a_text,option_d_text",
        "Choice 2,Choice 3 [correct],Choice 1,Choice 4",
        "Option B (optional),Option C,Option A,Option D",
        "Option B (if any),Option C,Option A,Option D",
    ],
)
def test_a_key_goes_by_the_letters_in_the_headings(tmp_path, headings):
    text = f"Question,{headings},Correct Answer\nFruit?,Oak,Pear,Elm,Ash,C\n"
    (tmp_path / "quiz.csv").write_text(text, encoding="utf-8")
    assert read_text_file(tmp_path / "quiz.csv").entries[0].card.answer == "Pear"


def test_a_key_whose_sections_are_in_another_order_is_not_paired():
    questions = "## Trees\n\n1. Deep?\n2. Wide?\n\n## Nets\n\n1. Dense?\n2. Big?\n\n"
    key = "# Answers\n\n## Nets\n\n1. Often.\n2. Very.\n\n## Trees\n\n1. No.\n2. Yes.\n"
    assert "questions with an answer key" not in read(questions + key).forms


def test_a_typed_answer_that_looks_like_an_image_is_left_alone():
    card = Card("Link ![](a.png)?", "![](a.png)", typed=True, accept=("![a](a.png)",))
    moved = retargeted(card, lambda target: f"images/{target}")
    assert moved.question == "Link ![](images/a.png)?"
    assert (moved.answer, moved.accept) == (card.answer, card.accept)


def test_a_quoted_option_is_the_key_and_is_doubted():
    fruits = "".join(f"{n}. Fruit {n}?\n\n  Oak\n\n  > Pear\n\n  Elm\n\n" for n in (1, 2))
    contents = read(fruits + "3. Legs?\n\n  - 4\n\n  - 6\n\n  - > 8\n")
    assert [entry.card.answer for entry in contents.entries] == ["Pear", "Pear", "8"]
    assert "right option" in contents.doubts[0]
