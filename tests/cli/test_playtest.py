import json
import re
import shlex
import shutil
import textwrap

import pytest

from support import run, tree

MODEL = """\
from punchboard.playtest import Model

class Race(Model):
    strategies = ("fast", "slow")
    modes = ("plain", "endless")
    max_turns = 60

    def __init__(self, match):
        self.deck = match.deck(match.content["cards"])
        self.far = [0] * match.players

    def turn(self, seat):
        match = self.match
        card = self.deck.draw()
        self.deck.discard(card)
        self.far[seat] += match.roll() + card.steps * (match.strategies[seat] == "fast")
        match.log("draws {} and is at {}", card, self.far[seat])
        self.more(match, seat, card)
        if self.far[seat] >= match.content.values.goal and match.mode == "plain":
            match.label("Last card", card)
            match.end("Home <first>", seat)

    def more(self, match, seat, card):
"""
MORE_LINE = MODEL.count("\n") + 1


@pytest.fixture
def race(game):
    game.game(
        """
        players: [2, 3]
        values: {goal: 20, unused: 1}
        components: {cards: {rows: cards.yaml, fields: {steps: integer}}}
        """
    )
    game.rows(
        [{"name": "<b>Hop</b>", "id": "hop", "steps": 1, "count": 3}, {"name": "Leap", "steps": 3}]
    )
    return with_more(game, "pass")


def with_more(game, code):
    return game.write("playtest.py", MODEL + textwrap.indent(code, " " * 8) + "\n")


def playtest(game, *arguments):
    return run("playtest", game.path, "-o", game.output, "--games", 20, "--jobs", 1, *arguments)


def data(game, *arguments):
    result = playtest(game, "--json", *arguments)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def page(game):
    return (game.built / "playtest.html").read_text(encoding="utf-8")


def test_the_report(race):
    found = data(race, "--games", 200, "--players", 2)
    assert (found["games"], found["players"], found["finished"]) == (200, 2, 200)
    assert sum(found["wins_by_seat"]) == 200
    assert 3 < found["rounds"]["mean"] < 6 and found["rounds"]["median"] == 4
    fast, slow = found["strategies"].values()
    assert fast["of"] == slow["of"] == 200 and fast["interval"][0] > slow["interval"][1]
    assert sum(card["drawn"] for card in found["cards"]) == pytest.approx(found["turns"]["mean"])

    table = playtest(race, "--games", 200, "--players", 2).stdout
    assert re.search(
        rf"Seat 2 +{found['wins_by_seat'][1]} +{found['wins_by_seat'][1] / 2:.1f}%", table
    )
    html = page(race)
    assert "&lt;b&gt;Hop" in html and "<b>" not in html and "<first>" not in html
    assert html.count("<figure>") == 2
    assert not re.search(r"<script|src=|href=|url\(", html)


def test_any_number_of_cores_gives_the_same_bytes_even_with_sets_and_the_random_module(race):
    with_more(
        race,
        'match.label("Sets", [*{"a", "b", "c", "d"}, *set(self.deck.cards)])\n'
        'import random; match.count("Habit", random.random())',
    )
    results = [
        (playtest(race, "--games", 70, "--jobs", jobs, "--json").stdout, page(race))
        for jobs in (1, 3)
    ]
    assert results[0] == results[1]
    assert data(race, "--games", 70, "--seed", 1)["turns"] != json.loads(results[0][0])["turns"]


def test_one_strategy_and_games_that_never_end(race):
    found = data(race, "--strategy", "slow", "--mode", "endless", "--max-turns", 9, "--seed", 2)
    assert (found["finished"], found["wins_by_seat"], found["turns"]["max"]) == (0, [0, 0, 0], 9)
    assert (list(found["strategies"]), found["unfinished"][:2]) == (["slow"], [2000000, 2000001])


def test_a_replay_is_the_game_that_was_counted(race):
    found = data(race, "--games", 1, "--seed", 4)
    log = playtest(race, "--replay", 4000000).stdout.splitlines()
    assert log[:6] == ["Test, plain, game 4000000", "  Seat 1: fast", "  Seat 2: slow", "  Seat 3: fast", "Set-up", "Round 1, seat 1"]  # fmt: skip
    assert sum("draws" in line for line in log) == found["turns"]["max"]
    assert log[-1].endswith(f"Home <first>. Seat {found['wins_by_seat'].index(1) + 1} wins.")


def test_a_sweep_is_each_value_set_in_turn(race):
    found = data(race, "--sweep", "goal=10..30:10", "--set", "cards.leap.steps=9")
    assert [each.pop("value") for each in found["runs"]] == [10, 20, 30]
    assert "<polyline" in page(race)
    assert found["runs"][2] == data(race, "--set", "goal=30", "--set", "cards.leap.steps=9")
    assert re.search(r"Seat 3 +- +\d", playtest(race, "--sweep", "players=2,3").stdout)


