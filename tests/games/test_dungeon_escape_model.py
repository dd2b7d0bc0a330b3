"""Dungeon Escape's model against its rule book.

A space is (east, south) of Home's top left corner. Most scenes are played in this maze, where
letters are rooms, `:` is the Exit tile, and doorways are below the capitals. The Crypt's is locked.

         -4  0   4
    -4       rrrr         Crypt
             rRrr
              ..
              ..
     0   cCCc .. sSss     Chapel, Home, Study
         ............
         ............
          ..  ..  ..
     4        ::          Exit
             ::::
             ::::
"""

from collections import Counter
from math import sqrt

import pytest

from models import Bench, record_of, script_rolls, take_turn
from punchboard.expressions.language import Language
from punchboard.expressions.scope import Scope

GAME = "dungeon-escape"
# A tile, its top left space, and its quarter turns.
MAZE = [("chapel", (-4, 0), 0), ("study", (4, 0), 0), ("crypt", (0, -4), 0), ("exit", (0, 4), 2)]


@pytest.fixture(scope="module")
def bench():
    return Bench(GAME)


class Scene:
    """Round 2, with the named characters on their spaces. Rooms are empty, and nobody lays tiles."""

    def __init__(self, bench, monster=None, maze=MAZE, mode="long", **party):
        self.modules, self.content = bench.modules, bench.content
        self.fights, self.items = self.modules["playtest.fights"], self.modules["playtest.items"]
        self.home, self.row = self.modules["playtest.maze"].HOME, self.modules["playtest.maze"].ROW
        setting = bench.setting(len(party) + 1, "sensible", mode)
        match = setting.match(self.content, 0, logging=True)
        match.random.sample = lambda *_: [self.content["characters"][name] for name in party]
        self.model = bench.model(match)
        del match.random.sample
        self.table, self.record = self.model.table, record_of(self.model)
        self.record.rounds = 2
        self.model.place_tile = lambda player: None
        for id_, corner, turns in maze:
            self.table.tiles.cards.remove(self.content["tiles"][id_])
            self.table.maze.lay(self.plan(id_, turns), self.place(corner))
        for who, (name, spot) in zip(self.table.party, party.items(), strict=True):
            who.place = self.place(spot)
            setattr(self, name, who)
        if monster:
            self.table.put_monster(self.place(monster))

    def plan(self, id_, turns):
        return self.table.plans[self.content["tiles"][id_]][turns]

    def place(self, spot):
        return self.home + spot[0] + spot[1] * self.row

    def spot(self, place):
        return place % self.row - self.home % self.row, place // self.row - self.home // self.row

    def cards(self, *ids):
        cards = [self.content["items"][id_] for id_ in ids]
        for card in cards:
            self.table.pile.cards.remove(card)
        return cards

    def give(self, who, *ids):
        who.items += self.cards(*ids)
        return who.items[-1]

    def stock(self, spot, *ids):
        self.table.stashes[self.table.maze.rooms[self.place(spot)]] = self.cards(*ids)

    def moves(self, who, roll):
        moves = self.modules["playtest.moves"].adventurer_moves(self.table, who, roll)
        return {
            "out" if move.escapes else "haul" if move.hauls else self.spot(move.place): move
            for move in moves
        }

    def slides(self, roll):
        return set(map(self.spot, self.modules["playtest.moves"].monster_moves(self.table, roll)))

    def fits(self, id_, corner, turns):
        return self.table.maze.fits(self.plan(id_, turns), self.place(corner))

    def usable(self, who):
        return [weapon.id for weapon in self.fights.usable_weapons(self.table, who)]

    def bonus(self, who, attribute):
        return self.fights.bonus(self.table, who, attribute)

    def chooses(self, who, **answers):
        for question, answer in answers.items():
            setattr(self.model.players[who.seat], question, lambda *_, answer=answer: answer)

    def turn(self, who, *rolls):
        """Plays a turn that must use exactly these rolls. Gives how the game ended, if it did."""
        left = script_rolls(self.model, *rolls)
        take_turn(self.model, who.seat if who else len(self.table.party))
        assert not left
        self.model.check()
        return self.record.ending

    def walk(self, who, spot, roll, *more_rolls):
        self.chooses(who, attacks=False, move=self.moves(who, roll)[spot])
        return self.turn(who, roll, *more_rolls)

    def attack(self, who, roll):
        self.chooses(who, attacks=True)
        return self.turn(who, roll)

    def strike(self, *rolls):
        """The monster stays where it is, and attacks."""
        self.model.monster.move = lambda places: places[places.index(self.table.monster.place)]
        return self.turn(None, 1, *rolls)


