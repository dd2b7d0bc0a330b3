import pytest

from punchboard.model.colours import Colour, parse_colour

LEFT, RIGHT, ACROSS = "5, 40, 18, 10", "44, 40, 18, 10", "22, 40, 36, 10"
RING = "d: 'M0 0H63V88H0Z M4 30H30V60H4Z'"


def text(colour, box=LEFT, value="Fireball", **keys):
    more = "".join(f", {key}: {setting}" for key, setting in keys.items())
    return f"text: {{value: '{value}', box: [{box}], color: '{colour}'{more}}}"


@pytest.mark.parametrize(
    ("colour", "size", "is_faint"),
    [("#767676", 9, False), ("#7a7a7a", 9, True), ("#909090", 14, False), ("#999999", 14, True)],
)
def test_large_text_needs_less(draw, warnings, colour, size, is_faint):
    draw(text(colour, size=size))
    assert len(warnings("contrast")) == is_faint


@pytest.mark.parametrize(
    ("ground", "is_faint"),
    [
        ("rect: {fill: navy}", False),
        ("rect: {fill: navy, box: [30, 0, 30, 80]}", True),
        ("rect: {fill: navy, opacity: 0.2}", True),
        ("rect: {fill: '#000080e0'}", False),
        ("rect: {stroke: navy, stroke_width: 2, box: [2, 2, 59, 84]}", True),
        ("line: {stroke: navy, stroke_width: 9, box: [0, 42, 60, 0]}", False),
        ("circle: {fill: navy, box: [4, 38, 50, 50]}", True),
        ("rect: {fill: navy, box: [4, 38, 50, 50], clip: circle}", True),
        ("rect: {fill: navy, box: [-10, 20, 50, 50], clip: circle}", False),
        ("rect: {fill: navy, box: [-30, 37, 80, 10], rotate: 90}", False),
        ("rect: {fill: navy, box: [0, 37, 80, 10], rotate: 90}", True),
        (f"path: {{fill: navy, {RING}}}", False),
        (f"path: {{fill: navy, {RING}, even_odd: yes}}", True),
        ("rect: {fill: {linear: [black, white], angle: 90}}", False),
        ("rect: {fill: {linear: [white, black], angle: 90}}", True),
        ("rect: {fill: {radial: [black, white], center: [10, 42], radius: 40}}", False),
        ("rect: {fill: {radial: [transparent, black], center: [10, 42], radius: 40}}", True),
        ("stonework: {colors: [navy, maroon], mortar: black}", False),
        ("stonework: {colors: [wheat, ivory], mortar: black}", True),
    ],
)
def test_white_text_is_judged_on_what_is_behind_its_letters(draw, warnings, ground, is_faint):
    draw(ground, text("white"))
    assert len(warnings("contrast")) == is_faint


def test_the_ground_that_is_told_is_the_printed_one(game, draw, warnings):
    veils = "rect: {fill: '#ff000080'}", "rect: {fill: teal, opacity: 0.3}"
    draw(*veils, text("gray"), background="gold")
    [warning] = warnings("contrast")
    told = parse_colour(warning.split("#808080 on ")[1][:7])
    assert told[:3] == pytest.approx(game.face().at(30, 70), abs=2)
    assert (
        f"a contrast of {int(told.contrast(Colour(128, 128, 128)) * 10) / 10} where 4.5" in warning
    )


def test_text_that_runs_off_its_panel(draw, warnings):
    draw("rect: {fill: navy, box: [0, 30, 40, 30]}", text("white", ACROSS, "Fireball of doom"))
    assert len(warnings("contrast")) == 1


def test_the_last_line_of_a_long_text_is_read_too(draw, warnings):
    words = "draw a card " * 12 + "\\nthen stop"
    body = f'text: {{value: "{words}", box: [6, 20, 50, 30], valign: bottom, color: white}}'
    draw("rect: {fill: navy, box: [0, 0, 63, 46]}", body)
    assert len(warnings("contrast")) == 1


