from collections import Counter
from fractions import Fraction
from itertools import product
from statistics import median_low

import pytest
from hypothesis import given
from hypothesis import strategies as st

faces = st.lists(st.integers(-6, 12).map(lambda n: Fraction(n, 2)), min_size=1, max_size=5)


def written(numbers):
    return str([float(number) for number in numbers])


def chances(distribution):
    return {n: Fraction(w, distribution.total) for n, w in distribution.weights.items()}


def shares(outcomes):
    return {n: Fraction(count, len(outcomes)) for n, count in Counter(outcomes).items()}


@given(st.integers(0, 4), faces, st.integers(-3, 12))
def test_sums_against_every_roll(ask, count, faces, target):
    sums = [sum(roll) for roll in product(faces, repeat=count)]
    rolled = ask(f"dice({count}, {written(faces)})")
    assert chances(rolled) == shares(sums)
    assert rolled.mean == Fraction(sum(sums), len(sums))
    assert (rolled.min, rolled.median, rolled.max) == (min(sums), median_low(sums), max(sums))
    for name, counts in {
        "at_least": lambda n: n >= target,
        "at_most": lambda n: n <= target,
        "above": lambda n: n > target,
        "below": lambda n: n < target,
        "exactly": lambda n: n == target,
    }.items():
        assert getattr(rolled, name)(target) == Fraction(sum(map(counts, sums)), len(sums))


@given(faces, faces)
def test_rolls_combine_independently(ask, first, second):
    a, b = (f"dice(1, {written(die)})" for die in (first, second))
    rolls = list(product(first, second, first))
    assert chances(ask(f"max({a}, 2 * {b}) - {a}")) == shares(
        [max(x, 2 * y) - z for x, y, z in rolls]
    )


@given(st.lists(st.integers(0, 4), min_size=1, max_size=4).filter(any), st.integers(0, 6))
def test_mean_rolls_to_a_total(ask, faces, total):
    gains = [face for face in faces if face]

    def useful_rolls(roll):
        return next(n for n in range(total + 1) if sum(roll[:n]) >= total)

    rolls = list(product(gains, repeat=total))
    useful = Fraction(sum(map(useful_rolls, rolls)), len(rolls))
    assert ask(f"dice(1, {faces}).mean_rolls_to({total})") == useful * len(faces) / len(gains)


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("dice(2).at_least(7)", Fraction(7, 12)),
        ("dice(1).at_least('3+')", Fraction(2, 3)),
        ("dice(1, 20).exactly([1, 20])", Fraction(1, 10)),
        ("dice(1, ['hit', 'hit', 'miss']).exactly('hit')", Fraction(2, 3)),
        ("(-dice(1)).max", -1),
        ("dice(100).mean", 350),
        ("dice(3, [0, 10 ** 9, 1]).max", 3 * 10**9),
        ("dice(2) ~ ''", "2 to 12, mean 7"),
    ],
)
def test_known_values(ask, source, value):
    assert ask(source) == value


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("dice(10000)", "too large a question"),
        ("dice(10 ** 400, 1)", "too large a question"),
        ("dice(2, 900000)", "too large a question"),
        ("dice(1, 5000) * dice(1, 5000)", "too large a question"),
        ("dice(1).mean_rolls_to(10 ** 9)", "too large a question"),
        ("payable(10 ** 30, [1])", "too large a question"),
        ("dice(-1)", "cannot roll -1 times"),
        ("dice(1, 0)", "a die cannot have 0 sides"),
        ("dice(1, [])", "a die cannot have 0 sides"),
        ("dice(1, [0]).mean_rolls_to(1)", "sometimes above"),
        ("payable(5, [0])", "a note must be worth more than 0"),
    ],
)
def test_refusals(ask, source, message):
    assert message in ask.fault(source)


@given(st.dictionaries(st.integers(1, 12), st.integers(0, 5), max_size=3))
def test_payable_against_every_handful(ask, notes):
    def sums(most):
        handfuls = product(*(range(most(value) + 1) for value in notes))
        return {sum(map(int.__mul__, notes, handful)) for handful in handfuls}

    def paid(supply):
        loop = "{% for n in range(25) if payable(n, " + str(supply) + " ) %}{{ n }} {% endfor %}"
        return set(map(int, ask.text(loop).split()))

    assert paid(notes) == sums(notes.get) & set(range(25))
    assert paid(list(notes)) == sums(lambda value: 24 // value) & set(range(25))


def test_payable_takes_coins_and_lists_of_amounts(ask):
    assert ask("payable([0.35, 1.10, ''], [0.25, 0.1])")
    assert not ask("payable([0.35, 0.15], [0.25, 0.1])")
    assert not ask("payable(-10, [10])")
    assert ask("payable(20, cards.tally('cost'))")
    assert not ask("payable(21, cards.tally('cost'))")
