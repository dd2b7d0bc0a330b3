"""Pawnbroker's model against its rule book."""

from collections import Counter
from math import sqrt
from statistics import fmean, stdev

import pytest

from models import Bench, record_of, script_rolls, take_turn

CASH = 26_640
SQUARES = {"goods": 2, "dispose": 3, "police": 4, "interest": 1}  # the roll that leads there
ORIGIN = 10  # the square from which those rolls are made


@pytest.fixture(scope="module")
def bench():
    return Bench("pawnbroker")


class Scene:
    """A game in which nobody holds goods, and everyone has the starting cash."""

    def __init__(self, bench, players=3, strategy="sensible", **setting):
        self.model = bench.set_up(players=players, strategy=strategy, **setting)
        self.content, self.table = bench.content, self.model.table
        self.shops, self.players = self.table.shops, self.model.rules.players
        self.clock, self.green = self.table.clock, self.table.decks["goods"].cards
        for shop in self.shops:
            self.table.give_up(shop, shop.deals[0])
            self.set_cash(shop.seat, CASH)
        record_of(self.model).labels.clear()
        record_of(self.model).measures.clear()

    def set_cash(self, seat, cash):
        shop = self.shops[seat]
        self.table.bank -= cash - shop.cash
        shop.past_gain += cash - shop.cash
        shop.cash = cash

    def give(self, seat, *ids):
        for id_ in ids:
            self.green.remove(self.content["goods"][id_])
            self.table.take(self.shops[seat], self.content["goods"][id_], "given", 0)

    def bids(self, *limits):
        for player, limit in zip(self.players, limits, strict=True):
            player.bid_limit = lambda *_, limit=limit: limit

    def lends(self, answer):
        self.players[0].lends = lambda card: answer

    def draw(self, deck, id_, *rolls, seat=0):
        """The seat lands on that deck's square and draws that card."""
        card, cards = self.content[deck][id_], self.table.decks[deck].cards
        cards.remove(card)
        cards.append(card)
        return self.land(deck, *rolls, seat=seat)

    def land(self, deck, *rolls, seat=0):
        self.shops[seat].position = ORIGIN
        left = script_rolls(self.model, SQUARES[deck], *rolls)
        record = take_turn(self.model, seat)
        assert not left
        self.model.check()
        return record

    @property
    def gains(self):
        return [shop.cash - CASH for shop in self.shops]

    @property
    def goods(self):
        return [[card.id for card in shop.goods] for shop in self.shops]


@pytest.fixture
def scene(bench):
    return Scene(bench)


# Setting up and moving


@pytest.mark.parametrize("strategy", ["sensible", "random"])
def test_everyone_opens_by_paying_the_advance_on_one_card(bench, strategy):
    for shop in bench.set_up(strategy=strategy).table.shops:
        [card] = shop.goods
        assert (shop.cash, shop.position) == (CASH - card.value / 2, 0)


def test_start_is_an_ordinary_green_square(scene):
    scene.lends(True)
    scene.shops[0].position, top = 41, scene.green[-1]
    script_rolls(scene.model, 3)
    take_turn(scene.model, 0)
    assert (scene.shops[0].position, scene.goods[0]) == (0, [top.id])
    assert scene.gains[0] == -top.advance


@pytest.mark.parametrize("deck", ["dispose", "police", "interest"])
def test_a_card_is_drawn_only_with_goods_and_goes_under_its_deck(scene, deck):
    cards = scene.table.decks[deck].cards
    before = list(cards)
    scene.land(deck)
    assert cards == before
    scene.give(0, "art-secured")
    scene.land(deck)
    assert cards == before[-1:] + before[:-1]


# Receive Goods


def test_lending_pays_the_advance(scene):
    scene.lends(True)
    scene.draw("goods", "watch-b")
    assert (scene.gains, scene.goods) == ([-2000, 0, 0], [["watch-b"], [], []])


@pytest.mark.parametrize(
    ("limits", "price"),
    [((0, 950), 100), ((500, 3000), 600), ((550, 3000), 600), ((500, 600), 600)],
)
def test_the_bank_takes_the_top_bid_and_the_buyer_pays_no_advance(scene, limits, price):
    scene.lends(False)
    scene.bids(9000, *limits)
    scene.draw("goods", "watch-b")
    assert (scene.gains, scene.goods) == ([0, 0, -price], [[], [], ["watch-b"]])


