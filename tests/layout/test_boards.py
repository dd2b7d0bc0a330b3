import math

import numpy as np
import pytest

RED, BLUE = (255, 0, 0), (0, 0, 255)
MARKED = (
    """[rect: {fill: "{{ 'red' if item.id == 'x' else 'blue' if item.id == 'y' else 'none' }}"}]"""
)


def board(game, ids, *elements):
    game.game(f"""
        tables:
          spaces: [{", ".join(f"{{id: {id_}}}" for id_ in ids)}]
        components:
          cards: {{template: card, rows: cards.yaml, size: 60}}
    """)
    return game.template("draw:\n" + "".join(f"  - {element}\n" for element in elements))


def middle(face, colour):
    left, top, right, bottom = face.bounds(colour)
    return (left + right) / 2, (top + bottom) / 2


@pytest.mark.parametrize(
    ("ids", "keys", "x", "y"),
    [
        ("xyabcdefghij", "", (45, 45, 60, 60), (30, 45, 45, 60)),
        ("abcdxefghyij", "", (0, 30, 15, 45), (45, 0, 60, 15)),
        ("xyabcdefghij", "start: top-left, clockwise: no,", (0, 0, 15, 15), (0, 15, 15, 30)),
        ("xyabcdefghijk", "depth: 15,", (45, 45, 60, 60), (35, 45, 45, 60)),
    ],
)
def test_a_ring_follows_its_table(game, ids, keys, x, y):
    face = board(game, ids, f"ring: {{each: spaces, {keys} draw: {MARKED}}}").face()
    assert (*face.bounds(RED), *face.bounds(BLUE)) == pytest.approx((*x, *y), abs=0.15)


def test_a_rings_cells_face_the_player_on_their_side(game):
    foot = "ring: {each: spaces, draw: [rect: {when: item.id == 'x', box: [0, 80%, 100%, 20%], fill: red}]}"
    assert board(game, "abcdxefghijk", foot).face().bounds(RED) == pytest.approx(
        (0, 30, 3, 45), abs=0.15
    )


@pytest.mark.parametrize(
    ("element", "x", "y"),
    [
        ("grid: {columns: 3,", (10, 45), (30, 45)),
        ('grid: {columns: 6, rows: 6, at: ["{{ loop.index0 }}", 5],', (35, 55), (45, 55)),
        ("along: {points: [[5, 5], [45, 5], [45, 45]], size: 6,", (45, 25), (45, 45)),
        ("along: {d: M5 5 h50 v50 h-50 z, size: 6,", (35, 55), (5, 45)),
        (
            "around: {size: 10, sweep: 180,",
            (30 + 25 * math.sqrt(0.5), 30 + 25 * math.sqrt(0.5)),
            (30, 55),
        ),
        ('scatter: {at: ["{{ loop.index * 10 }}", 50%],', (40, 30), (50, 30)),
    ],
)
def test_spaces_are_placed(game, element, x, y):
    face = board(game, "abcxy", f"{element} each: spaces, draw: {MARKED}}}").face()
    assert (*middle(face, RED), *middle(face, BLUE)) == pytest.approx((*x, *y), abs=0.15)


@pytest.mark.parametrize("way", ["flat", "pointy"])
def test_hexagons_tile_without_gap_or_overlap(game, way):
    grid = f'grid: {{each: 16, hex: {way}, draw: [rect: {{clip: hex, fill: "#00000080"}}]}}'
    face = board(game, "a", grid).face()
    inside = face.pixels[
        int(18 * face.scale) : int(48 * face.scale), int(18 * face.scale) : int(48 * face.scale), 0
    ]
    assert np.mean(abs(inside - 127) < 3) > 0.96


@pytest.mark.parametrize("way", ["flat", "pointy"])
@pytest.mark.parametrize("ids", ["abcdexfghijklmno", "abcdefghijxklmno"])
def test_a_rules_hex_neighbours_are_the_six_that_are_drawn_round_it(game, way, ids):
    near = f"item.id in spaces.grid(columns=4, hex='{way}').neighbours('x')"
    fill = f"""fill: "{{{{ 'red' if item.id == 'x' else 'blue' if {near} else 'none' }}}}" """
    face = board(game, ids, f"grid: {{each: spaces, hex: {way}, draw: [hex: {{{fill}}}]}}").face()
    assert middle(face, BLUE) == pytest.approx(middle(face, RED), abs=0.2)
    assert face.mask(BLUE).sum() == pytest.approx(6 * face.mask(RED).sum(), rel=0.02)
    (left, top, right, bottom), red = face.bounds(BLUE), face.bounds(RED)
    across = right - left if way == "pointy" else bottom - top
    assert across == pytest.approx(3 * min(red[2] - red[0], red[3] - red[1]), abs=0.5)


@pytest.mark.parametrize(
    ("keys", "size"),
    [("", (25.4, 22)), (", size: 50", (50, 43.3)), (", size: [43.3, 50]", (43.3, 50))],
)
def test_a_hexagon_with_one_length_is_regular(game, keys, size):
    game.game(f"components: {{hexes: {{kind: token, shape: hex{keys}}}}}")
    assert game.load().components["hexes"].size == size


def test_a_place_without_braces_is_one_error_that_shows_them(game):
    grid = "grid: {each: spaces, at: [item.x, item.y], draw: []}"
    assert 'write "{{ item.x }}"' in board(game, "a", grid).error()


def test_links_join_spaces_by_id_with_an_arrow_and_can_go_under_them(game):
    grid = f"grid: {{each: spaces, columns: 3, draw: {MARKED}}}"
    link = """links: {each: spaces, to: "'y' if item.id == 'x'", stroke: lime, stroke_width: 1, arrow: end, arrow_size: 10"""
    over = board(game, "xay", grid, link + "}").face()
    assert over.bounds((0, 255, 0), 130) == pytest.approx((10, 24.5, 50, 35.5), abs=0.3)
    assert over.at(41, 33) == (0, 255, 0) != over.at(19, 33)
    under = board(game, "xay", grid, link + ", under: yes}").face()
    assert under.bounds((0, 255, 0)) == pytest.approx((20, 29.5, 40, 30.5), abs=0.2)
    assert "no space called 'y' is placed" in board(game, "xab", grid, link + "}").error()


@pytest.mark.parametrize(
    "pattern", ["guilloche", "fingerprint", "stonework", "halftone", "strokes"]
)
def test_a_pattern_keeps_to_its_box_and_to_its_seed(game, pattern):
    keys = "rough: 0.5, " * (pattern == "halftone")
    game.rows([{"id": id_, "s": seed} for id_, seed in (("a", 1), ("b", 1), ("c", 2))])
    # The box is worked out from the id, so that nothing drawn for one card is reused for the next.
    game.template(
        f'draw: [{pattern}: {{{keys}box: ["{{{{ 9 + id | length }}}}", 10, 30, 40], seed: "{{{{ s }}}}"}}]'
    )
    a, b, c = (game.face(f"cards/{id_}") for id_ in "abc")
    assert (a.pixels == b.pixels).all()
    assert abs(a.pixels - c.pixels).mean() > 0.5
    left, top, right, bottom = a.bounds()
    assert 9.7 <= left < 14 and 36 < right <= 40.3
    assert 9.7 <= top < 20 and 45 < bottom <= 50.3
