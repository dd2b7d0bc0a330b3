"""Boards, against walks that are tried one by one."""

import json
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.model.problems import Fault

IDS = "abcde"
boards = st.fixed_dictionaries({id_: st.sets(st.sampled_from(IDS), max_size=2) for id_ in IDS})
rolls = st.lists(st.integers(1, 4), min_size=1, max_size=3)
BOARD = "spaces.links('next')"


def about(asking, onward, tolls=None):
    tolls = tolls or dict.fromkeys(onward, 1)
    rows = [{"id": id_, "next": sorted(onward[id_]), "toll": tolls[id_]} for id_ in IDS]
    return asking(f"tables: {{spaces: {json.dumps(rows)}}}")


def walks(onward, start, length, may_turn_back=False):
    found = [[None, start]]
    for _ in range(length):
        found = [[*w, to] for w in found for to in onward[w[-1]] if may_turn_back or to != w[-2]]
    return [walk[1:] for walk in found]


def ends(onward, start, roll):
    return {walk[-1] for length in roll for walk in walks(onward, start, length)}


def one_move(onward, start, roll):
    chances = dict.fromkeys(IDS, Fraction(0))
    for length in roll:
        landings = ends(onward, start, [length]) or {start}
        for end in landings:
            chances[end] += Fraction(1, len(roll) * len(landings))
    return chances


def closure(moves, start):
    found = {start}
    for _ in IDS:
        found |= {to for at in found for to in IDS if moves[at][to]}
    return found


@settings(max_examples=60)
@given(boards, st.fixed_dictionaries(dict.fromkeys(IDS, st.integers(0, 5))))
def test_reach_and_distance(asking, onward, tolls):
    ask = about(asking, onward, tolls)
    every = [walk for length in range(len(IDS)) for walk in walks(onward, "a", length, True)]
    reached = {walk[-1] for walk in every}
    assert ask(f"{BOARD}.reachable('a')") == sorted(reached)
    assert ask(f"{BOARD}.unreachable('a')") == sorted(set(IDS) - reached)
    for goal in reached:
        ways = [walk[1:] for walk in every if walk[-1] == goal]
        assert ask(f"{BOARD}.distance('a', '{goal}')") == min(map(len, ways))
        cheapest = min(sum(map(tolls.get, way)) for way in ways)
        assert ask(f"{BOARD}.distance('a', '{goal}', cost=toll)") == cheapest
    for goal in set(IDS) - reached:
        assert "there is no way from 'a'" in ask.fault(f"{BOARD}.distance('a', '{goal}')")


@settings(max_examples=60)
@given(boards, rolls)
def test_exact_landings(asking, onward, roll):
    ask, landed = about(asking, onward), ends(onward, "a", roll)
    assert ask(f"{BOARD}.landings('a', {roll})") == sorted(landed)
    for _ in IDS:
        landed |= {end for start in landed for end in ends(onward, start, roll)}
    assert ask(f"{BOARD}.landable('a', {roll})") == sorted(landed)


@given(boards, rolls)
def test_long_run_shares_are_what_one_more_move_leaves_unchanged(asking, onward, roll):
    moves = {id_: one_move(onward, id_, roll) for id_ in IDS}
    ask, source = about(asking, onward), f"{BOARD}.shares({roll}).chances"
    always_in_reach = set.intersection(*(closure(moves, id_) for id_ in closure(moves, "a")))
    if not always_in_reach:
        assert "no one set of shares" in ask.fault(source)
        return
    shares = ask(source)
    assert set(shares) == always_in_reach
    assert shares == {to: sum(shares[at] * moves[at][to] for at in shares) for to in shares}


@given(boards, rolls)
def test_mean_moves_is_one_more_than_the_mean_after_a_move(asking, onward, roll):
    ask, moves = about(asking, onward), {id_: one_move(onward, id_, roll) for id_ in IDS}
    means = {}
    for start in IDS:
        try:
            means[start] = ask(f"{BOARD}.mean_moves('{start}', 'e', {roll})")
        except Fault as fault:
            assert "can never land on the goal" in fault.message
    before_goal = {at: {**moves[at], "e": 0} for at in IDS}
    arrives = {at for at in IDS if any(moves[s]["e"] for s in closure(before_goal, at))}
    assert set(means) == {at for at in IDS if closure(before_goal, at) <= arrives}
    for start, mean in means.items():
        assert mean == 1 + sum(p * means[to] for to, p in before_goal[start].items() if p)


