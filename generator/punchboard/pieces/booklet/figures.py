"""A rule book's pictures: files, the game's real pieces, and templates drawn as diagrams."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote

from punchboard.drawing.nodes import Group, Item
from punchboard.drawing.paths import rectangle
from punchboard.layout.miniature import miniature
from punchboard.layout.symbol_art import SYMBOL_HEIGHT, inset_of
from punchboard.model.colours import Colour
from punchboard.model.game import Reference
from punchboard.model.geometry import Box, Matrix
from punchboard.model.problems import Fault, Place
from punchboard.model.sizes import Size, parse_sides
from punchboard.text.runs import Inset
from punchboard.world.world import World

_USUAL_HEIGHT_MM = 42.0
_EDGE = Colour(60, 60, 60)


class Figure(NamedTuple):
    size: Size
    draw: Callable[[Box], list[Item]]


def figure(address: str, title: str, width: float, world: World, place: Place) -> Figure:
    """`title` is the height in millimetres, or WIDTHxHEIGHT."""
    scheme, _, rest = unquote(address).partition(":")
    sides = parse_sides(title) if title else []
    if scheme == "template":
        if not sides:
            raise Fault(f'a diagram needs its size, as in ![...](template:{rest} "100x60")')
        size = Size(sides[0] if len(sides) > 1 else width, sides[-1])
        diagram = world.diagram(Reference(rest, place), size)
        return Figure(
            size,
            lambda box: [
                Group(
                    (diagram.art,),
                    Matrix.between(diagram.trim, box),
                    rectangle(diagram.trim),
                    is_face=True,
                )
            ],
        )
    if scheme == "piece":
        component, id_, side = [*rest.split("/", 2), "", ""][:3]
        piece = world.side(component, id_, side)
        height = sides[-1] if sides else min(piece.size.height, _USUAL_HEIGHT_MM)
        return Figure(_at_height(piece.size, height), lambda box: miniature(piece, box, _EDGE))
    if rest.startswith("//"):
        raise Fault("a picture cannot come from the network; save it in the game's folder")
    artwork = world.picture(unquote(address), width)
    size = _at_height(Size(*artwork.view[2:]), sides[-1] if sides else _USUAL_HEIGHT_MM)
    return Figure(size, lambda box: [artwork.placed(box)])


def inline_figure(address: str, title: str, em: float, world: World, place: Place) -> Inset:
    """As high as a symbol unless `title` says otherwise, and centred on the capitals."""
    (width, height), draw = figure(address, title, _USUAL_HEIGHT_MM, world, place)
    high = height / em if title else SYMBOL_HEIGHT
    return inset_of(width / height, high, lambda box, _: Group(tuple(draw(box))))


def _at_height(size: Size, height: float) -> Size:
    return Size(size.width * height / size.height, height)
