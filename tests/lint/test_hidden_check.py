import pytest
from PIL import Image

RULES = "text: {value: Draw two cards and then discard one of them., box: [5, 40, 53, 12]}"
HEART = "icon: {name: heart, box: [20, 20, 8, 8]}"
HEARTS = "icon: {name: heart, repeat: %d, box: ['{{ item * 10 + 5 }}', 30, 7, 7]}"


def group(keys, *elements):
    return f"group: {{{keys}, draw: [{', '.join(f'{{{e}}}' for e in elements)}]}}"


@pytest.mark.parametrize(
    ("cover", "hides"),
    [
        ("rect: {box: [30, 38, 29, 10], fill: navy}", True),
        ("circle: {box: [48, 36, 12, 12], fill: gold}", True),
        ("rect: {box: [30, 20, 6, 60], fill: navy, rotate: 20}", True),
        ("icon: {name: square, box: [10, 37, 10, 10]}", True),
        ("line: {points: [[30, 30], [30, 60]], stroke: red, stroke_width: 5}", True),
        (group("box: [30, 38, 29, 10]", "rect: {fill: navy}", "text: {value: ''}"), True),
        ("rect: {box: [30, 47, 29, 10], fill: navy}", False),
        ("rect: {box: [30, 38, 29, 10], fill: yellow, opacity: 0.3}", False),
        ("rect: {box: [2, 2, 59, 84], stroke: navy, stroke_width: 2}", False),
        ("rect: {box: [5, 41.6, 50, 0.5], fill: red}", False),
        ("rect: {box: [0, 35, 63, 20], fill: navy}", False),
    ],
)
def test_art_over_part_of_a_text(draw, warnings, cover, hides):
    draw(RULES, cover)
    assert len(warnings("hidden")) == hides


def test_the_warning_names_the_text_and_its_cover(draw, warnings):
    draw(RULES, "rect: {box: [30, 38, 29, 10], fill: navy}")
    [warning] = warnings("hidden")
    assert warning.startswith("templates/card.yaml:2:")
    assert "part of 'Draw two" in warning
    assert "covered by what templates/card.yaml:3:5 draws" in warning


def test_art_under_a_text_hides_nothing(draw, warnings):
    draw("rect: {box: [30, 38, 29, 10], fill: gold}", RULES)
    assert warnings("hidden") == []


@pytest.mark.parametrize(("window", "hides"), [((4, 36, 60, 56), False), ((4, 36, 30, 56), True)])
def test_text_is_seen_through_the_window_of_a_painted_frame(game, draw, warnings, window, hides):
    frame = Image.new("RGBA", (630, 880), "navy")
    frame.paste((0, 0, 0, 0), [10 * side for side in window])
    (game.path / "art").mkdir(exist_ok=True)
    frame.save(game.path / "art/frame.png")
    draw(RULES, "image: {file: art/frame.png, fit: cover}")
    assert len(warnings("hidden")) == hides


def test_each_repeat_may_cover_the_one_before(draw, warnings):
    words = "text: {value: Pay one gold to draw a card and then discard a card at random.}"
    keys = "repeat: 2, box: [5, '{{ 10 + item * %d }}', 50, 14]"
    draw(group(keys % 4, "rect: {fill: ivory}", words))
    assert len(warnings("hidden")) == 1
    draw(group(keys % 14, "rect: {fill: ivory}", words))
    assert warnings("hidden") == []


@pytest.mark.parametrize("turn", [0, 90, 200])
@pytest.mark.parametrize(("height", "is_cut"), [(6, True), (20, False)])
def test_a_clip_may_cut_the_last_lines(draw, warnings, turn, height, is_cut):
    words = (
        "text: {value: One two three four five six seven eight nine ten., box: [0, 0, 30, auto]}"
    )
    draw(group(f"box: [16, 30, 30, {height}], clip: yes, rotate: {turn}", words))
    assert ["is clipped" in warning for warning in warnings("hidden")] == [True] * is_cut


def test_a_text_that_is_pushed_right_out_of_a_clip_is_missed(draw, warnings):
    draw(group("box: [5, 5, 50, 10], clip: yes", "text: {value: You lose, box: [0, 20, 50, 8]}"))
    [warning] = warnings("hidden")
    assert ", 'You lose' is clipped" in warning


@pytest.mark.parametrize(
    ("life", "told"),
    [(6, ""), (7, "1 of these 7 icons is off the piece"), (9, "3 of these 9 icons are off")],
)
def test_repeats_may_run_off_the_piece(draw, warnings, life, told):
    draw(HEARTS % life)
    assert [told in warning for warning in warnings("hidden")] == [True] * bool(told)


def test_repeats_are_followed_through_turned_groups(draw, warnings):
    draw(group("box: [0, 0, 63, 88], rotate: 90", HEARTS % 7))
    assert warnings("hidden") == []
    draw(group("box: [0, 0, 63, 88], rotate: 90", HEARTS % 9))
    assert len(warnings("hidden")) == 1


