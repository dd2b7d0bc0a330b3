"""The save itself: everything laid out on the table, and the check that it hangs together."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Sequence
from itertools import count

from punchboard.exporters.factory.nesting import nest
from punchboard.exporters.tabletop.images import MOST_COLUMNS, MOST_ROWS
from punchboard.exporters.tabletop.things import State, Thing
from punchboard.exporters.target import Verdicts
from punchboard.model.geometry import Box
from punchboard.model.lengths import INCH
from punchboard.model.sizes import Size

_GAP_MM = INCH / 2
_SURFACE = 1.0
# Loose things start above the table, and drop onto it.
_DROP = 0.6


def save_of(title: str, things: Sequence[Thing], table: str, room: Size) -> bytes:
    """What the table has no room for is laid out again, above the rest."""
    width, height = (max([side, *(t.size[n] for t in things)]) for n, side in enumerate(room))
    area = Box.centred((0, 0), width, height)
    states = []
    for level, placements in enumerate(nest([t.size for t in things], area, _GAP_MM, turn=False)):
        for placement in placements:
            state, (x, y) = things[placement.key].state, placement.box.centre
            up = _SURFACE + _DROP * (2 * level + (not state.get("Locked")))
            place = {"posX": round(x / INCH, 3), "posY": round(up, 3), "posZ": round(-y / INCH, 3)}
            states.append(state | {"Transform": state["Transform"] | place})
    guids = (f"{number:06x}" for number in count(0xA00001))
    save = {"SaveName": title, "GameMode": title, "Date": "", "Table": table, "Sky": "Sky_Field"}
    objects = {"Note": "", "Rules": "", "ObjectStates": [_named(state, guids) for state in states]}
    return (json.dumps(save | objects, indent=1) + "\n").encode()


def check_save(data: bytes, addresses: Collection[str]) -> Verdicts:
    missing = cards = ""
    for state in _all(json.loads(data)["ObjectStates"]):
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
    return {"every file is there": missing, "card numbers": cards}


def _named(state: State, guids: Iterator[str]) -> State:
    named = {"GUID": next(guids), **state}
    if "ContainedObjects" in state:
        named["ContainedObjects"] = [_named(inner, guids) for inner in state["ContainedObjects"]]
    return named


def _all(states: Sequence[State]) -> Iterator[State]:
    for state in states:
        yield state
        yield from _all(state.get("ContainedObjects", ()))
