"""Each net is folded in three dimensions, knowing only its flat panels and its fold angles."""

from collections import Counter
from itertools import combinations

import numpy as np
import pyclipper
import pytest

import punchboard
from punchboard.model.sizes import Size
from punchboard.pieces.nets.boxes import tray_net, tuck_net
from punchboard.pieces.nets.dice import die_net
from punchboard.pieces.nets.folded import nets_of
from punchboard.pieces.nets.standee import standee_net
from punchboard.read.bundled import bundled_games
from support import SAMPLER, pages


def folded(net):
    """Each panel's corners in space. The printed side starts out facing negative z."""
    moves, solid = {}, {}
    for panel in net.panels:
        flat = np.array([(x, y, 0.0) for x, y in panel.points])
        rotation, shift = moves.get(panel.parent, (np.eye(3), np.zeros(3)))
        if panel.parent:
            x, y, z = (flat[1] - flat[0]) / np.linalg.norm(flat[1] - flat[0])
            cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
            angle = np.radians(panel.fold)
            bend = np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross
            rotation, shift = rotation @ bend, rotation @ (flat[0] - bend @ flat[0]) + shift
        moves[panel] = rotation, shift
        solid[panel] = flat @ rotation.T + shift
    return solid


def open_edges(walls):
    edges = Counter(
        frozenset((tuple(np.round(a, 3) + 0), tuple(np.round(b, 3) + 0)))
        for corners in walls
        for a, b in zip(corners, np.roll(corners, 1, axis=0), strict=True)
    )
    assert max(edges.values()) == 2
    return [edge for edge, walls in edges.items() if walls == 1]


def lies_on(corners, wall):
    sides = np.roll(wall, -1, axis=0) - wall
    normal = np.cross(sides[0], sides[1])
    normal /= np.linalg.norm(normal)
    is_flat = abs((corners - wall[0]) @ normal).max() < 1e-6
    return is_flat and all(
        np.cross(side, point - start) @ normal > -1e-6
        for side, start in zip(sides, wall, strict=True)
        for point in corners
    )


def assert_folds(net, openings=0):
    flat = [[(round(x * 1000), round(y * 1000)) for x, y in panel.points] for panel in net.panels]
    for first, second in combinations(flat, 2):
        clipper = pyclipper.Pyclipper()
        clipper.AddPath(first, pyclipper.PT_SUBJECT)
        clipper.AddPath(second, pyclipper.PT_CLIP)
        assert (
            sum(abs(pyclipper.Area(ring)) for ring in clipper.Execute(pyclipper.CT_INTERSECTION))
            < 0.2e6
        )

    solid = folded(net)
    walls = [solid[panel] for panel in net.panels if panel.role == "art" or panel.name == "base"]
    assert len(open_edges(walls)) == openings
    flaps = [panel for panel in net.panels if panel.name in ("tab", "tongue", "dust")]
    assert flaps
    for flap in flaps:
        assert any(lies_on(solid[flap], wall) for wall in walls), f"a {flap.name} meets no wall"
    return solid


def extent(solid):
    return np.ptp(np.vstack(list(solid.values())), axis=0)


@pytest.mark.parametrize(("faces", "edges"), [(4, 6), (6, 12), (8, 12), (12, 30), (20, 30)])
def test_a_die_closes_with_a_tab_on_every_seam_and_opposite_faces_that_add_up(faces, edges):
    net = die_net(faces, 18)
    solid = assert_folds(net)
    assert sum(panel.role == "glue" for panel in net.panels) == edges - (faces - 1)
    middles = {
        int(panel.name): corners.mean(axis=0)
        for panel, corners in solid.items()
        if panel.role == "art"
    }
    assert sorted(middles) == list(range(1, faces + 1))
    centre = np.mean(list(middles.values()), axis=0)
    for number in middles if faces > 4 else ():
        assert (middles[number] + middles[faces + 1 - number]) / 2 == pytest.approx(
            centre, abs=1e-6
        )


@pytest.mark.parametrize(
    "inside", [(65.5, 90.9, 19.8), (65.5, 90.9, 2.7), (46, 70, 60), (120, 20, 30)]
)
def test_boxes_fold_to_hold_what_they_were_made_for(inside):
    for net, openings in ((tuck_net(*inside), 0), (tray_net(*inside, "top"), 4)):
        spare = extent(assert_folds(net, openings)) - inside
        assert (spare > 0).all() and (spare < 1).all()


@pytest.mark.parametrize(
    ("size", "base"), [(Size(25.4, 57.15), 22), (Size(19, 42.5), 16), (Size(50, 30), 40)]
)
def test_a_standee_closes_over_its_base(size, base):
    assert_folds(standee_net(size, base), openings=6)


@pytest.mark.parametrize("source", [SAMPLER, *bundled_games()])
def test_every_net_of_a_real_game_folds(source):
    game = punchboard.load(source)
    nets = [
        (c, nets_of(c, game))
        for c in game.components.values()
        if c.kind in ("standee", "die", "box")
    ]
    assert len(nets) >= 3
    for component, by_name in nets:
        solids = [
            assert_folds(net, 6 if component.kind == "standee" else 4 * (len(by_name) > 1))
            for net in by_name.values()
        ]
        if len(solids) == 2:
            assert ((extent(solids[0]) - extent(solids[1]))[:2] > 1).all(), (
                "the lid would not go on"
            )


def test_a_tuck_box_grows_with_its_deck(game):
    def depth(cards):
        game.game(
            "components:\n  cards: {template: card, rows: cards.yaml}\n  box: {kind: box, holds: cards}"
        )
        loaded = game.rows([{"count": cards}]).load()
        return extent(folded(nets_of(loaded.components["box"], loaded)[""]))[2]

    assert (depth(54), depth(108)) == pytest.approx((54 * 0.33 + 2.3, 108 * 0.33 + 2.3), abs=0.02)


def test_a_standees_faces_are_head_to_head_and_its_lines_are_told_apart(game):
    game.game(
        "components:\n  pawn: {kind: standee, size: [20, 40], base: 20, template: card, back: back}"
    )
    for name, colour in (("card", "red"), ("back", "blue")):
        game.template(f"draw: [rect: {{box: [5, 5, 10, 5], fill: {colour}}}]", name)
    (page,) = pages(game.pdf(), 508)
    left, top, _, _ = page.bounds((255, 0, 0))
    assert page.bounds((0, 0, 255)) == pytest.approx((left, top - 15, left + 10, top - 10), abs=0.1)

    def inked(y, rows=1):
        strip = page.pixels[
            int((y - 0.05) * 20) : int((y + 0.05) * 20) + rows,
            int(left * 20) : int((left + 10) * 20),
        ]
        return np.mean(strip.min(axis=(0, 2)) < 215)

    fold, cut, tab, base = inked(top - 5), inked(top + 55), inked(top - 52), inked(top + 45)
    assert base == 0 < tab < 0.3 < fold < 0.8 < cut == 1


def test_a_die_takes_any_faces(game):
    from support import page_texts

    game.game(
        "components:\n  die: {kind: die, size: 25, faces: [Hit, Miss, Run, Hide, Draw, Rest]}"
    )
    assert all(
        word in page_texts(game.pdf())[0] for word in ("Hit", "Miss", "Run", "Hide", "Draw", "Rest")
    )
    game.game("components:\n  die: {kind: die, faces: [a, b, c]}")
    assert "game.yaml:4:27: error: a die has 4, 6, 8, 12 or 20 faces, not 3" in game.error()
