"""The interlaced line work of a banknote, as a rosette or a band."""

from __future__ import annotations

import math

from punchboard.drawing.nodes import Item
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, smooth
from punchboard.elements.patterns.seeded import SEED, Chance, texture
from punchboard.layout.element import ElementType, Job
from punchboard.layout.properties import Property, integer, number, positive_mm
from punchboard.model.colours import BLACK, parse_colour
from punchboard.model.source import one_of

_POINTS_A_WAVE = 8


def _draw(job: Job) -> list[Item]:
    chance = Chance(job)
    box = job.box
    is_band = job["shape"] == "band"
    natural = (
        round(box.width / max(box.height, 1) / 1.2) if is_band else chance.pick((8, 10, 12, 14))
    )
    petals = job["petals"] or max(1, natural)
    job.painter.count(job["lines"] * petals, job.element)
    scallop, inner_scallop = chance.between(0.07, 0.17), chance.between(0.05, 0.2)
    inner_phase = chance.pick((0.0, math.pi))
    steps = petals * _POINTS_A_WAVE

    def strand(phase: float) -> Path:
        """A wave that swings between two scalloped edges."""
        points = []
        for step in range(steps + is_band):
            wave = 2 * math.pi * step / _POINTS_A_WAVE
            outer = 1 - scallop * (1 - math.cos(wave)) / 2
            inner = inner_scallop * (1 - math.cos(wave + inner_phase)) / 2
            swing = inner + (outer - inner) * (1 + math.sin(wave + phase)) / 2
            if is_band:
                points.append((box.x + box.width * step / steps, box.bottom - box.height * swing))
                continue
            radius, angle = job["hole"] + (1 - job["hole"]) * swing, 2 * math.pi * step / steps
            x, y = box.centre
            points.append(
                (
                    x + box.width / 2 * radius * math.sin(angle),
                    y - box.height / 2 * radius * math.cos(angle),
                )
            )
        return smooth(points, closed=not is_band)

    strands = [strand(2 * math.pi * line / job["lines"]) for line in range(job["lines"])]
    return texture(job, strands, Stroke(job["color"], job["stroke_width"], join="round"))


GUILLOCHE = ElementType(
    {
        **SEED,
        "shape": Property(one_of("rosette", "band"), "rosette"),
        "color": Property(parse_colour, BLACK),
        "stroke_width": Property(positive_mm, 0.1),
        "lines": Property(integer(1, 100), 9),
        "petals": Property(integer(1, 500)),
        "hole": Property(number(0, 0.99), 0.4),
    },
    _draw,
    is_square=True,
)
