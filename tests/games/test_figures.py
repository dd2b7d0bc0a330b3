"""The figures that the bundled games' designs imply, worked out from their content."""

import json
from fractions import Fraction
from math import comb

import pytest

from punchboard.model.problems import Problems
from punchboard.read.game_file import read_game
from punchboard.rules.checks import check_content
from support import run

GAMES = ["bank-robber-rumble", "bright-night", "dungeon-escape", "pawnbroker"]


def figures(game, *options):
    """The exact values that `odds` prints for a game, whatever their titles."""
    result = run("odds", game, "--json", *options)
    assert result.exit_code == 0, result.stderr
    printed = json.loads(result.stdout)["figures"].values()
    return {Fraction(figure["exact"]) for figure in printed if figure["exact"]}


def findings(name, **changes):
    game = read_game(name, changes=changes)
    problems = Problems(game.problems)
    check_content(game, problems)
    return list(problems)


def test_dungeon_escape():
    found = figures("dungeon-escape")
    openings, rooms, gun_damage = 73, 16, 71
    a_weapon, keys_locked_in = 1 - Fraction(comb(17, 3), comb(21, 3)), Fraction(4, 323)
    assert round(a_weapon, 5) == Fraction("0.48872")
    assert {openings, rooms, gun_damage, a_weapon, keys_locked_in} <= found
    assert {Fraction("47.3"), Fraction("23.7")} <= {round(figure, 1) for figure in found}


def test_the_figures_follow_the_content():
    found = figures("dungeon-escape", "--set", "items.handgun-clip.count=5")
    assert 71 not in found
    assert {71 + 7, 1 - Fraction(comb(18, 3), comb(22, 3))} <= found


def test_bright_nights_supply():
    found = {round(figure, 5) for figure in figures("bright-night")}
    assert set(map(Fraction, ["0.0005", "0.42385", "0.99764"])) <= found


def test_bright_night_warns_of_its_supply_with_the_chance_and_accepts_it():
    [warning] = findings("bright-night")
    assert (warning.level, warning.accepted) == ("warning", True)
    assert all(chance in warning.message for chance in ("0.0005", "0.42385", "0.99764"))


def test_a_larger_supply_ends_the_warning_but_is_not_the_designers():
    [error] = findings("bright-night", **{"brightness.brightness.count": "177"})
    assert error.level == "error"
    assert "brightness.total is 177. The game's designer fixed this" in error.message


@pytest.mark.parametrize("name", [name for name in GAMES if name != "bright-night"])
def test_the_other_games_content_has_no_problem(name):
    assert findings(name) == []


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_figures(name):
    assert len(figures(name)) >= 5


def test_the_draws_for_one_tool_set_agree_with_a_closed_form():
    game = read_game("bank-robber-rumble")
    deck = game.components["score"]
    a, b, c = (row.count for row in deck.rows if row.fields["tool_set"] == "drill")
    # The last of several parts comes at the sum of their firsts, less the pairs', plus the whole's.
    first_of = {n: Fraction(deck.total + 1, n + 1) for n in range(deck.total)}
    singles, pairs = (sum(map(first_of.get, ns)) for ns in ((a, b, c), (a + b, a + c, b + c)))
    assert singles - pairs + first_of[a + b + c] in figures("bank-robber-rumble")
