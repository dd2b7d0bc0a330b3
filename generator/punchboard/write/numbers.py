"""Numbers as files write them."""

from __future__ import annotations

import re
from itertools import chain

from punchboard.drawing.paths import Path

_WITH_EXPONENT = re.compile(r"-?\d(?:\.\d+)?e[-+]\d+")
_POINTS_WORTH_KEEPING = 8


def number(value: float) -> str:
    """Short, and never with an exponent."""
    text = f"{value:.6f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(*values: float) -> str:
    return " ".join(map(number, values))


class PathSyntax:
    """How a format writes each kind of step, with @ for a number."""

    def __init__(self, **steps: str) -> None:
        self._patterns = {ord(step): text.replace("@", "%.6g") for step, text in steps.items()}

    def format(self, path: Path) -> str:
        if len(path.points) < _POINTS_WORTH_KEEPING:
            return self._formatted(path)
        if self not in path.formatted:
            path.formatted[self] = self._formatted(path)
        return path.formatted[self]

    def _formatted(self, path: Path) -> str:
        text = path.steps.translate(self._patterns) % tuple(chain.from_iterable(path.points))
        if "e" in text:
            return _WITH_EXPONENT.sub(lambda found: number(float(found[0])), text)
        return text


SVG_PATHS = PathSyntax(M="M@ @", L="L@ @", C="C@ @ @ @ @ @", Z="Z")
