"""SVG path data, such as `M0 0 L10 0 Q10 10 0 10 Z`, read into a Path."""

from __future__ import annotations

import cmath
import math
import re

from fontTools.svgLib.path import parse_path as draw_path_data

from punchboard.drawing.paths import Path, Pen
from punchboard.model.geometry import Point
from punchboard.model.problems import Fault
from punchboard.model.wording import quoted

_PATH_DATA = re.compile(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZz\d\s,.eE+-]*")
# fontTools would read `05` as two numbers. Only in an arc's flags are they two.
_ARC_OR_LEADING_ZEROS = re.compile(r"([Aa][^MmLlHhVvCcSsQqTtZz]*)|(?<![\d.])0+(?=\d)")
_UP_TO_A_CLOSING = re.compile(r"[ ,]*([^Zz]*)([Zz]?)")
_FARTHEST = 1e7


def parse_path(data: str) -> Path:
    pen = _PathDataPen()
    try:
        if not _PATH_DATA.fullmatch(data):
            raise ValueError(data)
        # We close subpaths ourselves, since fontTools would add a line back to each one's start.
        tidy = _ARC_OR_LEADING_ZEROS.sub(r"\1", " ".join(data.split()))
        for part, closing in _UP_TO_A_CLOSING.findall(tidy):
            if part:
                draw_path_data(part if part[0] in "Mm" else f"m0 0{part}", pen, pen.start)
            if closing:
                pen.close()
    except (ValueError, TypeError, IndexError, ArithmeticError):
        raise Fault(f"{quoted(data)} is not SVG path data, such as 'M0 0 L10 0 L5 8 Z'") from None
    path = pen.path()
    if not all(abs(n) < _FARTHEST for point in path.points for n in point):
        raise Fault(f"the path {quoted(data)} reaches too far")
    return path


class _PathDataPen(Pen):
    """A Pen that also takes the calls of fontTools's pen protocol."""

    lineTo, curveTo, qCurveTo = Pen.line, Pen.curve, Pen.quadratic
    start: Point = (0.0, 0.0)  # of the subpath

    def moveTo(self, to: Point) -> None:
        self.start = to
        self.move(to)

    def endPath(self) -> None:
        """An open subpath needs no ending."""

    def arcTo(
        self, rx: float, ry: float, degrees: float, is_large: bool, is_clockwise: bool, to: Point
    ) -> None:
        """By Maisonobe's curves. Those of fontTools would move the edges of printed games' art."""
        start, end, rx, ry = complex(*self._points[-1]), complex(*to), abs(rx), abs(ry)
        if start == end or not (rx and ry):
            self.line(to)
            return
        tilt = cmath.rect(1, math.radians(degrees))
        rx, ry, first, sweep = _centred(
            (start - end) / 2 * tilt.conjugate(), rx, ry, is_large, is_clockwise
        )
        centre = start - tilt * _stretched(first, rx, ry)

        def placed(on_unit_circle: complex) -> Point:
            point = centre + tilt * _stretched(on_unit_circle, rx, ry)
            return point.real, point.imag

        count = max(1, math.ceil(abs(sweep) / (math.pi / 2)))
        step = sweep / count
        handle = 1j * math.sin(step) * (math.sqrt(4 + 3 * math.tan(step / 2) ** 2) - 1) / 3
        for index in range(1, count + 1):
            a, b = (first * cmath.rect(1, step * n) for n in (index - 1, index))
            self.curve(
                placed(a + handle * a), placed(b - handle * b), placed(b) if index < count else to
            )


def _centred(
    half: complex, rx: float, ry: float, is_large: bool, is_clockwise: bool
) -> tuple[float, float, complex, float]:
    """An arc's radii, its start on the unit circle, and its sweep, from half its upright chord.

    These are the formulas of SVG 1.1, F.6.5 and F.6.6. Their rounding decides whether a quarter
    circle is one curve or two, so rearranging them would move edges by a fraction of a pixel.
    """
    x, y = half.real, half.imag
    if (excess := x * x / (rx * rx) + y * y / (ry * ry)) > 1:
        rx, ry = rx * math.sqrt(excess), ry * math.sqrt(excess)
    down, across = rx * rx * (y * y), ry * ry * (x * x)
    offset = math.sqrt(abs((rx * rx * (ry * ry) - down - across) / (down + across)))
    offset *= -1 if is_large == is_clockwise else 1
    cx, cy = offset * rx * y / ry, -offset * ry * x / rx
    ux, uy, vx, vy = (x - cx) / rx, (y - cy) / ry, (-x - cx) / rx, (-y - cy) / ry
    cosine = (ux * vx + uy * vy) / math.sqrt((ux * ux + uy * uy) * (vx * vx + vy * vy))
    angle = math.copysign(math.degrees(math.acos(max(-1, min(cosine, 1)))), ux * vy - uy * vx)
    return rx, ry, complex(ux, uy), math.tau * (angle % 360 - (0 if is_clockwise else 360)) / 360


def _stretched(point: complex, across: float, down: float) -> complex:
    return complex(point.real * across, point.imag * down)
