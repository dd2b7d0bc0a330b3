"""What the patterns share."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from punchboard.drawing.nodes import Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path
from punchboard.layout.element import Job
from punchboard.layout.properties import Property
from punchboard.model.colours import Colour
from punchboard.model.values import shown

T = TypeVar("T")

SEED = {"seed": Property(shown, "")}


class Chance:
    """Uses only `random()`, the one method that Python promises to keep the same."""

    def __init__(self, job: Job) -> None:
        self._next = Random(f"{job.element.kind} {job['seed']}").random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._next()

    def near(self, middle: float, spread: float) -> float:
        return self.between(middle - spread, middle + spread)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._next() * len(options))]

    def happens(self, share: float) -> bool:
        return self._next() < share


def texture(job: Job, paths: Sequence[Path], paint: Colour | Stroke) -> list[Item]:
    """Many marks of one colour as a single shape, which keeps files small and quick."""
    fill, stroke = (None, paint) if isinstance(paint, Stroke) else (paint, None)
    return [Shape(Path.joined(paths), fill, stroke, role="texture")] if paths else []
