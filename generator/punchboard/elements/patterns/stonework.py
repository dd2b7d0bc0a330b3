"""Flagstones and walls: bevelled, chipped and cracked."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from punchboard.drawing.nodes import Group, Item
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, between, polygon, polyline, rectangle
from punchboard.elements.patterns.seeded import SEED, Chance, texture
from punchboard.layout.element import ElementType, Job
from punchboard.layout.properties import Property, list_of, number, pair
from punchboard.model.colours import Colour, parse_colour
from punchboard.model.geometry import Box, Point
from punchboard.model.lengths import parse_mm
from punchboard.model.source import one_of

_LIGHT = Colour(255, 255, 255, 0.2)
_SHADE = Colour(0, 0, 0, 0.28)


def _draw(job: Job) -> list[Item]:
    chance = Chance(job)
    width, height = job["size"]
    job.painter.count(int(job.box.width / width * job.box.height / height), job.element)
    gap, bevel = job["gap"], job["bevel"]
    stones: dict[Colour, list[Path]] = defaultdict(list)
    lit: list[Path] = []
    shaded: list[Path] = []
    cracks: list[Path] = []
    for slab in _slabs(job, chance):
        if min(slab[2:]) <= gap + 2 * bevel:
            continue
        slab = slab.grown(-gap / 2)
        corners = _chipped(slab, job["rough"], chance)
        stones[chance.pick(job["colors"])].append(polygon(corners))
        inner = [between(c, slab.centre, bevel / min(slab[2:])) for c in corners]
        lit.append(polyline([*inner[-1:], *inner[:3]]))
        shaded.append(polyline(inner[3:7]))
        if chance.happens(job["cracks"]):
            cracks.append(_crack(chance.pick(corners), slab, chance))

    mortar = job["mortar"]
    items = texture(job, [rectangle(job.box)] if mortar.alpha else [], mortar)
    for colour, paths in stones.items():
        items += texture(job, paths, colour) if colour.alpha else []
        items += (
            texture(job, paths, Stroke(job["stroke"], 0.15, join="round")) if job["stroke"] else []
        )
    if bevel:
        items += texture(job, lit, Stroke(_LIGHT, bevel, join="round"))
        items += texture(job, shaded, Stroke(_SHADE, bevel, join="round"))
    items += texture(
        job, cracks, Stroke(job["stroke"] or _SHADE._replace(alpha=0.5), 0.15, "round")
    )
    return [Group(tuple(items), clip=rectangle(job.box))]


def _slabs(job: Job, chance: Chance) -> Iterator[Box]:
    box, (width, height), bond = job.box, job["size"], job["bond"]
    y, course = box.y, 0
    while y < box.bottom - 1e-6:
        x = (
            box.x
            - {"grid": 0, "flags": 0, "brick": course % 2 / 2, "rubble": chance.between(0, 1)}[bond]
            * width
        )
        while x < box.right - 1e-6:
            slab = Box(
                x, y, width * chance.between(0.6, 1.5) if bond == "rubble" else width, height
            )
            yield from _split(slab, chance, 2) if bond == "flags" else [slab]
            x = slab.right
        y, course = y + height, course + 1


def _split(slab: Box, chance: Chance, times: int) -> Iterator[Box]:
    """Breaks a square into smaller flags, so that the grid's own lines stay whole."""
    if not times or chance.happens(0.3):
        yield slab
        return
    x, y, width, height = slab
    share = chance.between(0.36, 0.64)
    if width * chance.near(1, 0.2) > height:
        halves = (
            Box(x, y, width * share, height),
            Box(x + width * share, y, width * (1 - share), height),
        )
    else:
        halves = (
            Box(x, y, width, height * share),
            Box(x, y + height * share, width, height * (1 - share)),
        )
    for half in halves:
        yield from _split(half, chance, times - 1)


def _chipped(slab: Box, rough: float, chance: Chance) -> list[Point]:
    """Two points for each corner, clockwise from the top left."""
    reach = min(slab[2:]) * rough * 0.25
    corners = slab.corners
    points = []
    for index, corner in enumerate(corners):
        for towards in (corners[index - 1], corners[(index + 1) % 4]):
            side = abs(towards[0] - corner[0]) + abs(towards[1] - corner[1])
            on_edge = between(corner, towards, chance.between(0.15, 1) * reach / side)
            points.append(between(on_edge, slab.centre, chance.between(0, 0.08) * rough))
    return points


def _crack(start: Point, slab: Box, chance: Chance) -> Path:
    wander = min(slab[2:]) * 0.07
    along = (
        between(start, slab.centre, share) for share in (0.3, 0.55, 0.8, chance.between(0.9, 1.3))
    )
    return polyline([start, *((chance.near(x, wander), chance.near(y, wander)) for x, y in along)])


STONEWORK = ElementType(
    {
        **SEED,
        "size": Property(pair, (12.0, 6.0)),
        "bond": Property(one_of("rubble", "brick", "grid", "flags"), "rubble"),
        "colors": Property(list_of(parse_colour), (Colour(128, 132, 136), Colour(112, 116, 122))),
        "mortar": Property(parse_colour, Colour(48, 50, 54)),
        "stroke": Property(parse_colour),
        "gap": Property(parse_mm, 0.5),
        "bevel": Property(parse_mm, 0.4),
        "rough": Property(number(0, 1), 0.5),
        "cracks": Property(number(0, 1), 0.15),
    },
    _draw,
)