@pytest.fixture
def scene(bench):
    return lambda **pieces: Scene(bench, **pieces)


def ids(cards):
    return [card.id for card in cards]


# Setting up, and laying tiles


@pytest.mark.parametrize(("mode", "draw"), [("long", 29), ("short", 15)])
def test_the_exit_is_at_the_bottom_or_in_the_middle(bench, mode, draw):
    table = bench.set_up(mode=mode).table
    assert ids(table.tiles.deal(29)).index("exit") + 1 == draw
    assert [(who.hp, who.items) for who in table.party] == [(3, [])] * 4
    assert {who.place for who in table.party} == {table.monster.place + p for p in table.maze.base}


def test_the_maze_is_as_the_tiles_are_drawn(scene):
    s = scene(milo=(1, 1))
    picture = [line[9:21] for line in __doc__.splitlines()[6:]]
    drawn = {
        (x - 4, y - 4): mark
        for y, line in enumerate(picture)
        for x, mark in enumerate(line)
        if mark != " "
    }
    maze = s.table.maze
    assert set(map(s.spot, maze.links)) == set(drawn)
    assert set(map(s.spot, maze.rooms)) == {spot for spot in drawn if drawn[spot].isalpha()}
    assert set(map(s.spot, maze.exit)) == {spot for spot in drawn if drawn[spot] == ":"}
    doors = {s.spot(inside) for room in maze.rooms.values() for _, inside in room.door}
    assert doors == {spot for spot in drawn if drawn[spot].isupper()}


def test_tiles_join_corridor_to_corridor_or_room_to_room(scene):
    s = scene(milo=(1, 1))
    assert [s.fits("long-walk", (8, 0), turns) for turns in range(4)] == [False, True] * 2
    assert [s.fits("workshop", (4, -4), turns) for turns in range(4)] == [False, False, True, False]
    assert not s.fits("four-ways", (0, -8), 0)  # a locked room has no other way in
    assert not s.fits("four-ways", (12, 0), 0)
    assert not s.fits("four-ways", (4, 0), 0)


def test_sides_that_do_not_match_are_walled_off(scene):
    s = scene(maze=[*MAZE, ("workshop", (4, 4), 0)], milo=(5, 3), wren=(3, 5))
    assert (5, 4) not in s.moves(s.milo, 1)
    assert (4, 5) in s.moves(s.wren, 1)


def test_the_exit_joins_home_by_corridors_alone(scene):
    s = scene(maze=[("study", (4, 0), 0), ("workshop", (4, -4), 2)], milo=(1, 1))
    assert s.fits("bone-fork", (8, -4), 0)
    assert not s.fits("exit", (8, -4), 0)
    assert s.fits("exit", (8, 0), 0)


def test_a_corridor_is_kept_for_the_exit_and_a_misfit_waits_on_top(scene):
    s = scene(
        maze=[("crypt", (0, -4), 0), ("lair", (4, 0), 1), ("armoury", (0, 4), 2)], milo=(1, 1)
    )
    pile = s.table.tiles.cards
    pile.sort(key=lambda tile: (tile.id == "surgery", tile.id == "exit"))
    del s.model.place_tile
    s.turn(s.milo, 1)
    assert (s.table.maze.tiles[s.place((-4, 0))].tile.id, pile[-1].id) == ("exit", "surgery")
    s.turn(s.milo, 1)
    assert "surgery" not in ids(pile)


@pytest.mark.parametrize(("left", "dealt"), [(21, [2]), (1, [1]), (0, [])])
def test_a_new_room_gets_its_cards_or_as_many_as_are_left(scene, left, dealt):
    s = scene(milo=(1, 1))
    del s.table.pile.cards[left:]
    s.model.lay(s.plan("lair", 1), s.place((8, 0)))
    assert [len(cards) for cards in s.table.stashes.values()] == dealt


# Moving


def test_a_move_is_the_whole_roll_and_may_double_back_but_not_cross_a_wall(scene):
    s = scene(milo=(7, 1))
    assert set(s.moves(s.milo, 1)) == {(6, 1), (7, 2)}
    assert set(s.moves(s.milo, 2)) == {(7, 1), (5, 1), (6, 2)}


