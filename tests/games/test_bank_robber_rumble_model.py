from collections import Counter
from math import sqrt
from statistics import fmean, stdev

import pytest

from models import Bench, record_of, script_rolls, take_turn
from punchboard.model.problems import Problems
from punchboard.rules.context import Context
from punchboard.rules.figures import work_out_figures

GAME = "bank-robber-rumble"
DRILL = ["power-pack", "drill-motor", "diamond-bit"]
TEN_ITEMS = ["left-glove"] * 4 + ["flashlight"] * 4 + ["right-glove"] * 2


@pytest.fixture(scope="module")
def bench():
    return Bench(GAME)


class Scene:
    """A game of sensible players, for a test to arrange. A number is a place on the outer track."""

    def __init__(self, bench, seed=0, players=3):
        self.model = bench.set_up(seed, players=players, strategy="sensible")
        self.table, self.content = self.model.table, bench.content
        self.me, self.rival, *self.others = self.table.crooks
        self.player = self.model.players[0]
        self.outer = list(self.content["spaces"].where(track="outer"))

    def space(self, place):
        return self.outer[place] if isinstance(place, int) else self.content["spaces"][place]

    def first(self, **fields):
        return next(iter(self.content["spaces"].where(**fields)))

    def take(self, id_):
        card = self.content["score"][id_]
        if card not in self.table.score.cards:
            self.table.shop.remove(card)
            self.table.shop.append(self.table.score.cards.pop())
        else:
            self.table.score.cards.remove(card)
        return card

    def put(self, crook, place=None, carried=(), stash=(), rank=0):
        crook.space = crook.space if place is None else self.space(place)
        crook.carried += map(self.take, carried)
        crook.stash += map(self.take, stash)
        crook.rank = rank

    def stock_shop(self, *ids):
        self.table.score.cards += self.table.shop
        self.table.shop.clear()
        self.table.shop += map(self.take, ids)

    def give_vouchers(self, crook, amount):
        crook.vouchers += amount
        self.table.till -= amount

    def turn(self, *rolls):
        left = script_rolls(self.model, *rolls)
        record = take_turn(self.model, 0)
        assert not left
        self.model.check()
        return record

    def stop_on(self, place, dash_to=None):
        """Seat 1 steps on to this space from the one before it."""
        stop, steps = self.space(place), self.table.town.steps
        self.me.space = next(space for space in steps if stop in steps[space])
        self.player.choose_stop = lambda stops: stops[stops.index(stop)]
        self.player.choose_dash = lambda ends: ends[ends.index(self.space(dash_to or place))]
        return self.turn(1)

    def meet(self, *troubles):
        """Seat 1 stops on T, with these cards on top of the deck."""
        for card in (self.content["trouble"][id_] for id_ in reversed(troubles)):
            self.table.trouble.cards.remove(card)
            self.table.trouble.cards.append(card)
        return self.stop_on(self.first(kind="trouble").id)

    def stops(self, place, roll):
        return set(self.table.town.stops[self.space(place)][roll])


@pytest.fixture
def scene(bench):
    return Scene(bench)


def ids(cards):
    return sorted(card.id for card in cards)


# Setting up and moving


def test_crooks_start_on_home_with_nothing_and_the_shop_has_ten_cards(scene):
    assert {(c.space.id, c.vouchers, c.rank, *c.carried, *c.stash) for c in scene.table.crooks} == {
        ("home", 0, 0)
    }
    assert len(scene.table.shop) == 10
    assert len(scene.table.score) == scene.content["score"].total - 10


@pytest.mark.parametrize(
    ("start", "roll", "ends"),
    [
        ("home", 2, [2, -2]),
        ("home", 5, [5, -5, "east-alley"]),
        (22, 2, [20, 24, "north-alley"]),
        (24, 2, [22, 26, "north-alley"]),
        ("north-alley", 1, ["court-alley", "dojo"]),
        ("crossroads", 2, ["pawn-shop", "bank-alley"]),
        ("crossroads", 4, [2, 6, 12, 14]),
        ("bank", 1, [12, 14]),
        ("jail", 1, [26, 28]),
        ("crack", 1, ["bank-go"]),
        ("court-go", 4, ["court-go"]),
    ],
)
def test_a_move_is_the_whole_roll_either_way_but_shortcuts_and_loops_run_one_way(
    scene, start, roll, ends
):
    assert scene.stops(start, roll) == set(map(scene.space, ends))


