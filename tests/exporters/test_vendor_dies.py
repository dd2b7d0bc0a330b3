"""The Game Crafter's dies, typed here from its templates, laid over the images that we export."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

import punchboard
from punchboard.model.game import Reference
from punchboard.model.problems import Problems
from punchboard.read.yaml_file import parse_yaml

# Pixels at 300 dpi. The figure's left, top, right and bottom; the slot's left, top and right.
STANDEES = {
    "SmallStandee": ((37, 37, 188, 375), (100, 337, 120), (225, 525)),
    "MediumStandee": ((37, 30, 262, 532), (140, 476, 160), (300, 750)),
    "LargeStandee": ((37, 40, 336, 711), (177, 637, 196), (375, 975)),
}
# The image; the edges of a side, the hinged panel, a side and the notched panel; the four levels.
TUCK_BOXES = {
    36: ((2100, 1800), (37, 202, 961, 1126, 1884), (186, 351, 1409, 1574)),
    54: ((2325, 1950), (36, 279, 1038, 1281, 2039), (186, 429, 1488, 1731)),
    72: ((2550, 1950), (37, 361, 1120, 1444, 2202), (188, 512, 1571, 1895)),
    90: ((2775, 2100), (37, 442, 1200, 1605, 2363), (191, 596, 1654, 2059)),
    108: ((3075, 2250), (75, 555, 1313, 1793, 2552), (191, 671, 1729, 2209)),
}
STOUT_BOXES = {
    "SmallStoutBox": ((894, 906, 2706, 2094), (937, 940, 2663, 2060)),
    "MediumStoutBox": ((941, 938, 2734, 3638), (979, 979, 2696, 3596)),
    "LargeStoutBox": ((1294, 1296, 4630, 4630), (1329, 1329, 4596, 4596)),
}
SAFE = 37

# Red is the whole face and no more, green is its text, and blue is everything beyond it.
LETTERED = """
background: "#00f"
draw:
  - rect: {fill: "#f00"}
  - text: {value: "%s", box: %s, size: 7, color: "#0f0", align: center, valign: middle}
