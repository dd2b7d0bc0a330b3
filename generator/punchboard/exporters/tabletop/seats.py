"""The players' seats. Each is a hand zone, which Tabletop Simulator also takes for a chair."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from punchboard.exporters.tabletop.things import State, state
from punchboard.layout.properties import list_of, number
from punchboard.model.problems import Fault
from punchboard.model.source import one_of
from punchboard.model.values import Value, described

HAND = "HandTrigger"
HANDS = {"Enable": True, "DisableUnused": False, "Hiding": 0}

_COLOURS = ("White", "Brown", "Red", "Orange", "Yellow", "Green", "Teal", "Blue", "Purple", "Pink")
# In the game's units, which are about an inch.
_WIDTH, _HEIGHT, _DEPTH = 11.8, 9.2, 4.9
_MIDDLE = 4.8
_CLEARANCE = 0.5


class Seat(NamedTuple):
    colour: str
    x: float
    z: float
    turn: float


def parse_seats(value: Value) -> tuple[Seat, ...]:
    expected = "expected each colour's place, such as {White: [x, z, degrees]}"
    if not isinstance(value, dict):
        raise Fault(f"{expected}, not {described(value)}")
    seats = []
    for colour, given in value.items():
        place = list_of(number(-1000, 1000))(given)
        if len(place) != 3:
            raise Fault(f"{expected}, not {described(given)}")
        seats.append(Seat(one_of(*_COLOURS)(colour), *place))
    return tuple(seats)


def hand_zones(seats: tuple[Seat, ...], reach_x: float, reach_z: float) -> Iterator[State]:
    """The pieces reach so far from the middle. A seat that they would touch is moved back."""
    for colour, x, z, turn in seats:
        across, along = half_sides(turn)
        clear_x, clear_z = reach_x + across + _CLEARANCE, reach_z + along + _CLEARANCE
        if abs(x) < clear_x and abs(z) < clear_z:
            is_at_side = across < along
            x = math.copysign(clear_x, x) if is_at_side else x
            z = z if is_at_side else math.copysign(clear_z, z)
        zone = state(HAND, "", FogColor=colour, Locked=True)
        zone["Transform"] |= {"posX": round(x, 3), "posY": _MIDDLE, "posZ": round(z, 3)}
        zone["Transform"] |= {"rotY": turn, "scaleX": _WIDTH, "scaleY": _HEIGHT, "scaleZ": _DEPTH}
        zone["ColorDiffuse"] |= {"a": 0}
        yield zone


def half_sides(turn: float) -> tuple[float, float]:
    """How far a hand zone reaches from its middle, in x and in z."""
    cos, sin = abs(math.cos(math.radians(turn))), abs(math.sin(math.radians(turn)))
    return (_WIDTH * cos + _DEPTH * sin) / 2, (_WIDTH * sin + _DEPTH * cos) / 2