@pytest.mark.parametrize("name", ["S", "SS", "SSS"])
def test_a_score_space_draws_a_card_for_each_letter(scene, name):
    top = scene.table.score.cards[-len(name) :]
    scene.stop_on(scene.first(name=name).id)
    assert ids(scene.me.carried) == ids(top)


def test_a_bus_goes_to_any_stop_and_nobody_is_mugged_after_the_ride(scene):
    scene.put(scene.rival, 24, carried=["burner"])
    scene.player.choose_bus_stop = lambda stops: stops[stops.index(scene.space(24))]
    scene.stop_on(6)
    assert (scene.me.space, scene.me.carried) == (scene.space(24), [])


@pytest.mark.parametrize(
    ("alley", "ends"),
    [
        ("north-alley", ["bank", "dojo", "pawn-shop"]),
        ("crossroads", ["bank", "pawn-shop"]),
        ("west-alley", ["bank"]),
        ("home", []),
    ],
)
def test_a_dash_follows_the_arrows_to_the_outer_track(scene, alley, ends):
    assert ids(scene.table.town.dashes[scene.space(alley)]) == ends


def test_a_dash_uses_the_space_at_its_end_and_mugs_nobody_there(scene):
    scene.put(scene.me, carried=DRILL)
    scene.put(scene.rival, "bank", carried=["burner"])
    scene.player.dares = lambda: True
    scene.stop_on("crossroads", dash_to="bank")
    assert (scene.me.space.id, ids(scene.me.carried)) == ("bank-go", sorted(DRILL))


def test_each_stop_at_the_dojo_earns_a_belt_until_black(scene):
    ranks = []
    for _ in range(6):
        scene.stop_on("dojo")
        ranks.append(scene.me.rank)
    assert ranks == [1, 2, 3, 4, 5, 5]


# Mugging


@pytest.mark.parametrize("place", [6, "crossroads", "bank", "pawn-shop"])
def test_a_mugger_picks_one_carried_card_and_no_vouchers(scene, place):
    scene.put(scene.me, carried=DRILL[:2])
    scene.put(scene.rival, place, carried=["batteries", "diamond-bit"], stash=["burner"])
    scene.give_vouchers(scene.rival, 5)
    scene.stop_on(place)
    assert ids(scene.me.carried) == sorted(DRILL)
    assert (ids(scene.rival.carried), ids(scene.rival.stash), scene.rival.vouchers) == (
        ["batteries"],
        ["burner"],
        5,
    )


@pytest.mark.parametrize(("mine", "theirs", "taken"), [(0, 1, 0), (2, 2, 1), (3, 2, 1), (2, 3, 0)])
def test_only_a_higher_belt_defends_and_it_never_strikes_back(scene, mine, theirs, taken):
    scene.put(scene.me, carried=["batteries"], rank=mine)
    scene.put(scene.rival, "crossroads", carried=["burner"], rank=theirs)
    scene.stop_on("crossroads")
    assert (len(scene.me.carried), len(scene.rival.carried)) == (1 + taken, 1 - taken)


@pytest.mark.parametrize("place", ["home", "park", "sanatorium", "jail", "dojo"])
def test_nobody_is_mugged_under_a_shield(scene, place):
    scene.put(scene.others[0], 1)
    scene.put(scene.rival, place, carried=["burner"])
    scene.stop_on(place)
    assert ids(scene.rival.carried) == ["burner"]


def test_nobody_is_mugged_in_company(scene):
    scene.put(scene.rival, "crossroads", carried=["burner"])
    scene.put(scene.others[0], "crossroads")
    scene.stop_on("crossroads")
    assert scene.me.carried == []


def test_a_mugger_needs_room(scene):
    scene.put(scene.me, carried=TEN_ITEMS)
    scene.put(scene.rival, "crossroads", carried=["burner"])
    scene.stop_on("crossroads")
    assert ids(scene.rival.carried) == ["burner"]


@pytest.mark.parametrize(
    ("place", "taken"),
    [
        (11, 1),
        (8, 1),
        (14, 1),
        (7, 0),
        (15, 0),
        ("sanatorium", 0),
        ("bank-alley", 0),
        ("bank-go", 0),
    ],
)
def test_a_jump_reaches_three_spaces_along_the_outer_track(scene, place, taken):
    scene.put(scene.rival, place, carried=["burner"])
    scene.stop_on(11)
    assert (scene.me.space, len(scene.me.carried)) == (scene.space(11), taken)


