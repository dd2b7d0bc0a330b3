from itertools import combinations

import pytest

from punchboard.lint.vision import confused_by
from punchboard.model.colours import parse_colour

PANEL = "rect: {box: [4, 4, 55, 80], fill: white}"
NAME = "text: {value: '{{ name }}', box: [10, 10, 40, 10]}"
RED, GREEN = "#d62728", "#2ca02c"
# Masataka Okabe and Kei Ito's palette, which was chosen to suit colour-blind readers.
SAFE = ["#000", "#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7"]


@pytest.fixture
def deck(game, draw):
    def write(*more, colours=(RED, GREEN), names=("Jab", "Hook", "Hex", "Curse"), field="kind"):
        half = len(names) // 2
        game.rows(
            {"name": name, field: ["attack", "spell"][n // half], "n": n // half}
            for n, name in enumerate(names)
        )
        draw(PANEL, NAME, *more, background=f'"{{{{ {list(colours)}[n] }}}}"')

    return write


@pytest.mark.parametrize(
    "pair",
    [
        (RED, GREEN),
        ("red", "green"),
        ("#b03a2e", "#1e8449"),
        ("#c62828", "#2e7d32"),
        ("#2874a6", "#7d3c98"),
        ("saddlebrown", "darkgreen"),
        ("orange", "limegreen"),
    ],
)
def test_colours_that_are_confused(pair):
    assert confused_by([tuple(map(parse_colour, pair))])


@pytest.mark.parametrize(
    "pair", [*combinations(SAFE, 2), ("#b3261e", "#5b3fa8"), ("darkred", "lightgreen")]
)
def test_colours_that_are_not(pair):
    assert not confused_by([tuple(map(parse_colour, pair))])


@pytest.mark.parametrize("field", ["kind", "school"])
def test_kinds_that_only_a_colour_shows(deck, warnings, field):
    deck(field=field)
    [warning] = warnings("colour_blind")
    assert warning.startswith("templates/card.yaml:4:")
    assert f"only colour tells the {field} 'attack' from 'spell', and {RED} and {GREEN}" in warning


def test_one_card_of_each_kind(deck, warnings):
    deck(names=("Jab", "Hex"))
    assert len(warnings("colour_blind")) == 1


@pytest.mark.parametrize(
    "cue",
    [
        "text: {value: '{{ kind }}', box: [10, 70, 40, 10]}",
        "text: {value: '{{ kind }}', box: [10, 70, 40, 10], case: upper, curve: 30}",
        "text: {value: 'This {{ kind }} is called {{ name }}', box: [10, 70, 40, 10]}",
        "text: {value: '{{ kind[0] }}', box: [10, 70, 40, 10]}",
        "text: {value: \"{{ name }} :{{ ['sword', 'fire'][n] }}:\", box: [10, 70, 40, 10]}",
        "icon: {name: \"{{ ['sword', 'fire'][n] }}\", box: [10, 60, 9, 9]}",
        "circle: {when: kind == 'spell', box: [10, 60, 9, 9]}",
        "circle: {box: ['{{ 10 + 30 * n }}', 60, 9, 9]}",
        "circle: {fill: \"{{ ['black', 'gold'][n] }}\", box: [10, 60, 9, 9]}",
    ],
)
def test_any_other_cue_will_do(deck, warnings, cue):
    deck(cue)
    assert warnings("colour_blind") == []


def test_what_both_kinds_show_is_no_cue(deck, warnings):
    deck("icon: {name: star, box: [10, 60, 9, 9]}", "text: {value: Play me, box: [10, 70, 40, 9]}")
    assert len(warnings("colour_blind")) == 1


@pytest.mark.parametrize("colours", [(RED, "#1f77b4"), (RED, "#d82a28")])
def test_safe_colours_and_mere_shades_pass(deck, warnings, colours):
    deck(colours=colours)
    assert warnings("colour_blind") == []


@pytest.mark.parametrize(("second", "is_confused"), [(GREEN, True), ("gold", False)])
def test_pawns_that_differ_in_nothing_but_colour(game, draw, warnings, second, is_confused):
    game.rows([{"name": "Ann", "ink": RED}, {"name": "Bob", "ink": second}])
    draw("icon: {name: chess-pawn, color: '{{ ink }}', box: [9, 9, 40, 40]}")
    found = ["tells 'Ann' from 'Bob'" in warning for warning in warnings("colour_blind")]
    assert found == [True] * is_confused
