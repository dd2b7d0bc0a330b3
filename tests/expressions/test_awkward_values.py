"""Values that are numbers on one card, and words or nothing on the next."""

import pytest

from text.typeset import fronts, said


def printing(game, value, rows):
    return game.rows(rows).template(f'draw: [text: {{box: [5, 5, 50, 20], value: "{value}"}}]')


def test_int_and_float_take_a_default(game):
    rows = "[{name: A, cost: 2.5}, {name: B, cost: X}, {name: C}]"
    printing(game, "{{ cost | int(0) }} {{ cost | float(default=-1) }}", rows)
    assert [said(face) for face in fronts(game)] == ["2 2.5", "0 -1", "0 -1"]
    assert len(printing(game, "{{ cost | int }}", rows).errors()) == 2


def test_a_loop_goes_over_the_characters_of_a_field_that_is_a_number(game):
    rows = '[{name: A, cost: 2WW}, {name: B, cost: "2"}, {name: C, cost: 10}]'
    printing(game, "{% for c in cost %}[{{ c }}]{% endfor %}", rows)
    assert [said(face) for face in fronts(game)] == ["[2][W][W]", "[2]", "[1][0]"]
    assert "use range()" in printing(game, "{% for c in 1 + 2 %}x{% endfor %}", rows).errors()[0]


@pytest.mark.parametrize(
    "source",
    [
        "attack + bonus",
        "row.bonus * attack",
        "row['bonus'] > 1",
        "(note or 1) + max(attack, bonus) + 1",
        "bonus | round",
        "range(bonus) | length",
        "cards.b.bonus + 1",
    ],
)
def test_an_expression_that_fails_on_an_empty_field_names_it(game, source):
    rows = "- {name: A, attack: 1, note: 1, bonus: 2}\n- {name: B, attack: 1}"
    error = printing(game, f"{{{{ {source} }}}}", rows).errors()[-1]
    assert "bonus' is empty" in error and "'note'" not in error


@pytest.mark.parametrize(
    "text",
    [
        "components: {cards: {template: card, rows: cards.yaml, derive: {sum: attack + bonus}}}",
        "components: {cards: {template: card, rows: cards.yaml}}\nrules: [{each: cards, expect: attack + bonus < 9}]",
    ],
)
def test_so_does_a_derived_field_or_a_rule(game, text):
    game.game(text).rows("- {name: A, attack: 1, bonus: 2}\n- {name: B, attack: 1}")
    assert "'bonus' is empty" in game.error()
