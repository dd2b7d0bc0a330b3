"""Bright Night's model against its rule book. Squares are (column, row)."""

from collections import Counter

import pytest

from models import Bench, record_of, script_rolls, take_turn
from punchboard.expressions.language import Language
from punchboard.expressions.scope import Scope
from punchboard.playtest.kit.match import GameOver

FAR_STAR = (6, 11)


@pytest.fixture(scope="module")
def bench():
    return Bench("bright-night")


class Table:
    """A game with its pieces put where a test wants them."""

    def __init__(self, bench, mode, pawns, stars=(FAR_STAR,), brightness=None, trails=()):
        self.model = bench.set_up(players=len(pawns), mode=mode, strategy="sensible")
        self.night = night = self.model.night
        self.record = record_of(self.model)
        night.pawns = dict(enumerate(self.squares(pawns)))
        night.stars = self.squares(stars)
        night.taken[-1] = 9 - len(stars)
        night.brightness = list(brightness or night.brightness)
        night.trails = set(self.squares(trails))
        night.supply = 140 - sum(night.brightness) - len(trails)

    def squares(self, spots):
        return [self.night.sky.square(*spot) for spot in spots]

    def move(self, seat, roll, *route):
        """Gives how the game ended, if it did."""
        try:
            self.model.move(seat, roll, self.squares(route))
        except GameOver:
            assert self.record.ending
        self.model.check()
        return self.record.ending


@pytest.fixture
def together(bench):
    return lambda *pawns, **more: Table(bench, "cooperative", pawns, **more)


@pytest.fixture
def rivals(bench):
    return lambda *pawns, **more: Table(bench, "competitive", pawns, **more)


# Setting up


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_starts_in_a_corner_with_15_and_no_star_is_in_one(bench, players):
    firsts = set()
    for seed in range(25):
        night = bench.set_up(seed, players=players).night
        assert night.brightness == [15] * players
        assert night.supply == 140 - 15 * players
        assert len(set(night.starts) & {0, 11, 132, 143}) == players
        assert len(set(night.stars) - {0, 11, 132, 143}) == 9
        if players == 2:
            assert sum(night.starts) == 143  # opposite
        firsts.add(night.starts[0])
    assert len(firsts) == 4


def test_two_rolls_choose_a_patch_of_four(bench):
    sky = bench.set_up().night.sky
    assert [sky.spot(square) for square in sky.patch(2, 6, 6)] == [
        (2, 10),
        (3, 10),
        (2, 11),
        (3, 11),
    ]


def test_only_rivals_slide_stars_and_the_later_slide_more(bench):
    pictured = [tuple(spot) for spot in bench.content.values.first_stars]
    night = bench.set_up(mode="cooperative-pictured").night
    assert [night.sky.spot(star) for star in night.stars] == pictured
    log = bench.set_up(mode="competitive-pictured").match._lines
    slides = Counter(int(line.split()[1]) for line in log if "slides" in line)
    assert [slides[seat] for seat in (1, 2, 3, 4)] == list(bench.content.values.slides)
    log = bench.set_up(players=2).match._lines
    assert sum("seat 2 slides" in line for line in log) == bench.content.values.slides_for_two


def test_a_star_slides_one_step_and_never_into_a_corner_or_a_star(rivals):
    night = rivals((0, 0), (11, 11), stars=[(1, 0), (2, 0)]).night
    slides = {tuple(map(night.sky.spot, slide)) for slide in night.slides()}
    assert slides == {((1, 0), (1, 1)), ((2, 0), (3, 0)), ((2, 0), (2, 1))}


# A turn


@pytest.mark.parametrize(
    ("roll", "route", "why"),
    [
        (1, [(0, 1), (0, 2)], "at most the roll"),
        (3, [(1, 1)], "to a neighbour"),
        (3, [(1, 0)], "another pawn"),
        (3, [(1, 0), (2, 0)], "another pawn"),
    ],
)
def test_an_illegal_move_is_refused(together, roll, route, why):
    with pytest.raises(AssertionError, match=why):
        together((0, 0), (1, 0)).move(0, roll, *route)


def test_a_star_that_is_passed_over_stays(together):
    table = together((0, 0), (11, 11), stars=[(1, 0)])
    table.move(0, 2, (1, 0), (2, 0))
    assert (table.night.stars, table.night.brightness[0]) == ([1], 11)


def test_a_pawn_that_is_shut_in_misses_its_turn(rivals):
    table = rivals((0, 0), (1, 0), (0, 1))
    script_rolls(table.model, 6)
    assert take_turn(table.model, 0).counts == {"Turns missed": 1}
    assert (table.night.pawns[0], table.night.brightness[0]) == (0, 15)


