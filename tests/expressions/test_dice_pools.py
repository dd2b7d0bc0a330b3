from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


def chances(distribution):
    return {n: Fraction(ways, distribution.total) for n, ways in distribution.weights.items()}


def oracle(count, faces, keep=None, explode=0, reroll=(), hits=None):
    die = icepool.Die(faces).reroll(list(reroll), depth=1).explode(depth=explode)
    pool = die.pool(count)
    if keep:
        pool = pool.highest(keep) if keep > 0 else pool.lowest(-keep)
    total = pool.sum() if hits is None else pool.keep_outcomes(lambda face: face >= hits).size()
    return {n: Fraction(ways, total.denominator()) for n, ways in total.items() if ways}


@st.composite
def pools(draw):
    # icepool cannot reroll every face of a die, or explode one whose faces are all alike.
    faces = draw(st.lists(st.integers(-2, 8), max_size=6).filter(lambda f: len(set(f)) > 2))
    optional = {
        "keep": st.integers(-6, 6).filter(bool),
        "explode": st.integers(0, 2),
        "reroll": st.lists(st.sampled_from(faces), max_size=2),
        "hits": st.integers(-1, 10),
    }
    return draw(st.integers(1, 5)), faces, draw(st.fixed_dictionaries({}, optional=optional))


@settings(max_examples=120)
@given(pools())
def test_every_mix_of_options_agrees_with_icepool(ask, pool):
    count, faces, options = pool
    written = "".join(f", {key}={value}" for key, value in options.items())
    assert chances(ask(f"dice({count}, {faces}{written})")) == oracle(count, faces, **options)


def test_a_large_pool_agrees_with_icepool(ask):
    rolled = ask("dice(20, 10, keep=5, explode=2, reroll=[1])")
    assert chances(rolled) == oracle(20, range(1, 11), keep=5, explode=2, reroll=[1])


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("dice(4, 6, keep=3).mean", Fraction(15869, 1296)),
        ("dice(2, 20, keep=-1).at_least(11)", Fraction(1, 4)),
        ("dice(1, 6, explode=2).exactly(18)", Fraction(1, 216)),
        ("dice(1, 6, reroll=1).exactly(1)", Fraction(1, 36)),
        ('dice(6, hits="5+").mean', 2),
        ("dice(2, [0.5, 1.5], keep=1).mean", Fraction(5, 4)),
        ('dice(1, ["hit", "miss"], reroll="miss").exactly("hit")', Fraction(3, 4)),
        ("dice(0, keep=2).max", 0),
        ("dice(1, [2], explode=2, reroll=2).mean", 6),
    ],
)
def test_known_values(ask, source, value):
    assert ask(source) == value


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("dice(4, keep=0)", "keeps no dice"),
        ("dice(4, explode=yes)", "as in explode=2"),
        ("dice(4, explode=-1)", "cannot explode"),
        ("dice(4, reroll=[7])", "no such face"),
        ("dice(-4, keep=1)", "cannot roll"),
        ("dice(4, kep=1)", "did you mean 'keep'"),
        ('dice(2, ["a", "b"], keep=1)', "not a number"),
        ("dice(4, explode=10**9)", "too large"),
        ("dice(10**9, keep=10**8)", "too large"),
        ("dice(300, 100, keep=200)", "too large"),
    ],
)
def test_refusals(ask, source, message):
    assert message in ask.fault(source)
