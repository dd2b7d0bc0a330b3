import pytest


@pytest.mark.parametrize(
    ("element", "stops"),
    [
        ("rect: {fill: navy}", True),
        ("rect: {fill: navy, bleed: yes}", False),
        ("rect: {fill: navy, box: [0, 10, 30, 12]}", True),
        ("rect: {fill: navy, box: [-3.2, 10, 30, 12]}", False),
        ("rect: {fill: navy, box: [2, 2, 59.5, 84.9]}", False),
        ("rect: {fill: navy, bleed: yes, clip: {d: M3.175 9 H50 V50 H3.175 Z}}", True),
        ("rect: {fill: {linear: [navy, white]}}", True),
        ("rect: {fill: ivory}", False),
        ("rect: {stroke: black, stroke_width: 0.3}", False),
        ("rect: {stroke: black, stroke_width: 2, box: [1, 1, 61.5, 86.9]}", True),
        ("line: {stroke: navy, stroke_width: 10, box: [0, 40, 63.5, 0]}", True),
        ("line: {stroke: navy, box: [0, 40, 63.5, 0]}", False),
        ("polygon: {fill: navy, points: [[0, 40], [30, 10], [30, 70]]}", False),
        ("stonework: {colors: [gray]}", True),
        ("stonework: {colors: [gray], bleed: yes}", False),
        ("stonework: {box: [-20, -20, 120, 120], size: 20, bond: grid, mortar: black}", False),
        ("strokes: {colors: [navy, gold], bleed: yes}", False),
        ("image: {file: art/picture.png, fit: cover}", True),
        ("image: {file: art/picture.png, fit: cover, bleed: yes}", False),
        ("image: {file: art/clear.png, fit: cover}", False),
    ],
)
def test_art_on_the_cut_must_run_past_it(picture, draw, warnings, element, stops):
    picture((20, 20))
    picture((20, 20), "#00000000", name="clear.png")
    draw(element)
    assert len(warnings("bleed")) == stops


def test_the_warning_names_the_element_and_the_side(draw, warnings):
    draw("rect: {fill: gold, box: [5, 5, 9, 9]}", "rect: {fill: navy, box: [10, 70, 30, 18.9]}")
    [warning] = warnings("bleed")
    assert warning.startswith("templates/card.yaml:3:")
    assert "stops at the cut at the bottom" in warning


def test_a_background_of_the_same_colour_is_bleed_enough(draw, warnings):
    draw("rect: {fill: navy}", background="navy")
    assert warnings("bleed") == []


def test_art_under_a_border_that_bleeds_is_sound(draw, warnings):
    draw("rect: {fill: gold}", "rect: {stroke: black, stroke_width: 7}")
    assert warnings("bleed") == []


@pytest.mark.parametrize(
    ("element", "stops"),
    [
        ("circle: {fill: navy}", True),
        ("rect: {fill: navy, clip: circle}", True),
        ("circle: {fill: navy, bleed: yes}", False),
        ("circle: {fill: navy, box: [2, 2, 26, 26]}", False),
    ],
)
def test_a_round_piece_bleeds_all_round(piece, draw, warnings, element, stops):
    piece("kind: token, size: 30, shape: round")
    draw(element)
    assert len(warnings("bleed")) == stops


def test_a_panel_may_be_filled_to_its_folds(piece, draw, warnings):
    piece("kind: die")
    draw("rect: {fill: navy}")
    assert warnings("bleed") == []


def test_stones_of_one_colour_may_end_on_the_cut_by_chance(game, draw, warnings):
    game.rows({"name": f"Tile {n}"} for n in range(8))
    draw(
        "stonework: {box: [-20, -20, 120, 120], size: 20, bond: flags, seed: '{{ id }}', "
        "colors: [black, gray, silver, white], gap: 0.2}"
    )
    assert warnings("bleed") == []


def test_a_shared_band_is_judged_on_each_card_s_own_background(game, draw, warnings):
    game.rows([{"name": "Same", "ground": "navy"}, {"name": "Other", "ground": "gold"}])
    draw("rect: {fill: navy, box: [0, 0, 100%, 12]}", background="'{{ ground }}'")
    [warning] = warnings("bleed")
    assert "on 'Other' in cards, art stops" in warning