def test_a_jump_mugs_only_one_of_those_in_reach(scene):
    scene.put(scene.rival, 11, carried=["burner"])
    scene.put(scene.others[0], 12, carried=["detonator"])
    scene.stop_on(11)
    assert len(scene.me.carried) == 1


# The stash, the shop and the deck


def test_cards_past_the_limit_go_to_the_stash(scene):
    scene.put(scene.me, carried=TEN_ITEMS[:9])
    scene.stop_on(scene.first(name="SSS").id)
    assert (len(scene.me.carried), len(scene.me.stash)) == (10, 2)


def test_home_opens_your_stash_and_one_card_of_a_rivals_whatever_their_belt(scene):
    scene.put(scene.me, carried=["power-pack", *TEN_ITEMS[:9]], stash=["drill-motor"])
    scene.put(scene.rival, "park", stash=["batteries", "diamond-bit"], rank=5)
    scene.stop_on("home")
    assert set(DRILL) <= set(ids(scene.me.carried))
    assert ids(scene.rival.stash) == ["batteries"]


def test_the_shop_buys_from_the_stash_and_sells_at_its_markup():
    scene = Scene(Bench(GAME, set={"shop_markup": 2}))
    scene.stock_shop("diamond-bit")
    scene.put(scene.me, carried=DRILL[:2], stash=["burner", "burner", "batteries"])
    scene.player.choose_purchase = lambda cards: next((c for c in cards if c.id in DRILL), None)
    scene.stop_on("pawn-shop")
    assert (ids(scene.me.carried), scene.me.stash, scene.me.vouchers) == (
        sorted(DRILL),
        [],
        2 + 2 + 1 - 4,
    )
    assert ids(scene.table.shop) == ["batteries", "burner", "burner"]


def test_there_is_no_credit_either_way(scene):
    scene.stock_shop("diamond-bit")
    scene.put(scene.me, carried=DRILL[:2], stash=["burner"])
    scene.give_vouchers(scene.me, 1)
    scene.give_vouchers(scene.rival, scene.table.till - 1)
    scene.stop_on("pawn-shop")
    assert (ids(scene.me.stash), ids(scene.table.shop), scene.me.vouchers) == (
        ["burner"],
        ["diamond-bit"],
        1,
    )


def test_the_carrying_limit_waits_at_the_shops_door(scene):
    scene.stock_shop("diamond-bit")
    scene.put(scene.me, carried=TEN_ITEMS)
    scene.give_vouchers(scene.me, 4)
    scene.player.choose_sales = list
    scene.stop_on("pawn-shop")
    assert "diamond-bit" in ids(scene.me.carried)
    assert (len(scene.me.carried), len(scene.me.stash)) == (10, 1)


@pytest.mark.parametrize(("sold", "drawn", "deck"), [(5, 3, 3), (1, 2, 0), (0, 1, 0)])
def test_an_empty_deck_is_renewed_from_all_but_ten_of_the_shops_cards(scene, sold, drawn, deck):
    table = scene.table
    table.shop += table.score.deal(sold)
    scene.rival.stash += table.score.deal(len(table.score) - 1)
    scene.stop_on(scene.first(name="SSS").id)
    assert (len(scene.me.carried), len(table.score), len(table.shop)) == (drawn, deck, 10)


# The bank


@pytest.mark.parametrize(
    ("carried", "stash", "rival_at", "ends_on"),
    [
        (DRILL, [], "park", "bank-go"),
        (DRILL, [], "crack", "bank"),
        (DRILL[:2], DRILL[2:], "park", "bank"),
        (["power-pack", "drill-motor", "drill-motor", "burner"], [], "park", "bank"),
    ],
)
def test_the_bank_admits_one_crook_who_carries_a_whole_set(
    scene, carried, stash, rival_at, ends_on
):
    scene.put(scene.me, carried=carried, stash=stash)
    scene.put(scene.rival, rival_at)
    scene.player.dares = lambda: True
    scene.stop_on("bank")
    assert scene.me.space.id == ends_on