def test_goods_that_cannot_be_afforded_are_auctioned_and_nobody_bids_beyond_their_cash(scene):
    scene.lends(True)
    scene.set_cash(0, 1990)
    scene.set_cash(1, 750)
    scene.bids(0, 9000, 5000)
    scene.draw("goods", "watch-b")
    assert (scene.gains[2], scene.goods) == (-800, [[], [], ["watch-b"]])


def test_with_no_bids_the_goods_go_under_the_deck(scene):
    scene.lends(False)
    scene.bids(0, 99, -500)
    scene.draw("goods", "watch-b")
    assert (scene.gains, scene.green[0].id) == ([0, 0, 0], "watch-b")


def test_in_the_variant_unsold_goods_are_kept_for_nothing(bench):
    scene = Scene(bench, mode="keep-unsold")
    scene.lends(False)
    scene.bids(0, 0, 0)
    scene.draw("goods", "watch-b")
    assert (scene.gains, scene.goods[0]) == ([0, 0, 0], ["watch-b"])


def test_an_empty_green_deck_gives_nothing(scene):
    scene.give(1, *(card.id for card in scene.green))
    scene.land("goods")
    assert (scene.gains, scene.goods[0]) == ([0, 0, 0], [])


# Dispose Goods


@pytest.mark.parametrize(
    ("order", "sold", "kept"),
    [("pledge-1000", "silver-d", "art-secured"), ("secured", "art-secured", "silver-d")],
)
def test_the_named_goods_must_be_auctioned_and_the_seller_keeps_the_bid(scene, order, sold, kept):
    scene.give(0, sold, kept)
    scene.bids(9000, 1500, 700)
    scene.draw("dispose", order)
    assert (scene.gains, scene.goods) == ([800, -800, 0], [[kept], [sold], []])


@pytest.mark.parametrize(("order", "bid"), [("pledge-1000", 900), ("pledge-4000", 0)])
def test_goods_stay_if_none_match_or_nobody_bids(scene, order, bid):
    scene.give(0, "art-secured", "watch-b")
    scene.bids(0, bid, bid)
    scene.draw("dispose", order)
    assert (scene.gains, scene.goods[0]) == ([0, 0, 0], ["art-secured", "watch-b"])


def test_bids_do_not_depend_on_the_hidden_lot(bench):
    def gains(deck, id_):
        scene = Scene(bench)
        scene.lends(False)
        scene.clock.seconds = scene.clock.limit * 2 // 3  # earlier, only junk is ever refused
        scene.give(0, "china-b", "art-f")
        scene.draw(deck, id_)
        return scene.gains

    assert gains("dispose", "pledge-1000") == gains("dispose", "pledge-20000") != [0, 0, 0]
    assert gains("goods", "china-a") == gains("goods", "jewels-d") != [0, 0, 0]


def test_a_trade_is_one_card_for_a_more_valuable_one_of_its_type(scene):
    scene.give(0, "art-a", "china-a")
    scene.give(1, "art-e", "jewels-d")
    scene.give(2, "art-f")
    scene.draw("dispose", "trade-art-works")
    assert scene.goods == [["art-f", "china-a"], ["art-e", "jewels-d"], ["art-a"]]
    assert scene.gains == [0, 0, 0]


def test_goods_of_equal_or_lower_value_cannot_be_had_by_trade(scene):
    scene.give(0, "silver-d")
    scene.give(1, "silver-a", "silver-c")
    scene.players[0].swap = lambda swaps: swaps[0]
    scene.draw("dispose", "trade-silverware")
    assert scene.goods[0] == ["silver-d"]
    assert record_of(scene.model).labels["A yellow square brings"] == ["nothing"]


def test_one_card_of_the_type_is_sold_at_its_value(scene):
    scene.give(0, "art-a", "art-e", "watch-b")
    scene.players[0].sale = lambda deals: deals[0]
    scene.draw("dispose", "sell-art-works")
    assert (scene.gains[0], scene.goods[0]) == (4000, ["art-e", "watch-b"])
    assert scene.green[0].id == "art-a"


@pytest.mark.parametrize("action", ["sell", "trade"])
def test_a_sale_or_a_trade_may_be_declined(scene, action):
    scene.give(0, "art-a")
    scene.give(1, "art-f")
    scene.players[0].sale = scene.players[0].swap = lambda _: None
    scene.draw("dispose", f"{action}-art-works")
    assert (scene.gains[0], scene.goods[0]) == (0, ["art-a"])


# Police Records and Collect Interest