def test_a_comparison_tells_a_change_from_noise_and_runs_no_old_code(race, tmp_path):
    old = shutil.copytree(race.path, tmp_path / "old")
    (old / "playtest.py").write_text("raise SystemExit")
    found = data(race, "--games", 100, "--since", old, "--set", "goal=24")
    changes = {tuple(change["figure"]): change for change in found["differences"]}
    rounds, seat = changes["rounds",], changes["seats", 1]
    assert rounds["beyond_noise"] and rounds["interval"][0] > 0 and not seat["beyond_noise"]
    assert rounds["old"] == found["old"]["rounds"]["mean"] < found["rounds"]["mean"]
    assert seat["new"] == found["seats"][1]["share"]
    assert changes["cards", "cards", "leap", "drawn"]["new"] == found["cards"][1]["drawn"]
    assert changes["labels", "Last card", "Leap"]["new"] == found["labels"]["Last card"]["Leap"]["share"]  # fmt: skip
    assert 'class="real"' in page(race) and "Leap: drawn" in page(race)
    assert "nothing is beyond noise" in playtest(race, "--since", old, "--set", "unused=2").stdout


def test_an_old_version_borrows_the_values_that_it_lacks(race, tmp_path):
    old = shutil.copytree(race.path, tmp_path / "old") / "game.yaml"
    old.write_text(old.read_text().replace("goal: 20, ", ""))
    table = playtest(race, "--since", old).stdout
    assert "nothing is beyond noise" in table and "had no goal; it took today's" in table


def test_a_comparison_with_what_was_printed(race):
    race.template("draw: []").write("game.yaml", (race.path / "game.yaml").read_text().replace("rows:", "template: card, rows:"))  # fmt: skip
    assert run("printed", race.path).exit_code == 0
    race.rows([{"name": "Leap", "steps": 9, "bonus": 1}])
    assert re.search(r"Rounds .* -\d.*beyond noise", playtest(race, "--since", "printed").stdout)
    result = playtest(with_more(race, "card.bonus"), "--since", "printed")
    assert "with the content of printed, " in result.stderr and "--since printed)" in result.stderr


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("card.step", "has no 'step'; did you mean 'steps'?"),
        ("match.content['card']", "no component or table is called 'card'; did you mean 'cards'?"),
        ("match.content.cards", 'write content["cards"]'),
        ("self.deck.drow()", "Deck has no 'drow'; did you mean 'draw'?"),
        ("match.end('won', [seat])", "a winner is a seat from 0 to 2, not [0]"),
        ("match.measure('m', 'long')", "expected a number, not 'long'"),
        ("raise SystemExit(0)", "a model must not exit"),
        ("import helpers", "a name that starts with playtest_"),
        ("if", "this is not valid Python"),
    ],
)
def test_a_fault_in_a_model_is_an_error_at_its_line(race, code, message):
    result = playtest(with_more(race, code).write("helpers.py", ""))
    assert (result.exit_code, result.stdout) == (1, "")
    assert re.fullmatch(rf"playtest\.py:{MORE_LINE}:\d+: error: .*\n", result.stderr)
    assert message in result.stderr
    assert not race.output.exists()


def test_a_method_that_breaks_its_contract_is_an_error_where_it_is_defined(race):
    race.write("playtest.py", MODEL + "        pass\n    def order(self):\n        return [1, 3]\n")
    problem = f"playtest.py:{MORE_LINE + 1}:1: error: Race.order must give seats from 0 to 2, not 3"
    assert playtest(race).stderr.startswith(problem)


def test_the_first_fault_is_reported_with_the_options_that_replay_it(race):
    with_more(race, "1 / (self.far != [6, 6])")
    options = "--games", 400, "--players", 2, "--strategy", "slow", "--set", "goal=40"
    errors = {playtest(race, *options, "--jobs", jobs).stderr for jobs in (1, 2)}
    [(problem, hint)] = [error.split(" (to watch that game: ") for error in errors]
    replay = playtest(race, *shlex.split(hint.removesuffix(")\n")))
    assert (replay.exit_code, replay.stderr) == (1, problem + "\n")
    assert "ZeroDivisionError" in problem and replay.stdout.endswith("is at 6\n")


def test_a_value_that_breaks_the_model_is_located_too(race):
    result = playtest(race, "--set", "cards.hop.steps=far")
    assert [line.split(":")[0] for line in result.stderr.splitlines()] == ["playtest.py", "--set"]


def test_checks_run_when_asked(race):
    race.write(
        "playtest.py",
        MODEL + "        pass\n    def check(self):\n        assert max(self.far) < 20\n",
    )
    assert playtest(race).exit_code == 0
    assert "a check failed: max(self.far) < 20" in playtest(race, "--check").stderr