@pytest.mark.parametrize("held", [1, 2, 5, 15])
@pytest.mark.parametrize("mode", ["cooperative", "competitive"])
def test_players_are_offered_every_legal_move_and_no_other(bench, mode, held):
    trails = [(1, 2), (1, 3)] if mode == "competitive" else []

    def fresh():
        return Table(bench, mode, [(1, 1), (2, 1)], brightness=[held, 15], trails=trails).night

    night, legal = fresh(), set()
    trodden, walks = set(night.trails), [[13]]
    for walk in walks:
        if len(walk) <= 4:
            walks += [[*walk, square] for square in night.sky.neighbours[walk[-1]]]
        night.pawns[0], night.brightness[0], night.trails = 13, held, set(trodden)
        try:
            night.walk(0, walk[1:], 4)
        except AssertionError:
            continue
        legal.add((walk[-1], held - night.brightness[0]))

    night = fresh()
    routes = bench.modules["playtest.routes"].Routes(night, 0, 4)
    offered = {
        (end, n) for end, totals in routes.ends.items() for n in range(20) if totals >> n & 1
    }
    assert {end for end, _ in offered} == {end for end, _ in legal}
    if mode == "cooperative":
        assert {(end, min(cost, held)) for end, cost in offered} == legal
    else:  # rivals only ever take the cheapest
        assert dict(sorted(offered, reverse=True)) == dict(sorted(legal, reverse=True))
    for end, cost in offered:
        night.pawns[0], night.brightness[0], night.trails = 13, held, set(trodden)
        night.walk(0, routes.to(end, cost), 4)
        assert night.pawns[0] == end


# Co-operative play


def test_the_rule_books_co_operative_example(together):
    table = together((0, 0), (1, 0), stars=[(2, 1), FAR_STAR])
    table.move(0, 4, (0, 1), (1, 1), (2, 1))
    assert table.night.brightness[0] == 15 - (2 + 1 + 3) + 7 + 4
    assert table.night.supply == 110 + 6 - 11


def test_a_square_that_takes_everything_stops_you_and_puts_your_light_out(together):
    table = together((1, 1), (11, 11), brightness=[2, 15])
    assert table.move(0, 5, (2, 1)) is None
    assert list(table.model.order()) == [1]
    with pytest.raises(AssertionError, match="stops you"):
        together((1, 1), (11, 11), brightness=[2, 15]).move(0, 5, (2, 1), (3, 1))


def test_a_last_piece_that_reaches_a_star_keeps_the_light_on(together):
    table = together((1, 1), (11, 11), brightness=[1, 15], stars=[(2, 1)])
    table.move(0, 3, (2, 1))
    assert (table.night.brightness[0], table.night.turns_left) == (10, None)


def test_all_win_if_each_of_the_others_goes_out_within_two_turns(together):
    table = together((0, 0), (11, 11), (0, 11), brightness=[1, 4, 4], stars=[])
    assert table.move(0, 1, (1, 0)) is None
    assert table.move(1, 1, (10, 11)) is None
    assert table.move(2, 1, (1, 11)) is None
    assert table.move(1, 1, (11, 11)) is None
    assert table.move(2, 1, (0, 11)).startswith("Won")
    assert table.record.winners == (0, 1, 2)


def test_all_lose_if_a_light_outlasts_its_two_turns_of_which_a_missed_one_counts(together):
    table = together((0, 0), (11, 11), brightness=[1, 3], stars=[])
    table.move(0, 1, (1, 0))
    assert table.move(1, 1) is None
    assert table.move(1, 1, (11, 10)) == "Lost: a light still shone"
    assert table.record.winners == ()


def test_all_lose_if_the_lights_go_out_with_a_star_left(together):
    table = together((0, 0), (11, 11), brightness=[1, 1])
    table.move(0, 1, (1, 0))
    assert table.move(1, 1, (10, 11)) == "Lost: stars were left"


# Competitive play


def test_the_rule_books_competitive_example(rivals):
    trails = [(1, 2), (1, 1), (2, 1), (3, 1), (3, 0)]
    table = rivals((0, 0), (3, 0), stars=[(4, 1), FAR_STAR], trails=trails)
    table.move(0, 6, (1, 0), (1, 1), (2, 1), (3, 1), (4, 1))
    assert table.night.brightness[0] == 15 - 2 + 13
    assert table.night.trails == set(table.squares([*trails, (1, 0), (4, 1)]))


def test_with_no_brightness_you_can_step_only_onto_trails(rivals):
    table = rivals((0, 0), (11, 11), brightness=[0, 15], trails=[(1, 0)])
    assert table.move(0, 2, (1, 0)) is None
    with pytest.raises(AssertionError, match="must be paid"):
        table.move(0, 2, (2, 0))


