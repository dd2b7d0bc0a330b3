"""Drawing a whole file, or the part of it that a name or a template picks."""

from __future__ import annotations

from xml.etree.ElementTree import Element

from punchboard.art.artwork import ArtFiles, Siblings, Sketch
from punchboard.art.svg import values
from punchboard.art.svg.document import INKSCAPE, Document
from punchboard.art.svg.geometry import bounds_of, region_of, transform_of
from punchboard.art.svg.parsing import too_many_shapes
from punchboard.art.svg.sketch import sketch
from punchboard.art.svg.tree import NOT_PRINTED, StyledElement, SvgReading
from punchboard.art.svg.values import NeedsPixels
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.model.wording import quoted


def sketch_of(document: Document, part: str | Siblings, files: ArtFiles, colour: Colour) -> Sketch:
    """`part` is the name of a layer or an object, or empty for the whole file."""
    root, view = SvgReading(document, files, colour).root, document.view
    try:
        if isinstance(part, Siblings):
            _choose_stretch(root, part)
        elif part:
            view = _choose_named(root, part)
        return sketch(root, view, is_picture=not isinstance(part, Siblings))
    except RecursionError:
        raise too_many_shapes(document.name) from None
    except NeedsPixels as reason:
        raise Fault(f"{document.name} cannot be measured, since it has {reason}") from None


def cut_guide(document: Document, files: ArtFiles) -> Size | None:
    """The piece's size in millimetres, if the drawing began as our blank and has its guides."""
    guide, page = document.by_id.get("cut"), document.page
    if guide is None or not page.is_measured:
        return None
    if not NOT_PRINTED.search(document.name_of(document.parents.get(guide, guide))):
        return None
    try:
        bounds = bounds_of(*_way_to(guide, SvgReading(document, files).root))
    except NeedsPixels:
        return None
    unit = page.on_paper[0].width / document.view.width
    return Size(*(round(side * unit, 2) for side in bounds[2:])) if min(bounds[2:]) > 0 else None


def _choose_stretch(root: StyledElement, stretch: Siblings) -> None:
    parent, elements = root, root.document.elements
    for number in stretch.way:
        parent.chosen = [*parent.candidates({elements[number]})]
        parent = parent.chosen[0]
    parent.chosen = [*parent.candidates({*elements[stretch.first : stretch.last + 1]})]
    if stretch.is_unfilled:
        parent.chosen[0].style["fill"] = "none"


def _choose_named(root: StyledElement, name: str) -> Box:
    """A layer keeps its place on the page, and an object fills the picture."""
    document = root.document
    element = document.named(name)
    own_view = values.view_box(element.get("viewBox"))
    if element.tag.endswith("view") and own_view:
        return own_view
    node, matrix = _way_to(element, root)
    if node is root or element.get(f"{INKSCAPE}groupmode") == "layer":
        return document.view
    if node.tag == "symbol" and own_view:
        node.style |= {"width": str(own_view.width), "height": str(own_view.height)}
    if effect := node.referred("filter", "filter"):
        view = matrix.box(region_of(effect, node))
    elif window := node.viewport().window:
        view = matrix.box(window)
    else:
        view = bounds_of(node, matrix, stroke_reach=0.5)
    if min(view[2:]) <= 0:
        raise Fault(f"there is nothing to draw in {quoted(name)} of {document.name}")
    return view


def _way_to(element: Element, root: StyledElement) -> tuple[StyledElement, Matrix]:
    """Leaves out all that is not on the way to it, and shows what is, even if it was hidden."""
    if element is root.element:
        return root, transform_of(root)
    parent, outer = _way_to(root.document.parents[element], root)
    node = parent.child(element)
    parent.chosen = [node]
    return node, transform_of(node).then(parent.viewport().matrix).then(outer)