def test_a_model_may_be_split_and_leaves_nothing_behind(race):
    race.write("playtest_parts/__init__.py", "from .dice import LOADED")
    race.write("playtest_parts/dice.py", "LOADED = 6").write("random.py", "raise SystemExit")
    race.write(
        "playtest_more.py", "from playtest_parts import LOADED\ndef more(n): return LOADED / n"
    )
    before = tree(with_more(race, "import playtest_more; print(playtest_more.more(1))").path)
    assert data(race)["finished"] == 20
    assert tree(race.path) == before
    result = playtest(with_more(race, "import playtest_more; playtest_more.more(0)"))
    assert result.stderr.startswith("playtest_more.py:2:")


def as_a_package(game, code):
    """The race as playtest/, where each turn runs `code` in playtest/parts/dice.py."""
    (game.path / "playtest.py").unlink()
    game.write("playtest/__init__.py", "from .race import Race")
    game.write("playtest/race.py", f"from .parts import dice\n{MODEL}        dice.more(card)\n")
    return game.write("playtest/parts/dice.py", f"def more(card):\n    {code}\n")


def test_a_package_plays_as_one_file_does_and_leaves_nothing_behind(race):
    options = "--games", 40, "--jobs", 2
    expected = data(race, *options)
    before = tree(as_a_package(race, "import playtest_more").write("playtest_more.py", "").path)
    assert data(race, *options) == expected
    assert tree(race.path) == before


@pytest.mark.parametrize(
    ("code", "place", "message"),
    [
        ("card.step", "parts/dice.py:2", "did you mean 'steps'?"),
        ("if", "parts/dice.py:2", "this is not valid Python"),
        ("import race", "parts/dice.py:2", "`from .board import Board` reads board.py"),
        ("import os; os._exit(3)", "__init__.py:1", "the process that ran the model died"),
    ],
)
def test_a_fault_in_a_package_is_located_in_it(race, code, place, message):
    result = playtest(as_a_package(race, code))
    assert result.exit_code == 1
    assert result.stderr.startswith(f"playtest/{place}:") and message in result.stderr


def test_a_package_that_is_no_model(game):
    assert "has no model" in playtest(game.write("playtest/notes.py", "")).stderr
    result = playtest(game.write("playtest/__init__.py", ""))
    assert result.stderr.startswith("playtest/__init__.py:1:1: error: there is no model here")


def test_a_file_comes_before_a_folder_of_the_same_name(race):
    assert data(race.write("playtest/__init__.py", "raise SystemExit"))["finished"] == 20


def test_a_package_plays_what_was_printed_when_the_model_was_one_file(race):
    assert run("printed", race.path).exit_code == 0
    before = data(race)
    found = data(as_a_package(race, "pass"), "--since", "printed", "--set", "goal=40")
    assert found["old"] == before and found["rounds"]["mean"] > before["rounds"]["mean"]


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ("x = 1", "there is no model here"),
        ("from punchboard.playtest import Model\nclass A(Model): pass", "A must define turn"),
        (MODEL.replace('("fast", "slow")', '("fast")') + "        pass", "must be different names"),
        (MODEL + "        import os; os._exit(3)", "the process that ran the model died"),
    ],
)
def test_a_file_that_is_no_model(race, model, message):
    result = playtest(race.write("playtest.py", model))
    assert result.exit_code == 1
    assert result.stderr.startswith("playtest.py:1:1: error: ") and message in result.stderr


def test_a_game_with_no_model(game):
    result = playtest(game)
    assert result.exit_code == 1 and "has no model" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--players 5", "Test is for 2 to 3 players, not 5"),
        ("--strategy fest", "it has 'fast' and 'slow'"),
        ("--mode solo", "it has 'plain' and 'endless'"),
        ("--sweep gaol=1..3", "--sweep gaol: no value"),
        ("--sweep players=2..4", "not 4"),
        ("--sweep goal=1..3 --since printed", "neither"),
        ("--sweep goal=1..3 --sweep unused=1,2", "one thing at a time"),
        ("--games 0", "--games"),
        ("--since nowhere", "--since"),
    ],
)
def test_wrong_usage(race, arguments, message):
    result = playtest(race, *arguments.split())
    assert result.exit_code == 2 and message in result.stderr


def test_no_other_command_runs_a_model(game, tmp_path):
    game.write("playtest.py", f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    for command in (["check"], ["odds"], ["list"], ["build", "-o", game.output]):
        assert run(*command, game.path).exit_code == 0
    assert not (tmp_path / "ran").exists()
    playtest(game)
    assert (tmp_path / "ran").exists()


def test_a_new_game_can_be_played(tmp_path):
    run("new", tmp_path / "mine")
    result = run("playtest", tmp_path / "mine", "--games", 20, "-o", tmp_path)
    assert result.exit_code == 0 and "Fireball" in result.stdout