def test_you_pass_through_others_and_stop_short_of_them_standing_or_fallen(scene):
    s = scene(milo=(7, 1), wren=(6, 1), dutch=(6, 2))
    s.dutch.hp = 0
    assert set(s.moves(s.milo, 2)) == {(7, 1), (7, 2), (5, 1)}


def test_you_may_stop_early_on_entering_a_room_and_not_otherwise(scene):
    s = scene(milo=(5, 1))
    assert (5, 0) in s.moves(s.milo, 2)
    assert (6, 1) not in s.moves(s.milo, 2)


def test_nobody_walks_through_a_room_without_turning_its_cards(scene):
    s = scene(maze=[*MAZE, ("workshop", (4, -4), 2)], wren=(5, 1))
    assert (6, -2) in s.moves(s.wren, 4)
    s.stock((5, 0), "key")
    assert (6, -2) not in s.moves(s.wren, 4)
    s.walk(s.wren, (5, 0), 4)
    assert (ids(s.wren.items), s.table.stashes) == (["key"], {})


@pytest.mark.parametrize(("hp", "ends_at"), [(3, (3, 1)), (1, (0, 1))])
def test_crossing_the_monster_gives_it_a_free_attack(scene, hp, ends_at):
    s = scene(monster=(1, 1), wren=(0, 1), milo=(1, 6))
    s.wren.hp = hp
    crossings = {spot for spot, move in s.moves(s.wren, 3).items() if move.exposed}
    assert crossings == {(3, 1), (2, 0), (1, -1), (1, 3)}
    s.walk(s.wren, (3, 1), 3, 4, 3)
    assert (s.wren.hp, s.spot(s.wren.place)) == (hp - 1, ends_at)


def test_a_key_is_used_up_and_its_door_stays_open(scene):
    s = scene(wren=(1, -1), milo=(2, -2))
    s.stock((1, -3), "knife", "backpack")
    assert (1, -3) not in s.moves(s.wren, 2)
    s.give(s.wren, "key")
    assert (1, -3) not in s.moves(s.wren, 1)
    s.walk(s.wren, (1, -3), 2)
    assert ids(s.wren.items) == ["knife", "backpack"]
    assert ids(s.table.pile.cards).count("key") == 5
    assert (1, -4) in s.moves(s.milo, 3)


# The Exit


def test_the_monster_says_where_the_exit_goes(scene):
    s = scene(maze=MAZE[:3], milo=(-4, 1))
    s.table.tiles.cards.sort(key=lambda tile: tile.role == "exit")
    del s.model.place_tile
    s.turn(s.milo, 1)
    assert s.table.maze.tiles[s.place((8, 0))].tile.id == "exit"


def test_every_haul_from_the_exit_tile_raises_the_gate(scene):
    s = scene(monster=(1, 1), milo=(0, 5), wren=(2, 3))
    assert [s.moves(s.milo, roll)["haul"].hauls for roll in range(1, 7)] == [1, 1, 2, 2, 3, 3]
    assert "haul" not in s.moves(s.wren, 6)
    s.walk(s.milo, "haul", 4)
    assert (s.table.gate, s.spot(s.milo.place)) == (2 * 10 - 2, (0, 5))


@pytest.mark.parametrize(("hp", "gate"), [(3, 17), (1, 20)])
def test_hauling_beside_the_monster_gives_it_a_free_attack_first(scene, hp, gate):
    s = scene(monster=(1, 5), milo=(0, 5), wren=(2, 1))
    s.milo.hp = hp
    s.walk(s.milo, "haul", 6, 4, 2)
    assert (s.milo.hp, s.table.gate) == (hp - 1, gate)


def test_a_key_raises_the_gate_only_from_the_exit_tile(scene):
    s = scene(milo=(0, 5), wren=(2, 3))
    for who, player in zip(s.table.party, s.model.players, strict=True):
        s.give(who, "key")
        player.use_items()
    assert (s.table.gate, ids(s.milo.items), ids(s.wren.items)) == (17, [], ["key"])