def test_stopping_on_crack_with_a_set_wins(scene):
    scene.put(scene.me, carried=DRILL)
    record_of(scene.model).turns = 70
    record = scene.stop_on("crack")
    assert (record.ending, record.winners) == ("Cracked the safe", (0,))
    assert (record.labels["Winning tool set"], record.measures["Minutes"]) == (["Drill"], [35])


def test_passing_crack_does_not_win_and_go_is_no_way_out_with_a_set(scene):
    scene.put(scene.me, carried=DRILL)
    scene.me.space = list(scene.content["spaces"].where(track="bank"))[-2]
    assert not scene.turn(2).ending
    assert scene.me.space.id == "bank-go"


def test_without_a_set_crack_is_no_use_and_go_is_a_getaway_that_ends_the_turn(scene):
    scene.put(scene.me, carried=DRILL[:2])
    scene.put(scene.rival, "bank", carried=["diamond-bit"])
    assert not scene.stop_on("crack").ending
    scene.turn(1)
    assert (scene.me.space.id, ids(scene.me.carried)) == ("bank", sorted(DRILL[:2]))


ANSWERS = {
    "lost": ["bank-blueprint"],
    "alarm": ["alarm-code"],
    "guard-dog": ["drugged-meat"],
    "fingerprints": ["left-glove", "right-glove"],
    "fear-of-the-dark": ["flashlight", "batteries"],
}


@pytest.mark.parametrize(("trouble", "items"), ANSWERS.items())
def test_items_answer_a_safeguard_and_only_the_meat_is_spent(scene, trouble, items):
    scene.put(scene.me, carried=DRILL + items)
    scene.meet(trouble)
    assert (scene.me.space.track, scene.table.trouble.cards[0].id) == ("bank", trouble)
    assert ids(scene.me.carried) == sorted(DRILL + items * (trouble != "guard-dog"))
    assert trouble != "guard-dog" or scene.table.score.cards[0].id == "drugged-meat"


@pytest.mark.parametrize(("trouble", "items"), ANSWERS.items())
def test_a_stashed_item_is_no_answer_and_the_caught_lose_only_what_they_carry(
    scene, trouble, items
):
    carried = DRILL + items[1:]
    scene.put(scene.me, carried=carried, stash=items[:1], rank=5)
    scene.give_vouchers(scene.me, 3)
    scene.meet(trouble)
    me = scene.me
    assert (me.space.id, me.carried, ids(me.stash), me.vouchers, me.rank) == (
        "court-go",
        [],
        items[:1],
        3,
        5,
    )
    assert ids(scene.table.score.cards[: len(carried)]) == sorted(carried)


@pytest.mark.parametrize(
    ("guard", "beaten_by"), [("scrawny", [1, 2, 3, 4, 5]), ("normal", [3, 4, 5]), ("strong", [])]
)
def test_belts_answer_guards(bench, guard, beaten_by):
    for rank in range(6):
        scene = Scene(bench)
        scene.put(scene.me, carried=DRILL, rank=rank)
        scene.meet(f"{guard}-security-guard")
        assert scene.me.space.track == ("bank" if rank in beaten_by else "court")


def test_trouble_is_drawn_until_it_applies_and_a_malfunction_costs_one_copy(scene):
    scene.put(scene.me, carried=[*DRILL, "diamond-bit"], stash=["gas-bottles"])
    scene.meet("out-of-gas", "snapped-bit", "strong-security-guard")
    assert (scene.me.space.track, ids(scene.me.carried)) == ("bank", sorted(DRILL))
    assert scene.table.score.cards[0].id == "diamond-bit"
    assert [card.id for card in scene.table.trouble.cards[:2]] == ["snapped-bit", "out-of-gas"]


# The Courthouse


@pytest.mark.parametrize(
    ("verdict", "lost", "corner"),
    [("guilty", 3, "jail"), ("insanity", 2, "sanatorium"), ("innocent", 0, "park")],
)
def test_a_verdict_costs_its_turns_and_ends_on_its_corner(scene, verdict, lost, corner):
    scene.model.match.spin = lambda rows, weight: rows[verdict]
    scene.put(scene.me, "court-go")
    scene.turn(2)
    assert scene.me.space.track == "court"
    scene.turn(1)
    for _ in range(lost):
        assert scene.me.space.kind == "sentence"
        scene.turn()
    assert scene.me.space.id == corner


