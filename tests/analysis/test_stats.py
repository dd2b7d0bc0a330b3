import json
from random import Random

import numpy as np
import pytest

import punchboard
from support import ROOT, run
from toys import cost_model, deck


@pytest.fixture
def table(tmp_path):
    return tmp_path / "deck.csv"


def named(model):
    return [card["id"] for card in model["outliers"]]


def counts(bars):
    return {bar["value"]: bar["count"] for bar in bars}


def test_a_planted_card_is_found(table):
    found = [named(cost_model(table, deck(Random(seed), 40, discount=3))) for seed in range(20)]
    assert [names[:1] for names in found].count(["planted"]) >= 19


@pytest.mark.parametrize("noise", ["none", "only"])
def test_no_card_is_named_in_a_deck_without_one(table, noise):
    models = [cost_model(table, deck(Random(seed), 40, noise)) for seed in range(20)]
    assert [name for model in models for name in named(model)] == []
    assert {m["verdict"] for m in models} == {"no pattern" if noise == "only" else "fitted"}


@pytest.mark.parametrize(("noise", "most"), [("even", 2), ("growing", 4)])
def test_chance_gets_a_card_named_about_as_rarely_as_is_claimed(table, noise, most):
    """The manual says 1 and 3 decks in 100. Those would pass `most` in 50 under 2% of the time."""
    models = [cost_model(table, deck(Random(seed), 40, noise)) for seed in range(50)]
    assert sum(bool(named(model)) for model in models) <= most


def test_strays_do_not_hide_each_other_and_the_worst_is_first(table):
    rows = deck(Random(1), 48)
    for index, change in ((3, 4), (4, 8), (5, 6)):
        rows[index]["cost"] += change
    assert named(cost_model(table, rows)) == ["card-4", "card-5", "card-3"]


def test_the_weights_are_those_of_least_squares(table):
    rows = [
        {k: row[k] for k in ("name", "cost", "attack", "health")} for row in deck(Random(2), 30)
    ]
    model = cost_model(table, rows)
    x, y = np.array([[1, r["attack"], r["health"]] for r in rows]), [r["cost"] for r in rows]
    weights, (unexplained,), *_ = np.linalg.lstsq(x, y)
    assert [model["base"], *model["weights"].values()] == pytest.approx(weights, abs=1e-4)
    reach = 2.052 * (unexplained / 27 * np.linalg.inv(x.T @ x)[1, 1]) ** 0.5
    assert model["intervals"]["attack"] == pytest.approx(weights[1] + [-reach, reach], abs=1e-3)


def test_an_exact_formula_gives_its_weights_and_its_one_exception(table):
    rows = deck(Random(3), 30)
    for row in rows:
        row["cost"] = row["attack"] + 2 * row["health"] + 3 * ("Flying" in row["text"])
        row["twice attack"] = 2 * row["attack"]
    assert named(cost_model(table, rows)) == []
    rows[7]["cost"] += 1
    model = cost_model(table, rows)
    assert {k: w for k, w in model["weights"].items() if w} == {
        "attack": 1,
        "health": 2,
        "Flying": 3,
    }
    assert model["outliers"] == [
        {"id": "card-7", "cost": rows[7]["cost"], "expected": rows[7]["cost"] - 1}
    ]


def test_a_small_deck_is_not_judged_however_often_its_rows_repeat(table):
    model = cost_model(table, deck(Random(4), 9, discount=3) * 4)
    assert (model["verdict"], model["weights"], model["outliers"]) == ("too few cards", {}, [])
    assert "No prices are judged" in run("stats", table).stdout


def test_a_card_with_an_x_or_a_rare_number_is_left_out(table):
    rows = [{**row, "gold": ""} for row in deck(Random(5), 40)]
    rows[0].update(attack="X", cost=12)
    rows[1].update(gold=5, cost=12)
    rows[2].update(cost="X")
    model = cost_model(table, rows)
    assert (model["left_out"], named(model)) == (["card-0", "card-1", "card-2"], [])


def test_a_column_derived_from_the_cost_does_not_explain_it(game):
    game.game("components: {cards: {rows: cards.yaml, derive: {resale: cost * 2}}}")
    game.rows(deck(Random(6), 40, discount=3))
    model = punchboard.stats(game.path).as_json()["components"]["cards"]["cost_model"]
    assert named(model) == ["planted"]


