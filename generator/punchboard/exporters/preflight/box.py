"""Whether the parts go into the game's box."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from punchboard.exporters.job import ExportJob
from punchboard.exporters.measures import Solid, dimensions, inside_of, is_two_piece, lies_in
from punchboard.model.game import Component
from punchboard.model.lengths import millimetres

_CHECK = "parts fit the box"


class PackedPart(NamedTuple):
    name: str
    sides: Solid  # as it is packed, with its thickness last
    copies: int


def game_box(job: ExportJob) -> Component | None:
    """The largest two-piece box that is not just for some decks."""
    boxes = [
        component
        for component, cutouts in job.components.items()
        if component.kind == "box" and is_two_piece(cutouts) and "holds" not in component.options
    ]
    return max(boxes, key=lambda box: math.prod(inside_of(job.components[box])), default=None)


def check_fit(
    job: ExportJob,
    box: Component,
    inside: Solid,
    parts: Sequence[PackedPart],
    clearance: float,
    remedy: str,
) -> None:
    """Finds what cannot fit. It does not prove that the rest can be packed."""
    place, what = job.settings.choices[box].place, f"{box.id} ({dimensions(inside)} inside)"
    for name, sides, _ in parts:
        part = f"{name} ({dimensions(sides)})"
        if not any(lies_in(way, inside) and way[2] <= inside[2] for way in permutations(sides)):
            job.judge(_CHECK, place, f"{part} does not fit in {what}; {remedy}")
        elif lies_in(sides, inside, clearance):
            job.judge(_CHECK, place, "")
        else:
            fault = f"{what} is not {millimetres(clearance)} mm larger each way than {part}"
            job.judge(_CHECK, place, f"{fault}; {remedy}", "warning")
    # Nothing can lie beside a part that takes over half of the floor both ways but a smaller one.
    half = [side / 2 for side in inside]
    wide = (
        p for p in parts if min(p.sides[:2]) > min(half[:2]) and max(p.sides[:2]) > max(half[:2])
    )
    stack = sum(part.sides[2] * part.copies for part in wide)
    spread = sum(math.prod(part.sides) * part.copies for part in parts) / math.prod(inside[:2])
    height = max(stack, spread)
    fault = f"the parts stand at least {height:.0f} mm high, too much for {what}; {remedy}"
    job.judge(_CHECK, place, fault if height > inside[2] else "")