# Whole games


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("strategy", ["sensible", "hasty", "random", None])
def test_no_card_or_voucher_appears_or_vanishes(bench, players, strategy):
    records = bench.play(3 if strategy == "random" else 8, players=players, strategy=strategy)
    assert all(len(record.winners) == 1 for record in records)


@pytest.mark.parametrize(
    "slip", [lambda t: t.shop.pop(), lambda t: t.trouble.draw(), lambda t: setattr(t, "till", 1)]
)
def test_the_invariants_notice_a_loss(scene, slip):
    slip(scene.table)
    with pytest.raises(AssertionError):
        scene.model.check()


def test_thinking_beats_chance(bench):
    winners = Counter(r.strategies[r.winners[0]] for r in bench.play(45, logging=False, players=3))
    assert winners["random"] <= 3


def test_a_sensible_crook_buys_one_spare_of_a_part_that_may_break_and_no_more(scene):
    scene.stock_shop("diamond-bit", "diamond-bit")
    scene.put(scene.me, carried=DRILL)
    scene.give_vouchers(scene.me, 20)
    scene.stop_on("pawn-shop")
    assert ids(scene.me.carried) == sorted([*DRILL, "diamond-bit"])


def test_a_sensible_crook_buys_nothing_that_would_go_straight_to_the_stash(scene):
    scene.stock_shop("flashlight")
    answers = ["bank-blueprint", "alarm-code", "drugged-meat", "left-glove", "right-glove"]
    scene.put(scene.me, carried=[*DRILL, "diamond-bit", *answers, "batteries"])
    scene.give_vouchers(scene.me, 20)
    scene.stop_on("pawn-shop")
    assert ids(scene.table.shop) == ["flashlight"]


def test_a_sensible_crook_cannot_see_face_down_cards(bench):
    hopes = []
    for hidden in ("burner", "batteries"):
        scene = Scene(bench)
        scene.put(scene.rival, stash=[hidden])
        scene.stock_shop(hidden)
        scene.player.choose_stop(scene.outer)
        hopes.append((scene.player.hopes(), scene.player.errands))
    assert hopes[0] == hopes[1]


def test_open_numbers_come_from_the_content():
    scene = Scene(Bench(GAME, set={"mugging_takes": 2, "jump_reach": 4}))
    scene.put(scene.rival, 15, carried=DRILL)
    scene.stop_on(11)
    assert len(scene.me.carried) == 2


# Simulation against the exact odds


@pytest.fixture(scope="module")
def exact(bench):
    return work_out_figures(Context(bench.game, Problems()))


def assert_agrees(samples, expected):
    assert abs(fmean(samples) - float(expected)) < 3.5 * stdev(samples) / sqrt(len(samples))


def turns_while(scene, condition):
    turns = 0
    while condition():
        take_turn(scene.model, 0)
        turns += 1
    return turns


def test_draws_to_complete_the_drill(bench, exact):
    samples = []
    for seed in range(800):
        table = Scene(bench, seed).table
        cards = [card.id for card in table.score.deal(len(table.score)) + table.shop]
        samples.append(1 + max(map(cards.index, DRILL)))
    assert_agrees(samples, exact["Mean draws to complete the drill"])


def test_the_first_trouble_card(bench, exact):
    free = []
    for seed in range(1500):
        scene = Scene(bench, seed)
        scene.put(scene.me, "bank-go", carried=DRILL)
        script_rolls(scene.model, 1)
        take_turn(scene.model, 0)
        free.append(scene.me.space.track == "bank")
    assert_agrees(free, exact["Not caught by a Trouble card, with only a drill"])


def test_rolls_from_go_to_crack(scene, exact):
    scene.table.trouble.cards.clear()
    scene.put(scene.me, carried=DRILL)
    samples = []
    for _ in range(3000):
        scene.put(scene.me, "bank-go")
        samples.append(turns_while(scene, lambda: scene.me.space.id != "crack"))
    assert_agrees(samples, exact["Mean rolls from GO to CRACK"])


def test_rolls_in_court_and_turns_lost(scene, exact):
    rolls, lost = [], []
    for _ in range(3000):
        scene.put(scene.me, "court-go")
        rolls.append(turns_while(scene, lambda: scene.me.space.track == "court"))
        lost.append(turns_while(scene, lambda: scene.me.space.kind == "sentence"))
    assert_agrees(rolls, exact["Mean rolls to a verdict"])
    assert_agrees(lost, exact["Turns lost to a verdict"].mean)
