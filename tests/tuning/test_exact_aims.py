import json

import pytest

import punchboard
from support import run, tree

GAME = """
values:
  hand: 5   # to start with
  prices: {sword: 3}
components:
  cards: {template: card, rows: cards.yaml, defaults: {cost: 2}}
  coins: {kind: token, template: blank, count: 4}
rules:
  - {rule: Hands are small, expect: hand <= 6}
"""
CARDS = (
    "# The deck\n- {name: Jab, count: 6, cost: 1}  # cheap\n- name: Fire\n  count: 3\n- name: Ice\n"
)


@pytest.fixture
def deck(game):
    game.game(GAME).rows(CARDS).template("draw: []", "blank")
    return game.template('draw: [{text: {box: [8, 8, 9, 8], value: "{{ cost }}", size: 10}}]')


def tuned(game, vary, *aims, **options):
    return punchboard.tune(game.path, vary=vary, aim=aims, **options).as_json()


def test_the_fewest_and_smallest_changes_come_first_with_what_they_reprint(deck):
    found = tuned(
        deck, {"cards.jab.cost": "1..5", "cards.fire.cost": "1..9"}, "cards.sum('cost') = 20"
    )
    assert [(s["set"], s["reprint"]) for s in found["settings"][:2]] == [
        ({"cards.jab.cost": 1, "cards.fire.cost": 4}, 3),
        ({"cards.jab.cost": 2, "cards.fire.cost": 2}, 6),
    ]
    assert found["settings"][0]["aims"][0] == {"aim": "cards.sum('cost') = 20", "value": 20, "met": True, "verdict": "met", "interval": None, "certain": True}  # fmt: skip
    assert (found["games"], found["now"]["aims"][0]["value"]) == (0, 14)


def test_what_check_rejects_is_never_offered(deck):
    found = tuned(deck, {"hand": range(3, 10)}, "hand = 9")
    assert ([s["set"]["hand"] for s in found["settings"]], found["met"]) == ([6, 5, 4], False)
    too_long_to_print = "8" * 12
    found = tuned(deck, {"cards.jab.cost": f"1,7,{too_long_to_print}"}, "cards.jab.cost >= 100")
    assert [s["set"]["cards.jab.cost"] for s in found["settings"]] == [7, 1]
    assert (
        "No setting meets"
        in run("tune", deck.path, "--vary", "hand=3..9", "--aim", "hand=9").stdout
    )
    none = run("tune", deck.path, "--vary", "hand=7..9", "--aim", "hand=9", "--json")
    assert (none.exit_code, json.loads(none.stdout)["settings"]) == (1, [])


def test_a_grid_too_large_to_list_is_climbed(game):
    game.game("values: {a: 1, b: 1, c: 1, d: 1}\ncomponents: {cards: {template: card}}")
    aims = ["a + b = 31", "a - b = 5", "c * 2 = 24"]
    found = tuned(game, dict.fromkeys("abcd", "1..20"), *aims)
    assert found["settings"][0]["set"] == {"a": 18, "b": 13, "c": 12, "d": 1}
    assert found["tried"] < found["possible"] / 50


def test_apply_changes_only_those_values(deck):
    before = (deck.path / "game.yaml").read_text()
    wanted = {"hand": 6, "prices.sword": 4, "coins.coins.count": 7, "cards.jab.cost": 3, "cards.fire.cost": 5, "cards.ice.count": 2}  # fmt: skip
    aims = [f"{name} = {value}" for name, value in wanted.items()]
    found = tuned(deck, {name: [n, n + 1] for name, n in wanted.items()}, *aims, apply=True)
    assert found["applied"] == ["game.yaml", "cards.yaml"]
    for old, new in (("hand: 5", "hand: 6"), ("sword: 3", "sword: 4"), ("count: 4", "count: 7")):
        before = before.replace(old, new)
    assert (deck.path / "game.yaml").read_text() == before
    cards = CARDS.replace("cost: 1", "cost: 3").replace("count: 3\n", "count: 3\n  cost: 5\n")
    assert (deck.path / "cards.yaml").read_text() == cards + "  count: 2\n"


