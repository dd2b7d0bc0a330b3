"""The page of recipes shows the files of a game that builds."""

import punchboard
from support import ROOT

GAME = ROOT / "docs" / "recipes"


def test_the_page_shows_each_file_as_it_is():
    page = (ROOT / "docs" / "recipes.md").read_text("utf-8")
    files = [GAME / "cards.csv", *(GAME / "templates").iterdir()]
    assert [file.name for file in files if f"\n{file.read_text('utf-8')}```" not in page] == []


def test_the_recipes_have_no_problems():
    assert [str(problem) for problem in punchboard.check(GAME)] == []