def test_the_stairs_are_one_step_beyond_the_open_gate(scene):
    s = scene(milo=(1, 4), wren=(2, 1))
    assert "out" not in s.moves(s.milo, 6)
    s.table.gate = 0
    assert [roll for roll in range(1, 7) if "out" in s.moves(s.milo, roll)] == [3, 4, 5, 6]
    assert "haul" not in s.moves(s.milo, 6)
    assert s.walk(s.milo, "out", 3) is None
    assert list(s.model.order()) == [1, 2]


def test_a_monster_before_the_stairs_must_be_crossed(scene):
    s = scene(monster=(1, 5), milo=(0, 6), wren=(2, 1))
    s.table.gate = 0
    s.walk(s.milo, "out", 2, 4, 2)
    assert (s.milo.hp, s.milo.escaped) == (2, True)


# Items


@pytest.mark.parametrize(("last", "kept", "dropped"), [("knife", 6, 2), ("backpack", 8, 0)])
def test_milo_takes_everything_and_drops_what_he_cannot_carry(scene, last, kept, dropped):
    s = scene(milo=(5, 1))
    s.give(s.milo, *["key"] * 5, last)
    s.stock((5, 0), "pipe", "handgun")
    s.chooses(s.milo, takes=False)
    s.walk(s.milo, (5, 0), 1)
    assert {"pipe", "handgun"} <= set(ids(s.milo.items))
    assert (len(s.milo.items), len(s.items.within_reach(s.table, s.milo))) == (kept, dropped)


def test_what_is_left_is_for_anyone_in_the_room_but_blair(scene):
    s = scene(wren=(5, 1), dutch=(7, 0), blair=(6, 0), milo=(6, 1))
    s.stock((5, 0), "pipe")
    s.chooses(s.wren, takes=False, use_items=None)
    s.walk(s.wren, (5, 0), 1)
    reach = [ids(s.items.within_reach(s.table, who)) for who in s.table.party]
    assert reach == [["pipe"], ["pipe"], [], []]


def test_what_is_dropped_in_a_corridor_stays_in_that_tiles_corridor(scene):
    s = scene(wren=(5, 1), dutch=(7, 2), milo=(5, 0))
    s.items.drop(s.table, s.wren, s.give(s.wren, "pipe"))
    assert ids(s.items.within_reach(s.table, s.dutch)) == ["pipe"]
    s.dutch.place = s.place((3, 1))
    assert s.items.within_reach(s.table, s.dutch) == s.items.within_reach(s.table, s.milo) == []


def test_trades_need_one_tile_and_never_include_dutch_or_blairs_left(scene):
    def traders(s):
        pairs = [(a, b) for a in s.table.party for b in s.table.party]
        return {f"{a} {b}" for a, b in pairs if s.items.may_trade(s.table, a, b)}

    s = scene(blair=(1, 1), milo=(2, 1), wren=(1, 2), dutch=(2, 2))
    assert traders(s) == {"Blair Wren", "Wren Blair", "Milo Wren", "Wren Milo"}
    assert traders(scene(milo=(3, 1), wren=(4, 1))) == set()


def test_healing_needs_base_contact_revives_and_stops_at_full_hp(scene):
    s = scene(milo=(6, 1), wren=(6, 0), dutch=(7, 1), blair=(7, 2))
    for who, hp in zip(s.table.party, (2, 1, 0, 1), strict=True):
        who.hp = hp
    patients = [who for who in s.table.party if s.items.may_heal(s.table, s.milo, who)]
    assert patients == [s.milo, s.dutch]
    assert list(s.model.order()) == [0, 1, 3, 4]
    s.items.heal(s.table, s.milo, s.dutch, s.give(s.milo, "bandages"))
    s.items.heal(s.table, s.milo, s.milo, s.give(s.milo, "first-aid-kit"))
    assert (s.dutch.hp, s.milo.hp, len(s.table.pile)) == (1, 3, 21)
    assert list(s.model.order()) == [0, 1, 2, 3, 4]


def test_one_who_is_revived_under_the_monster_steps_aside(scene):
    s = scene(monster=(1, 1), milo=(0, 1), wren=(1, 1))
    s.wren.hp = 0
    s.items.heal(s.table, s.milo, s.wren, s.give(s.milo, "first-aid-kit"))
    assert (s.wren.hp, s.spot(s.wren.place)) == (3, (1, 0))