def test_apply_keeps_every_other_byte_of_a_bare_table(tmp_path):
    table, before = tmp_path / "cards.csv", '\ufeffName;Qty;Mana Cost\r\n"Épée";2;1\r\nFire;3;4'
    table.write_bytes(before.encode())
    vary = ["--vary", "cards.fire.mana_cost=1..6", "--vary", "cards.fire.count=1..9"]
    aims = ["--aim", "cards.total = 10", "--aim", "cards.sum('mana_cost') = 18"]
    assert run("tune", table, *vary, *aims, "--apply").exit_code == 0
    assert table.read_bytes() == before.replace("3;4", "8;2").encode()


@pytest.mark.parametrize(
    ("name", "text", "old", "new"),
    [
        ("cards.csv", "Name,Cost\nJab,{}\n", "$2", "$2.5"),
        ("cards.csv", "Name;Cost\nJab;{}\nHex;1,5\n", "2", "2,5"),
        ("cards.csv", "Name;Cost\nJab;{}\n", "1,20 €", "2,5 €"),
        ("cards.yaml", "- name: Jab\n  cost: {}\n", "+1", "+2.5"),
    ],
)
def test_apply_spells_a_number_as_its_table_does(tmp_path, name, text, old, new):
    (table := tmp_path / name).write_text(text.format(old), "utf-8")
    punchboard.tune(table, vary={"cards.jab.cost": "2.5,4"}, aim="cards.jab.cost = 2.5", apply=True)
    assert table.read_text("utf-8") == text.format(new)


def test_if_one_value_cannot_be_written_none_is(deck):
    deck.rows("- {name: Jab, cost: &low 1}\n- {name: Fire, cost: *low}")
    before = tree(deck.path)
    vary = ["--vary", "hand=3..4", "--vary", "cards.jab.cost=2..3"]
    result = run("tune", deck.path, *vary, "--aim", "hand = 3", "--apply")
    assert (result.exit_code, tree(deck.path)) == (1, before)
    assert "cards.yaml:1:" in result.stderr
    assert "cannot write cards.jab.cost" in result.stderr


def test_a_loaded_game_keeps_its_changes(deck):
    found = punchboard.tune(deck.load(set={"hand": 2}), vary={"prices.sword": "1..9"}, aim="hand * prices.sword = 14")  # fmt: skip
    assert found.as_json()["settings"][0]["set"] == {"prices.sword": 7}


def test_the_forms_of_an_aim(deck):
    forms = {"= 30%": 3, "== 0.4": 4, "= ..0.2": 2, "<= 0.2": 2, ">= 0.6": 6, "= 0.55..": 6, "= 10%..35%": 3}  # fmt: skip
    for form, hand in forms.items():
        best = tuned(deck, {"hand": "1..6"}, f"hand / 10 {form}")["settings"][0]
        assert (best["set"]["hand"], best["met"]) == (hand, True), form


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--vary", "hnad=1..3"], "--vary hnad: no value"),
        (["--vary", "hand=1"], "--vary 'hand=1' needs"),
        (["--vary", "values.hand=1..3"], "twice"),
        (["--vary", "prices=1..3"], "as in prices.sword"),
        (["--vary", "players=2..3"], "--players"),
        (["--aim", "hand"], "needs '='"),
        (["--aim", "hand = 5..2"], "lower number first"),
        (["--aim", "hnad = 5"], "did you mean 'hand'"),
        (["--aim", "dice(hand) = 5"], "use .mean"),
        (["--aim", "hand + = 5"], "--aim 'hand + = 5'"),
        (["--apply", "--set", "prices.sword=1"], "does not go with --set"),
    ],
)
def test_wrong_usage(deck, words, message):
    result = run("tune", deck.path, "--vary", "hand=3..4", "--aim", "hand = 3", *words)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize(
    "lists", ["[0,1],[0,2]", "[0, 1], [0, 2]", "[1],[2]", "{a: 1, b: 2},{a: 2}"]
)
def test_whole_lists_are_refused_with_a_way_that_works(game, lists):
    game.game("values: {slides: [0, 1]}\ncomponents: {cards: {template: card}}")
    game.template("draw: []")
    refused = run("tune", game.path, "--vary", f"slides={lists}", "--aim", "slides[1] = 2")
    assert refused.exit_code == 2
    assert "slides.0" in refused.stderr or "--vary slides.1=1,2" in refused.stderr
    found = tuned(game, {"slides.1": "1,2"}, "slides[1] = 2")
    assert found["settings"][0]["set"] == {"slides.1": 2}
