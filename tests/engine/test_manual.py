import doctest
import re
from pathlib import Path

import engine

MANUAL = (Path(__file__).parents[2] / "docs" / "engine.md").read_text(encoding="utf-8")


def test_the_examples_run_as_shown():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, "engine.md", None, 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, attempted = doctest.DocTestRunner(optionflags=flags).run(test)
    assert attempted > 20
    assert not failed


def test_every_public_function_is_mentioned():
    assert [name for name in engine.__all__ if name.islower() and name not in MANUAL] == []