def test_reloading_needs_the_gun_and_room_on_its_tracker(scene):
    s = scene(wren=(1, 1))
    shells = s.give(s.wren, "handgun", "shotgun-shells")
    assert not s.items.may_reload(s.table, s.wren, shells)
    s.give(s.wren, "shotgun")
    s.turn(s.wren, 2)
    assert s.table.uses == {"handgun": 7, "shotgun": 12}
    s.table.uses["shotgun"] = 13
    assert not s.items.may_reload(s.table, s.wren, shells)


# Fighting


@pytest.mark.parametrize(
    ("spot", "monster", "usable"),
    [
        ((3, 1), (1, 1), ["pipe", "handgun", "shotgun"]),
        ((6, 1), (0, 1), ["handgun", "shotgun"]),
        ((7, 1), (0, 1), ["handgun"]),
        ((7, 1), (-4, 1), ["handgun"]),  # 10 spaces
        ((2, 0), (4, 1), ["shotgun"]),  # round a corner
        ((7, 0), (6, 1), []),  # through a wall
        ((1, -3), (1, -2), []),  # and through a locked door
        ((5, 0), (5, 1), ["pipe", "handgun", "shotgun"]),
    ],
)
def test_range_and_line_of_sight(scene, spot, monster, usable):
    s = scene(monster=monster, dutch=spot)
    s.give(s.dutch, "pipe", "handgun", "shotgun")
    assert s.usable(s.dutch) == usable


def test_a_gun_spends_a_use_hit_or_miss_and_is_kept_when_empty(scene):
    s = scene(monster=(1, 1), wren=(6, 1))
    s.give(s.wren, "shotgun")
    s.table.uses["shotgun"] = 2
    s.attack(s.wren, 2)
    s.attack(s.wren, 3)
    assert (s.table.monster.hp, s.spot(s.wren.place)) == (28, (6, 1))
    assert (s.usable(s.wren), ids(s.wren.items)) == ([], ["shotgun"])


@pytest.mark.parametrize(("roll", "hp"), [(1, 30), (2, 29)])
def test_a_1_fails_whatever_is_added(scene, roll, hp):
    s = scene(monster=(1, 1), dutch=(6, 1), milo=(7, 1))
    s.give(s.dutch, "handgun", "flashlight")
    assert s.bonus(s.dutch, "aim") == 3
    s.attack(s.dutch, roll)
    assert s.table.monster.hp == hp


def test_each_helps_everyone_on_the_tile_except_between_blair_and_her_left(scene):
    s = scene(blair=(1, 1), milo=(2, 1), wren=(1, 2), dutch=(2, 2))

    def bonuses():
        names = ("hit", "aim", "dodge", "hide")
        return [[name for name in names if s.bonus(who, name)] for who in s.table.party]

    assert bonuses() == [
        ["hit", "dodge", "hide"],
        ["aim", "dodge", "hide"],
        ["hit", "aim", "dodge", "hide"],
        ["hit", "aim", "dodge", "hide"],
    ]
    s.wren.hp, s.dutch.place = 0, s.place((4, 1))
    assert (bonuses()[0], bonuses()[3]) == (["hit"], ["hide"])


def test_wren_bears_a_grudge_until_she_gets_a_gift(scene):
    s = scene(wren=(1, 1), milo=(2, 1))
    key = s.give(s.milo, "key")
    s.chooses(s.wren, request=(s.milo, key))
    for agrees, bonus in ((False, 0), (True, 1)):
        s.chooses(s.milo, agrees=agrees)
        s.model.ask(s.model.players[0])
        assert (s.bonus(s.milo, "dodge"), s.wren.items) == (bonus, [key] * agrees)


def test_dutch_attacks_twice_before_he_leaves_unless_he_has_no_weapon(scene):
    s = scene(monster=(1, 1), dutch=(3, 1))
    s.strike(3)
    s.walk(s.dutch, (3, 2), 1)
    s.give(s.dutch, "knife")
    s.strike(3)
    s.turn(s.dutch, 3)
    s.turn(s.dutch, 3)
    s.walk(s.dutch, (6, 2), 3)
    assert (s.table.monster.hp, s.spot(s.dutch.place)) == (28, (6, 2))


@pytest.mark.parametrize(("rolls", "hp"), [((3,), 3), ((4, 3), 3), ((4, 2), 2)])
def test_the_monster_hits_on_4_and_wounds_unless_dodged(scene, rolls, hp):
    s = scene(monster=(1, 1), blair=(3, 1))
    s.strike(*rolls)
    assert s.blair.hp == hp


