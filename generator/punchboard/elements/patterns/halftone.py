"""A screen of dots that swell from one side to the other, or from the middle out."""

from __future__ import annotations

import math

from punchboard.drawing.nodes import Group, Item
from punchboard.drawing.paths import ellipse, rectangle
from punchboard.elements.patterns.seeded import SEED, Chance, texture
from punchboard.layout.element import ElementType, Job
from punchboard.layout.properties import Property, number, positive_mm
from punchboard.model.colours import BLACK, parse_colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.values import as_flag

_SMALLEST_DOT_MM = 0.12


def _draw(job: Job) -> list[Item]:
    box, pitch = job.box, job["spacing"]
    if min(box[2:]) <= 0:
        return []
    job.painter.count(int((box.width / pitch + 2) * (box.height / pitch + 2)), job.element)
    chance = Chance(job)
    dx, dy = math.sin(math.radians(job["angle"])), -math.cos(math.radians(job["angle"]))
    reach = abs(box.width * dx) + abs(box.height * dy)
    dot = ellipse(Box(-0.5, -0.5, 1, 1))
    dots = []
    # The screen lies at 45 degrees, as a printer's does: each row sits in the gaps of the last.
    step = pitch / math.sqrt(2)
    columns, rows = (math.ceil(side / 2 / step) for side in box[2:])
    for row in range(-rows, rows + 1):
        for column in range(-columns + (columns + row) % 2, columns + 1, 2):
            x, y = column * step, row * step
            if job["radial"]:
                along = min(1.0, 2 * math.hypot(x / box.width, y / box.height))
            else:
                along = max(0.0, min(0.5 + (x * dx + y * dy) / reach, 1.0))
            size = (
                pitch
                * (job["from"] + (job["to"] - job["from"]) * along)
                * chance.near(1, job["rough"])
            )
            if size >= _SMALLEST_DOT_MM:
                dots.append(
                    dot.transformed(Matrix(size, 0, 0, size, box.centre[0] + x, box.centre[1] + y))
                )
    return [Group(tuple(texture(job, dots, job["color"])), clip=rectangle(box))]


HALFTONE = ElementType(
    {
        **SEED,
        "color": Property(parse_colour, BLACK),
        "spacing": Property(positive_mm, 1.8),
        "from": Property(number(0, 1.5), 0.0),
        "to": Property(number(0, 1.5), 0.8),
        "angle": Property(number(), 180.0),
        "radial": Property(as_flag, False),
        "rough": Property(number(0, 1), 0.0),
    },
    _draw,
)
