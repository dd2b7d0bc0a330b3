"""SVG's strokes. What a `Stroke` lacks, such as a miter limit, is said with geometry."""

from __future__ import annotations

import cmath
import math
from itertools import cycle, pairwise

from punchboard.art.svg.areas import smooth_lines, stroked
from punchboard.art.svg.shapes import corners
from punchboard.art.svg.tree import StyledElement
from punchboard.art.svg.values import NeedsPixels
from punchboard.drawing.nodes import Effects, Group, Item, Shape
from punchboard.drawing.paint import MITER_LIMIT, Gradient, Paint, Stroke
from punchboard.drawing.paths import Path, between, polygon, polyline
from punchboard.model.colours import BLACK
from punchboard.model.geometry import Point

_MOST_DASHES = 2000
_STRAIGHT = 1.0001  # A miter no longer than this, in widths, is no corner.


def stroke_width(node: StyledElement, scale: float) -> float:
    """`scale` is how much the groups round it enlarge it."""
    width = node.length("stroke-width", 1.0)
    if node.style.get("vector-effect") != "non-scaling-stroke":
        return width
    document = node.document
    return width / (scale * document.page.pixels.width / document.view.width or 1)


def stroke_item(node: StyledElement, path: Path, paint: Paint, width: float) -> Item:
    cap, join = node.style.get("stroke-linecap", ""), node.style.get("stroke-linejoin", "")
    stroke = Stroke(
        BLACK if isinstance(paint, Gradient) else paint,
        width,
        cap if cap in ("round", "square") else "butt",
        join if join in ("round", "bevel") else "miter",
    )
    dash, offset = _dash(node, path)
    if dash and (offset or isinstance(paint, Gradient)):
        path, dash = _dashes(path, dash, offset), ()
        node.reading.spend(path.steps.count("M"))
    limit = max(1.0, node.length("stroke-miterlimit", MITER_LIMIT))
    if isinstance(paint, Gradient):
        return Shape(stroked(path, stroke, limit), paint)
    if stroke.join == "miter" and limit != MITER_LIMIT and not dash:
        return _mitred(path, stroke, limit)
    return Shape(path, None, stroke._replace(dash=dash))


def _dash(node: StyledElement, path: Path) -> tuple[tuple[float, ...], float]:
    dash = node.lengths("stroke-dasharray")
    if not any(dash) or min(dash) < 0:
        return (), 0.0
    stated = node.length("pathLength")
    scale = sum(map(_length, smooth_lines(path))) / stated if stated > 0 else 1.0
    return tuple(each * scale for each in dash if scale), node.length("stroke-dashoffset") * scale


def _length(line: list[Point]) -> float:
    return sum(math.dist(*step) for step in pairwise(line))


def _dashes(path: Path, dash: tuple[float, ...], offset: float) -> Path:
    """Each dash as a subpath of its own."""
    lines, period = smooth_lines(path), 2 * sum(dash)
    if (sum(map(_length, lines)) / period + len(lines)) * len(dash) > _MOST_DASHES:
        raise NeedsPixels("a great many shifted dashes")
    dashes: list[list[Point]] = []
    for line in lines:
        pattern, is_on, left = cycle(dash), False, -(offset % period)
        while left <= 0:
            is_on, left = not is_on, left + next(pattern)
        dashes += [line[:1]] * is_on
        for start, end in pairwise(line):
            whole, done = math.dist(start, end), 0.0
            while done + left < whole:
                done += left
                point = between(start, end, done / whole)
                if is_on:
                    dashes[-1].append(point)
                else:
                    dashes.append([point])
                is_on, left = not is_on, next(pattern)
            left -= whole - done
            if is_on:
                dashes[-1].append(end)
    return Path.joined(map(polyline, dashes))


def _mitred(path: Path, stroke: Stroke, limit: float) -> Item:
    """Bevelled, with a tip on each corner that the limit allows, if our own limit would differ."""
    tips, differs = [], False
    for at, coming, going in corners(path):
        if coming is None or going is None:
            continue
        turn = math.remainder(going - coming, math.tau)
        ratio = 1 / max(math.cos(turn / 2), 1e-9)
        differs |= (ratio <= limit) != (ratio <= MITER_LIMIT)
        if _STRAIGHT < ratio <= limit:
            outward = cmath.rect(stroke.width / 2, coming - math.copysign(math.pi / 2, turn))
            kite = 0j, outward, outward * cmath.rect(ratio, turn / 2), outward * cmath.rect(1, turn)
            points = [((at + point).real, (at + point).imag) for point in kite]
            tips.append(polygon(points if turn > 0 else points[::-1]))
    if not differs:
        return Shape(path, None, stroke)
    solid = stroke.colour._replace(alpha=1.0)
    line = Shape(path, None, stroke._replace(colour=solid, join="bevel"))
    return Group((line, Shape(Path.joined(tips), solid)), effects=Effects(stroke.colour.alpha))
