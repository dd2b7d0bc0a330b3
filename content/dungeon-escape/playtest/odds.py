"""What a sensible player can work out from the table, without seeing a face-down card."""

from punchboard.playtest import Row

from .fights import gear_bonus
from .maze import walk
from .table import DIE, Adventurer, Table

MEAN_ROLL = (DIE + 1) / 2


def chance(target: int) -> float:
    """Of rolling that or more, where the lowest face fails."""
    return (DIE + 1 - max(target, 2)) / DIE


def own_chance(who: Adventurer, attribute: str) -> float:
    """With its gear and its own shout, but with nobody's help."""
    shout = who.card.bonus if who.card.helps == attribute else 0
    return chance(who.card[attribute] - shout - gear_bonus(who, attribute))


def wound_rate(table: Table, who: Adventurer) -> float:
    """The HP that one of the monster's attacks takes, on average."""
    dodges = own_chance(who, "dodge")
    return table.damage * chance(table.monster.card.hit) * (1 - dodges)


def damage_rate(who: Adventurer, weapon: Row) -> float:
    return float(weapon.damage * own_chance(who, weapon.rolls))


def loaded(table: Table, who: Adventurer) -> list[Row]:
    return [weapon for weapon in who.holding("melee", "gun") if table.uses.get(weapon.id, 1)]


def firepower(table: Table) -> float:
    """The damage that the party can expect to do, before its guns empty and its fighters fall."""
    total = 0.0
    for who in table.active():
        if weapons := who.holding("melee", "gun"):
            hp = who.hp + sum(item.heals for item in who.holding("healing"))
            turns = hp / wound_rate(table, who)
            for weapon in sorted(weapons, key=lambda weapon: -damage_rate(who, weapon)):
                attacks = min(turns, table.uses.get(weapon.id, turns))
                total += attacks * damage_rate(who, weapon)
                turns -= attacks
    return total


def threats(table: Table) -> dict[int, float]:
    """For each space, the chance that the monster's next roll brings it into contact."""
    maze = table.maze
    if table.match.round < table.values.wakes:
        return {}
    reach = walk(maze.slides, [table.monster.place], DIE)
    return {
        place + part: min(1, (DIE + 1 - steps) / DIE)
        for place, steps in reversed(reach.items())
        for part in maze.rim
    }
