import itertools
import math
from xml.etree import ElementTree

import ezdxf
import pytest

from support import pages

BLUE = (0, 0, 255)


def dxf_lines(path, layer):
    return [
        [(v.x, v.y) for v in line.points()]
        for line in ezdxf.readfile(path).modelspace().query(f'POLYLINE[layer=="{layer}"]')
    ]


def svg_lines(path, layer):
    group = ElementTree.parse(path).find(f".//*[@id='{layer}']")
    return [
        [tuple(map(float, point.split(","))) for point in line.get("points").split()]
        for line in group
    ]


def length(lines):
    return sum(math.dist(*edge) for line in lines for edge in itertools.pairwise(line))


def bounds(lines, bleed=0):
    xs, ys = zip(*itertools.chain(*lines), strict=True)
    return min(xs) - bleed, min(ys) - bleed, max(xs) + bleed, max(ys) + bleed


@pytest.fixture
def blue(game):
    return game.template('background: "#00f"')


def test_shared_edges_are_cut_once_and_lie_on_the_printed_cards(blue, export):
    blue.rows("- {name: One, count: 4}")
    folder = export("cutter").folder / "cards"
    cuts = svg_lines(folder / "sheet-01.svg", "cut")
    assert length(cuts) == pytest.approx(3 * (127 + 177.8))
    assert pages(folder / "print.pdf", 100)[0].bounds(BLUE) == pytest.approx(
        bounds(cuts, 2), abs=0.4
    )
    upright = [
        [(x, 297 - y) for x, y in line] for line in dxf_lines(folder / "sheet-01.dxf", "cut")
    ]
    assert [n for line in upright for p in line for n in p] == pytest.approx(
        [n for line in cuts for p in line for n in p]
    )


def test_the_registration_marks_are_printed_where_the_files_have_them(blue, export):
    folder = export("cutter", paper="letter").folder / "cards"
    marks = svg_lines(folder / "sheet-01.svg", "marks")
    assert bounds(marks) == pytest.approx((10, 10, 205.9, 269.4))
    (page,) = pages(folder / "print.pdf", 150)
    assert all(max(page.at(*point)) < 90 for point in [(12, 12), *marks[1][1:2], *marks[2][1:2]])


def test_without_marks_the_sheets_are_those_of_a_build(blue, export):
    blue.game(
        "export: {cutter: {marks: no, cut_color: lime}}\ncomponents: {cards: {template: card, count: 9}}"
    )
    sheet = export("cutter").folder / "cards/sheet-01.svg"
    assert pages(blue.pdf(), 100)[0].bounds(BLUE) == pytest.approx(
        bounds(svg_lines(sheet, "cut"), 2), abs=0.4
    )
    assert 'stroke="#00ff00"' in sheet.read_text()


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_only_a_mark_is_printed_in_each_marks_corner(blue, export, paper, size):
    blue.game("""
        components:
          cards: {template: card, count: 6}
          chits: {kind: token, size: 12, count: 250, template: card}
          mat: {kind: board, size: [250, 330], template: card}
    """)
    folder = export("cutter", paper=paper).folder
    for page in (page for pdf in folder.glob("*/print.pdf") for page in pages(pdf, 50.8)):
        for x, y in ((10, 10), (size[0] - 30, 10), (10, size[1] - 30)):
            rows, columns = (slice(round(2 * at) + 1, round(2 * at) + 39) for at in (y, x))
            assert not page.mask(BLUE, 100)[rows, columns].any()
    report = next(folder.glob("*.md")).read_text()
    assert "Type 1, with length 20 mm, thickness 0.5 mm and every inset 10 mm" in report
    assert f"{size[0] - 20:g} mm apart across the page and {size[1] - 20:g} mm down it" in report


@pytest.mark.parametrize("separate", ["no", "yes"])
def test_shared_sheets_are_cut_where_a_build_prints_them(blue, export, separate):
    blue.game(f"""
        export: {{cutter: {{marks: no}}}}
        print: {{separate: {separate}, bleed: 0}}
        components:
          cards: {{template: card, count: 4}}
          chits: {{kind: token, stock: card, size: 30, count: 7, template: card}}
    """)
    sheets = sorted(export("cutter").folder.glob("*/sheet-*.svg"))
    printed = pages(blue.pdf(), 50.8)[1:]
    assert len(sheets) == len(printed) == (2 if separate == "yes" else 1)
    for sheet, page in zip(sheets, printed, strict=True):
        cuts = svg_lines(sheet, "cut")
        assert page.bounds(BLUE) == pytest.approx(bounds(cuts), abs=0.8)
        for x, y in itertools.chain(*cuts):
            assert BLUE in {page.at(x + dx, y + dy) for dx in (-2, 2) for dy in (-2, 2)}


def test_what_the_marks_cost_is_told(game, export, told):
    game.write("book.md", "Hello").game("""
        components:
          mat: {kind: board, size: [190, 190], template: card}
          board: {kind: board, size: [300, 300], template: card}
          book: {kind: booklet, text: book.md, size: [130, 190]}
    """)
    split, shrunk = told(export("cutter")).splitlines()
    assert "mat is split over several sheets" in split
    assert "book is shrunk to 9" in shrunk
    assert not told(export("cutter", paper="a3"))


def test_a_cube_has_its_folds_scored_and_not_cut(blue, export):
    blue.game("components: {die: {kind: die, size: 20, template: card}}")
    sheet = export("cutter").folder / "die/sheet-01.dxf"
    # Five folds join the faces, and seven more their tabs. The other seven edges are bare.
    assert length(dxf_lines(sheet, "score")) == pytest.approx(12 * 20, abs=0.01)
    assert length(dxf_lines(sheet, "cut")) == pytest.approx(
        7 * 20 + 7 * (10.4 + 2 * 4.8 * 2**0.5), rel=0.1
    )


def test_circles_are_closed_and_true(blue, export):
    blue.game("components: {coins: {kind: token, shape: round, size: 20, count: 5}}")
    cuts = dxf_lines(export("cutter").folder / "coins/sheet-01.dxf", "cut")
    assert [line[0] == line[-1] for line in cuts] == [True] * 5
    assert length(cuts) == pytest.approx(5 * 20 * math.pi, rel=0.002)


@pytest.mark.parametrize("piece", ["kind: board, size: 300, shape: round", "kind: die, size: 75"])
def test_each_sheet_of_a_large_piece_is_cut_round_its_share(blue, export, piece):
    blue.game(f"components: {{big: {{{piece}, template: card}}}}")
    folder = export("cutter").folder / "big"
    printed = pages(folder / "print.pdf", 40)
    assert len(printed) > 1
    for number, page in enumerate(printed, 1):
        cuts = svg_lines(folder / f"sheet-{number:02}.svg", "cut")
        # All the ink but the marks and the label, since a net's tabs are not blue.
        edge, corner = round(13 * page.scale), round(31 * page.scale)
        page.pixels[:edge] = page.pixels[:corner, :corner] = 255
        page.pixels[:corner, -corner:] = page.pixels[-corner:, :corner] = 255
        assert page.bounds() == pytest.approx(bounds(cuts), abs=4)
