"""Everything on the table: the maze, the piles, the adventurers and the monster."""

from collections import Counter

from punchboard.playtest import Match, Row

from .maze import HOME, Maze
from .plans import Room, all_plans, space, tile_of

DIE = 6
CENTRE = HOME + space(1, 1)  # the top left of Home's four centre spaces


class Adventurer:
    def __init__(self, seat: int, card: Row, quirks: dict[str, int], place: int) -> None:
        self.seat, self.card, self.place = seat, card, place
        self.quirks = quirks  # each special rule's effect, with its amount
        self.hp: int = card.hp
        self.items: list[Row] = []
        self.escaped = False
        self.lost_turns = 0
        self.attacks: int | None = None  # made in this fight, if in one
        self.grudges: set[int] = set()  # the seats that have refused a trade or healing

    @property
    def active(self) -> bool:
        return self.hp > 0 and not self.escaped

    def holding(self, *kinds: str) -> list[Row]:
        return [item for item in self.items if item.kind in kinds]

    def __repr__(self) -> str:
        return str(self.card)


class Monster:
    def __init__(self, card: Row) -> None:
        self.card = card
        self.hp: int = card.hp
        self.place = CENTRE  # its top left space
        self.spaces: list[int] = []  # those that it covers: none until it arrives


class Table:
    def __init__(self, match: Match) -> None:
        content = match.content
        self.match, self.values = match, content.values
        self.plans = content.once(all_plans)
        self.monster = Monster(content["monster"].copies[0])
        self.maze = Maze(self.monster.card.footprint)
        self.maze.lay(self.plans[content["tiles"].where(role="home").copies[0]][0], HOME)

        self.tiles = match.deck(tile for tile in content["tiles"].copies if not tile.role)
        depth = len(self.tiles) // 2 if match.mode.startswith("short") else 0
        self.tiles.cards.insert(depth, content["tiles"].where(role="exit").copies[0])

        self.pile = match.deck(content["items"])
        self.stashes: dict[Room, list[Row]] = {}  # face down
        self.dropped: dict[Room | int, list[Row]] = {}  # by room, or by a corridor's tile
        self.uses: dict[str, int] = {gun.id: gun.uses for gun in content["items"].where(kind="gun")}
        self.most_uses = Counter(self.uses)  # the length of each tracker
        for load in content["items"].where(kind="ammunition").copies:
            self.most_uses[load.loads] += load.uses

        cards = match.random.sample(content["characters"].copies, match.players - 1)
        starts = [CENTRE + space(x, y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
        self.party: list[Adventurer] = []
        for seat, card in enumerate(cards):
            quirks = {q.effect: q.amount for q in content["quirks"].where(character=card.id)}
            self.party.append(Adventurer(seat, card, quirks, starts[seat]))
        self.gate: int = self.values.gate_notches * len(self.party)  # the notches still to go
        self.damage: int = self.monster.card.damage
        if match.mode.endswith("blood-moon"):
            self.damage = self.values.blood_moon_damage

    def put_monster(self, place: int) -> None:
        self.monster.place = place
        self.monster.spaces = [place + part for part in self.maze.base]

    def make_way(self) -> None:
        """Whoever stands where the monster is steps to the nearest free space."""
        for who in self.active():
            if who.place in self.monster.spaces:
                taken = {*self.monster.spaces, *(other.place for other in self.party)}
                who.place = next(p for p in self.maze.distances(who.place) if p not in taken)

    def active(self) -> list[Adventurer]:
        return [who for who in self.party if who.active]

    def company(self, who: Adventurer) -> list[Adventurer]:
        """The others who stand on the same tile."""
        tile = tile_of(who.place)
        return [o for o in self.party if o is not who and tile_of(o.place) == tile and o.active]

    def floor(self, who: Adventurer) -> Room | int:
        """The room that it is in, or else the tile whose corridor it is in."""
        return self.maze.rooms.get(who.place) or tile_of(who.place)

    def at_the_gate(self, who: Adventurer) -> bool:
        """On the Exit tile, with the gate still to be raised."""
        return self.gate > 0 and who.place in self.maze.exit

    def raise_gate(self, notches: int) -> None:
        self.gate = max(0, self.gate - notches)
        self.match.log("the gate has {} notches to go", self.gate)

    def ignores(self, who: Adventurer, other: Adventurer) -> bool:
        left = self.party[(who.seat + 1) % len(self.party)]
        return "ignores-left" in who.quirks and other is left and other is not who

    def estranged(self, who: Adventurer, other: Adventurer) -> bool:
        return self.ignores(who, other) or self.ignores(other, who)

    def check(self) -> None:
        content, monster = self.match.content, self.monster
        heaps = [self.pile.cards, *self.stashes.values(), *self.dropped.values()]
        items = [item for heap in (*heaps, *(who.items for who in self.party)) for item in heap]
        assert Counter(items) == Counter(content["items"].copies), "an item came or went"
        tiles = [*self.tiles.cards, *(plan.tile for plan in self.maze.tiles.values())]
        assert Counter(tiles) == Counter(content["tiles"].copies), "a tile came or went"
        assert all(0 <= uses <= self.most_uses[gun] for gun, uses in self.uses.items())
        assert all(0 <= who.hp <= who.card.hp for who in self.party)
        assert monster.place in self.maze.slides, "the monster is in a wall"
        places = [who.place for who in self.party if not who.escaped]
        assert len(set(places)) == len(places), "two adventurers share a space"
        assert all(place in self.maze.links for place in places), "someone is in the rock"
        assert not any(who.place in monster.spaces for who in self.active()), "someone is under it"
