"""An SVG file to the nodes that a YAML template would have, each at its place in the drawing."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.art.artwork import ArtFiles
from punchboard.art.svg.document import Document
from punchboard.art.svg.geometry import clips_of, transform_of
from punchboard.art.svg.parsing import link_of, tag_of
from punchboard.art.svg.shapes import path_of, tight_bounds
from punchboard.art.svg.sketch import blend_of
from punchboard.art.svg.tree import GROUPS, SHAPES, TEXTS, StyledElement, SvgReading
from punchboard.art.svg.values import NeedsPixels
from punchboard.drawing.extents import inverse
from punchboard.drawing.paths import Path as Outline
from punchboard.drawing.paths import rectangle
from punchboard.elements.svg_page import LARGEST_PAGE, SMALLEST_PAGE
from punchboard.expressions.language import has_expressions
from punchboard.model.geometry import IDENTITY, Matrix
from punchboard.model.problems import Fault, Problems
from punchboard.model.source import Node
from punchboard.model.wording import quoted
from punchboard.template.svg.fields import TextField, is_plain_words, straightened
from punchboard.template.svg.keys import Keys, Measures, node_of, scales_of

_CONDITION = re.compile(r"when\s*:(.*)", re.IGNORECASE | re.DOTALL)
_HOLDERS = (*GROUPS, "use", "symbol")
_EFFECTS = ("mask", "filter", "mix-blend-mode")
# A path is something to lie on if it fills this much of its bounds, as a disc or a hexagon does.
_BOXY = 0.7
_MOST_STEPS_OF_A_BOX = 40


def read_svg_template(
    path: Path, file: str, files: ArtFiles, problems: Problems, translates: bool
) -> Node:
    """`file` is the path as an element would name it.

    Fixed words are art, just as they were drawn. If it `translates` they are set like fields.
    """
    document = Document(files.read(path), path, files.name_of(path))
    reading = SvgReading(document, files)
    template = _Reader(reading.root, file, translates).template()
    for problem in reading.problems.values():
        if problem.level != "error":  # Those are met again in drawing, for the real words.
            problems.include(problem)
    return template


class _Within(NamedTuple):
    """What an object and the groups round it do to it."""

    way: tuple[StyledElement, ...] = ()
    matrix: Matrix = IDENTITY  # from its content's coordinates to the page's

    def inside(self, node: StyledElement) -> _Within:
        matrix = transform_of(node).then(self.matrix)
        if node.tag in _HOLDERS:
            matrix = node.viewport().matrix.then(matrix)
        return _Within((*self.way, node), matrix)


class _Reader:
    def __init__(self, root: StyledElement, file: str, translates: bool) -> None:
        self._translates = translates
        self._root, self._document, self._file = root, root.document, file
        self._page = self._document.view
        self._measures = Measures(self._page)
        self._numbers = {element: n for n, element in enumerate(self._document.elements)}
        self._slots: dict[Element, str] = {}  # names that groups hand to their first objects
        self._is_live = cache(self._has_live_parts)
        self._grounds = list(self._grounds_in(root, _Within()))
        self._backdrop = self._backdrop_in(root, _Within())

    def template(self) -> Node:
        page = self._document.page
        if not all(SMALLEST_PAGE <= side <= LARGEST_PAGE for side in page.pixels):
            message = "this page is too small or too large to print; give it the piece's size"
            raise Fault(message, self._root.place)
        drawn = self._content(_Within().inside(self._root))
        pixels = [f"{side:.6f}" for side in page.pixels]
        keys = {"pixels": pixels, "measured": page.is_measured, "draw": drawn}
        template: Keys = {"draw": [{"svg_page": keys}]}
        if self._backdrop:
            shape = self._backdrop[-1]
            template["background"] = node_of(shape.colour(shape.style["fill"]).hex, shape.place)
        return node_of(template, self._root.place)

    def _has_live_parts(self, element: Element) -> bool:
        """Whether anything in it may differ from one row to the next."""
        name = self._document.name_of(element)
        if _CONDITION.match(name) or has_expressions(name):
            return True
        if tag_of(element) in TEXTS:
            return has_expressions("".join(element.itertext()))
        used = self._document.by_id.get(link_of(element)[1:]) if tag_of(element) == "use" else None
        return any(self._is_live(inner) for inner in (*element, used) if inner is not None)

    def _stands_alone(self, node: StyledElement) -> bool:
        """Fixed words do too, where they can, so that a print check can point at them."""
        if self._is_live(node.element) or any(node.element is n.element for n in self._backdrop):
            return True
        return _has_text(node) and (node.tag in TEXTS or _is_plain(node))

    def _content(self, within: _Within) -> list[Node]:
        drawn: list[Node] = []
        art: list[StyledElement] = []
        for child in within.way[-1].candidates():
            # People hide all but one of their conditional layers, to work on that one.
            condition = _CONDITION.match(child.name)
            is_drawn = condition or child.is_displayed
            if is_drawn and not (child.element in self._slots or self._stands_alone(child)):
                art.append(child)
                continue
            drawn += self._art(art, within)
            art = []
            if condition:
                keys = {"when": straightened(condition[1]).strip() or "no"}
                drawn += _element("group", keys | {"draw": self._object(child, within)}, child)
            elif is_drawn:
                drawn += self._object(child, within)
        return drawn + self._art(art, within)

    def _object(self, node: StyledElement, outer: _Within) -> list[Node]:
        within = outer.inside(node)
        if not within.matrix.magnification:
            return []
        is_named = has_expressions(node.name) and not _CONDITION.match(node.name)
        file = self._slots.pop(node.element, node.name if is_named else "")
        if node.tag in _HOLDERS:
            # Figma writes a shape with a border as a group, and so do others a cropped picture.
            first = next(node.children(), None) if file and not _has_text(node) else None
            self._slots |= {first.element: file} if first else {}
            return self._content(within)
        if node.tag in TEXTS and has_expressions("".join(node.element.itertext())):
            return self._text(within)
        if self._translates and node.tag in TEXTS and _is_plain(node) and is_plain_words(node):
            return self._text(within)
        if file and node.tag not in TEXTS:
            return self._slot(file, within) + self._outline(node, outer)
        if self._backdrop and node.element is self._backdrop[-1].element:
            return self._outline(node, outer)
        return self._art([node], outer)

    def _art(
        self, nodes: list[StyledElement], within: _Within, unfilled: bool = False
    ) -> list[Node]:
        if not nodes:
            return []
        for node in nodes if self._translates else ():
            if node.is_displayed and _has_words(node):
                message = (
                    "words with an effect, a path or several styles are art, and are not translated"
                )
                node.reading.report("note", node.place, message)
        first, last = (self._numbers[node.element] for node in (nodes[0], nodes[-1]))
        way = [self._numbers[node.element] for node in within.way[1:]]
        keys = {"file": self._file, "way": way, "first": first, "last": last, "unfilled": unfilled}
        return _element("svg_art", keys, nodes[0])

    def _outline(self, node: StyledElement, outer: _Within) -> list[Node]:
        return self._art([node] if node.tag in SHAPES and node.has("stroke") else [], outer, True)

    def _text(self, within: _Within) -> list[Node]:
        text, back = within.way[-1], inverse(within.matrix)
        if not (text.is_visible and text.font_size):
            return []
        # A shape in another conditional layer is not there when this text is.
        mine = {node.element for node in within.way}
        shapes = [box for box, layers in self._grounds if layers <= mine]
        grounds = [tight_bounds(s.transformed(back)) for s in (*shapes, rectangle(self._page))]
        keys = TextField(text).keys(grounds, within.matrix, self._measures)
        return self._wrapped(_element("text", keys, text), within)

    def _slot(self, file: str, within: _Within) -> list[Node]:
        node, matrix = within.way[-1], within.matrix
        if not (path := _shape_of(node)):
            return []
        if path.steps.count("M") > 1:
            raise Fault(
                f"{quoted(file)} is neither a text nor a plain shape; if it was a text, save the "
                "file again without turning text into outlines",
                node.place,
            )
        keys = {"file": straightened(file), "fit": "cover"}
        keys |= self._measures.placed(tight_bounds(path), matrix)
        drawn = _element("image", keys, node)
        if node.tag == "path" or path.steps != "MLLLZ" or node.tag == "polygon":
            clip = self._measures.clip(path.transformed(matrix))
            drawn = _element("group", {"clip": clip, "draw": drawn}, node)
        return self._wrapped(drawn, within)

    def _wrapped(self, drawn: list[Node], within: _Within) -> list[Node]:
        """A field, faded, blended and clipped as it and its groups are."""
        field, outer = within.way[-1], _Within()
        across, down = scales_of(within.matrix)
        a, b, c, d, *_ = within.matrix
        is_stretched = field.tag in TEXTS and not math.isclose(across, down, rel_tol=0.02)
        if is_stretched or abs(a * c + b * d) > 0.02 * across * down:
            field.warn("a field can be turned, but prints without this slant or stretch")
        for node in within.way:
            for path in self._clips(node):
                path = path.transformed(transform_of(node).then(outer.matrix))
                if path.steps.count("L") > 4 or "C" in path.steps or not self._covers_page(path):
                    keys = {"clip": self._measures.clip(path), "draw": drawn}
                    drawn = _element("group", keys, field)
            outer = outer.inside(node)
        opacity = math.prod(node.share("opacity") for node in within.way)
        blend = next((mode for mode in map(blend_of, within.way) if mode != "normal"), None)
        if opacity == 1 and not blend:
            return drawn
        return _element("group", {"opacity": opacity, "blend": blend, "draw": drawn}, field)

    def _clips(self, node: StyledElement) -> list[Outline]:
        if node.has("filter"):
            node.warn("this filter is left off the fields that it is on")
        window = node.viewport().window if node.tag in _HOLDERS else None
        try:
            return [*clips_of(node), *([rectangle(window)] if window else [])]
        except NeedsPixels as reason:
            node.warn(f"this has {reason}, which is left off the fields that it is on")
            return []

    def _covers_page(self, path: Outline) -> bool:
        return path.bounds.contains(self._page, slack=self._page.width / 1000)

    def _backdrop_in(self, node: StyledElement, outer: _Within) -> tuple[StyledElement, ...]:
        """The way to a first rectangle that paints the whole page, which is the `background`."""
        within = outer.inside(node)
        if not _is_plain(node) or _CONDITION.match(node.name) or has_expressions(node.name):
            return ()
        with suppress(NeedsPixels):
            matrix = transform_of(node).then(outer.matrix)
            clips = [clip.transformed(matrix) for clip in clips_of(node)]
            if any(clip.steps != "MLLLZ" or not self._covers_page(clip) for clip in clips):
                return ()
            if node.tag in GROUPS:
                first = next(node.children(), None)
                return self._backdrop_in(first, within) if first else ()
            path, fill = path_of(node), node.style.get("fill", "")
            is_solid = fill.startswith("rgba") and node.colour(fill).alpha == 1
            if node.tag == "rect" and path and path.steps == "MLLLZ" and not (matrix.b or matrix.c):
                is_opaque = is_solid and node.share("fill-opacity") == 1 and node.is_visible
                return (
                    within.way if is_opaque and self._covers_page(path.transformed(matrix)) else ()
                )
        return ()

    def _grounds_in(
        self, node: StyledElement, outer: _Within
    ) -> Iterator[tuple[Outline, set[Element]]]:
        """Each shape that a text may lie on, and the conditional layers that it is in."""
        within = outer.inside(node)
        if node.tag in _HOLDERS:
            for child in node.candidates():
                if child.is_displayed or _CONDITION.match(child.name):
                    yield from self._grounds_in(child, within)
        elif node.tag in SHAPES and (path := _shape_of(node)) and _is_boxy(path):
            layers = {each.element for each in within.way if _CONDITION.match(each.name)}
            yield path.transformed(within.matrix), layers


def _element(kind: str, keys: Keys, node: StyledElement) -> list[Node]:
    return [node_of({kind: keys}, node.place)]


def _is_plain(node: StyledElement) -> bool:
    return node.share("opacity") == 1 and not any(map(node.has, _EFFECTS))


def _has_text(node: StyledElement) -> bool:
    return any(tag_of(inner) in TEXTS for inner in node.element.iter())


def _has_words(node: StyledElement) -> bool:
    texts = (inner for inner in node.element.iter() if tag_of(inner) in TEXTS)
    return any(char.isalpha() for text in texts for char in "".join(text.itertext()))


def _shape_of(node: StyledElement) -> Outline | None:
    if node.tag == "image":  # The picture that stood in for the field need not be there.
        box = node.box()
        return rectangle(box if min(box[2:]) > 0 else node.viewport().window or box)
    try:
        return path_of(node)
    except NeedsPixels:
        return None


def _is_boxy(path: Outline) -> bool:
    if len(path.steps) > _MOST_STEPS_OF_A_BOX or path.steps.count("M") > 1:
        return False
    ring, bounds = path.polylines[0], tight_bounds(path)
    area = sum(x * v - u * y for (x, y), (u, v) in zip(ring, [*ring[1:], ring[0]], strict=True)) / 2
    return abs(area) > _BOXY * bounds.width * bounds.height
