"""What lies inside the cut is the same for every bleed."""

import numpy as np
import pytest
from PIL import Image

import punchboard
from paintings import drawing, quarters, saved
from support import pages

RED, LIME, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
NAVY, WHITE = (0, 0, 128), (255, 255, 255)
QUARTERS = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v1H0z" fill="red"/>'
    '<path d="M1 0h1v1H1z" fill="lime"/><path d="M0 1h1v1H0z" fill="blue"/><path d="M1 1h1v1H1z" fill="yellow"/></svg>'
)
RING_MM = 16


def painted_space(game, size, keys, bleed):
    """A red disc in the picture, and a blue ring drawn round where it should be."""
    sides = [side + 2 * bleed for side in size]
    x, y = (np.linspace(0, side, 2 * round(8 * side) + 1)[1::2] - bleed for side in sides)
    outside = (np.hypot(x - 24, y[:, None] - 24) - 4) * 8 + 0.5
    green = Image.fromarray((255 * outside.clip(0, 1)).astype(np.uint8))
    picture = Image.merge("RGB", (Image.new("L", green.size, 255), green, green))
    game.write("map.png", saved(picture))
    ring = f"circle: {{box: [16.5, 16.5, {RING_MM - 1}, {RING_MM - 1}], stroke: blue, stroke_width: 1}}"
    return drawing(game, f"image: {{file: map.png, fit: stretch, {keys}}}", ring)


def miss(path):
    """How far the disc is from the middle of its ring, in millimetres."""
    if path.suffix == ".pdf":
        pixels = min((page.pixels for page in pages(path, 300)), key=lambda page: page.min())
    else:
        pixels = np.asarray(Image.open(path).convert("RGB"), np.int16)
    red, _, blue = np.moveaxis(pixels, 2, 0)
    disc, ring = np.argwhere(red - blue > 90), np.argwhere(blue - red > 60)
    return np.hypot(*(disc.mean(axis=0) - ring.mean(axis=0))) * RING_MM / np.ptp(ring[:, 0])


WAYS = [("includes_bleed: 0.125in", 3.175), ("bleed: mirror", 0), ("bleed: yes", 3.175)]


@pytest.mark.slow
@pytest.mark.parametrize(("keys", "bleed"), WAYS)
def test_a_card_is_the_same_in_a_build_and_in_every_export(game, keys, bleed):
    painted_space(game, (63.5, 88.9), keys, bleed)
    game.game("export: {art: {bleed: 12}}\ncomponents: {cards: {template: card}}")
    files = [game.pdf(bleed=7), *(game.build(to="png").folder / "png/cards").iterdir()]
    for target in (
        "art",
        "gamecrafter",
        "mpc",
        "drivethru",
        "offset",
        "cutter",
        "tts",
        "screentop",
    ):
        options = {"to": "pdf,png"} if target == "art" else {}
        made = punchboard.export(game.path, target, game.output, **options).files
        faces = [f for f in made if f.suffix in (".pdf", ".png", ".jpg") and is_a_front(f)]
        assert faces, target
        files += faces
    assert {str(f): off for f in files if not (off := miss(f)) < 0.2} == {}


def is_a_front(path):
    return not any(word in path.name for word in ("proof", "back", "die-lines", "cut"))


@pytest.mark.slow
@pytest.mark.parametrize(("keys", "bleed"), WAYS)
def test_a_painted_board_keeps_its_spaces_under_an_offset_wrap(game, keys, bleed):
    painted_space(game, (100, 100), keys, bleed)
    game.game("components: {board: {kind: board, size: 100, template: card}}")
    result = punchboard.export(game.path, "offset", game.output)
    assert miss(result.folder / "print/board.pdf") < 0.2
    moved = [str(p) for p in result.problems if "moves its art" in p.message]
    assert len(moved) == (keys == "bleed: yes")
    for warning in moved:
        assert warning.startswith("templates/card.yaml:2:5: warning")
        assert "`includes_bleed: 0.125in`" in warning and "`bleed: mirror`" in warning


