import json
import re

import pytest

import punchboard
from support import ROOT, page_texts, pages, run

COMPONENTS = {
    "bank-robber-rumble": "score trouble belts vouchers board spinner pawns die rulebook box",
    "bright-night": "board brightness stars pawns die rulebook box",
    "dungeon-escape": "tiles items characters monster standees trackers die rulebook box",
    "pawnbroker": "goods dispose police interest money board pawns gavel die rulebook box",
}
CREDITS = {"bank-robber-rumble": "StarHopper", "bright-night": "HHHAM", "pawnbroker": "trade mark"}


def test_they_are_listed():
    assert [line.split()[0] for line in run("list").stdout.splitlines()] == list(COMPONENTS)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", COMPONENTS)
def test_a_game_builds_cleanly_and_its_low_ink_version_takes_a_third_of_the_ink(
    tmp_path, name, paper
):
    game = punchboard.load(name)
    colour, light = (
        punchboard.build(game, tmp_path, to="pdf", paper=paper, low_ink=low_ink, strict=True)
        for low_ink in (False, True)
    )
    assert len(colour.problems) == len(light.problems) == (name == "bright-night")
    manifest = json.loads((colour.folder / "manifest.json").read_bytes())
    assert set(COMPONENTS[name].split()) <= set(manifest["components"])
    assert (colour.folder / "print.pdf").stat().st_size < 10e6

    book = " ".join(page_texts(colour.folder / "booklets/rulebook.pdf"))
    assert CREDITS.get(name, "licence") in book
    assert "{{" not in book
    if paper == "a4":
        # Lines thinner than a pixel are drawn a pixel wide, so a coarse picture overstates line art.
        inks = [
            sum(page.ink for page in pages(build.folder / "print.pdf", 72))
            for build in (colour, light)
        ]
        assert inks[1] <= inks[0] / 3


@pytest.mark.parametrize("name", COMPONENTS)
def test_a_copy_stands_on_its_own(tmp_path, name):
    assert run("new", tmp_path / "copy", "--from", name).exit_code == 0
    assert run("check", tmp_path / "copy", "--only", "die", "--strict").exit_code == 0
    ours = {path.name for path in (ROOT / "templates" / name).rglob("*.yaml")}
    assert {path.name for path in (tmp_path / "copy/templates").rglob("*.yaml")} == ours


def test_the_engine_names_no_game():
    names = re.compile("robber|rumble|dungeon|pawnbroker|bright.?night|capone", re.IGNORECASE)
    sources = list((ROOT / "generator").rglob("*.py"))
    assert len(sources) > 100
    assert [path for path in sources if names.search(path.read_text("utf-8"))] == []