@pytest.mark.parametrize(("name", "lost"), [("milo", 2), ("blair", 1)])
def test_hiding_blocks_an_attack_through_the_wall_and_costs_turns(scene, name, lost):
    s = scene(monster=(6, 1), **{name: (7, 0)})
    [who] = s.table.party
    s.chooses(who, hides=True)
    s.strike(4, 2, 3)  # fails to hide, but dodges
    assert (who.hp, who.lost_turns) == (3, 0)
    s.strike(4, 5)
    s.strike(4, 5)
    for _ in range(lost):
        s.turn(who)
    s.walk(who, (6, 0), 1)
    assert who.hp == 3


def test_a_doorway_that_faces_a_corridor_is_a_wall_to_hide_behind(scene):
    s = scene(maze=[*MAZE, ("four-ways", (4, -4), 0)], monster=(5, -2), blair=(6, 0))
    assert set(s.moves(s.blair, 1)) == {(5, 0), (7, 0)}
    s.chooses(s.blair, hides=True)
    s.strike(4, 5)
    assert (s.blair.hp, s.blair.lost_turns) == (3, 1)


def test_nobody_hides_in_an_open_doorway(scene):
    s = scene(monster=(5, 1), milo=(5, 0))
    s.chooses(s.milo, hides=True)
    s.strike(4, 2)
    assert (s.milo.hp, s.milo.lost_turns) == (2, 0)


@pytest.mark.parametrize(("roll", "found"), [(3, 0), (4, 1)])
def test_wren_may_find_an_item_as_she_hides(scene, roll, found):
    s = scene(monster=(6, 1), wren=(7, 0))
    s.chooses(s.wren, hides=True)
    s.strike(4, 3, roll)
    assert len(s.wren.items) == found


# The monster


def test_the_monster_arrives_after_round_1_and_does_nothing_until_round_2(scene):
    s = scene(milo=(1, 1))
    s.record.rounds = 1
    s.turn(None)
    assert set(map(s.spot, s.table.monster.spaces)) == {(1, 1), (2, 1), (1, 2), (2, 2)}
    assert s.spot(s.milo.place) in {(0, 1), (1, 0)}
    s.record.rounds = 2
    s.strike(3)


def test_the_monster_takes_only_a_wide_doorway(scene):
    assert scene(monster=(-3, 1), milo=(1, 6)).slides(1) == {(-4, 1), (-2, 1), (-3, 2), (-3, 0)}
    assert scene(monster=(5, 1), milo=(1, 6)).slides(1) == {(4, 1), (6, 1), (5, 2)}
    s = scene(maze=[*MAZE, ("workshop", (-4, -4), 2)], monster=(-3, 0), milo=(1, 6))
    assert s.slides(2) == {(-3, 0), (-4, 1), (-2, 1), (-3, 2)}
    assert (-3, -1) in s.slides(1)  # where two rooms join


def test_the_monster_stops_on_contact_but_passes_over_the_fallen(scene):
    s = scene(monster=(-4, 1), milo=(0, 2), wren=(1, 6))
    assert max(s.slides(6)) == (-2, 1)
    s.milo.hp = 0
    assert max(s.slides(6)) == (2, 1)


def test_the_rule_books_example(scene):
    maze = [("long-walk", (-4, 0), 1), ("study", (4, 0), 0)]
    s = scene(maze=maze, monster=(-3, 1), wren=(3, 1), dutch=(2, 2))
    s.stock((5, 0), "key")
    s.give(s.dutch, "handgun")
    s.walk(s.wren, (5, 0), 3)
    s.attack(s.dutch, 5)
    s.turn(None, 6, 6, 4)
    assert (ids(s.wren.items), s.table.monster.hp, s.table.uses["handgun"]) == (["key"], 29, 6)
    assert (s.spot(s.table.monster.place), s.dutch.hp) == ((0, 1), 2)
    assert s.fights.must_fight_on(s.dutch)


# The end


def test_the_monsters_death_is_a_win_even_for_the_fallen(scene):
    s = scene(monster=(1, 1), blair=(3, 1), milo=(1, 6))
    s.milo.hp, s.table.monster.hp = 0, 1
    s.give(s.blair, "pipe")
    assert (s.attack(s.blair, 3), s.record.winners) == ("Slain", (0, 1))


