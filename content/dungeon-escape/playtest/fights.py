"""Rolls, bonuses and attacks, by either side."""

from punchboard.playtest import Row

from .sight import in_range
from .table import DIE, Adventurer, Table


def gear_bonus(who: Adventurer, attribute: str) -> int:
    return sum(item.bonus for item in who.items if item.boosts == attribute)


def bonus(table: Table, who: Adventurer, attribute: str) -> int:
    """An adventurer's shout helps everyone on the tile, its owner too."""
    helped: int = sum(
        other.card.bonus
        for other in (who, *table.company(who))
        if other.card.helps == attribute
        and who.seat not in other.grudges
        and not table.estranged(who, other)
    )
    return helped + gear_bonus(who, attribute)


def succeeds(table: Table, who: Adventurer, attribute: str) -> bool:
    roll, extra, target = table.match.roll(DIE), bonus(table, who, attribute), who.card[attribute]
    passed: bool = roll != table.values.always_fails and roll + extra >= target
    table.match.log("{} rolls {}+{} to {}, needing {}", who, roll, extra, attribute, target)
    return passed


def usable_weapons(table: Table, who: Adventurer) -> list[Row]:
    return [
        weapon
        for weapon in who.holding("melee", "gun")
        if (weapon.kind == "melee" or table.uses[weapon.id])
        and in_range(table.maze, weapon, who.place, table.monster.spaces)
    ]


def must_fight_on(who: Adventurer) -> bool:
    return who.attacks is not None and who.attacks < who.quirks.get("stays-to-fight", 0)


def attack(table: Table, who: Adventurer, weapon: Row) -> None:
    match, monster = table.match, table.monster
    match.log("{} attacks with the {}", who, weapon)
    match.used(weapon)
    who.attacks = (who.attacks or 0) + 1
    if weapon.kind == "gun":
        table.uses[weapon.id] -= 1
    for gear in who.items:
        if gear.boosts == weapon.rolls:
            match.used(gear)
    if succeeds(table, who, weapon.rolls):
        monster.hp = max(0, monster.hp - weapon.damage)
        match.count("Damage to the monster", weapon.damage)
        match.log("{} has {} HP", monster.card, monster.hp)


def behind_a_wall(table: Table, who: Adventurer) -> bool:
    """In a room, with no open way to any of the monster's spaces."""
    ways = table.maze.links[who.place]
    return who.place in table.maze.rooms and not any(p in ways for p in table.monster.spaces)


def monster_attacks(table: Table, who: Adventurer, *, hides: bool) -> None:
    """`hides` is whether the adventurer may and will try to."""
    match, card = table.match, table.monster.card
    if who.attacks is None and "stays-to-fight" in who.quirks and usable_weapons(table, who):
        who.attacks = 0
    roll = match.roll(DIE)
    match.count("Monster's attacks")
    match.log("{} attacks {} and rolls {}, needing {}", card, who, roll, card.hit)
    if roll < card.hit:
        return
    match.count("Monster's hits")
    if hides and succeeds(table, who, "hide"):
        _hide(table, who)
    elif not succeeds(table, who, "dodge"):
        who.hp = max(0, who.hp - table.damage)
        match.log("{} has {} HP", who, who.hp)
        if not who.hp:
            match.count("Adventurers put out")
            who.lost_turns, who.attacks = 0, None


def _hide(table: Table, who: Adventurer) -> None:
    table.match.count("Attacks hidden from")
    who.lost_turns = who.quirks.get("hides-longer", table.values.hide_turns)
    target = who.quirks.get("finds-when-hiding")
    if target and table.match.roll(DIE) >= target:
        found = table.pile.deal(1)
        table.match.log("{} finds {} while hiding", who, found)
        who.items += found
