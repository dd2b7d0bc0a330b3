"""What fills and strokes an object: a colour or a gradient."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import pairwise

from punchboard.art.svg import values
from punchboard.art.svg.cascade import NEWER_COLOUR, URL
from punchboard.art.svg.geometry import UNIT_BOX
from punchboard.art.svg.parsing import link_of, tag_of
from punchboard.art.svg.shapes import tight_bounds
from punchboard.art.svg.tree import StyledElement
from punchboard.art.svg.values import NeedsPixels
from punchboard.drawing.extents import inverse
from punchboard.drawing.paint import Gradient, Paint, Stop, spanning
from punchboard.drawing.paths import Path
from punchboard.model.colours import Colour, css_ramp
from punchboard.model.geometry import Box, Matrix
from punchboard.model.wording import quoted

GRADIENTS = ("linearGradient", "radialGradient")
SERVERS = (*GRADIENTS, "pattern")

_MOST_STOPS = 200
_RAMP_STEPS = 16
_STAND_IN = "silver"


def plain_paint(node: StyledElement, key: str) -> str:
    """The fill or the stroke as a colour or `none`, for one that is no gradient or pattern."""
    text = node.style.get(key, "currentcolor" if key == "fill" else "none")
    if reference := URL.match(text):
        text = reference[2] or "none"
        if unknown := node.definition(reference[1]):
            node.warn(f"a <{unknown.tag}> cannot be drawn; export this object as a PNG")
            return reference[2] or _STAND_IN
        if not reference[2]:
            node.warn(f"the {key} {quoted(reference[1])} is not in the file, so nothing is painted")
    return "none" if text.startswith("context-") else text


def paint_of(node: StyledElement, key: str, path: Path) -> Paint | None:
    """`key` is `fill` or `stroke`, and `path` is what a gradient is measured over."""
    opacity = node.share(f"{key}-opacity")
    if server := node.referred(key, *SERVERS):
        if server.tag == "pattern":
            raise NeedsPixels("a pattern")
        reach = node.length("stroke-width", 1.0) if key == "stroke" else 0.0
        return _gradient(completed(server), tight_bounds(path), reach, opacity)
    text = plain_paint(node, key)
    return None if text == "none" else _faded(node.colour(text), opacity)


def completed(server: StyledElement) -> StyledElement:
    """A gradient or a pattern, with what it lacks taken from those that it refers to."""
    chain = [server]
    while (base := chain[-1].definition(link_of(chain[-1].element))) and all(
        base.element is not link.element for link in chain
    ):
        chain.append(base)
    style = {key: text for link in reversed(chain) for key, text in link.style.items()}
    owner = next((link for link in chain if len(link.element)), server)
    whole = replace(owner, style=style)
    whole.tag = server.tag
    return whole


def stops_of(gradient: StyledElement, opacity: float = 1.0) -> list[Stop]:
    nodes = [gradient.child(child) for child in gradient.element if tag_of(child) == "stop"]
    texts = [node.style.get("stop-color", "black") for node in nodes]
    stops = [
        Stop(node.length("offset", whole=1), _faded(node.colour(text), node.share("stop-opacity")))
        for node, text in zip(nodes, texts, strict=True)
    ]
    if any(map(NEWER_COLOUR.match, texts)) and len(stops) * _RAMP_STEPS < _MOST_STOPS:
        stops = _through_oklab(stops, texts)
    return [Stop(offset, _faded(colour, opacity)) for offset, colour in stops]


def _through_oklab(stops: list[Stop], texts: list[str]) -> list[Stop]:
    """That is how CSS blends a gradient that has one of its newer colours."""
    texts = [
        text if NEWER_COLOUR.match(text) else stop.colour.hex
        for stop, text in zip(stops, texts, strict=True)
    ]
    blended = stops[:1]
    for (start, end), ends in zip(pairwise(stops), pairwise(texts), strict=True):
        for step, colour in enumerate(css_ramp(*ends, _RAMP_STEPS), 1):
            share = step / _RAMP_STEPS
            offset = start.offset + (end.offset - start.offset) * share
            alpha = start.colour.mixed(end.colour, share).alpha
            blended.append(Stop(offset, colour._replace(alpha=alpha)))
        blended.append(end)
    return blended


def _faded(colour: Colour, opacity: float) -> Colour:
    return colour._replace(alpha=colour.alpha * opacity)


def _gradient(node: StyledElement, bounds: Box, reach: float, opacity: float) -> Paint | None:
    stops = stops_of(node, opacity)
    if len(stops) < 2:
        return stops[0].colour if stops else None
    on_page = node.style.get("gradientUnits") == "userSpaceOnUse"
    if not on_page:
        node.room = 1.0, 1.0
    (across, down), length = node.room, node.length
    radial = node.tag == "radialGradient"
    if radial:
        x, y = length("cx", across / 2), length("cy", down / 2)
        radius = length("r", math.hypot(across, down) / math.sqrt(2) / 2)
        if math.dist((length("fx", x), length("fy", y)), (x, y)) > radius / 100 or length("fr"):
            raise NeedsPixels("a gradient with a shifted focus")
        matrix = Matrix(radius, 0, 0, radius, x, y)
    else:
        x, y, x2, y2 = length("x1"), length("y1"), length("x2", across), length("y2")
        matrix = Matrix(x2 - x, y2 - y, y - y2, x2 - x, x, y)
    matrix = matrix.then(values.transform(node.style.get("gradientTransform")))
    if not on_page:
        matrix = matrix.then(Matrix.between(UNIT_BOX, bounds))
    if not matrix.magnification:
        return stops[-1].colour
    gradient = Gradient(radial, spanning(stops), matrix)
    spread = node.style.get("spreadMethod")
    if spread in ("repeat", "reflect"):
        return _repeated(gradient, bounds.grown(reach), spread == "reflect")
    return gradient


def _repeated(gradient: Gradient, bounds: Box, reflects: bool) -> Gradient:
    """One long gradient, with the stops as many times over as the bounds need."""
    corners = [inverse(gradient.matrix).point(*corner) for corner in bounds.corners]
    reached = (
        [0, *(math.hypot(*c) for c in corners)] if gradient.radial else [x for x, _ in corners]
    )
    if not (max(reached) - min(reached)) * len(gradient.stops) < _MOST_STOPS:
        raise NeedsPixels("a finely repeating gradient")
    first = math.floor(min(reached))
    count = max(1, math.ceil(max(reached)) - first)
    backwards = [Stop(1 - offset, colour) for offset, colour in reversed(gradient.stops)]
    stops = [
        Stop((turn + offset) / count, colour)
        for turn in range(count)
        for offset, colour in (backwards if reflects and (first + turn) % 2 else gradient.stops)
    ]
    longer = Matrix(count, 0, 0, count, first, 0).then(gradient.matrix)
    return Gradient(gradient.radial, spanning(stops), longer)
