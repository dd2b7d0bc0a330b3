import re
from collections import Counter

import pytest

from models import Bench, record_of
from punchboard.expressions.language import Language
from punchboard.expressions.scope import Scope
from punchboard.model.problems import Fault
from punchboard.playtest import Track
from support import ROOT

IDLE = """
from punchboard.playtest import Model

class Idle(Model):
    max_turns = 7

    def turn(self, seat):
        pass
"""


@pytest.fixture
def bench(game):
    game.game(
        """
        players: [2, 3]
        values: {hand: 5, rate: 0.25, bonus: +1, open: no, ladder: [1, 2], fines: {1: 100}}
        components:
          cards: {rows: cards.yaml, derive: {half: cost / 2}}
          die: {kind: die, faces: 6}
        """
    )
    game.rows(
        """
        - {name: Jab, count: 6, kind: attack, cost: 1}
        - {name: Fireball, count: 3, kind: spell, cost: 4, rare: yes}
        - {name: Cut, count: 0, kind: attack, cost: 2}
        """
    )
    return Bench(game.write("playtest.py", IDLE).path)


def test_content_is_plain_python(bench):
    values, cards = bench.content.values, bench.content["cards"]
    found = [values.hand, values.rate, values.bonus, values.open, values.ladder, values.fines["1"]]
    assert list(map(repr, found)) == ["5", "0.25", "1", "False", "(1, 2)", "100"]
    assert [repr((c.half, c["rare"])) for c in cards] == ["(0.5, None)", "(2, True)"]
    assert bench.content["die"]["die"].faces == 6


def test_rows_go_by_their_counts(bench):
    cards = bench.content["cards"]
    assert (len(cards), cards.total, cards.copies.count(cards["jab"])) == (2, 9, 6)
    assert list(cards.where(kind="attack")) == [cards["jab"]]
    assert "jab" in cards and cards["jab"] in cards
    assert "cut" not in cards and cards["cut"].cost == 2


def test_a_spreadsheets_heading_answers_to_both_spellings(game):
    game.game("components: {cards: {rows: cards.csv}}").write(
        "cards.csv", "Name,Mana Cost\nJab,2\n"
    )
    jab = Bench(game.write("playtest.py", IDLE).path).content["cards"]["jab"]
    assert (jab.mana_cost, jab["Mana Cost"], str(jab)) == (2, 2, "Jab")


def test_content_cannot_be_changed(bench):
    with pytest.raises(Fault, match="cannot be changed"):
        bench.content["cards"]["jab"].cost = 0
    with pytest.raises(TypeError):
        bench.content.values.fines["1"] = 0


def test_once_works_a_thing_out_once(bench):
    def make(content):
        return [content.values.hand]

    assert bench.content.once(make) is bench.content.once(make) == [5]


def test_a_deck_shuffles_its_discards_back_and_counts_draws(bench):
    model, cards = bench.set_up(), bench.content["cards"]
    deck = model.match.deck(cards)
    assert Counter(deck.deal(20)) == Counter(cards.copies)
    assert deck.draw() is None
    deck.discard(cards["jab"])
    deck.put_under(cards["cut"])
    deck.put_under(cards["fireball"])
    assert (len(deck), [card.id for card in deck.deal(4)]) == (2, ["cut", "fireball", "jab"])
    assert record_of(model).drawn["cards", "jab"] == 7


def test_choices_disturb_neither_rolls_nor_deals(bench):
    def luck(choices):
        match = bench.set_up(seed=5).match
        match.random.sample(range(99), choices)
        return [match.roll(20) for _ in range(9)], match.deck(bench.content["cards"]).cards

    assert luck(0) == luck(30)


