"""Properties of sheets that several components share."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.impose.imposition import count_sheets, impose
from punchboard.impose.sheets import Copy
from punchboard.model.geometry import Box
from punchboard.model.settings import PRINT_KEYS, PrintSettings
from punchboard.model.sizes import PIECE_SIZES, Size

paper = PRINT_KEYS["paper"]
POKER = PIECE_SIZES["poker"]
SLACK = 1e-3
SETTINGS = st.builds(
    PrintSettings,
    paper=st.sampled_from(["a4", "letter", "a4-landscape"]).map(paper),
    layout=st.sampled_from(["duplex", "duplex", "fold", "fronts"]),
    flip=st.sampled_from(["long", "short"]),
    margin=st.sampled_from([0.0, 3.0, 5.0, 12.5]),
    bleed=st.sampled_from([None, None, 0.0, 3.0]),
    gap=st.sampled_from([0.0, 0.0, 0.5, 5.0]),
)
SIZES = st.builds(Size, st.integers(14, 150), st.integers(14, 150)) | st.sampled_from(
    [POKER, POKER, PIECE_SIZES["tarot"], Size(25.4, 25.4)]
)


@st.composite
def pools(draw):
    has_back, copies = draw(st.booleans()), []
    for deck in range(draw(st.integers(2, 5))):
        size, shape = draw(SIZES), draw(st.sampled_from(["rect", "rect", "rect", "free"]))
        groups = draw(st.sampled_from([0, 0, 0, 3]))
        for n in range(draw(st.integers(1, 14))):
            group = n // groups if groups else None
            copies.append(Copy(len(copies), size, has_back, shape, deck, group))
    return copies


def decks(*counts, size=POKER):
    owners = [deck for deck, count in enumerate(counts) for _ in range(count)]
    return [Copy(key, size, True, deck=deck) for key, deck in enumerate(owners)]


def can_be_parted(boxes):
    """Whether cuts right across, one after another, leave every box alone."""
    if len(boxes) < 2:
        return True
    for axis in (0, 1):
        ordered = sorted(boxes, key=lambda box: box[axis])
        for at in range(1, len(ordered)):
            if max(box[axis] + box[axis + 2] for box in ordered[:at]) <= ordered[at][axis] + SLACK:
                return can_be_parted(ordered[:at]) and can_be_parted(ordered[at:])
    return False


def test_a_pinwheel_cannot_be_parted():
    wheel = [Box(0, 0, 2, 1), Box(2, 0, 1, 2), Box(1, 2, 2, 1), Box(0, 1, 1, 2)]
    assert not can_be_parted(wheel)
    assert can_be_parted(wheel[1:])


@settings(max_examples=120)
@given(pools(), SETTINGS)
def test_mixed_sheets_are_sound(copies, printing):
    sheets = impose(copies, printing)
    assert len(sheets) == count_sheets(copies, printing)
    pages = [page for sheet in sheets for page in sheet if page]
    sides = [False, True] if copies[0].has_back and printing.layout != "fronts" else [False]
    placed = Counter((p.key, p.is_back) for page in pages for p in page.placements)
    assert placed == Counter((copy.key, side) for copy in copies for side in sides)

    whole = Box(0, 0, *printing.paper.size)
    for page in pages:
        assert can_be_parted([p.box for p in page.placements])
        for placement in page.placements:
            true_size = placement.matrix.box(Box(0, 0, *copies[placement.key].size))
            assert true_size == pytest.approx(placement.box)
            assert whole.grown(-printing.margin).contains(placement.box, SLACK)
            assert whole.contains(placement.art, SLACK)
            assert placement.art.contains(placement.box.grown(printing.bleed or 0), SLACK)
        for a, b in combinations(page.placements, 2):
            assert not a.art.grown(-SLACK).overlap(b.box)
            assert not b.art.grown(-SLACK).overlap(a.box)
        lines = [Box.around(line).grown(SLACK) for line in page.marks + page.ticks]
        for placement in page.placements:
            assert not any(map(placement.box.grown(-2 * SLACK).overlap, lines))

    width, height = printing.paper.size
    for front, back in (sheet for sheet in sheets if sheet.back):
        assert not back.marks + back.ticks
        sideways = (height > width) == (printing.flip == "long")
        for a, b in zip(front.placements, back.placements, strict=True):
            x, y = a.box.centre
            assert a.key == b.key
            assert b.box.centre == pytest.approx((width - x, y) if sideways else (x, height - y))


@settings(max_examples=100)
@given(pools(), SETTINGS)
def test_sharing_never_costs_a_sheet(copies, printing):
    apart = replace(printing, separate=True)
    alone = (list(deck) for _, deck in groupby(copies, lambda copy: copy.deck))
    assert count_sheets(copies, printing) <= sum(count_sheets(deck, apart) for deck in alone)


@pytest.mark.parametrize("name", ["a4", "letter"])
@pytest.mark.parametrize("counts", [(50, 50, 50, 50), (6, 3), (5, 3), (10, 2, 1)])
def test_decks_run_on_and_every_back_keeps_clear_of_the_next_decks(name, counts):
    copies = decks(*counts)
    sheets = impose(copies, PrintSettings(paper(name)))
    assert len(sheets) == -(-len(copies) // 9)
    for _, back in sheets:
        for a, b in combinations(back.placements, 2):
            if copies[a.key].deck != copies[b.key].deck:
                assert not a.box.grown(1.5).overlap(b.art)


def test_the_outside_of_a_block_has_bleed_and_its_inside_has_ticks():
    ((front, _),) = impose(decks(9), PrintSettings())
    corner, middle = front.placements[0], front.placements[4]
    assert corner.art == pytest.approx(Box(9.75 - 2, 15.15 - 2, 65.5, 90.9))
    assert middle.art == pytest.approx(middle.box)
    for x, y in middle.box.corners:
        assert sum(start == pytest.approx((x, y)) for start, _ in front.ticks) == 4


def test_small_things_fill_the_room_beside_big_ones():
    tiles = [Copy(n, Size(101.6, 101.6)) for n in range(6)]
    chits = [Copy(6 + n, Size(12.7, 12.7), deck=1) for n in range(60)]
    assert len(impose(tiles + chits, PrintSettings(margin=3))) == 2


def test_each_group_starts_a_row_after_a_gutter():
    groups = [0] * 20 + [1] * 3 + [2] * 2
    copies = [Copy(key, Size(15, 15), group=group) for key, group in enumerate(groups)]
    ((front, _),) = impose(copies, PrintSettings())
    boxes = [placement.box for placement in front.placements]
    assert boxes[0].x == boxes[13].x == boxes[20].x == boxes[23].x
    assert [boxes[n].y - boxes[0].y for n in (13, 20, 23)] == pytest.approx([15, 34, 53])


def test_four_a6_fill_an_a4_sheet_with_no_margin():
    assert len(impose(decks(8, size=Size(105, 148)), PrintSettings(margin=0))) == 2