@pytest.mark.parametrize(
    ("theirs", "taken", "winners"),
    [(21, [0, 8, 0], (0,)), (23, [8, 0, 0], (1,)), (22, [3, 5, 0], (1,)), (22, [3, 4, 1], (0, 1))],
)
def test_the_last_star_pays_and_then_brightness_and_stars_decide(rivals, theirs, taken, winners):
    table = rivals((0, 0), (11, 11), (0, 11), brightness=[15, theirs, 1], stars=[(1, 0)])
    table.night.taken = list(taken)
    assert table.move(0, 1, (1, 0)) == "The last star was taken"
    assert table.record.winners == winners


def test_the_game_ends_early_when_nobody_can_pay_their_way(rivals):
    stranded = {"brightness": [3, 0], "stars": [(6, 0)]}
    assert rivals((0, 0), (11, 11), **stranded).move(0, 1, (1, 0)) == "Nobody could pay their way"
    trails = [(2, 0), (3, 0), (4, 0)]
    assert rivals((0, 0), (11, 11), **stranded, trails=trails).move(0, 1, (1, 0)) is None
    table = rivals((0, 0), (11, 11), brightness=[1, 0], stars=[(2, 0)], trails=[(2, 0)])
    assert table.move(0, 1, (1, 0)) == "Nobody could pay their way"
    assert table.record.winners == (1,)  # by stars


@pytest.mark.parametrize(
    ("held", "after"),
    [
        ([15, 40, 30], [22, 40, 30]),  # the supply has enough
        ([15, 70, 52], [22, 65, 52]),  # it has 3, and the brightest gives the other 5
        ([15, 63, 61], [22, 58, 59]),  # or the two brightest, as they draw level
        ([135, 4, 1], [137, 1, 1]),  # but nobody gives their last
    ],
)
def test_the_brightest_rival_makes_up_an_empty_supply(rivals, held, after):
    table = rivals((0, 0), (11, 11), (0, 11), brightness=held, stars=[(1, 0), FAR_STAR])
    table.move(0, 1, (1, 0))
    assert sorted(table.night.brightness) == sorted(after)


def test_a_win_that_the_empty_supply_decided_is_counted(rivals):
    table = rivals((0, 0), (11, 11), brightness=[65, 75], stars=[(1, 0)])
    table.move(0, 1, (1, 0))
    assert (table.night.brightness, table.record.winners) == ([72, 67], (0,))
    assert table.record.counts["The empty supply changed who won"] == 1


# Whole games


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("mode", ["cooperative", "competitive", "competitive-pictured"])
def test_no_piece_appears_or_vanishes_and_games_end(bench, mode, players):
    for strategy in (None, "sensible", "fallible", "random"):
        records = bench.play(8, mode=mode, players=players, strategy=strategy)
        assert all(record.ending for record in records)


def test_the_check_notices_a_lost_piece(bench):
    model = bench.set_up()
    model.night.supply -= 1
    with pytest.raises(AssertionError):
        model.check()


def test_every_number_comes_from_the_content():
    changes = {"starting_brightness": 20, "star_bonus": 1, "trail_cost": 2, "least_move": 2}
    bench = Bench("bright-night", set={**changes, "kinds.dim.cost": 5, "last_turns": 3})
    for mode, left in (("cooperative", 20 - 10 + 4), ("competitive", 20 - 4 + 4)):
        table = Table(bench, mode, [(0, 0), (11, 11)], stars=[(2, 0), FAR_STAR])
        table.move(0, 3, (1, 0), (2, 0))
        assert table.night.brightness[0] == left
        assert len(bench.play(10, mode=mode)) == 10


def test_sensible_players_beat_random_ones_and_can_win_together_but_not_always(bench):
    games = bench.play(300, logging=False, players=2)
    mixed = [record for record in games if "fallible" not in record.strategies]
    assert len(mixed) == 100
    assert sum(r.strategies[r.winners[0]] == "sensible" for r in mixed) > 65  # luck alone: 50 ± 10
    records = bench.play(100, logging=False, players=2, mode="cooperative", strategy="sensible")
    assert 50 < sum(bool(record.winners) for record in records) < 100


def test_fallible_players_win_together_less_often_the_more_they_err():
    def wins(error):
        bench = Bench("bright-night", set={"misjudge": error, "slip_chance": error})
        records = bench.play(60, logging=False, mode="cooperative", strategy="fallible")
        return sum(bool(record.winners) for record in records)

    assert wins(0) > wins(0.6) + 10


def test_rolls_agree_with_the_exact_odds(bench):
    records = bench.play(150, logging=False, strategy="random")
    rolls = Counter(roll for record in records for roll in record.measures["Roll"])
    exact = Language().expression("dice(1, die_faces)").evaluate(Scope.of(bench.game)).chances
    assert sorted(map(str, rolls)) == list(exact)
    expected = {int(face): chance * rolls.total() for face, chance in exact.items()}
    # Chi-squared with five degrees of freedom passes 20.5 one time in a thousand.
    assert sum((rolls[face] - n) ** 2 / n for face, n in expected.items()) < 20.5
