"""Shadows, blurs, blends, masks, tints and gradient text, in every format."""

import io

import numpy as np
import pytest
import resvg_py
from PIL import Image

import punchboard
from paintings import drawing, quarters, saved, stored
from punchboard.drawing.nodes import BLEND_MODES
from punchboard.lint.effects import blended
from punchboard.model.colours import Colour
from support import Raster, page_texts, pages

BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (255, 0, 0)
SQUARE = "box: [10, 10, 20, 20]"
TITLE = "box: [5, 40, 53, 14], value: Haunting, size: 28, weight: black"
DISC = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
)


@pytest.fixture
def art(game):
    ramp = Image.linear_gradient("L")
    clear = Image.new("RGBA", ramp.size)
    clear.putalpha(ramp)
    game.write("ramp.png", saved(ramp)).write("clear.png", saved(clear)).write("disc.svg", DISC)
    return game.write("a.png", saved(quarters((300, 300))))


def both(game):
    """The PNG, and the SVG as another renderer draws it."""
    png = game.face()
    game.build(to="svg")
    svg = resvg_py.svg_to_bytes(
        svg_path=str(game.built / "svg/cards/one.svg"), dpi=300, background="white"
    )
    return png, Raster(np.asarray(Image.open(io.BytesIO(bytes(svg)))), 300)


@pytest.mark.parametrize(
    ("element", "spots"),
    [
        (f"rect: {{{SQUARE}, fill: red, shadow: {{x: 4, y: 4, blur: 2, color: black}}}}",
         {(20, 20): RED, (34, 24): (128,) * 3, (31, 24): BLACK, (38, 24): WHITE, (9, 9): WHITE}),
        (f"rect: {{{SQUARE}, fill: red, stroke: red, shadow: {{x: 4, blur: 0, color: '#00f8'}}}}",
         {(33.9, 20): (119, 119, 255), (34.4, 20): WHITE}),
        (f"rect: {{{SQUARE}, fill: red, shadow: [{{x: 2, blur: 0, color: blue}}, {{x: 4, blur: 0, color: black}}]}}",
         {(31, 20): (0, 0, 255), (33, 20): BLACK}),
        (f"image: {{{SQUARE}, file: a.png, clip: circle, rotate: 90, shadow: {{x: 4, blur: 0, color: black}}}}",
         {(20, 32): BLACK, (11, 32): WHITE, (32, 20): WHITE}),
        (f"rect: {{{SQUARE}, fill: red, blur: 4}}", {(20, 20): RED, (30, 20): (255, 128, 128), (37, 20): WHITE}),
        (f"rect: {{{SQUARE}, fill: red, mask: ramp.png}}", {(20, 15): (255, 191, 191), (20, 29.9): RED}),
        (f"rect: {{{SQUARE}, fill: red, mask: clear.png}}", {(20, 15): (255, 191, 191)}),
        (f"rect: {{{SQUARE}, fill: red, mask: disc.svg}}", {(20, 20): RED, (11, 11): WHITE}),
        (f"rect: {{{SQUARE}, fill: red, mask: {{linear: [black, white]}}}}", {(20, 15): (255, 191, 191)}),
        (f"rect: {{{SQUARE}, fill: red, mask: {{linear: [black, transparent]}}}}", {(20, 15): (255, 64, 64)}),
        ("rect: {box: [0, 0, 20, 20], fill: red, bleed: yes, mask: ramp.png}", {(10, 5): (255, 191, 191)}),
        (f"image: {{{SQUARE}, file: a.png, grey: yes}}", {(15, 15): (76,) * 3}),
        (f"image: {{{SQUARE}, file: a.png, tint: '#804020'}}", {(25, 25): (128, 64, 0)}),
        (f"image: {{{SQUARE}, file: disc.svg, color: yellow, grey: yes, tint: red}}", {(20, 20): (226, 0, 0)}),
    ],
)  # fmt: skip
def test_an_effect_gives_these_colours_in_both_pixels_and_svg(art, element, spots):
    for face in both(drawing(art, element)):
        for spot, colour in spots.items():
            assert face.at(*spot) == pytest.approx(colour, abs=9), spot


def test_every_blend_is_as_css_says_even_inside_a_clip_and_on_bare_paper(game):
    swatches = [
        f"rect: {{box: [0, {5 * n}, 50, 4], fill: '#30b0c0', blend: {mode}}}"
        for n, mode in enumerate(BLEND_MODES)
    ]
    ground = "rect: {box: [5, 0, 25, 88], fill: '#c86432'}"
    drawing(
        game, ground, f"group: {{box: [5, 2, 50, 80], clip: yes, draw: [{', '.join(swatches)}]}}"
    )
    for face in both(game):
        for n, mode in enumerate(BLEND_MODES):
            for x, below in ((15, Colour(200, 100, 50)), (45, Colour(*WHITE))):
                expected = blended(Colour(48, 176, 192), below, mode)[:3]
                assert face.at(x, 4 + 5 * n) == pytest.approx(expected, abs=4), (mode, x)


def test_gradient_text_spans_its_letters_and_can_be_searched(game):
    words = "box: [5, 40, 53, 14], value: 'HH[H]{lime}HH', size: 28, weight: black"
    drawing(game, f"text: {{{words}, color: {{linear: [red, blue], angle: 90}}}}")
    for face in both(game):
        left, _, right, _ = face.bounds()
        assert face.bounds(RED, 30)[0] == pytest.approx(left, abs=0.3)
        assert face.bounds((0, 0, 255), 30)[2] == pytest.approx(right, abs=0.3)
        assert face.bounds((0, 255, 0))
    assert page_texts(game.pdf())[0].count("HHHHH") == 1 and stored(game.pdf()) == []