def test_counts_weigh_copies_and_lead_to_their_rows(table):
    table.write_text(
        "Name,Qty,Type,Energy,Power\nA,3,spell,1,2\nB,1,spell,4,\nC,2,unit,4,8\nD,0,unit,9,9\n"
    )
    cards = json.loads(run("stats", table, "--json").stdout)["components"]["cards"]
    power = cards["columns"]["Power"]
    assert [power[key] for key in ("min", "median", "mean", "max", "empty")] == [2, 2, 4.4, 8, 1]
    assert cards["types"][0] == {"value": "spell", "count": 4, "ids": ["a", "b"]}
    assert cards["cost_model"] is None
    cards = json.loads(run("stats", table, "--json", "--cost", "energy").stdout)["components"][
        "cards"
    ]
    assert (counts(cards["cost_curve"]), cards["cost"]["median"]) == ({1: 3, 4: 3}, 2.5)
    wrong = run("stats", table, "--cost", "Enrgy")
    assert (wrong.exit_code, "did you mean 'Energy'" in wrong.stderr) == (2, True)


def test_declared_keywords_and_symbols(game):
    game.game("""
        symbols: {"{F}": {icon: fire}, "{#}": {fill: grey}}
        keywords: {Flying: {}, "Armour #": {}}
        components: {cards: {rows: cards.yaml}}
    """).rows([
        {"name": "A", "count": 2, "cost": "3FF", "text": "Flying, Armour 2", "stats": "4/3"},
        {"name": "B", "cost": "1", "text": "Destroy a unit with Flying and gain {F}.", "stats": "1/1"},
    ])  # fmt: skip
    cards = punchboard.stats(game.path).as_json()["components"]["cards"]
    assert counts(cards["keywords"]) == {"Flying": 2, "Armour #": 2}
    assert counts(cards["symbols"])["{F}"] == 3
    assert counts(cards["cost_curve"]) == {1: 1, 5: 2}
    assert cards["columns"]["stats.1"]["mean"] == 3


def test_the_report_says_how_well_it_fits_and_what_it_assumes(table):
    cost_model(table, deck(Random(0), 40, discount=3))
    words = " ".join(run("stats", table).stdout.split())
    assert all(
        part in words for part in ("This explains 9", "It assumes", "'Planted'", "too cheap")
    )


@pytest.mark.parametrize("name", ["bright-night", "pawnbroker", ROOT / "docs/duel"], ids=str)
def test_any_game_has_stats(name):
    result = run("stats", name)
    assert (result.exit_code, " rows\n" in result.stdout) == (0, True)


def test_only_what_tells_cards_apart_is_shown(game):
    game.game("components: {cards: {rows: cards.yaml}, lid: {template: card}}").template("draw: []")
    kinds = [("Animal", "Red"), ("animal ", "red"), ("Animal", "Red"), ("Plant", "Blue")]
    game.rows([
        {"name": f"Card {n}", "type": kind, "suit": suit, "tint": f"#aa00{n % 2}0", "ink": f"rgb({n % 2}, 0, 0)",
         "frame": f"art/{n % 2}.png", "edition": "First", "year": 2020, "power": n}
        for n, (kind, suit) in enumerate(kinds)
    ])  # fmt: skip
    cards = punchboard.stats(game.path).as_json()["components"]["cards"]
    assert counts(cards["types"]) == {"Animal": 3, "Plant": 1}
    assert counts(cards["columns"]["suit"]["values"]) == {"Red": 3, "Blue": 1}
    assert {cards["columns"][name]["kind"] for name in ("tint", "ink", "frame")} == {"text"}
    words = run("stats", game.path).stdout
    names = ("suit", "power", "tint", "ink", "frame", "edition", "year", "Lid")
    assert [name for name in names if name in words] == ["suit", "power"]


def test_a_game_of_single_pieces_says_that_there_is_nothing_to_count(table):
    table.write_text("Name,Cost\nJab,1\n")
    assert "nothing to count" in run("stats", table).stdout


@pytest.mark.parametrize(("colours", "types"), [("#f08a24 #b79cf0", 0), ("red blue", 2)])
def test_a_colour_is_a_type_by_its_name_but_not_by_its_code(table, colours, types):
    table.write_text("Name,Colour\nA,{}\nB,{}\n".format(*colours.split()))
    assert len(punchboard.stats(table).as_json()["components"]["cards"]["types"]) == types