"""


def opened(path):
    with Image.open(path) as image:
        return image.convert("RGB")


def bounds(image, channel):
    return image.getchannel(channel).point(lambda level: 255 * (level > 127)).getbbox()


def figure_of(product, inset=0, mirrored=False):
    """What is left of a standee once it is punched out, less `inset` pixels all round."""
    (left, top, right, bottom), (slot_left, slot_top, slot_right), size = STANDEES[product]
    die, radius = Image.new("L", size), (right - left) / 2
    pen = ImageDraw.Draw(die)
    pen.ellipse((left + inset, top + inset, right - inset, top + 2 * radius - inset), 255)
    pen.rectangle((left + inset, top + radius, right - inset, bottom - inset), 255)
    pen.rounded_rectangle(
        (slot_left - inset, slot_top - inset, slot_right + inset, bottom + inset), inset, 0
    )
    return np.asarray(die)[:, :: -1 if mirrored else 1] > 0


@pytest.mark.parametrize(
    ("product", "size"),
    list(zip(STANDEES, ("0.5in, 1.125in", "0.75in, 1.675in", "1in, 2.25in"), strict=True)),
)
def test_a_standees_face_lies_on_the_figure_with_its_text_inside_the_die(
    game, export, product, size
):
    game.game(
        f"components: {{pawn: {{kind: standee, size: [{size}], template: card, back: back, checks: {{contrast: off}}}}}}"
    )
    game.template(LETTERED % ("Al", "[0, 55%, 100%, 4]"))
    game.template(LETTERED % ("Bo", "[0, 55%, 100%, 4]"), "back")
    result = export("gamecrafter", strict=True)
    (left, top, right, bottom), _, (width, _) = STANDEES[product]
    for side, edges in (("face", (left, right)), ("back", (width - right, width - left))):
        image = opened(result.folder / f"pawn/pawn[{side}].png")
        # The large figure is 4 px shorter than the size that the vendor sells it as.
        assert bounds(image, "R") == pytest.approx((edges[0], top, edges[1], bottom), abs=3)
        text = np.asarray(image)[..., 1] > 127
        assert text.any() and figure_of(product, SAFE, side == "back")[text].all()
        assert image.getpixel((width // 4, image.height - 50)) == (0, 0, 255)  # on the stand


@pytest.mark.parametrize("box", ["[0, 100% - 8, 100%, 4]", "[0, 3, 100%, 3]"])
def test_text_in_the_slot_or_beyond_the_round_head_is_warned_of(game, export, told, box):
    game.game("components: {pawn: {kind: standee, template: card, checks: {contrast: off}}}")
    game.template(LETTERED % ("Wanderer Bob", box))
    result = export("gamecrafter")
    text = np.asarray(opened(result.folder / "pawn/pawn[face].png"))[..., 1] > 127
    assert not figure_of("LargeStandee", SAFE)[text].all()
    assert "'Wanderer Bob' is outside the safe zone" in told(result)


@pytest.mark.parametrize(
    ("name", "component", "product"),
    [
        ("bank-robber-rumble", "pawns", "MediumStandee"),
        ("pawnbroker", "pawns", "MediumStandee"),
        ("dungeon-escape", "standees", "MediumStandee"),
    ],
)
def test_the_bundled_pawns_keep_their_names(tmp_path, name, component, product):
    game = replace(punchboard.load(name), rules=[], figures={})
    pawns = game.components[component]
    for other in game.components.values():
        if other is not pawns:
            other.export = parse_yaml("gamecrafter: skip", "test", Problems())
        if other is not pawns and other.kind != "booklet":  # Their art takes long.
            other.template = other.back = Reference("builtin:arrow", other.place)
    result = punchboard.export(game, "gamecrafter", tmp_path)
    assert not [p for p in result.problems if "safe zone" in p.message]
    lettered = {path.name: opened(path) for path in result.files if path.suffix == ".png"}
    assert len(lettered) >= 4
    _, (_, slot_top, _), _ = STANDEES[product]
    for file, image in lettered.items():
        # The band above the slot is one plain colour, but for the name.
        band = slice(slot_top - 85, None)
        edges = np.asarray(image.convert("L").filter(ImageFilter.FIND_EDGES))[band][:-1, 1:-1] > 30
        inside = figure_of(product, SAFE - 6, "[back" in file)[band][:-1, 1:-1]
        assert edges.sum() > 200 and inside[edges].all(), file


@pytest.mark.parametrize("cards", TUCK_BOXES)
def test_a_tuck_box_is_one_image_with_each_side_on_its_panel(game, export, cards):
    game.game("components: {cards: {rows: cards.yaml, template: builtin:arrow, export: {gamecrafter: {part: cards}}}, box: {kind: box, holds: cards, template: card}}")  # fmt: skip
    game.rows([{"name": "One", "count": cards}]).template("""
        let:
          reds: {right: 40, back: 80, left: 120, front: 160, top: 200, bottom: 240}
        background: "#00f"
        draw:
          - rect: {fill: "rgb({{ reds[piece.side] }}, 0, 0)"}
          - text: {value: Up, box: [3.5, 3.5, 6, 4], size: 8, color: "#0f0"}
    """)
    result = export("gamecrafter")
    assert not [p for p in result.problems if "box" in p.message and "contrast" not in p.message]
    size, xs, (above, top, foot, below) = TUCK_BOXES[cards]
    (path,) = (result.folder / "box").iterdir()
    image = opened(path)
    assert image.size == size
    panels = [(xs[n], top, xs[n + 1], foot) for n in range(4)]
    panels += [(xs[1], above, xs[2], top), (xs[1], foot, xs[2], below)]
    green = image.getchannel("G").point(lambda level: 255 * (level > 127))
    for number, panel in enumerate(panels, 1):
        left, upper, right, lower = panel
        for x, y in ((left + 2, upper + 2), (right - 3, lower - 3)):
            assert image.getpixel((x, y)) == (40 * number, 0, 0)
        # The ends hang from the back, so their art is upside down.
        x, y, x2, y2 = green.crop(panel).getbbox()
        corner = (right - left - x2, lower - upper - y2) if number > 4 else (x, y)
        assert all(SAFE < gap < 70 for gap in corner)
        green.paste(0, panel)
    assert green.getbbox() is None
    assert image.getpixel((0, 0)) == image.getpixel((size[0] - 1, size[1] - 1)) == (0, 0, 255)


def test_a_tuck_boxs_notch_and_extra_crease_are_checked(game, export, told):
    game.game(
        "components: {box: {kind: box, style: tuck, size: [2.6in, 3.6in, 0.65in], template: card}}"
    )
    game.template("draw: [text: {when: piece.height > 80 and piece.width > 60, value: A rather long title, box: [4, 6.5, 56, 6], size: 14, align: center}]")  # fmt: skip
    warnings = told(export("gamecrafter"))
    assert "is outside the safe zone" in warnings and "runs across a fold" in warnings


def test_cards_that_do_not_go_into_the_chosen_tuck_box_stop_the_export(game, refusal):
    game.game("components: {cards: {count: 44}, box: {kind: box, holds: cards, export: {gamecrafter: {product: PokerTuckBox36}}}}")  # fmt: skip
    assert "PokerTuckBox36 has 66.04 x 91.44 x 13.97 mm" in refusal("gamecrafter")


@pytest.mark.parametrize("product", STOUT_BOXES)
def test_a_stout_boxs_lid_and_base_each_fill_their_own_panel(game, export, product):
    game.game(f"components: {{box: {{kind: box, size: [90, 140, 30], template: card, export: {{gamecrafter: {{product: {product}}}}}}}}}")  # fmt: skip
    game.template("""
        background: "#00f"
        draw:
          - group:
              when: piece.side in ['top', 'bottom']
              draw:
                - rect: {fill: "#f00"}
                - text: {value: Edge, box: [100% - 23.5, 100% - 9, 20, 5.5], align: right, color: "#0f0"}
    """)
    folder = export("gamecrafter").folder
    for name, panel in zip(("top", "bottom"), STOUT_BOXES[product], strict=True):
        image = opened(folder / f"box/box.{name}.png")
        assert bounds(image, "R") == pytest.approx(panel, abs=1)
        text = bounds(image.crop(panel), "G")
        assert min(*text[:2], panel[2] - panel[0] - text[2], panel[3] - panel[1] - text[3]) > SAFE
        assert image.getpixel((0, 0)) == image.getpixel((image.width // 2, 0)) == (0, 0, 255)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("panels: {face: [0, 0, 9, 9]}", "needs 'pixels' too"),
        ("pixels: 300, panels: {face: [0, 0, 301, 9]}", "runs off an image of 300 x 300 px"),
        ("pixels: 300, panels: {stand: [0, 0, 9, 9]}", "needs the panel 'face'"),
        ("pixels: 300, panels: {face: [9, 9, 9, 20]}", "expected [left, top, right, bottom]"),
        ("pixels: 300, panels: {face: [0, 0, 9, 9, round]}", "is not a choice here"),
        ("pixels: 300, panels: {face: [0, 0, 9, 9]}, creases: [[1, 1, 1, 1]]", "two ends"),
    ],
)
def test_a_die_that_makes_no_sense_is_located(game, refusal, keys, message):
    game.game(f"export: {{gamecrafter: {{products: {{Mine: {{for: token, size: 20, {keys}}}}}}}}}\ncomponents: {{cards: {{}}}}")  # fmt: skip
    errors = refusal("gamecrafter")
    assert errors.startswith("game.yaml:3:") and message in errors
