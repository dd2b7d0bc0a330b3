"""What adventurers may do with items: carry, drop, trade, heal, reload and free the gate."""

from punchboard.playtest import Row

from .table import Adventurer, Table


def free_hands(table: Table, who: Adventurer) -> int:
    """Below 0, something must be dropped. A backpack does not count as an item."""
    room: int = table.values.carry + sum(item.capacity or -1 for item in who.items)
    return room


def drop(table: Table, who: Adventurer, item: Row) -> None:
    table.match.log("{} drops the {}", who, item)
    who.items.remove(item)
    table.dropped.setdefault(table.floor(who), []).append(item)


def within_reach(table: Table, who: Adventurer) -> list[Row]:
    """The dropped items that this adventurer may pick up."""
    if "shuns-dropped-items" in who.quirks:
        return []
    return list(table.dropped.get(table.floor(who), ()))


def pick_up(table: Table, who: Adventurer, item: Row) -> None:
    table.match.log("{} picks up the {}", who, item)
    table.dropped[table.floor(who)].remove(item)
    who.items.append(item)


def use_up(table: Table, who: Adventurer, item: Row) -> None:
    table.match.used(item)
    who.items.remove(item)
    table.pile.cards.append(item)
    table.pile.shuffle()


def free_gate(table: Table, who: Adventurer, key: Row) -> None:
    table.match.log("{} undoes one of the gate's padlocks", who)
    table.match.count("Keys used on the gate")
    use_up(table, who, key)
    table.raise_gate(table.values.key_notches)


def may_trade(table: Table, giver: Adventurer, taker: Adventurer) -> bool:
    return (
        "never-trades" not in giver.quirks
        and "never-trades" not in taker.quirks
        and taker in table.company(giver)
        and not table.estranged(giver, taker)
    )


def give(table: Table, giver: Adventurer, taker: Adventurer, item: Row) -> None:
    """A swap is a gift each way."""
    table.match.log("{} gives the {} to {}", giver, item, taker)
    table.match.count("Items traded")
    giver.items.remove(item)
    taker.items.append(item)
    taker.grudges.discard(giver.seat)


def refuse(table: Table, who: Adventurer, asker: Adventurer) -> None:
    table.match.log("{} refuses {}", who, asker)
    if "helps-friends-only" in asker.quirks:
        asker.grudges.add(who.seat)


def may_heal(table: Table, healer: Adventurer, patient: Adventurer) -> bool:
    if patient.escaped or patient.hp == patient.card.hp:
        return False
    return patient is healer or (
        patient.place in table.maze.links[healer.place] and not table.ignores(healer, patient)
    )


def heal(table: Table, healer: Adventurer, patient: Adventurer, item: Row) -> None:
    if not patient.hp:
        table.match.count("Adventurers revived")
    patient.hp = min(patient.card.hp, patient.hp + item.heals)
    patient.grudges.discard(healer.seat)
    table.match.log("{} uses the {}: {} has {} HP", healer, item, patient, patient.hp)
    use_up(table, healer, item)
    table.make_way()


def may_reload(table: Table, who: Adventurer, load: Row) -> bool:
    carried = any(gun.id == load.loads for gun in who.items)
    return carried and table.uses[load.loads] + load.uses <= table.most_uses[load.loads]


def reload(table: Table, who: Adventurer, load: Row) -> None:
    table.uses[load.loads] += load.uses
    table.match.log("{} loads the {}, for {} uses", who, load, table.uses[load.loads])
    use_up(table, who, load)