@pytest.mark.parametrize(
    ("expression", "outcome"),
    [
        ("dice(2, 4)", lambda match, _: match.roll(4) + match.roll(4)),
        ('cards.distribution("name", weight=cost / count)', lambda m, cards: m.spin(cards, "cost")),
        ('cards.distribution("name")', lambda match, cards: match.spin(cards)),
        (
            'cards.how_many(4, cards.where(kind="spell"))',
            lambda match, cards: match.deck(cards).deal(4).count(cards["fireball"]),
        ),
    ],
)
def test_rolls_spins_and_draws_agree_with_the_exact_odds(bench, expression, outcome):
    exact = Language().expression(expression).evaluate(Scope.of(bench.game)).chances
    games, cards = 3000, bench.content["cards"]
    seen = Counter(str(outcome(bench.set_up(seed).match, cards)) for seed in range(games))
    assert set(seen) == set(exact)
    for name, chance in exact.items():
        assert abs(seen[name] - games * chance) < 3.5 * (games * chance * (1 - chance)) ** 0.5


def test_a_track_loops_or_stops(bench):
    ring, line = Track(bench.content["cards"]), Track(bench.content["cards"], loop=False)
    assert [ring.move(7, 3), ring.move(1, -3), line.move(7, 3), line.move(1, -3)] == [1, 7, 8, 0]
    assert (ring.position("fireball"), ring[6].id, len(ring)) == (6, "fireball", 9)


def test_a_log_is_not_even_formatted_when_it_is_off(bench):
    class Costly:
        def __format__(self, _):
            raise AssertionError

    match = bench.setting().match(bench.content, 0)
    match.log("{}", Costly())
    assert match._lines == []
    match = bench.set_up().match
    match.log("plays {} for {}", list(bench.content["cards"]), None)
    assert match._lines == ["  plays Jab, Fireball for nothing"]


@pytest.mark.parametrize(
    ("body", "length", "ending"),
    [
        ("", (3, 7), None),
        ("max_turns = 6", (2, 6), None),
        ("def order(self): return []", (7, 0), None),
        ("def order(self): return [0, 0, 2, 2]", (2, 7), None),
        ("def turn(self, seat): self.match.turns == 7 and self.match.end('late')", (3, 7), "late"),
        (
            "def order(self): return self.match.end('time') if self.match.round > 2 else [1]",
            (2, 2),
            "time",
        ),
    ],
)
def test_rounds_and_turns_are_counted_up_to_the_cap(bench, game, body, length, ending):
    [record] = Bench(game.write("playtest.py", f"{IDLE}\n    {body}\n").path).play(1)
    assert ((record.rounds, record.turns), record.ending) == (length, ending)


WINS = "def turn(self, seat): self.match.end('won', seat)\n    "


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("def turn(self): pass", "turn must be `def turn(self, seat)`"),
        ("def __init__(self): pass", "__init__ must be `def __init__(self, match)`"),
        ("order = [0, 1]", "order must be `def order(self)`"),
        ("def order(self): pass", "order must return a list of seats, not None"),
        (WINS + "def held(self, seat): pass", "held must return a list of cards, not None"),
        (WINS + "def held(self, seat): return ['Jab']", "rows of the game's content, not 'Jab'"),
        ("def __init__(self, _): self.match.deck('cards')", 'deck(match.content["cards"])'),
        ("def turn(self, seat): self.match.log('{} hits {}', 1)", "one value for each {}"),
    ],
)
def test_a_newcomers_slip_is_named(bench, game, body, message):
    with pytest.raises(Fault, match=re.escape(message)):
        Bench(game.write("playtest.py", f"{IDLE}\n    {body}\n").path).play(1)


def test_the_manuals_model_plays(game):
    manual = (ROOT / "docs" / "playtests.md").read_text(encoding="utf-8")
    game.write("playtest.py", re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    game.game(
        """
        players: [2, 2]
        tables: {spaces: {rows: [{name: Road, count: 20}, {name: Finish}]}}
        components: {cards: {}}
        """
    )
    assert {record.winners for record in Bench(game.path).play(20)} == {(0,), (1,)}


def test_the_starters_model_is_short_and_loses_no_card():
    folder = ROOT / "content" / "_starter"
    assert len((folder / "playtest.py").read_text(encoding="utf-8").splitlines()) < 60
    bench = Bench(folder)

    def check(model):
        piles = [*model.hands, model.deck.cards, model.deck.discards]
        assert Counter(card for pile in piles for card in pile) == Counter(cards)

    cards, bench.model.check = bench.content["cards"].copies, check
    assert all(len(record.winners) == 1 for record in bench.play(40))
