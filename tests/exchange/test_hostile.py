"""Damaged, hostile and huge files, and what an import that was killed leaves behind."""

import pytest

from quizapp.core.opening import image_paths
from quizapp.errors import UserError


def test_the_drafts_of_a_killed_import_are_removed(home):
    media = home.places.decks / "bio/media"
    media.mkdir(parents=True)
    for path in (media / ".quizapp-0a.tmp", media.parent / ".quizapp-0b.tmp", media / ".mine.tmp"):
        path.write_text("left")
    (home.folder / "a.csv").write_text("q,a\nx,y\n")
    home.run("import", home.folder / "a.csv")
    assert [path.name for path in home.places.decks.rglob("*.tmp")] == [".mine.tmp"]


def test_an_svg_is_copied_but_not_opened(home):
    (home.folder / "a.md").write_text("Q: ![](cell.SVG)\nA: y\n")
    (home.folder / "cell.SVG").write_text("<svg/>")
    home.run("import", home.folder / "a.md")
    with pytest.raises(UserError, match="can hold a script") as raised:
        image_paths(home.library(), "a", "![](media/cell.SVG)")
    assert str(home.places.decks / "media/cell.SVG") in str(raised.value)
