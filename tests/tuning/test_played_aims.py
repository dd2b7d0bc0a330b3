import json
from random import Random

import pytest

import punchboard
from punchboard.expressions.scope import Scope
from punchboard.playtest.kit.record import Record
from punchboard.playtest.running.playing import PlaySetting
from punchboard.tuning.aims import Measurement, parse_aim
from punchboard.tuning.measuring import Gauge
from support import run
from toys import RACE, RACE_MODEL

SWEEP_GAMES = 200  # for each setting


@pytest.fixture
def race(tmp_path):
    return RACE.write(tmp_path / "race")


def test_it_finds_the_best_with_a_tenth_of_a_sweeps_games(race):
    good = RACE.good_settings(SWEEP_GAMES)
    assert len(good) < len(RACE.truth) / 10
    trials = [RACE.trial(race, SWEEP_GAMES, seed) for seed in range(10)]
    assert sum(first in good for first, _ in trials) >= 9
    held = [one for _, covered in trials for offer in covered for one in offer]
    assert sum(held) >= 0.85 * len(held)  # Offers share their seeds, so misses come in threes.


@pytest.mark.parametrize(
    ("aim", "truth"),
    [
        ("play.seats[0].share - play.seats[1].share = 0", 0.2),
        ("play.wins_by_seat[0] = 50", 0.6 * 96),
        ("play.rounds.mean = 3", 3.5),
        ("fair", 0.1),
    ],
)
def test_intervals_hold_the_truth_as_often_as_they_claim(aim, truth):
    scope, random, held = Scope({}, {}, {}), Random(0), 0
    gauge = Gauge(parse_aim(aim, scope), PlaySetting(2, ("a",), "", 99), 0, [])
    for _ in range(200):
        games = [(random.randint(1, 6), int(random.random() > 0.6)) for _ in range(96)]
        records = [Record(0, ("a", "a"), rounds=n, ending="End", winners=(w,)) for n, w in games]
        low, high = gauge.reading(scope, records).interval
        held += low <= truth <= high
    assert 180 <= held <= 198


def test_the_figures_are_a_playtests_and_the_cores_do_not_matter(race, tmp_path):
    words = ["tune", race, "--vary", "start=0..9", "--aim", "fair", "--aim", "play.rounds.mean = ..99", "--games", 1500, "--seed", 3, "--json"]  # fmt: skip
    found = json.loads(run(*words, "--jobs", 2).stdout)
    assert found == json.loads(run(*words, "--jobs", 1).stdout)
    best = found["settings"][0]
    assert best["set"]["start"] in (1, 2)
    again = run("playtest", race, "--set", f"start={best['set']['start']}", "--seed", 3, "--games", found["confirming_games"], "--json", "--jobs", 1, "-o", tmp_path)  # fmt: skip
    rounds = json.loads(again.stdout)["rounds"]
    assert (best["aims"][1]["value"], best["aims"][1]["interval"]) == (rounds["mean"], rounds["interval"])  # fmt: skip


def test_a_game_that_meets_its_aims_is_left_alone_and_a_slip_is_pointed_out(race):
    aims = ["play.rounds.mean = 10..20", "goal >= 30", "play.endings.Hone.share <= 0.1"]
    found = punchboard.tune(race, vary={"goal": "20..50:5", "start": "0..3"}, aim=aims, games=800, jobs=1).as_json()  # fmt: skip
    assert (found["met"], found["settings"][0]["changes"]) == (True, [])
    assert all(offer["set"]["goal"] >= 30 for offer in found["settings"])
    assert "did you mean 'Home'" in found["warnings"][0]


def test_a_models_fault_names_its_setting_and_an_exact_aim_runs_no_model(race):
    (race / "playtest.py").write_text(
        RACE_MODEL.replace("[0, self", "[0 // (self.goal - 41), self")
    )
    result = run(
        "tune", race, "--vary", "goal=39..43", "--aim", "fair", "--games", 200, "--jobs", 1
    )
    assert (result.exit_code, "--set goal=41" in result.stderr) == (1, True)
    (race / "playtest.py").write_text("raise SystemError")
    assert run("tune", race, "--vary", "goal=39..43", "--aim", "goal = 41").exit_code == 0


def test_a_small_budget_confirms_fewer_settings_and_says_what_would_settle_them(race):
    asked = {"vary": {"start": "0..9"}, "aim": "play.seats[0].share = 0.38..0.58", "jobs": 1}
    tuning = punchboard.tune(race, games=500, **asked)
    found, words = tuning.as_json(), str(tuning)
    assert found["confirming_games"] >= 80  # Split four ways, it would be 40.
    assert (found["met"], found["settings"][0]["verdict"]) == (False, "undecided")
    assert "No setting" not in words
    assert f"about {found['games_to_settle']:,} fresh games" in words
    advised = int(words.split("--games ")[1].split()[0])
    again = punchboard.tune(race, games=advised, **asked).as_json()
    assert again["confirming_games"] >= found["games_to_settle"]
    assert (again["met"], again["games_to_settle"]) == (True, None)


def test_a_missed_played_aim_claims_nothing_of_the_settings_that_dropped_out(race):
    aim = "play.rounds.mean = 1..2"
    words = str(punchboard.tune(race, vary={"start": "0..5"}, aim=aim, games=300, jobs=1))
    assert "What came closest in the search misses the aims" in words


@pytest.mark.parametrize(
    ("aim", "value", "interval", "verdict"),
    [
        ("fair", 0.159, (0, 0.33), "undecided"),
        ("fair", 0.001, (0, 0.17), "undecided"),
        ("fair", 0.005, (0, 0.019), "met"),
        ("fair", 0.1, (0.03, 0.17), "missed"),
        ("play.rounds.mean = 10", 13, (8, 18), "undecided"),
        ("play.rounds.mean = 10", 10.1, (9.8, 10.4), "met"),
        ("play.rounds.mean = 10", 11, (10.6, 11.4), "missed"),
        ("play.rounds.mean = 9..11", 10, (8, 12), "undecided"),
        ("play.rounds.mean = 9..11", 11.5, (10.5, 12.5), "undecided"),
        ("play.rounds.mean <= 11", 10, (9, 11), "met"),
    ],
)
def test_an_aim_that_the_games_cannot_judge_is_undecided(aim, value, interval, verdict):
    assert Measurement(parse_aim(aim, Scope({}, {}, {})), value, interval).verdict == verdict


@pytest.mark.parametrize(
    "aim", ["play.endings.Short.share", "play.counts.short.games / play.games"]
)
@pytest.mark.parametrize(("times", "wilson"), [(55, (0.0762, 0.1257)), (0, (0, 0.0068))])
def test_a_share_of_games_has_wilsons_interval_however_it_is_written(aim, times, wilson):
    scope = Scope({}, {}, {})
    gauge = Gauge(parse_aim(f"{aim} <= 10%", scope), PlaySetting(2, ("a",), "", 99), 0, [])
    short = Record(0, ("a", "a"), ending="Short", counts={"short": 2})
    records = [short] * times + [Record(0, ("a", "a"), ending="End")] * (560 - times)
    Random(0).shuffle(records)
    assert gauge.reading(scope, records).interval == pytest.approx(wilson, abs=1e-4)
