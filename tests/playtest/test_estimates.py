from random import Random

import pytest

from punchboard.playtest.estimates import Series, beyond_noise, difference
from punchboard.playtest.figures import Figures
from punchboard.playtest.kit.record import Record


def series(values, is_share=True, chances=1):
    return Series(dict(enumerate(values)), [chances] * len(values), is_share)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_a_share_has_wilsons_interval(wins, games, interval):
    estimate = series([1] * wins + [0] * (games - wins)).estimate
    assert estimate[1:] == pytest.approx(interval, abs=1e-4)


def test_a_mean_has_students_interval():
    # The standard error of 1 to 10 is 0.9574, and t for 9 degrees of freedom is 2.262.
    estimate = series(range(1, 11), is_share=False).estimate
    assert estimate == pytest.approx((5.5, 5.5 - 2.166, 5.5 + 2.166), abs=0.01)


def test_seats_that_win_together_count_as_one_game():
    assert series([4, 0] * 50, chances=4).estimate == pytest.approx(series([1, 0] * 50).estimate)


def test_shared_luck_cancels_out():
    random = Random(1)
    old = [random.gauss(50, 20) for _ in range(200)]
    new = [value + 1 + random.gauss(0, 1) for value in old]
    assert difference(series(old, False), series(new, False)).p < 1e-9
    random.shuffle(new)
    assert difference(series(old, False), series(new, False)).p > 0.05


def test_two_games_prove_nothing():
    assert difference(series([0, 0]), series([1, 1])).p == 0.5


@pytest.mark.parametrize("games", [5, 100])
def test_noise_is_seldom_called_a_difference_however_many_figures_there_are(games):
    random = Random(2)

    def noise():
        return series([random.gauss(0, 1) for _ in range(games)], False)

    alarms = sum(
        any(beyond_noise([difference(noise(), noise()).p for _ in range(10)])) for _ in range(200)
    )
    assert alarms <= 18  # 10 are expected


def test_holms_method_stops_at_the_first_that_fails():
    assert beyond_noise([0.04, 0.001, 0.03, 0.012]) == [False, True, False, True]


def test_figures_of_known_games():
    jab, axe, unused = ("cards", "jab"), ("cards", "axe"), ("cards", "unused")
    seats = {"strategies": ("a", "b", "a"), "teams": ("hero", "hero", "monster")}
    records = [
        Record(0, **seats, rounds=2, ending="out", winners=(0, 1), drawn={jab: 3}, held=(jab,)),
        Record(1, **seats, rounds=3, ending="dead", winners=(2,), measures={"m": [1, 2, 9]}),
        Record(2, **seats, rounds=4, ending="out", winners=(0, 1), used={axe: 2}, counts={"c": 6}),
        Record(3, **seats, rounds=11, labels={"l": ["x", "y", "y"]}),
    ]
    figures = Figures(records, [jab, axe, unused, ("board", "board")])

    def values(found):
        return {name: series.value for name, series in found.items()}

    assert (figures.unfinished, figures.rounds.mean.value, figures.rounds.median) == ([3], 5, 3.5)
    assert [seat.total for seat in figures.seats] == [2, 2, 1]
    assert values(figures.teams) == {"hero": 0.5, "monster": 0.25}
    assert values(figures.strategies) == {"a": 3 / 8, "b": 0.5}
    assert values(figures.endings) == {"out": 0.5, "dead": 0.25}
    assert values(figures.labels["l"]) == {"y": 2 / 3, "x": 1 / 3}
    assert (figures.measures["m"].mean.value, figures.measures["m"].median) == (4, 2)
    assert [series.value for series in figures.counts["c"]] == [1.5, 0.25]
    cards = {key: [series.value for series in card] for key, card in figures.cards.items()}
    assert cards == {jab: [0.75, 0, 1 / 3], axe: [0, 0.5, 0], unused: [0, 0, 0]}
