import json

import pytest

from support import run
from tables import counts, printed, said


def deck(game, keys, before=""):
    return game.game(f"{before}\ncomponents:\n  cards: {{template: card, {keys}}}")


def test_ids_come_from_names_and_are_numbered_on(game):
    names = ["First Aid Kit", "Fire", "Fire", "Fire 2", "Огонь", "", "../up"]
    rows = [*({"name": name} for name in names), {"id": "007", "name": "Spy"}]
    assert list(counts(game.rows(rows).load())) == [
        "first-aid-kit", "fire", "fire-3", "fire-2", "огонь", "card-6", "up", "007",
    ]  # fmt: skip


def test_two_equal_ids_are_an_error(game):
    error = game.rows("- id: a\n- id: a").error()
    assert error.startswith("cards.yaml:2:7: error: the id 'a' is also used at cards.yaml:1:7")


def test_a_count_of_0_stays_only_in_the_manifest(game):
    game.rows("- {name: A, count: 0}\n- {name: B, count: }\n- {name: C, count: 3}").build()
    pieces = json.loads((game.built / "manifest.json").read_text())["components"]["cards"]["pieces"]
    assert [piece["count"] for piece in pieces] == [0, 1, 3]
    assert not (game.built / "svg/cards/a.svg").exists()


@pytest.mark.parametrize("count", ["-1", "1.5", "many", "yes", "[1]", "10001"])
def test_a_count_must_be_a_number_of_copies(game, count):
    assert game.rows(f"- name: A\n  count: {count}").error().startswith("cards.yaml:2:10: error: ")


def test_a_game_has_at_most_100_000_pieces(game):
    assert "limit of 100,000 pieces" in game.rows([{"count": 10_000}] * 11).error()


def test_a_file_has_at_most_50_mb(game):
    with (game.path / "cards.yaml").open("wb") as file:
        file.truncate(50_000_001)
    assert "limit of 50 MB" in game.error()


def test_typed_values_serve_in_exact_arithmetic(game):
    derive = "{sum: a + b + c, half: 200 / 2, more: 100 * 1.1, open: 1 if shut else 0}"
    deck(game, f"rows: [{{a: +1, b: 1.10, c: 007, shut: NO}}], derive: {derive}")
    assert list(printed(game.load())[0].values()) == [
        "+1", "1.10", "007", "NO", "9.1", "100", "110", "0",
    ]  # fmt: skip


def test_placeholders_name_fields_and_values_and_nothing_else(game):
    deck(game, "rows: cards.yaml", "values: {hand: 5, fines: {late: 2}}")
    game.rows([{"cost": "+1", "text": "{{cost}} {{ hand }} {{ fines.late }} {{ 2 * 3 }} {% x %}"}])
    assert printed(game.load())[0]["text"] == "+1 5 2 {{ 2 * 3 }} {% x %}"


def test_a_misspelt_placeholder_is_a_warning(game):
    loaded = game.rows([{"damage": 1, "text": "{{ damge }}"}]).load()
    assert "did you mean 'damage'?" in said(loaded)


def test_derives_use_each_other_and_tables_in_any_order(game):
    derive = "{c: b + 1, count: c, b: a * 2 + spaces.total}"
    deck(game, f"rows: [{{a: 1}}, {{a: 1, b: 0}}], derive: {derive}", "tables: {spaces: [{x: 1}]}")
    assert counts(game.load()) == {"card-1": 4, "card-2": 1}


def test_a_circle_of_derives_is_an_error(game):
    deck(game, "rows: [{a: 1}], derive: {b: c, c: b}")
    assert "depends on itself: b -> c -> b" in game.error()


def test_a_derive_that_fails_is_located_at_the_row(game):
    deck(game, "rows: cards.yaml, derive: {half: cost // 2}").rows("- cost: 2\n- cost: X")
    assert game.error().startswith("cards.yaml:2:9: error: ")
    assert "game.yaml:4" in game.error()


def test_set_changes_values_and_fields_before_they_are_used(game):
    deck(game, "rows: [{name: A, cost: 1}], derive: {sum: cost + hand}", "values: {hand: 5}")
    loaded = game.load(set={"hand": 6, "cards.a.cost": "+3", "cards.a.count": 2})
    assert printed(loaded) == [{"name": "A", "cost": "+3", "count": "2", "sum": "9"}]


@pytest.mark.parametrize(
    ("change", "hint"),
    [("hnad=1", "'hand'"), ("cards.wolv.cost=1", "'wolf'"), ("cards.wolf.cots=1", "'cost'")],
)
def test_a_misspelt_set_is_wrong_usage(game, change, hint):
    deck(game, "rows: [{name: Wolf, cost: 1}]", "values: {hand: 5}")
    result = run("list", game.path, "--set", change)
    assert (result.exit_code, f"did you mean {hint}?" in result.stderr) == (2, True)


def test_every_unknown_key_is_reported_in_one_run(game):
    game.game("player: 2\ncomponents:\n  cards:\n    template: card\n    sise: poker")
    assert game.errors() == [
        "game.yaml:3:1: error: game.yaml has no key 'player'; did you mean 'players'?",
        "game.yaml:7:5: error: the component 'cards' has no key 'sise'; did you mean 'size'?",
    ]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("card.yaml", "did you mean 'cards.yaml'?"),
        ("../other.csv", "outside the game's folder"),
        ("cards.numbers", "save it as .csv"),
    ],
)
def test_rows_that_cannot_be_opened(game, rows, message):
    error = deck(game, f"rows: {rows}").error()
    assert (error.startswith("game.yaml:4:"), message in error) == (True, True)


def test_a_newer_format_asks_for_an_upgrade(game):
    assert "upgrade Punchboard" in game.write("game.yaml", "format: 2\nnovelty: 1").error()


def test_a_component_without_rows_is_one_piece(game):
    assert counts(deck(game, "count: 4").load()) == {"cards": 4}


def test_a_game_can_call_itself_a_draft(game):
    assert deck(game, "count: 1", "draft: yes").load().draft


def test_loose_markup_outside_a_draft_is_noted_and_passes_strict(game):
    game.rows([{"text": "R&D < 3"}, {"text": "One<br>Two"}, {"text": "<b>Three</b>"}])
    loaded = game.load()
    (note,) = loaded.problems
    assert (note.level, note.line) == ("note", 2)
    assert "here and in 1 more cell prints as typed" in note.message
    assert loaded.components["cards"].rows[1].fields["text"] == "One<br>Two"
    assert game.pdf(strict=True).exists()


@pytest.mark.parametrize("typed", ["cost + 1", "cost*2", "cost-1", "max(cost, 10) | string"])
def test_a_calculation_in_a_row_points_to_derive(game, typed):
    (problem,) = game.rows([{"cost": 2, "text": f"Pay {{{{ {typed} }}}}."}]).load().problems
    assert "work it out under `derive`" in problem.message


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("text", "did you mean 'rules_text'?"),
        ("rules_txt", "did you mean 'rules_text'?"),
        ("image", "the row has 'name', 'rules_text' and 'art'; if it is meant as text"),
    ],
)
def test_an_unknown_name_is_answered_from_the_columns(game, name, hint):
    game.game("components: {cards: {template: card, rows: c.csv}}")
    game.write("c.csv", "Name,Rules Text,Art\nFox,Run.,")
    assert hint in game.template(f'draw: [text: "{{{{ {name} }}}}"]').error()
