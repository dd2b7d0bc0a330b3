"""Short brush strokes that follow a wind, and swirl round its eddies."""

from __future__ import annotations

import cmath
import math
from collections import defaultdict

from punchboard.drawing.nodes import Group, Item
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, Pen, rectangle
from punchboard.elements.patterns.seeded import SEED, Chance, texture
from punchboard.layout.element import ElementType, Job
from punchboard.layout.properties import Property, list_of, number, positive_mm
from punchboard.model.colours import BLACK, Colour, parse_colour
from punchboard.model.problems import Fault
from punchboard.model.values import Value, as_flag, described

# Colours are laid in several coats, so that none lies wholly on top of the others.
_COATS = 3


def _swirl(value: Value) -> tuple[complex, float]:
    numbers = list_of(number())(value)
    if len(numbers) != 3 or not numbers[2]:
        raise Fault(f"a swirl is [x, y, radius], not {described(value)}")
    return complex(*numbers[:2]), numbers[2]


def _offset(value: Value) -> complex:
    numbers = list_of(number())(value)
    if len(numbers) != 2:
        raise Fault(f"an offset is [x, y], not {described(value)}")
    return complex(*numbers)


def _wind(job: Job, point: complex) -> complex:
    point += job["offset"]
    base = cmath.rect(1, math.radians(job["angle"] - 90))
    along = (point / base).real * 2 * math.pi / job["wavelength"]
    wind = base * cmath.rect(1, job["wave"] * math.sin(along))
    for centre, radius in job["swirls"]:
        away = (point - centre) / abs(radius)
        if away:
            wind += (
                8 * math.exp(-2 * abs(away) ** 4) * away / abs(away) * math.copysign(1, radius) * 1j
            )
    return wind / abs(wind) if wind else base


def _draw(job: Job) -> list[Item]:
    chance = Chance(job)
    box, length, width = job.box, job["length"], job["stroke_width"]
    pitch = math.sqrt(length * width / job["density"])
    columns, rows = (max(1, round(side / pitch)) for side in box[2:])
    job.painter.count(columns * rows, job.element)
    coats: dict[tuple[int, Colour, float], list[Path]] = defaultdict(list)
    for index in range(columns * rows):
        x = box.x + box.width * (index % columns + chance.between(0, 1)) / columns
        y = box.y + box.height * (index // columns + chance.between(0, 1)) / rows
        middle = complex(x, y)
        quarter = length * chance.near(1, 0.35) / 4 * cmath.rect(1, chance.near(0, job["rough"]))
        heading = _wind(job, middle) * quarter
        start = middle - 2 * _wind(job, middle - heading) * quarter
        end = middle + 2 * _wind(job, middle + heading) * quarter
        control = 2 * middle - (start + end) / 2
        pen = Pen()
        pen.move((start.real, start.imag))
        pen.quadratic((control.real, control.imag), (end.real, end.imag))
        coat = chance.pick(range(_COATS))
        coats[coat, chance.pick(job["colors"]), width * (1.2 - 0.2 * coat)].append(pen.path())
    items: list[Item] = []
    for (_, colour, thickness), paths in sorted(coats.items(), key=lambda coat: coat[0][0]):
        items += texture(job, paths, Stroke(colour, thickness, "round", "round"))
    return [Group(tuple(items), clip=None if job["spill"] else rectangle(box))]


STROKES = ElementType(
    {
        **SEED,
        "colors": Property(list_of(parse_colour), (BLACK,)),
        "length": Property(positive_mm, 6.0),
        "stroke_width": Property(positive_mm, 0.8),
        "density": Property(number(0.01, 5), 0.7),
        "angle": Property(number(), 90.0),
        "wave": Property(number(0, 2), 0.4),
        "wavelength": Property(positive_mm, 80.0),
        "swirls": Property(list_of(_swirl), ()),
        "offset": Property(_offset, 0j),
        "rough": Property(number(0, 2), 0.12),
        "spill": Property(as_flag, False),
    },
    _draw,
)
