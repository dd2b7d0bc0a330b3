import pytest

NAME = "text: {value: '{{ name }}', box: [10, 10, 40, 10]}"
ROWS = [
    {"name": "Jab", "kind": "attack", "cost": 1},
    {"name": "Hook", "kind": "attack", "cost": 2},
    {"name": "Hex", "kind": "spell", "cost": 2},
]


@pytest.fixture
def deck(game, draw):
    def write(kind="card", rows=ROWS):
        keys = f"kind: {kind}, template: card, back: back, rows: cards.yaml"
        game.game(f"components:\n  cards: {{{keys}}}").rows(rows)
        draw(NAME)
        draw("circle: {box: [9, 9, 9, 9]}", name="back")

    return write


def test_the_card_with_the_odd_back_is_named(deck, draw, warnings):
    deck()
    dot = "circle: {when: kind == 'spell', box: [20, 20, 1, 1]}"
    draw("rect: {box: [9, 9, 9, 9]}", dot, name="back")
    [warning] = warnings("backs")
    assert warning.startswith("cards.yaml:3:3: warning: on 'Hex' in cards, the back differs")
    assert "templates/back.yaml:3:" in warning


@pytest.mark.parametrize(
    ("element", "differs"),
    [
        (NAME, True),
        ("rect: {box: [9, 9, 9, 9], fill: \"{{ 'red' if cost == 1 else '#fe0000' }}\"}", True),
        ("stonework: {box: [9, 9, 20, 20], seed: '{{ id }}'}", True),
        ("rect: {box: [9, 9, 9, 9], fill: \"{{ 'red' if cost else 'blue' }}\"}", False),
        ("text: {box: [9, 9, 30, 9], value: '{{ cost > 0 }}'}", False),
    ],
)
def test_backs_are_compared_as_they_print(deck, draw, warnings, element, differs):
    deck()
    draw(element, name="back")
    assert len(warnings("backs")) == differs


def test_tokens_may_have_two_faces(deck, draw, warnings):
    deck("token")
    draw("text: {value: '{{ name }}', align: center, valign: middle}", name="back")
    assert warnings("backs") == []


def test_rows_that_differ_in_what_is_not_shown(deck, warnings):
    deck(rows=[*ROWS, {"name": "Jab", "kind": "attack", "cost": 5}])
    [warning] = warnings("same_face")
    assert warning.startswith("cards.yaml:4:3: ")
    assert "the same as that of 'Jab' (cards.yaml:1:3), though the rows differ in 'cost'" in warning


def test_a_template_that_shows_no_field_is_one_warning(deck, draw, warnings):
    deck()
    draw("text: {value: name, box: [10, 10, 40, 10]}")
    [warning] = warnings("same_face")
    assert "on 'Hook' in cards and 1 more card" in warning


def test_a_repeated_row_is_just_another_copy(deck, warnings):
    deck(rows=[*ROWS, {**ROWS[0], "count": 2}])
    assert warnings("same_face") == []


def test_a_colour_or_a_back_is_difference_enough(deck, draw, warnings):
    deck(rows=ROWS[:2])
    draw("circle: {box: [9, 9, 9, 9], fill: \"{{ 'gold' if cost == 1 else 'navy' }}\"}")
    assert warnings("same_face") == []
    draw("circle: {box: [9, 9, 9, 9]}")
    draw(NAME, name="back")
    assert warnings("same_face") == []


def test_faces_that_an_error_left_unfinished_are_not_compared(game, deck, draw):
    deck()
    draw("text: {value: '{{ name }}', box: [10, 10, 1, 1]}", "icon: {name: '{{ name }}-x'}")
    assert game.errors()
    assert game.problems() == game.errors()


def test_a_broken_rule_holds_up_no_check(game, deck):
    deck(rows=[*ROWS, {"name": "Jab", "cost": 5}])
    with (game.path / "game.yaml").open("a") as file:
        file.write("\nrules: [{rule: Ten cards, expect: cards.total == 10}]")
    assert game.errors()
    assert any("[same_face]" in problem for problem in game.problems())