@pytest.mark.parametrize(("blur", "pictures"), [(0, 0), (1, 2)])
def test_text_with_a_shadow_stays_text_and_a_hard_shadow_is_vector(game, blur, pictures):
    pdf = drawing(game, f"text: {{{TITLE}, shadow: {{x: 1, blur: {blur}}}}}").pdf()
    assert page_texts(pdf)[0].count("Haunting") == 1
    assert len(stored(pdf)) == pictures


def test_effects_survive_flattening_and_the_text_stays_type(art):
    drawing(
        art,
        f"rect: {{{SQUARE}, fill: white, blend: difference}}",
        "rect: {box: [35, 10, 20, 20], fill: black, mask: {linear: [black, white]}}",
        f"text: {{{TITLE}, shadow: {{x: 1, y: 1, blur: 1}}, color: {{linear: [black, navy]}}}}",
        background="'#ddd'",
    )
    result = punchboard.export(art.path, "offset", art.output)
    pdf = result.folder / "print/cards.pdf"
    assert page_texts(pdf)[0] == "Haunting"
    assert not [p for p in result.problems if "become pixels" in p.message]
    press, screen = pages(pdf, 100)[0], art.face()
    for x, y in ((20, 20), (45, 12), (45, 20), (45, 28), (5, 80)):
        assert np.mean(press.at(x + 3, y + 3)) == pytest.approx(np.mean(screen.at(x, y)), abs=36)


def test_low_ink_drops_shadows_and_keeps_text_dark(game):
    keys = "color: {linear: [white, ivory]}, blend: screen, shadow: {blur: 4, color: black}"
    drawing(game, f"text: {{{TITLE}, {keys}}}", background="black")
    built = game.build(to="pdf,png", low_ink=True).folder
    assert stored(built / "print.pdf") == []
    assert Image.open(built / "png/cards/one.png").convert("L").getextrema() == (0, 255)


SMALL = "box: [5, 40, 53, 14], value: Haunting words, size: 10"
PANEL = "rect: {box: [0, 35, 100%, 50], bleed: yes, fill: "


@pytest.mark.parametrize(
    ("elements", "is_faint"),
    [
        ([f"text: {{{SMALL}, color: '#aaa'}}"], True),
        ([f"text: {{{SMALL}, color: '#aaa', shadow: {{x: 0.3, y: 0.3, blur: 0, color: black}}}}"], False),
        ([f"text: {{{SMALL}, color: '#aaa', shadow: {{blur: 9, color: black}}}}"], True),
        ([f"text: {{{SMALL}, blend: screen}}"], True),
        ([f"text: {{{SMALL}, color: white, blend: difference}}"], False),
        ([f"text: {{{SMALL}, mask: {{linear: [transparent, black]}}}}"], True),
        ([f"text: {{{SMALL}, color: {{linear: [black, [black, 0.6], [white, 0.7]], angle: 90}}}}"], True),
        ([f"text: {{{SMALL}, color: {{linear: [black, navy], angle: 90}}}}"], False),
        ([PANEL + "black}", f"text: {{{SMALL}, color: white}}"], False),
        ([PANEL + "black, mask: ramp.png}", f"text: {{{SMALL}, color: white}}"], True),
        ([PANEL + "black, blend: lighten}", f"text: {{{SMALL}, color: white}}"], True),
        (["image: {box: [5, 30, 53, 25], file: a.png, fit: stretch, tint: '#222'}", f"text: {{{SMALL}, color: white}}"], False),
    ],
)  # fmt: skip
def test_the_contrast_check_sees_effects(art, elements, is_faint):
    assert any("[contrast]" in p for p in drawing(art, *elements).problems()) == is_faint


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("shadow: {colour: red}", "a shadow has no key 'colour'; did you mean 'color'?"),
        ("shadow: black", "expected yes, or a shadow such as"),
        ("shadow: {x: 10%}", "expected a length such as 0.4"),
        ("blur: 500", "more than the limit of 100 mm"),
        ("blend: multiple", "multiply"),
        ("mask: rampp.png", "there is no file 'rampp.png'; did you mean 'ramp.png'?"),
    ],
)
def test_a_slip_is_an_error_at_its_key(art, keys, message):
    error = drawing(art, f"rect: {{{keys}, fill: red}}").error()
    assert error.startswith("templates/card.yaml:2:") and message in error


@pytest.mark.parametrize(
    "element",
    [
        "text: {value: '', shadow: yes, blur: 1, mask: disc.svg}",
        "text: {value: ' ', color: {linear: [red, blue]}, shadow: yes}",
        "rect: {box: [5, 5, 0, 0], fill: red, shadow: yes, mask: ramp.png, blend: hue}",
        "rect: {box: [5, 5, 9, 9], fill: red, scale: 0.001, blur: 100}",
        "image: {box: [0, 0, 0.01, 0.01], file: a.png, bleed: mirror, zoom: 100}",
        "image: {file: a.png, zoom: 2, focus: [900, 900]}",
    ],
)
def test_effects_on_next_to_nothing_are_built(art, element):
    assert len(drawing(art, element).build(to="pdf,svg,png").files) == 4


def test_a_rebuild_follows_a_masks_file(art):
    assert (
        drawing(art, f"rect: {{{SQUARE}, fill: red, mask: ramp.png, shadow: yes}}")
        .face()
        .at(20, 11)
        != RED
    )
    assert art.write("ramp.png", saved(Image.new("L", (9, 9), 255))).face().at(20, 11) == RED