@pytest.mark.parametrize(("mark", "fine"), [("b", 400), ("capone", 4000)])
def test_the_police_seize_all_of_a_mark_and_fine_only_the_drawer_once(scene, mark, fine):
    scene.give(0, f"watch-{mark}", "art-secured", f"china-{mark}", "art-a")
    scene.give(1, f"silver-{mark}")
    scene.draw("police", mark, 4)
    assert scene.gains == [-fine, 0, 0]
    assert scene.goods == [["art-secured", "art-a"], [f"silver-{mark}"], []]
    assert {card.mark for card in scene.green[:2]} == {mark}


def test_no_match_means_no_fine(scene):
    scene.give(0, "art-secured", "art-a")
    scene.draw("police", "capone")
    assert (scene.gains[0], scene.goods[0]) == (0, ["art-secured", "art-a"])


@pytest.mark.parametrize(("card", "paid"), [("rate-30", 1200 + 1800), ("default", 0)])
def test_each_card_pays_interest_and_capones_pays_more(scene, card, paid):
    scene.give(0, "watch-b", "silver-capone")
    scene.give(1, "art-f")
    scene.draw("interest", card)
    assert (scene.gains, len(scene.goods[0])) == ([paid, 0, 0], 2)


def test_the_bank_never_fails(scene):
    scene.set_cash(1, CASH + scene.table.bank)
    scene.give(0, "watch-b")
    record = scene.draw("interest", "rate-10")
    assert (scene.gains[0], record.counts["The bank runs out of notes"]) == (400, 1)


def test_a_deal_is_judged_by_its_advance_interest_and_fine(scene):
    scene.lends(True)
    scene.draw("goods", "silver-capone")
    scene.draw("interest", "rate-30")
    record = scene.draw("police", "capone", 2)
    kind = "Capone's goods, lent on by choice"
    assert record.labels[kind] == ["loses"]
    assert record.measures[f"{kind}: gain in dollars"] == [-2000 + 1800 - 2000]


# Closing time


@pytest.mark.parametrize(("cash", "seats"), [(2500, [1, 2]), (3000, [1, 2]), (3010, [0, 1, 2])])
def test_a_fine_that_takes_all_the_cash_puts_a_player_out(scene, cash, seats):
    scene.give(0, "silver-capone", "art-f")
    scene.set_cash(0, cash)
    record = scene.draw("police", "capone", 3)
    assert list(scene.model.order()) == seats
    assert record.counts["Bankruptcies before half time"] == 3 - len(seats)


def test_lending_the_last_note_puts_a_player_out_and_they_bid_no_more(scene):
    scene.lends(True)
    scene.set_cash(0, 2000)
    scene.draw("goods", "watch-b")
    assert (scene.green[0].id, scene.table.rivals(scene.shops[1])) == ("watch-b", [scene.shops[2]])


def test_the_last_player_in_wins(scene):
    for seat, id_ in enumerate(["art-capone", "china-capone"]):
        scene.give(seat, id_)
        scene.set_cash(seat, 500)
        record = scene.draw("police", "capone", 1, seat=seat)
    assert (record.ending, record.winners) == ("Only one player was left", (2,))


def test_after_the_turn_in_progress_everyone_has_one_more_and_only_cash_counts(scene):
    scene.give(0, "art-f")
    scene.set_cash(0, CASH - 10)
    scene.clock.seconds = scene.clock.limit - 21
    endings = [scene.draw("police", "a", seat=seat).ending for seat in (0, 1, 2, 0, 1)]
    assert not any(endings[:-1])
    assert (endings[-1], record_of(scene.model).winners) == ("Time was up", (1, 2))


def test_going_out_in_a_last_turn_costs_nobody_else_theirs(scene):
    scene.give(1, "art-capone")
    scene.set_cash(1, 500)
    scene.clock.seconds = scene.clock.limit
    scene.land("police")
    assert not scene.draw("police", "capone", 1, seat=1).ending
    assert not scene.land("police", seat=2).ending
    assert scene.land("police").winners == (0, 2)


def test_an_auction_takes_time(scene):
    scene.lends(False)
    scene.land("goods")
    scene.land("police", seat=1)
    assert scene.clock.seconds == 20 + 30 + 20


# The sensible player


