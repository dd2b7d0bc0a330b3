"""Dungeon Escape's tiles, measured as they print, and the figures that its design implies."""

import itertools
from typing import NamedTuple

import numpy as np
import pytest
import yaml

import punchboard
from support import ROOT, pages, run

GAME = "dungeon-escape"
SIDES = ["north", "east", "south", "west"]
SPACE = 25.4
TILE = 4 * SPACE
DPI = 127  # five pixels to the millimetre, so that a tile is a whole number of them
PIXELS = 508
NEW_TILE = """
- name: Boiler House
  openings: [west, north]
  rooms:
    - {name: Boiler, side: east, door: wide, cards: 0}
    - {name: Coal Hole, side: south, door: narrow, cards: 0}
"""


class Edge(NamedTuple):
    """What a side of a printed tile shows, and from where to where, read clockwise in mm."""

    kind: str
    start: float = 0
    end: float = 0

    def meets(self, other):
        # Face to face, each edge runs against the other.
        misses = self.start - (TILE - other.end), self.end - (TILE - other.start)
        return self.kind == other.kind and max(map(abs, misses)) <= 0.75


def print_tiles(game, output):
    """The tiles on each Letter sheet, cut out, in reading order."""
    punchboard.build(game, output, to="pdf", only="tiles", paper="letter", bleed=0)
    sheets = []
    for page in pages(output / GAME / "selection.pdf", DPI):
        inked = page.pixels.min(axis=2) < 235
        rows, columns = (np.flatnonzero(inked.sum(axis=axis) > 0.95 * PIXELS) for axis in (1, 0))
        block = page.pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        down, across = (round(length / PIXELS) for length in block.shape[:2])
        assert block.shape[:2] == pytest.approx((down * PIXELS, across * PIXELS), abs=3)
        cut = [np.array_split(row, across, axis=1) for row in np.array_split(block, down)]
        sheets.append([tile for tile in itertools.chain(*cut) if tile.mean() < 240])
    return sheets


def edge_of(tile, side):
    """A corridor is pale stone and a room ends in a green sill. Walls and rock are dark."""
    strip = np.rot90(tile, SIDES.index(side))[3:10]
    red, green, blue = np.moveaxis(strip, 2, 0)
    along = (np.arange(strip.shape[1]) + 0.5) * TILE / strip.shape[1]
    sill = along[np.median(green - np.maximum(red, blue), axis=0) > 20]
    if len(sill) > len(along) / 4:
        return Edge("room", sill.min(), sill.max())
    if np.median(red[:, abs(along - TILE / 2) < 15]) < 95:
        return Edge("wall")
    # It lies between the black outlines of two walls. A line of the grid runs down its middle.
    black = along[np.median(green, axis=0) < 32]
    return Edge("corridor", black[black < TILE / 2 - 8].max(), black[black > TILE / 2 + 8].min())


def planned(tile, side):
    rooms = [room for room in tile.get("rooms") or [] if room["door"] != "locked"]
    if side in tile["openings"]:
        return "corridor"
    return "room" if side in [room["side"] for room in rooms] else "wall"


@pytest.fixture(scope="module")
def sheets(tmp_path_factory):
    return print_tiles(GAME, tmp_path_factory.mktemp("tiles"))


@pytest.fixture(scope="module")
def edges(sheets):
    """Every side of every tile, which is every way that a tile can be turned to meet another."""
    return [edge_of(tile, side) for tile in itertools.chain(*sheets) for side in SIDES]


def test_four_tiles_of_four_inches_fit_a_letter_sheet(sheets):
    assert [len(sheet) for sheet in sheets] == [4] * 7 + [2]


def test_each_side_shows_what_its_plan_says(edges):
    plans = yaml.safe_load((ROOT / "content" / GAME / "tiles.yaml").read_text())
    assert [edge.kind for edge in edges] == [planned(t, side) for t in plans for side in SIDES]


@pytest.mark.parametrize(("kind", "count"), [("corridor", 73), ("room", 11)])
def test_any_two_tiles_meet_in_any_rotation(edges, kind, count):
    ways = [edge for edge in edges if edge.kind == kind]
    assert len(ways) == count
    assert all(SPACE < edge.start < SPACE + 3 for edge in ways)
    assert [(a, b) for a, b in itertools.product(ways, ways) if not a.meets(b)] == []


def test_a_tile_added_in_a_few_lines_is_drawn_and_joins(tmp_path, edges):
    copy = tmp_path / GAME
    assert run("new", copy, "--from", GAME).exit_code == 0
    with (copy / "tiles.yaml").open("a") as tiles:
        tiles.write(NEW_TILE)
    with pytest.raises(punchboard.GameError) as refusal:
        print_tiles(copy, tmp_path / "output")
    assert "There are 30 tiles" in str(refusal.value)

    rules = (copy / "rules.yaml").read_text().replace("tiles.total == 30", "tiles.total == 31")
    rules = rules.replace("copies: 2, shape: corner", "copies: 3, shape: corner")
    (copy / "rules.yaml").write_text(rules)
    added = print_tiles(copy, tmp_path / "output")[-1][2]

    own = [edge_of(added, side) for side in SIDES]
    assert [edge.kind for edge in own] == ["corridor", "room", "room", "corridor"]
    assert all(new.meets(old) for new in own for old in edges if old.kind == new.kind)


def test_the_figures_are_those_that_the_design_implies():
    shown = run("odds", GAME).stdout.splitlines()
    expected = {
        "Corridor openings": "73",
        "Rooms": "16",
        "A weapon among 3 cards": "65/133",
        "All five keys behind locked doors": "4/323",
        "Gun damage in one pass": "71",
        "Expected gun damage at Aim 3+": "142/3",
        "Expected gun damage at Aim 5+": "71/3",
        "The monster's HP": "30",
    }
    found = {name: line.split()[-1] for name in expected for line in shown if line.startswith(name)}
    assert found == expected
