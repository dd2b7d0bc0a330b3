import json
import os
import subprocess
import sys

import pytest

from support import run

WEAPON = 'cards.chance(3, cards.where(kind="weapon"))'


@pytest.fixture
def folder(game):
    game.rows([{"kind": "weapon", "count": 4}, {"kind": "other", "count": 17}])
    return game.game(
        f"""
        values: {{sides: 2}}
        components: {{cards: {{rows: cards.yaml}}}}
        rules:
          - let: {{coin: "dice(1, sides)"}}
          - expect: cards.total == 60
        figures:
          A weapon: {WEAPON}
          Cards: cards.total
          Two coins: coin.times(2)
          武器: cards.distribution("kind")
        """
    ).path


def test_the_table(folder):
    result = run("odds", folder)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.splitlines() == [
        "A weapon   0.4887  65/133",
        "Cards      21",
        "Two coins  mean 3, median 3",
        "    2   25.0%  ███████████████                  25.0% so far",
        "    3   50.0%  ██████████████████████████████   75.0% so far",
        "    4   25.0%  ███████████████                 100.0% so far",
        "",
        "武器",
        "    weapon   19.0%  ███████",
        "    other    81.0%  ██████████████████████████████",
    ]


@pytest.mark.parametrize("encoding", ["cp437", "cp1252"])
def test_bars_on_a_console_that_is_not_utf_8(folder, encoding):
    result = subprocess.run(
        [sys.executable, "-m", "punchboard", "odds", folder],
        env={**os.environ, "PYTHONIOENCODING": encoding},
        capture_output=True,
        check=True,
    )
    assert b"3   50.0%  " + b"#" * 30 in result.stdout


def test_a_long_distribution_is_gathered_into_a_small_chart(folder):
    summary, *bars = run("odds", folder, "dice(30)").stdout.splitlines()
    assert summary == "mean 105, median 105"
    assert len(bars) <= 16
    assert bars[0].startswith("30 to ")
    assert " to 180 " in bars[-1]
    assert bars[-1].endswith("100.0% so far")


def test_a_chance_is_never_rounded_to_a_certainty(folder):
    chart = run("odds", folder, "dice(14, [0, 1])").stdout
    assert "<0.1%" in chart
    assert chart.count("100.0%") == 1
    assert run("odds", folder, "1 - 1 / 99999").stdout == "just under 1  99998/99999\n"


def test_one_expression(folder):
    assert run("odds", folder, WEAPON).stdout == "0.4887  65/133\n"
    assert run("odds", folder, "coin.mean", "--set", "sides=6").stdout == "3.5  7/2\n"


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        (WEAPON, '{"value": 0.4887, "exact": "65/133"}'),
        ("cards.total", '{"value": 21, "exact": "21"}'),
        ("1 / 3000000", '{"value": 3.33e-07, "exact": "1/3000000"}'),
        ("sqrt(2)", '{"value": 1.4142, "exact": null}'),
        ("cards.total > 3", '{"value": true, "exact": null}'),
        ("cards.distinct('kind')", '{"value": ["weapon", "other"], "exact": null}'),
    ],
)
def test_json(folder, expression, printed):
    assert run("odds", folder, expression, "--json").stdout == printed + "\n"


def test_json_for_all_the_figures(folder):
    figures = json.loads(run("odds", folder, "--json").stdout)["figures"]
    assert figures["A weapon"] == {"value": 0.4887, "exact": "65/133"}
    assert figures["Two coins"]["value"] == 3
    assert figures["Two coins"]["distribution"][0] == {"outcome": 2, "value": 0.25, "exact": "1/4"}
    assert figures["武器"]["value"] is None


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_slip_in_the_expression(folder, flags):
    result = run("odds", folder, "crads.total", *flags)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("expression:1:1: error: nothing is called 'crads'; did you")


def test_a_broken_figure_does_not_hide_the_others(game):
    game.game("components: {cards: {rows: cards.yaml}}\nfigures: {Bad: 1 / 0, Good: 1 / 2}")
    result = run("odds", game.path)
    assert (result.exit_code, result.stdout) == (1, "Good  0.5  1/2\n")
    assert "error: the figure 'Bad': cannot divide 1 by 0" in result.stderr


def test_no_odds_from_content_that_could_not_be_read(game):
    result = run("odds", game.rows("- {count: many}").path, "cards.total")
    assert (result.exit_code, result.stdout) == (1, "")


def test_a_game_without_figures_says_so(game):
    result = run("odds", game.path)
    assert result.exit_code == 0
    assert "has no figures" in result.stdout


def test_the_game_in_this_folder_is_the_default(folder, monkeypatch):
    monkeypatch.chdir(folder)
    assert "65/133" in run("odds").stdout
