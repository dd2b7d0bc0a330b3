"""Where an object lies: its transform, the outlines within it, its bounds and its clips."""

from __future__ import annotations

from collections.abc import Iterator

from punchboard.art.svg import values
from punchboard.art.svg.areas import union
from punchboard.art.svg.shapes import path_of, tight_bounds
from punchboard.art.svg.text import phrases_of
from punchboard.art.svg.tree import SHAPES, TEXTS, StyledElement
from punchboard.art.svg.values import NeedsPixels
from punchboard.drawing.paths import Path, rectangle
from punchboard.model.colours import WHITE
from punchboard.model.geometry import IDENTITY, Box, Matrix
from punchboard.model.wording import quoted

UNIT_BOX = Box(0, 0, 1, 1)

_MAY_CROSS = ("path", "polygon", "polyline")
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}


def transform_of(node: StyledElement) -> Matrix:
    matrix = values.transform(node.style.get("transform"))
    is_own_box = node.style.get("transform-box") in ("fill-box", "stroke-box")
    if matrix is IDENTITY or not (node.has("transform-origin") or is_own_box):
        return matrix
    box = bounds_of(node) if is_own_box else Box(0, 0, *node.room)
    across, down = [*node.style.get("transform-origin", "0 0").split(), "center"][:2]
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    try:
        x = box.x + values.length(_SIDES.get(across, across), box.width)
        y = box.y + values.length(_SIDES.get(down, down), box.height)
    except ValueError:
        node.warn("cannot read this transform-origin, so it is ignored")
        return matrix
    return Matrix.move(-x, -y).then(matrix).then(Matrix.move(x, y))


def outlines(
    node: StyledElement, matrix: Matrix = IDENTITY
) -> Iterator[tuple[StyledElement, Path, Matrix]]:
    """Each shape, phrase and picture in it, with the map to its coordinates and then `matrix`."""
    if node.tag in SHAPES:
        if path := path_of(node):
            yield node, path, matrix
    elif node.tag in TEXTS:
        yield from ((phrase.span, phrase.outline(), matrix) for phrase in phrases_of(node))
    elif node.tag == "image":
        if window := node.viewport().window:
            yield node, rectangle(window), matrix
    else:
        inner = node.viewport().matrix.then(matrix)
        for child in node.children():
            yield from outlines(child, transform_of(child).then(inner))


def bounds_of(node: StyledElement, matrix: Matrix = IDENTITY, stroke_reach: float = 0.0) -> Box:
    """SVG's bounding box, and as many of each stroke's widths round it as `stroke_reach` says."""
    boxes = []
    for leaf, path, placing in outlines(node, matrix):
        width = (
            leaf.length("stroke-width", 1.0) * placing.magnification if leaf.has("stroke") else 0
        )
        if path.points:
            boxes.append(tight_bounds(path.transformed(placing)).grown(width * stroke_reach))
    return Box.enclosing(boxes)


def region_of(effect: StyledElement, node: StyledElement) -> Box:
    """Of a filter or a mask that is put on the node."""
    is_shares = effect.style.get(f"{effect.tag}Units") != "userSpaceOnUse"
    across, down = (1.0, 1.0) if is_shares else node.room
    sides = (("x", -0.1, across), ("y", -0.1, down), ("width", 1.2, across), ("height", 1.2, down))
    region = Box(*(effect.length(key, share * whole, whole) for key, share, whole in sides))
    return Matrix.between(UNIT_BOX, bounds_of(node)).box(region) if is_shares else region


def clips_of(node: StyledElement) -> list[Path]:
    """In its own coordinates. A mask of solid shapes, as Figma writes a window, is a clip too."""
    clips = []
    holder = node
    while clip := holder.referred("clip-path", "clipPath"):
        matrix = values.transform(clip.style.get("transform"))
        clips += _clip(clip, matrix.then(_units(clip, "clipPathUnits", node)))
        holder = clip
    if node.has("clip-path") and not node.style["clip-path"].startswith("url("):
        node.warn(
            f"the clip {quoted(node.style['clip-path'])} is not supported, so all of this shows"
        )
    if mask := node.referred("mask", "mask"):
        if not _is_stencil(mask, mask.style.get("mask-type") == "alpha"):
            raise NeedsPixels("a mask")
        clips += _clip(mask, _units(mask, "maskContentUnits", node))
        clips += [rectangle(region_of(mask, node))]
    return clips


def _units(holder: StyledElement, key: str, node: StyledElement) -> Matrix:
    is_shares = holder.style.get(key) == "objectBoundingBox"
    return Matrix.between(UNIT_BOX, bounds_of(node)) if is_shares else IDENTITY


def _clip(holder: StyledElement, matrix: Matrix) -> list[Path]:
    children = list(holder.children())
    inner = [
        path.transformed(transform_of(child).then(matrix))
        for child in children
        for path in clips_of(child)
    ]
    if inner and len(children) > 1:
        raise NeedsPixels("a clip of clipped shapes")
    rule = "clip-rule" if holder.tag == "clipPath" else "fill-rule"
    shapes = [
        (path.transformed(placing), leaf.style.get(rule) == "evenodd" and leaf.tag in _MAY_CROSS)
        for child in children
        for leaf, path, placing in outlines(child, transform_of(child).then(matrix))
        if leaf.is_visible
    ]
    if len(shapes) == 1 and not shapes[0][1]:
        return [shapes[0][0], *inner]
    whole = union(shapes)
    # Curves are kept where the rule turns out to make no difference.
    is_simple = len(shapes) == 1 == whole.steps.count("M") == shapes[0][0].steps.count("M")
    return [shapes[0][0] if is_simple else whole, *inner]


def _is_stencil(node: StyledElement, by_alpha: bool) -> bool:
    """Whether it lets all or nothing through, at every point."""
    if node.tag in SHAPES:
        fill = node.style.get("fill", "black")
        is_solid = fill.startswith("rgba") or fill == "black"
        colour = node.colour(fill)
        is_full = colour.alpha == node.share("fill-opacity") == 1 and (by_alpha or colour == WHITE)
        return is_solid and is_full and not node.has("stroke")
    return node.tag in ("mask", "g", "use") and all(
        child.share("opacity") == 1
        and not any(map(child.has, ("filter", "mask", "clip-path")))
        and _is_stencil(child, by_alpha)
        for child in node.children()
    )
