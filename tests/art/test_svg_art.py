"""SVG art: its text, its parts, what becomes pixels, and what cannot be drawn."""

import subprocess
import sys

import pikepdf
import pytest

from support import page_texts, square_font

RED, BLUE, BLACK, WHITE = (255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)
SHEET = """
<g id="layer1" inkscape:groupmode="layer" inkscape:label="Sky" style="display:none">
  <rect width="100" height="25" fill="blue"/></g>
<g fill="red" transform="translate(50 50)"><rect id="sword" width="10" height="20"/>
  <rect data-name="Long Bow" x="20" width="20" height="5"/><g id="nothing"/></g>
<symbol id="gem" viewBox="0 0 4 1"><rect width="4" height="1" fill="red"/></symbol>
<rect y="90" width="100" height="10"/>
"""


def showing(game, body, part=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
    game.write("a.svg", f'<svg {names} viewBox="0 0 100 100">\n{body}</svg>')
    return game.template(f"draw: [image: {{box: [10, 10, 40, 40], file: 'a.svg{part}'}}]")


def picture_widths(pdf):
    with pikepdf.open(pdf) as document:
        streams = (each for each in document.objects if isinstance(each, pikepdf.Stream))
        return {int(each.Width) for each in streams if each.get("/Subtype") == "/Image"}


def test_text_stays_text(game):
    pdf = showing(game, '<text y="50" font-family="Oswald">Gold <tspan>coins</tspan></text>').pdf()
    assert "Gold coins" in page_texts(pdf)[-1]
    assert picture_widths(pdf) == set()


def test_a_missing_font_is_named_where_it_is_used(game):
    (problem,) = showing(game, '<text y="50" font-family="Arial">Gold</text>').problems()
    assert problem.startswith("a.svg:2:1: warning: this prints in Alegreya Sans, since")
    assert "no font called 'Arial'" in problem
    assert not game.face().is_blank


def test_a_missing_character_is_an_error_until_the_game_has_a_font_for_it(game):
    error = showing(game, '<text y="50">火</text>').error()
    assert error.startswith("a.svg:2:1: error: no font has '火' (U+706B)")
    assert not game.write("fonts/square.otf", square_font("Square", "火")).face().is_blank


def test_flowed_text_wraps_in_its_frame(game):
    frame = '<flowRegion><rect x="25" y="25" width="50" height="70"/></flowRegion>'
    showing(game, f"<flowRoot>{frame}<flowPara>Words flow along</flowPara></flowRoot>")
    left, top, right, bottom = game.face().bounds()
    assert (left, top) == pytest.approx((20, 21.5), abs=1)
    assert (right < 40, 34 < bottom < 48) == (True, True)


def test_an_underline_runs_on_under_wide_spaces(game):
    face = showing(game, '<text y="50" word-spacing="50" text-decoration="underline">a a</text>').face()  # fmt: skip
    assert face.at(30, 30.8) == BLACK


def test_a_filter_makes_pixels_of_its_own_object_alone(game):
    blur = '<filter id="f" x="0" y="0" width="1" height="1"><feGaussianBlur stdDeviation="1"/></filter>'
    showing(game, f'<rect width="25" height="25" filter="url(#f)"/>{blur}<text y="70">Gold</text>')
    (note,) = game.build(to="pdf").problems
    message = "this uses a filter, so it prints as a picture of 600 dpi, or max_dpi if less"
    assert str(note) == f"a.svg:2:1: note: {message}"
    pdf = game.built / "print.pdf"
    assert "Gold" in page_texts(pdf)[-1]
    assert picture_widths(pdf) == {157}  # 10 mm at a build's 400 dpi
    game.build(to="pdf", max_dpi="none")
    assert picture_widths(pdf) == {237}


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('<rect width="9" height="9" fill="blurple"/>', "cannot read the fill 'blurple'"),
        ('<rect width="9" height="9" fill="url(#g)"/>', "the fill '#g' is not in the file"),
        ('<rect width="9" height="9" fill="url(#m)"/><meshgradient id="m"/>', "a <meshgradient> cannot be drawn"),
        ('<use href="#gone"/>', "'#gone', which is not in the file"),
        ('<foreignObject width="9" height="9"/>', "HTML inside an SVG cannot be drawn"),
        ('<text y="9" writing-mode="tb">Up</text>', "upright lines of text"),
        ('<text style="shape-inside:url(#o)">In</text><circle id="o" r="40"/>', "not in the shape itself"),
    ],
)  # fmt: skip
def test_what_cannot_be_drawn_is_reported_at_its_place(game, body, message):
    (problem,) = showing(game, body).problems()
    assert problem.startswith("a.svg:2:1: warning: ")
    assert message in problem


@pytest.mark.parametrize(
    ("part", "colour", "bounds"),
    [
        ("#Sky", BLUE, (10, 10, 50, 20)),
        ("#sword", RED, (20, 10, 40, 50)),
        ("#Long Bow", RED, (10, 25, 50, 35)),
        ("#gem", RED, (10, 25, 50, 35)),
    ],
)
def test_a_layer_keeps_its_place_and_an_object_fills_the_box(game, part, colour, bounds):
    face = showing(game, SHEET, part).face()
    assert face.bounds(colour) == pytest.approx(bounds, abs=0.2)
    assert face.bounds() == pytest.approx(bounds, abs=0.2)


def test_a_part_that_is_not_there_is_an_error(game):
    assert "called 'swrod'; did you mean 'sword'?" in showing(game, SHEET, "#swrod").error()
    assert "nothing to draw in 'nothing'" in showing(game, SHEET, "#nothing").error()


def test_looking_in_vain_for_thousands_of_fonts_is_refused(game, monkeypatch):
    monkeypatch.setattr("punchboard.art.svg.tree._MOST_STEPS", 5000)
    texts = "".join(f'<text font-family="Font {n}">a</text>' for n in range(9))
    assert "past the limit" in showing(game, texts).error()


def test_a_plain_deck_loads_no_library_for_svg(game):
    game.template("background: '#fed'\ndraw: [text: {value: '{{ name }} :fire:', box: [9, 9, 40, 9]}]")  # fmt: skip
    script = (
        "import sys, punchboard; punchboard.build(*sys.argv[1:], to='pdf'); "
        "print({'cssselect2', 'tinycss2', 'defusedxml', 'resvg_py', 'punchboard.art.svg'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, game.path, game.output]
    assert subprocess.check_output(command, text=True).strip() == "set()"