@pytest.fixture(scope="module")
def town(asking):
    return asking(
        """
values:
  maze: |
    S.#
    #..
    ..G
  corridor: [R C C w, w C C w, w C C w, w C C R]
tables:
  ring:
    - {id: home, kind: safe}
    - {id: shop, kind: safe, door: hall}
    - {id: police, kind: risky, goto: jail}
    - {id: jail, kind: risky, slip: hoem}
  bank: [{id: hall}, {id: vault}]
  twin: [{id: home}]
"""
    )


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("ring.track().neighbours('jail')", "home"),
        ("ring.track(loop=no).neighbours('jail')", ""),
        ("ring.track(both_ways=yes).landings('home', 1)", "shop, jail"),
        ("ring.track(both_ways=yes).landable('home', 2)", "home, police"),
        ("ring.track().distance(ring.home, ring.where(kind='risky'))", "2"),
        ("(ring.track() + bank.track() + ring.links('door')).distance('jail', 'vault')", "4"),
        ("(ring.links('door', both_ways=yes) + bank.track()).neighbours('hall')", "shop, vault"),
        ("ring.track().shares(dice(2)).exactly('shop')", "0.25"),
        ("ring.track().shares(dice(1, 4), jump='goto')", "home: 0.25, shop: 0.25, jail: 0.5"),
        ("ring.track().shares(dice(1, 4), by=kind)", "safe: 0.5, risky: 0.5"),
        ("ring.track().mean_moves('home', 'home', dice(1))", "4"),
        ("ring.grid(columns=2).neighbours([0, 1])", "home, jail"),
        ("ring.without(id='shop').grid(columns=2).distance('home', 'jail')", "2"),
        ("cells(maze).tally('symbol')", "S: 1, .: 5, #: 2, G: 1"),
        ("cells(maze).where(corner).column('symbol')", "S, #, ., G"),
        ("cells(maze).where(edge).total ~ cells(maze).where(centre).total", "81"),
        ("cells(corridor).where(centre).total", "4"),
        ("cells(maze).without(symbol='#').grid().distance([0, 0], [0, 2])", "4"),
        ("cells(maze).grid(diagonal=yes).distance([0, 0], [2, 2])", "2"),
        ("cells(maze).grid().distance([0, 0], [0, 2], cost=9 if symbol == '#' else 1)", "4"),
        ("edges(maze)", "S.#, #.G, G.., .#S"),
        ("edges(corridor, 'C')", "-oo-, -oo-"),
        ("edges(['010', '000', '011'], 1)", "-o-, --o, oo-"),
        ("edges(['door wall', 'wall wall'], 'door')", "o-, -o"),
        ("all_join(edges(corridor, 'C'))", "yes"),
        ("all_join(['-oo-', 'oo--'])", "no"),
        ("all_join(['oo--'])", "no"),
        ("unmatched(['-oo-', 'o---', '---o', 'oo--'])", "oo--"),
    ],
)
def test_tracks_grids_and_plans(town, source, printed):
    assert town.shown(source) == printed


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("ring.track().reachable('hom')", "the board has no space 'hom'; did you mean 'home'?"),
        ("ring.links('slip').reachable('home')", "'jail' leads to 'hoem', which is not a space"),
        ("ring.track() + twin.track()", "has the id 'home' too"),
        ("ring.track().landings('home', -1)", "a move cannot be -1 steps long"),
        ("ring.track().landings('home', 10 ** 9)", "too large a question"),
        ("ring.grid()", "ring has no field 'x'"),
        ("ring.grid(columns=2, hex='pointed')", "did you mean 'pointy'?"),
        ("ring.grid(columns=2, hex='flat', diagonal=yes)", "hexagons have no diagonals"),
        ("cells(maze).grid().neighbours([3, 0])", "no space at [3, 0]"),
        ("cells(['ab', 'c'])", "line 2 of the plan has 1 square, but the first has 2"),
        ("cells([range(30)] * 30).grid().shares(1)", "too large a question"),
    ],
)
def test_slips(town, source, message):
    assert message in town.fault(source)


def test_a_long_track_with_two_dice(asking):
    rows = [{"id": f"s{n}", "goto": "s10" if n == 30 else ""} for n in range(100)]
    shares = asking(f"tables: {{ring: {json.dumps(rows)}}}")(
        "ring.track().shares(dice(2), jump='goto')"
    )
    assert max(shares.weights, key=shares.weights.get) == "s10"
    assert "s30" not in shares.weights