@pytest.mark.parametrize("file", ["a.png", "a.svg"])
def test_bleed_is_mirrored_on_the_sides_at_the_cut(game, file):
    game.write("a.png", saved(quarters((200, 200)))).write("a.svg", QUARTERS)
    face = drawing(game, f"image: {{box: [0, 0, 4, 4], file: {file}, bleed: mirror}}").face()
    assert [face.at(x, 1) for x in (-2.7, -1, 0, 1, 3, 4.3)] == [LIME, RED, RED, RED, LIME, WHITE]
    assert [face.at(-2.7, y) for y in (-2.7, -1, 3, 4.3)] == [YELLOW, LIME, YELLOW, WHITE]


def test_bleed_of_its_own_is_used_first_and_is_cut_off_away_from_the_cut(game):
    game.write("a.png", saved(quarters((200, 200))))
    face = drawing(game, "image: {box: [0, 20, 2, 2], file: a.png, includes_bleed: 1}").face()
    assert face.bounds() == pytest.approx((-3.175, 20, 2, 22), abs=0.15)
    assert [face.at(x, 20.5) for x in (-3.15, -2.5, 0.5, 1.5)] == [LIME, RED, RED, LIME]


def test_a_part_with_bleed_of_its_own_bleeds_wherever_it_is_used(game):
    game.write("a.png", saved(quarters((200, 200)))).template("""
        parts: {corner: [{image: {file: a.png, includes_bleed: 1}}]}
        draw:
          - use: {part: corner, box: [20, 20, 10, 10]}
          - use: {part: corner, box: [0, 0, 10, 10]}
    """)
    assert (game.face().at(-2, -2), game.face().at(19.5, 19.5)) == (RED, WHITE)


def test_zoom_enlarges_about_the_focus_and_px_is_a_three_hundredth_of_an_inch(game):
    game.write("a.png", saved(quarters((600, 600))))
    drawing(
        game, "image: {box: [150px, 150px, 300px, 300px], file: a.png, zoom: 1.5, focus: [0, 0]}"
    )
    assert game.face().bounds(RED) == pytest.approx((12.7, 12.7, 31.75, 31.75), abs=0.2)
    assert game.face().bounds() == pytest.approx((12.7, 12.7, 38.1, 38.1), abs=0.2)


BAND = "rect: {box: [0, 0, 100%, 14], fill: navy, bleed: yes}"
SIDEWAYS = "box: [-12.7, 12.7, 88.9, 63.5]"


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        (f"group: {{{SIDEWAYS}, rotate: 90, draw: [{BAND}]}}", (49.5, -3.175, 66.675, 92.075)),
        (f"column: {{{SIDEWAYS}, rotate: -90, draw: [rect: {{height: 14, fill: navy, bleed: yes}}]}}", (-3.175, -3.175, 14, 92.075)),
        (f"group: {{rotate: 180, draw: [{BAND}]}}", (-3.175, 74.9, 66.675, 92.075)),
        (f"group: {{flip: y, draw: [{BAND}]}}", (-3.175, 74.9, 66.675, 92.075)),
        (f"group: {{box: [0, 0, 127, 50], scale: 0.5, pivot: [0, 0], draw: [{BAND}]}}", (-3.175, -3.175, 66.675, 7)),
        (f"rect: {{{SIDEWAYS}, rotate: 90, fill: navy, bleed: yes}}", (-3.175, -3.175, 66.675, 92.075)),
    ],
)  # fmt: skip
def test_bleed_works_inside_turned_groups(game, element, expected):
    assert drawing(game, element).face().bounds(NAVY) == pytest.approx(expected, abs=0.15)
    assert game.problems() == []


def test_a_ribbon_across_a_corner_bleeds_at_its_ends_and_keeps_its_width(game):
    ribbon = "rect: {fill: navy, bleed: yes}"
    face = drawing(
        game, f"group: {{box: [-4.1, 7, 28.2, 6], rotate: -45, draw: [{ribbon}]}}"
    ).face()
    assert [face.at(*at) for at in ((-3, 23), (23, -3), (7, 7), (13, 13))] == [
        NAVY,
        NAVY,
        WHITE,
        WHITE,
    ]


def test_the_bleed_check_names_a_pictures_keys(game):
    game.write("a.png", saved(Image.new("RGB", (750, 1050), "navy")))
    (warning,) = drawing(game, "image: {file: a.png}").problems()[:1]
    assert "`bleed: mirror`" in warning and "`includes_bleed: 0.125in`" in warning
    assert drawing(game, "image: {file: a.png, bleed: mirror}").problems() == []