@pytest.mark.parametrize(
    "texture",
    [
        "guilloche: {color: black, box: [0, 25, 35, 35]}",
        "line: {stroke: black, box: [10, 0, 0, 80], stroke_width: 0.5}",
        "halftone: {color: black, from: 0.15, to: 0.15}",
    ],
)
def test_fine_lines_and_specks_are_not_a_ground(draw, warnings, texture):
    draw(texture, text("black"))
    assert warnings("contrast") == []


@pytest.mark.parametrize("name", ["picture.png", "picture.jpg"])
@pytest.mark.parametrize(("box", "is_faint"), [(LEFT, False), (RIGHT, True)])
def test_a_picture_is_read_where_the_text_is(picture, draw, warnings, name, box, is_faint):
    picture((800, 800), "navy", "ivory", name)
    draw(f"image: {{file: art/{name}, fit: cover}}", text("white", box))
    assert len(warnings("contrast")) == is_faint


def test_the_ground_shows_through_a_clear_picture(picture, draw, warnings):
    picture((800, 800), "#ffffff00")
    draw("image: {file: art/picture.png}", text("white"), background="navy")
    assert warnings("contrast") == []


@pytest.mark.parametrize(
    ("colour", "keys", "is_faint"),
    [
        ("white", {"stroke": "black"}, False),
        ("white", {"stroke": "black", "curve": 20}, False),
        ("white", {"stroke": "yellow"}, True),
        ("white", {"stroke": "black", "stroke_width": 0.02}, True),
        ("black", {"stroke": "navy", "stroke_width": 0.8}, True),
        ("black", {"stroke": "black", "stroke_width": 0.1}, False),
        ("none", {"stroke": "black"}, False),
        ("black", {"opacity": 0.3}, True),
        ("#00000040", {}, True),
        ("yellow", {"curve": 20}, True),
    ],
)
def test_borders_and_faded_ink_on_white(draw, warnings, colour, keys, is_faint):
    draw(text(colour, **keys))
    assert len(warnings("contrast")) == is_faint


@pytest.mark.parametrize(
    ("shadow", "top", "found"),
    [("silver", "black", 0), ("black", "white", 0), ("wheat", "white", 1)],
)
def test_a_shadow_is_not_read_but_helps(draw, warnings, shadow, top, found):
    draw(text(shadow, "5.3, 40.3, 18, 10"), text(top))
    assert len(warnings("contrast")) == found


def test_a_large_pale_numeral_may_echo_a_legible_one(draw, warnings):
    ghost = text("wheat", "10, 20, 45, 40", "50", size=60)
    draw(ghost, text("black", "5, 5, 20, 9", "$50"))
    assert warnings("contrast") == []
    draw(ghost, text("black", "5, 5, 20, 9", "$500"))
    assert len(warnings("contrast")) == 1


def test_the_same_text_is_judged_again_on_each_ground(game, draw, warnings):
    game.rows([{"name": "Dark", "ground": "navy"}, {"name": "Pale", "ground": "ivory"}])
    draw(text("white"), background="'{{ ground }}'")
    [warning] = warnings("contrast")
    assert "on 'Pale' in cards, 'Fireball' is #ffffff on #fffff0" in warning


def test_a_track_s_digits_are_not_taken_for_one_curved_word(draw, warnings):
    digit = text("white", "0, 0, 8, 8", "{{ item }}")
    draw(
        "rect: {fill: gray, box: [24, 30, 10, 20]}",
        f"grid: {{each: range(5), columns: 5, box: [5, 40, 50, 8], draw: [{digit}]}}",
        background="navy",
    )
    [warning] = warnings("contrast")
    assert "'2' is #ffffff on #808080" in warning


def test_one_repeat_s_border_does_not_help_the_next(draw, warnings):
    border = "\"{{ 'black' if item == 0 else 'none' }}\""
    draw(
        text("white", "5, '{{ 10 + 20 * item }}', 30, 9", "No. {{ item }}", repeat=2, stroke=border)
    )
    [warning] = warnings("contrast")
    assert "'No. 1'" in warning
