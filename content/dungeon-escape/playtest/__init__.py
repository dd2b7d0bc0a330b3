"""Dungeon Escape for `punchboard playtest`. The last seat is the monster's.

It leaves out table talk and the supply of stash tokens. Characters are dealt at random, a short
game's Exit is exactly in the middle of the pile, and whoever unlocks a door or enters an unsearched
room stops just inside it. Items are used, dropped and traded before and after a move, not during
one. Nobody asks to be healed, so only a refused trade earns a grudge, and nobody gives up.
"""

from collections.abc import Iterator

from punchboard.playtest import Match, Model, Row

from . import fights, items
from .hunter import Hunter
from .maze import HOME
from .moves import Move, adventurer_moves, in_contact, monster_moves
from .plans import ROW, Plan
from .random import MonsterPlayer, Player
from .sensible import Sensible
from .table import DIE, Adventurer, Table


def where(place: int) -> str:
    """Spaces east and south of Home's top left corner."""
    return f"({place % ROW - HOME % ROW}, {place // ROW - HOME // ROW})"


class DungeonEscape(Model):
    strategies = ("sensible", "random")
    modes = ("long", "short", "long-blood-moon", "short-blood-moon")
    max_turns = 2000

    def __init__(self, match: Match) -> None:
        self.match = match
        self.table = table = Table(match)
        sensible = [strategy == "sensible" for strategy in match.strategies]
        self.players = [(Sensible if sensible[a.seat] else Player)(table, a) for a in table.party]
        self.monster = (Hunter if sensible[-1] else MonsterPlayer)(table)
        match.log("{} face {}", table.party, table.monster.card)

    def order(self) -> Iterator[int]:
        yield from (who.seat for who in self.table.party if who.active)
        yield self.match.seats[-1]

    def turn(self, seat: int) -> None:
        if seat < len(self.players):
            self.adventurers_turn(self.players[seat])
        else:
            self.monsters_turn()
        self.end_if_over()

    def team(self, seat: int) -> str:
        return "adventurers" if seat < len(self.players) else "monster"

    def held(self, seat: int) -> list[Row]:
        return self.table.party[seat].items if seat < len(self.players) else []

    def check(self) -> None:
        self.table.check()
        assert all(items.free_hands(self.table, who) >= 0 for who in self.table.party)

    # An adventurer's turn

    def adventurers_turn(self, player: Player) -> None:
        table, who = self.table, player.who
        if who.lost_turns:
            who.lost_turns -= 1
            self.match.log("{} stays hidden", who)
            return
        self.place_tile(player)
        self.ask(player)
        self.use_items(player)
        usable = fights.usable_weapons(table, who)
        if usable and (fights.must_fight_on(who) or player.attacks()):
            fights.attack(table, who, player.weapon(usable))
            return
        roll = self.match.roll(DIE)
        self.match.log("{} rolls {} to move", who, roll)
        self.move(player, player.move(adventurer_moves(table, who, roll)))
        if who.active:
            self.search(player)
            self.use_items(player)

    def place_tile(self, player: Player) -> None:
        pile = self.table.tiles
        misfits: list[Row] = []
        while tile := pile.draw():
            if spot := self.spot_for(player, tile):
                self.lay(*spot)
                break
            self.match.log("{} fits nowhere", tile)
            misfits.append(tile)
        pile.cards += reversed(misfits)

    def spot_for(self, player: Player, tile: Row) -> tuple[Plan, int] | None:
        """The monster says where the Exit goes."""
        maze = self.table.maze
        for slot in self.monster.exit_slots() if tile.role == "exit" else player.slots(tile):
            if plans := [p for p in self.table.plans[tile] if maze.fits(p, slot)]:
                return player.turned(plans, slot), slot
        return None

    def lay(self, plan: Plan, slot: int) -> None:
        self.match.used(plan.tile)
        self.match.log("lays {} at {}, turned {}°", plan.tile, where(slot), 90 * plan.turns)
        for room in self.table.maze.lay(plan, slot):
            if cards := self.table.pile.deal(room.cards):
                self.table.stashes[room] = cards

    def ask(self, player: Player) -> None:
        table, who = self.table, player.who
        if request := player.request():
            giver, item = request
            if not items.may_trade(table, giver, who):
                return
            if self.players[giver.seat].agrees(who, item):
                items.give(table, giver, who, item)
            else:
                items.refuse(table, giver, who)

    def use_items(self, player: Player) -> None:
        player.use_items()
        for other in self.players:
            self.shed(other)

    def shed(self, player: Player) -> None:
        while player.who.items and items.free_hands(self.table, player.who) < 0:
            items.drop(self.table, player.who, player.spare())

    def move(self, player: Player, move: Move) -> None:
        """One who is put out by a free attack falls where the move began, and hauls nothing."""
        table, who = self.table, player.who
        if move.exposed:
            self.match.count("Free attacks")
            fights.monster_attacks(table, who, hides=False)
            if not who.hp:
                return
        if move.hauls:
            self.match.log("{} hauls on the chain", who)
            self.match.count("Hauls on the chain")
            table.raise_gate(move.hauls)
        if move.unlocks is not None:
            self.match.log("{} unlocks the {}", who, table.maze.rooms[move.place].name)
            items.use_up(table, who, who.holding("key")[0])
            table.maze.unlock(move.unlocks)
        who.place, who.escaped, who.attacks = move.place, move.escapes, None
        self.match.log(
            "{} {} {}", who, "escapes from" if who.escaped else "is at", where(who.place)
        )

    def search(self, player: Player) -> None:
        table, who = self.table, player.who
        room = table.maze.rooms.get(who.place)
        if room not in table.stashes:
            return
        cards = table.stashes.pop(room)
        self.match.count("Rooms searched")
        self.match.log("{} finds {} in the {}", who, cards, room.name)
        who.items += cards
        for card in cards:
            if "takes-everything" not in who.quirks and not player.takes(card):
                items.drop(table, who, card)
        self.shed(player)

    # The monster's turn

    def monsters_turn(self) -> None:
        match, table = self.match, self.table
        if match.round == table.values.arrives:
            match.log("{} arrives", table.monster.card)
            table.put_monster(table.monster.place)
            table.make_way()
        if match.round < table.values.wakes:
            return
        roll = match.roll(DIE)
        table.put_monster(self.monster.move(monster_moves(table, roll)))
        match.log("{} rolls {} and is at {}", table.monster.card, roll, where(table.monster.place))
        if touched := in_contact(table, table.monster.place):
            self.strike(self.monster.victim(touched))

    def strike(self, who: Adventurer) -> None:
        player = self.players[who.seat]
        hides = fights.behind_a_wall(self.table, who) and player.hides()
        fights.monster_attacks(self.table, who, hides=hides)
        self.shed(player)

    def end_if_over(self) -> None:
        match, table = self.match, self.table
        if table.monster.hp and table.active():
            return
        escaped = [who.seat for who in table.party if who.escaped]
        match.measure("Minutes", match.turns * table.values.turn_seconds / 60)
        if not table.monster.hp:
            match.end("Slain", *match.seats[:-1])
        lost = [who for who in table.party if not who.escaped]
        match.measure("Adventurers who escape", len(escaped))
        for who in lost:
            match.label("Left behind", who)
        if not lost:
            match.end("Clean escape", *escaped)
        if not escaped:
            match.end("Massacre", match.seats[-1])
        if len(escaped) > len(lost):
            match.end("Narrow escape", *escaped)
        match.end("Bloodbath", match.seats[-1])
