"""The save itself: everything laid out on the table, and the check that it hangs together."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Sequence
from itertools import count

from punchboard.exporters.factory.nesting import nest
from punchboard.exporters.screen.pictures import MOST_COLUMNS, MOST_ROWS
from punchboard.exporters.tabletop.seats import HAND, HANDS, Seat, half_sides, hand_zones
from punchboard.exporters.tabletop.things import State, Thing
from punchboard.exporters.target import Verdicts
from punchboard.model.geometry import Box, Point
from punchboard.model.lengths import INCH
from punchboard.model.sizes import Size

_VERSION = "v13.3"
_GAP_MM = INCH / 2
_SURFACE = 1.0
# Loose things start above the table, and drop onto it.
_DROP = 0.6


def save_of(
    title: str, things: Sequence[Thing], table: str, room: Size, seats: tuple[Seat, ...]
) -> bytes:
    states, reach_x, reach_z = [], 0.0, 0.0
    for thing, (x, y), level in _laid_out(things, room):
        state = thing.state
        up = _SURFACE + _DROP * (2 * level + (0 if state.get("Locked") else 1))
        place = {"posX": round(x / INCH, 3), "posY": round(up, 3), "posZ": round(-y / INCH, 3)}
        states.append(state | {"Transform": state["Transform"] | place})
        reach_x = max(reach_x, (abs(x) + thing.size.width / 2) / INCH)
        reach_z = max(reach_z, (abs(y) + thing.size.height / 2) / INCH)
    states += hand_zones(seats, reach_x, reach_z)
    guids = (f"{number:06x}" for number in count(0xA00001))
    save = {"SaveName": title, "GameMode": title, "Date": "", "Table": table, "Sky": "Sky_Field"}
    more = {"VersionNumber": _VERSION, "Note": "", "Rules": "", "Hands": HANDS}
    objects = {"ObjectStates": [_named(state, guids) for state in states]}
    return (json.dumps(save | more | objects, indent=1) + "\n").encode()


def _laid_out(things: Sequence[Thing], room: Size) -> Iterator[tuple[Thing, Point, int]]:
    """Each with its centre and its level: what the table has no room for goes above the rest."""
    width, height = (max([side, *(t.size[n] for t in things)]) for n, side in enumerate(room))
    areas = [Box.centred((0, 0), width, height)]
    # A board goes in the middle, if everything else fits on either side of it.
    if board := next((thing for thing in things if thing.state.get("Locked")), None):
        others = list(things)
        others.remove(board)
        beside = (width - board.size.width) / 2 - _GAP_MM
        if all(thing.size.width <= beside for thing in others):
            yield board, (0, 0), 0
            across = (width - beside) / 2
            things, areas = others, [Box.centred((x, 0), beside, height) for x in (across, -across)]
    sheets = nest([thing.size for thing in things], areas[0], _GAP_MM, turn=False)
    for number, placements in enumerate(sheets):
        level, index = divmod(number, len(areas))
        for key, (x, y) in ((placement.key, placement.box.centre) for placement in placements):
            yield things[key], (x + areas[index].x - areas[0].x, y), level


def check_save(data: bytes, addresses: Collection[str]) -> Verdicts:
    missing = cards = ""
    states = json.loads(data)["ObjectStates"]
    for state in _all(states):
        sheets = state.get("CustomDeck", {})
        holders = (*sheets.values(), state.get("CustomImage", {}), state.get("CustomPDF", {}))
        for key, address in (entry for holder in holders for entry in holder.items()):
            if key.lower().endswith("url") and address and address not in addresses:
                missing = f"names {address}, which was not written"
        for id_ in state.get("DeckIDs", [state["CardID"]] if "CardID" in state else []):
            sheet = sheets.get(str(id_ // 100), {})
            columns, rows = sheet.get("NumWidth", 0), sheet.get("NumHeight", 0)
            is_grid = 2 <= columns <= MOST_COLUMNS and 2 <= rows <= MOST_ROWS
            if not (is_grid and id_ % 100 < columns * rows - 1):
                cards = f"has no proper cell for card {id_}"
    return {
        "every file is there": missing,
        "card numbers": cards,
        "hands are empty": _dealt(states),
    }


def _dealt(states: Sequence[State]) -> str:
    """The game puts whatever lies in a hand zone into that player's hand."""
    for zone in (state for state in states if state["Name"] == HAND):
        at, (across, along) = zone["Transform"], half_sides(zone["Transform"]["rotY"])
        for piece in (state for state in states if state["Name"] != HAND):
            x, z = (abs(piece["Transform"][axis] - at[axis]) for axis in ("posX", "posZ"))
            if x < across and z < along:
                return f"has {piece['Nickname']} in the hand of {zone['FogColor']}"
    return ""


def _named(state: State, guids: Iterator[str]) -> State:
    named = {"GUID": next(guids), **state}
    if "ContainedObjects" in state:
        named["ContainedObjects"] = [_named(inner, guids) for inner in state["ContainedObjects"]]
    return named


def _all(states: Sequence[State]) -> Iterator[State]:
    for state in states:
        yield state
        yield from _all(state.get("ContainedObjects", ()))