def test_the_row_with_too_many_is_named(game, draw, warnings):
    game.game(
        "components:\n  cards: {template: card, rows: [{name: Rat, life: 2}, {name: Ox, life: 8}]}"
    )
    draw(HEARTS.replace("%d", "life"))
    [warning] = warnings("hidden")
    assert "on 'Ox' in cards, 2 of these 8 icons" in warning


@pytest.mark.parametrize("keys", ["icon: {name: heart", "image: {file: art/picture.png"])
@pytest.mark.parametrize("side", [8, 50])
def test_what_misses_the_piece_is_told_of_once(game, draw, picture, keys, side):
    picture((600, 600))
    draw(f"{keys}, box: [5, 100, {side}, {side}]}}")
    [problem] = game.problems()
    assert "lies outside the piece, which is 63.5 x 88.9 mm" in problem


def test_a_small_picture_counts_as_an_icon(draw, warnings, picture):
    picture((200, 200))
    draw("image: {file: art/picture.png, repeat: 8, box: ['{{ item * 10 + 5 }}', 30, 7, 7]}")
    [warning] = warnings("hidden")
    assert "2 of these 8 images are off the piece" in warning


def test_an_icon_may_be_off_a_round_piece_within_its_square(draw, warnings, piece):
    piece("kind: token, size: 30 mm, shape: round")
    draw("icon: {name: heart, box: [0, 0, 6, 6]}")
    assert len(warnings("hidden")) == 1


@pytest.mark.parametrize(
    ("elements", "told"),
    [
        ((HEART, "rect: {box: [24, 10, 20, 30], fill: red}"), "this icon is partly covered"),
        ((group("box: [0, 0, 24, 40], clip: yes", HEART),), "this icon is partly clipped"),
        (
            (HEARTS % 6, "rect: {box: [43, 25, 20, 20], fill: red}"),
            "2 of these 6 icons are covered",
        ),
        (("icon: {name: heart, box: [59.5, 20, 8, 8]}",), "this icon is partly off the piece"),
    ],
)
def test_an_icon_that_does_not_show_in_full(draw, warnings, elements, told):
    draw(*elements)
    [warning] = warnings("hidden")
    assert told in warning


WALLPAPER = "grid: {box: [-8, -8, 80, 104], each: 48, columns: 6, draw: [{%s}]}"
TITLE = "text: {value: Dragon, size: 24, box: [5, 10, 53, 12], color: %s}"


@pytest.mark.parametrize(
    "elements",
    [
        (HEART, "circle: {box: [26, 18, 4, 4], fill: red}"),
        (HEART, "icon: {name: cancel, box: [19, 19, 10, 10]}"),
        (HEART, "rect: {box: [10, 10, 30, 30], fill: red}"),
        (HEART, group("box: [0, 0, 24, 40], clip: yes", HEART)),
        ("icon: {name: heart, box: [40, 60, 40, 40]}",),
        ("icon: {name: heart, box: [59, 20, 8, 8], opacity: 0.2}",),
        (WALLPAPER % "icon: {name: star}", "circle: {box: [16, 28, 31, 31], fill: gold}"),
        (group("box: [5, 5, 53, 78], clip: yes", WALLPAPER % "text: {value: Top, size: 14}"),),
        (TITLE % "red", group("box: [0, 0, 63, 14], clip: yes", TITLE % "navy")),
        (
            group(
                "box: [5, 5, 30, 20], clip: yes",
                "text: {value: '7', size: 90, box: [5, 0, 30, 40]}",
            ),
        ),
        (
            group(
                "repeat: 4, box: ['{{ 10 + item * 4 }}', 20, 10, 10]",
                "circle: {fill: gold}",
                "icon: {name: crown, box: [1, 1, 8, 8]}",
            ),
        ),
    ],
)
def test_deliberate_layering_passes(draw, warnings, elements):
    draw(*elements)
    assert warnings("hidden") == []


SPACES = """components:
  board: {kind: board, size: 120 x 120 mm, template: card}
values:
  rooms: [{id: hall, at: [0, 0]}, {id: cellar, at: [1, 1]}, {id: attic, at: %s}]
"""
GRID = "grid: {each: rooms, at: '{{ item.at }}', columns: 2, rows: 2, draw: [{rect: {fill: tan}}]}"


@pytest.mark.parametrize(
    "placer", [GRID, group("box: [10, 10, 90, 90], rotate: 30", GRID)], ids=["plain", "turned"]
)
def test_spaces_may_share_a_cell(game, draw, warnings, placer):
    draw(placer)
    game.game(SPACES % "[1, 1]")
    [warning] = warnings("hidden")
    assert "the spaces 'cellar' and 'attic' share a cell" in warning
    game.game(SPACES % "[0, 1]")
    assert warnings("hidden") == []


def test_a_second_grid_is_another_layer_of_the_same_cells(game, draw, warnings):
    game.game(SPACES % "[0, 1]")
    draw(GRID, GRID)
    assert warnings("hidden") == []