def test_a_sensible_player_lends_early_but_not_late_or_without_cash_for_the_fine(scene):
    player, jewels = scene.players[0], scene.content["goods"]["jewels-capone"]
    assert player.lends(jewels)
    scene.set_cash(0, 16_000)
    assert not player.lends(jewels)
    scene.set_cash(0, CASH)
    scene.clock.seconds = scene.clock.limit
    assert not player.lends(jewels)


def test_a_wary_player_neither_lends_on_capones_goods_nor_trades_for_them(bench):
    for strategy, takes in (("sensible", True), ("wary", False)):
        scene = Scene(bench, strategy=strategy)
        assert scene.players[0].lends(scene.content["goods"]["art-f"])
        assert scene.players[0].lends(scene.content["goods"]["art-capone"]) == takes
        scene.give(0, "jewels-a")
        scene.give(1, "jewels-capone")
        scene.draw("dispose", "trade-jewellery")
        assert (scene.goods[0] == ["jewels-capone"]) == takes


def test_a_sensible_player_keeps_goods_that_earn_until_it_is_late(scene):
    scene.give(0, "art-secured")
    scene.draw("dispose", "sell-art-works")
    assert scene.goods[0] == ["art-secured"]
    scene.clock.seconds = scene.clock.limit
    scene.draw("dispose", "sell-art-works")
    assert (scene.gains[0], scene.goods[0]) == (2000, [])


def test_a_sensible_player_auctions_the_riskier_of_two(scene):
    scene.give(0, "china-capone", "china-e")
    scene.bids(0, 100, 0)
    scene.draw("dispose", "pledge-1000")
    assert scene.goods[1] == ["china-capone"]


def test_the_worth_of_goods_for_one_turn_is_the_exact_mean(bench):
    worth = bench.content.once(bench.modules["playtest.worth"].Worth)
    rate = fmean(card.rate for card in bench.content["interest"].copies) / 100
    sale = bench.content["dispose"]["sell-silverware"].count / 50
    raid = bench.content["police"]["capone"].count / 50
    expected = (rate * 6000 + sale * 4000 - raid * 3500) / 4
    silver = bench.content["goods"]["silver-capone"]
    assert worth.of(silver, 1, fined=True) == pytest.approx(expected)


# Whole games


@pytest.mark.parametrize("strategy", ["sensible", "eager", "wary", "random", None])
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_no_card_or_dollar_appears_or_vanishes(bench, players, strategy):
    for mode in bench.model.modes:
        for record in bench.play(3, players=players, strategy=strategy, mode=mode):
            assert record.ending and record.winners


@pytest.mark.parametrize("slip", [lambda s: s.green.pop(), lambda s: setattr(s.table, "bank", 1)])
def test_the_invariants_notice_a_loss(scene, slip):
    slip(scene)
    with pytest.raises(AssertionError):
        scene.model.check()


def test_the_books_balance_when_players_go_bankrupt():
    harsh = Bench("pawnbroker", set={"fines.capone": 20_000})
    records = harsh.play(12, players=3, strategy="random")
    assert "Only one player was left" in {record.ending for record in records}


def test_the_opening_draw_agrees_with_the_exact_odds(bench):
    cards = [s.goods[0] for seed in range(400) for s in bench.set_up(seed).table.shops]
    goods = bench.content["goods"]
    assert_near([card.mark == "capone" for card in cards], goods.where(mark="capone").total / 50)
    assert_near([card.advance for card in cards], fmean(card.advance for card in goods.copies))


def test_moves_and_draws_agree_with_the_exact_odds(bench):
    records = bench.play(60, logging=False, players=3, strategy="random")
    squares = [name for record in records for name in record.labels["Squares landed on"]]
    assert set(squares) == {deck.name for deck in bench.content["decks"]}
    firsts = [record.labels["Squares landed on"][seat] for record in records for seat in range(3)]
    reach = [square.deck for square in bench.content["squares"]][1:7]
    for id_ in set(reach):
        name = bench.content["decks"][id_].name
        assert_near([first == name for first in firsts], reach.count(id_) / 6)
    drawn = sum((Counter(record.drawn) for record in records), Counter())
    for deck in ("dispose", "police", "interest"):
        ids = [id_ for name, id_ in drawn.elements() if name == deck]
        for card in bench.content[deck]:
            share = card.count / 50
            spread = sqrt(share * (1 - share) / len(ids))
            assert ids.count(card.id) / len(ids) == pytest.approx(share, abs=4 * spread)


def assert_near(sample, mean):
    assert fmean(sample) == pytest.approx(mean, abs=4 * stdev(sample) / sqrt(len(sample)))
