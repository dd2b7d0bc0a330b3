from itertools import product

import numpy as np
import pytest

from support import Raster, page_texts, pages

DPI = 127
BOARD = """
    background: {linear: ["#ff9090", "#9090ff"], angle: 120}
    draw:
      - grid:
          each: 81
          draw:
            - circle: {box: [20%, 20%, 60%, 60%], fill: "{{ mix('#e0a000', '#00a0a0', noise(item)) }}"}
            - polygon: {box: [5%, 5%, 30%, 30%], sides: 3, fill: "#c000c0"}
"""


@pytest.fixture
def board(game):
    return game.game(
        "components:\n  board: {kind: board, size: [450, 405], template: card}"
    ).template(BOARD)


def cut_out(page):
    """Between the crop marks, as scissors would."""
    art = np.ptp(page.pixels, axis=2) > 40
    (top, bottom), (left, right) = (np.flatnonzero(art.any(axis=axis))[[0, -1]] for axis in (1, 0))
    dark = page.pixels[: bottom + 5, : right + 5].max(axis=2) < 200
    xs, ys = np.flatnonzero(dark[top - 10]), np.flatnonzero(dark[:, left - 10])
    return page.pixels[ys[0] : ys[-1], xs[0] : xs[-1]]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_sheets_reassemble_into_the_whole_board(board, paper):
    (whole,) = pages(board.pdf(paper="a1", bleed=0), DPI)
    whole = cut_out(whole)
    pdf = board.pdf(paper=paper, bleed=0)
    names = [text.split("Board ")[1][:2] for text in page_texts(pdf)]
    assert len(names) == 6
    parts = dict(zip(names, map(cut_out, pages(pdf, DPI)), strict=True))
    y = 0
    for row in sorted({name[0] for name in names}):
        x = 0
        for part in (parts[name] for name in sorted(names) if name[0] == row):
            height, width = part.shape[:2]
            # Scissors are allowed a pixel, which is 0.2 mm.
            inner = part[3 : height - 3, 3 : width - 3]
            theres = (
                whole[y + 3 + dy : y + height - 3 + dy, x + 3 + dx : x + width - 3 + dx]
                for dx, dy in product((-1, 0, 1), repeat=2)
            )
            assert min(abs(inner - there).mean() for there in theres) < 2
            # The spaces are 50 by 45, and no cut goes through one.
            assert (x / 5 + 0.6) % 50 < 1.2
            assert (y / 5 + 0.6) % 45 < 1.2
            x = round((x + width) / 25) * 25
        y = round((y + height) / 25) * 25
    assert (x / 5, y / 5) == (450, 405)


def test_overlaps_say_which_sheet_covers_them(board):
    first = page_texts(board.pdf())[0]
    assert "Glue A2 over this strip" in first
    assert "Glue B1 over this strip" in first


def test_large_paper_and_the_svg_have_the_board_whole(board):
    board.build(paper="a1", bleed=0)
    (page,) = pages(board.built / "print.pdf", 25.4)
    left, top, right, bottom = Raster(
        np.where((np.ptp(page.pixels, axis=2) > 40)[..., None], 0, page.pixels * 0 + 255), 25.4
    ).bounds()
    assert (right - left, bottom - top) == pytest.approx((450, 405), abs=2)
    assert 'width="450mm"' in (board.built / "svg/board/board.svg").read_text()
