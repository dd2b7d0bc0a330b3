"""Odds of drawing, against every hand or every order of a small deck."""

import json
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

TAGS = "abcd"


def decks(most_cards):
    row = st.tuples(st.integers(0, 3), st.sets(st.sampled_from(TAGS)))
    rows = st.lists(row, min_size=1, max_size=6)
    return rows.filter(lambda rows: 0 < sum(count for count, _ in rows) <= most_cards)


def about(asking, deck):
    rows = [{"count": count, "tags": sorted(tags)} for count, tags in deck]
    return asking(f"components: {{cards: {{rows: {json.dumps(rows)}}}}}")


def cards_of(deck):
    return [(row, tags) for row, (count, tags) in enumerate(deck) for _ in range(count)]


def groups(tags):
    return ", ".join(f"cards.where(tags='{tag}')" for tag in tags)


def holds(hand, needs):
    return all(sum(tag in tags for _, tags in hand) >= least for tag, least in needs)


def shares(outcomes):
    counts = Counter(outcomes)
    return {str(outcome): Fraction(n, counts.total()) for outcome, n in counts.items()}


def first_draws(cards, is_done):
    sizes = range(len(cards) + 1)
    return shares(next(n for n in sizes if is_done(order[:n])) for order in permutations(cards))


needs = st.lists(st.tuples(st.sampled_from(TAGS), st.integers(0, 3)), min_size=1, max_size=4)


@settings(max_examples=120)
@given(decks(11), needs)
def test_chance_for_every_size_of_hand(asking, deck, needs):
    ask, cards = about(asking, deck), cards_of(deck)
    tags, least = zip(*needs, strict=True)
    call = f"cards.chance(n, {groups(tags)}, at_least={list(least)})"
    sizes = range(len(cards) + 1)
    each = (
        "{% for n in range(cards.total + 1) %}{{ "
        + call
        + " * 10 ** 4 * 9 * 49 * 11 }} {% endfor %}"
    )
    found = [Fraction(int(n), 10**4 * 9 * 49 * 11) for n in ask.text(each).split()]
    good = [sum(holds(hand, needs) for hand in combinations(cards, n)) for n in sizes]
    assert found == [Fraction(good[n], comb(len(cards), n)) for n in sizes]


@settings(max_examples=25)
@given(decks(10), st.data())
def test_how_many(asking, deck, data):
    cards = cards_of(deck)
    size = data.draw(st.integers(0, len(cards)))
    expected = shares(sum("a" in tags for _, tags in hand) for hand in combinations(cards, size))
    assert about(asking, deck)(f"cards.how_many({size}, {groups('a')}).chances") == expected


@settings(max_examples=50)
@given(decks(6), needs)
def test_draws_until(asking, deck, needs):
    ask, cards = about(asking, deck), cards_of(deck)
    needs = [(tag, min(least, sum(tag in tags for _, tags in cards))) for tag, least in needs]
    tags, least = zip(*needs, strict=True)
    found = ask(f"cards.draws_until({groups(tags)}, at_least={list(least)}).chances")
    assert found == first_draws(cards, lambda hand: holds(hand, needs))


@settings(max_examples=50)
@given(decks(6).filter(lambda deck: any(count and tags for count, tags in deck)))
def test_draws_to_complete_any_of_several_sets_that_may_share_cards(asking, deck):
    cards = cards_of(deck)
    sets = [{row for row, tags in cards if tag in tags} for tag in TAGS]

    def is_done(hand):
        return any(rows and rows <= {row for row, _ in hand} for rows in sets)

    found = about(asking, deck)("cards.draws_to_complete(cards.group_by('tags')).chances")
    assert found == first_draws(cards, is_done)


def test_one_card_by_a_field_and_by_a_weight(ask):
    assert ask("cards.distribution('cost').chances") == shares([4] * 3 + [1] * 4 + [2] * 2)
    assert ask("cards.distribution('kind', weight='cost').exactly('spell')") == Fraction(16, 20)


def test_a_row_is_a_group_and_a_smaller_collection_is_a_deck(ask):
    assert ask("cards.chance(1, cards.jab)") == Fraction(4, 9)
    assert ask("cards.where(kind='spell').chance(1, cards.where(tags='quick'))") == Fraction(2, 5)


@pytest.fixture(scope="module")
def big(asking):
    """200 cards, with every one of the 64 ways to be in six groups."""
    chooser = random.Random(1)
    bits = [*range(64), *(chooser.getrandbits(6) & chooser.getrandbits(6) for _ in range(136))]
    deck = [(1, {tag for n, tag in enumerate("abcdef") if card >> n & 1}) for card in bits]
    return about(asking, deck), deck


def test_six_overlapping_groups_in_200_cards(big):
    ask, deck = big
    missing_some = sum(
        (-1) ** size * comb(sum(not tags & set(absent) for _, tags in deck), 7)
        for size in range(7)
        for absent in combinations("abcdef", size)
    )
    assert ask(f"cards.chance(7, {groups('abcdef')})") == Fraction(missing_some, comb(200, 7))


def test_several_from_each_of_six_groups_agrees_with_a_count_card_by_card(big):
    ask, deck = big
    hands = Counter({(0, (0,) * 6): 1})
    for tags, copies in Counter(frozenset(tags) for _, tags in deck).items():
        for (size, held), ways in list(hands.items()):
            for taken in range(1, min(copies, 5 - size) + 1):
                more = (
                    min(2, n + taken * (t in tags)) for n, t in zip(held, "abcdef", strict=True)
                )
                hands[size + taken, tuple(more)] += ways * comb(copies, taken)
    expected = Fraction(hands[5, (2,) * 6], comb(200, 5))
    assert ask(f"cards.chance(5, {groups('abcdef')}, at_least=2)") == expected


def test_big_hands_agree_with_the_draws_that_they_take(big):
    ask, _ = big
    wanted = f"{groups('abcdef')}, at_least=4"
    chance = ask(f"cards.chance(60, {wanted})")
    assert 0 < chance < 1
    assert chance == ask(f"cards.draws_until({wanted}).at_most(60)")


def test_groups_that_share_nothing_may_be_many(asking):
    ask = about(asking, [(1, {"a"})] * 60 + [(140, set())])
    assert ask(f"cards.draws_to_complete({groups('a')}).mean") == Fraction(60 * 201, 61)


@pytest.mark.parametrize(
    "source",
    [
        f"cards.chance(100, {groups('abcdef')}, at_least=12)",
        "cards.chance(100, cards.column(cards.without(id=id)))",
        "cards.draws_to_complete(cards.column(cards.where(id=[id, 'card-1'])))",
    ],
)
def test_too_large_a_question_is_refused(big, source):
    assert "too large a question to answer exactly; use fewer" in big[0].fault(source)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("cards.chance(10, cards)", "cannot draw 10 from 9"),
        ("cards.chance(1.5, cards)", "expected a whole number"),
        ("cards.chance(2)", "expected the cards to look for"),
        ("cards.chance(2, 'spell')", "expected the cards to look for"),
        ("cards.chance(2, items)", "'Key' is not a row of cards"),
        ("cards.chance(2, cards, at_least=[1, 2])", "at_least has 2 numbers for 1 group"),
        ("cards.draws_until(cards.jab, at_least=5)", "the draws would never end"),
        ("cards.draws_to_complete(cards.where(cost=7))", "nothing to complete"),
        ("cards.distribution('kind').mean", "the outcome 'spell' is not a number"),
    ],
)
def test_slips(ask, source, message):
    assert message in ask.fault(source)