@pytest.mark.parametrize(
    ("party", "escaped", "ending", "winners"),
    [
        (4, 4, "Clean escape", (0, 1, 2, 3)),
        (4, 3, "Narrow escape", (0, 1, 2)),
        (4, 2, "Bloodbath", (4,)),
        (4, 0, "Massacre", (4,)),
        (3, 2, "Narrow escape", (0, 1)),
        (3, 1, "Bloodbath", (3,)),
        (1, 0, "Massacre", (1,)),
    ],
)
def test_the_result_is_graded_by_how_many_escape(scene, party, escaped, ending, winners):
    s = scene(**{name: (x, 5) for x, name in enumerate(["milo", "wren", "dutch", "blair"][:party])})
    for who in s.table.party:
        who.escaped = who.seat < escaped
        who.hp *= who.escaped
    s.record.rounds = 0
    assert (s.turn(None), s.record.winners) == (ending, winners)


@pytest.mark.parametrize(("mode", "hp"), [("long", 2), ("long-blood-moon", 1)])
def test_only_the_variant_changes_the_designers_damage(bench, mode, hp):
    s = Scene(bench, monster=(1, 1), mode=mode, blair=(3, 1))
    s.strike(4, 2)
    assert s.blair.hp == hp


def test_the_numbers_come_from_the_content():
    changes = {"gate_notches": 0, "items.pipe.damage": 5, "items.handgun.range": 1}
    monster = {"monster.monster.hit": 2, "monster.monster.damage": 3, "monster.monster.hp": 9}
    bench = Bench(GAME, set={**changes, **monster, "carry": 1})
    s = Scene(bench, monster=(1, 3), dutch=(1, 5), wren=(2, 6))
    s.give(s.dutch, "pipe")
    s.give(s.wren, "handgun")
    assert (s.usable(s.wren), s.items.free_hands(s.table, s.wren)) == ([], 0)
    s.attack(s.dutch, 3)
    s.strike(2, 1)
    assert (s.table.monster.hp, s.dutch.hp) == (4, 0)
    assert (s.walk(s.wren, "out", 2), s.record.winners) == ("Bloodbath", (2,))


# Whole games


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("mode", ["long", "short", "short-blood-moon"])
def test_no_card_or_tile_appears_or_vanishes_and_games_end(bench, mode, players):
    for strategy in (None, "sensible", "random"):
        records = bench.play(2, mode=mode, players=players, strategy=strategy)
        assert all(record.ending for record in records)


@pytest.mark.parametrize("pile", ["pile", "tiles"])
def test_the_check_notices_a_lost_card_or_tile(bench, pile):
    model = bench.set_up()
    getattr(model.table, pile).draw()
    with pytest.raises(AssertionError, match="came or went"):
        model.check()


def exact(bench, expression):
    return float(Language().expression(expression).evaluate(Scope.of(bench.game)))


def agrees(count, tries, chance):
    """Chance alone strays further one time in a thousand."""
    return abs(count - tries * chance) < 3.3 * sqrt(tries * chance * (1 - chance))


def test_each_side_can_win_and_the_monsters_rolls_agree_with_the_exact_odds(bench):
    records = bench.play(40, logging=False, players=3, mode="short", strategy="sensible")
    assert 8 <= sum(record.winners == (2,) for record in records) <= 32
    counts = sum((Counter(record.counts) for record in records), Counter())
    chance = exact(bench, "dice(1).at_least(monster.monster.hit)")
    assert agrees(counts["Monster's hits"], counts["Monster's attacks"], chance)


@pytest.mark.parametrize(("name", "dodge"), [("blair", 3), ("dutch", 5), ("wren", 4)])
def test_wounds_agree_with_the_exact_odds(bench, scene, name, dodge):
    s = scene(monster=(1, 1), **{name: (3, 1)})
    [who] = s.table.party
    who.hp = tries = 3000
    for _ in range(tries):
        s.fights.monster_attacks(s.table, who, hides=False)
    chance = exact(bench, f"dice(1).at_least(4) * dice(1).below({dodge})")
    assert agrees(tries - who.hp, tries, chance)


def test_draws_agree_with_the_exact_odds(bench):
    deals = [bench.set_up(seed, players=2).table.pile.deal(3) for seed in range(600)]
    armed = sum(any(card.damage for card in deal) for deal in deals)
    assert agrees(armed, 600, exact(bench, 'items.chance(3, items.where(kind=["melee", "gun"]))'))
