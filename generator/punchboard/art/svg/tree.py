"""The tree that is drawn: each element with its style and viewport, and each `use` opened."""

from __future__ import annotations

import math
import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.art.artwork import ArtFiles
from punchboard.art.svg import values
from punchboard.art.svg.cascade import URL, Style
from punchboard.art.svg.document import Document
from punchboard.art.svg.links import Links
from punchboard.art.svg.parsing import link_of, tag_of, too_many_shapes
from punchboard.drawing.bitmaps import Bitmap
from punchboard.model import limits
from punchboard.model.colours import BLACK, Colour, css_colour
from punchboard.model.geometry import IDENTITY, Box, Matrix, Point
from punchboard.model.problems import Fault, Level, Place, Problem, located
from punchboard.model.wording import quoted
from punchboard.text.shaping import Shaper

SHAPES = ("rect", "circle", "ellipse", "line", "polyline", "polygon", "path")
TEXTS = ("text", "flowRoot")
GROUPS = ("svg", "g", "a", "switch")
NOT_PRINTED = re.compile(r"not[ _-]printed", re.IGNORECASE)

_DRAWN = (*SHAPES, *TEXTS, *GROUPS, "use", "image", "foreignObject")
_ACROSS = ("x", "cx", "rx", "x1", "x2", "fx", "dx", "width", "inline-size")
_DOWN = ("y", "cy", "ry", "y1", "y2", "fy", "dy", "height")
# An object may be gone through several times: for its bounds, as a clip, and to draw it.
_MOST_STEPS = 5 * limits.ELEMENTS_ON_A_FACE


class SvgReading:
    """One reading of a document: what it may use, and what it has found wanting."""

    def __init__(self, document: Document, files: ArtFiles, colour: Colour = BLACK) -> None:
        """`colour` is SVG's `currentColor`, and the fill of shapes that name none."""
        self.files = files
        self.colour = colour
        self.links = Links(files)
        self.shaper = Shaper(files.fonts)
        self.problems: dict[str, Problem] = {}  # one for each message
        self.defined: dict[Element, StyledElement] = {}
        self.missing_fonts: dict[str, str] = {}  # each with why, which is slow to find out
        self._name = document.name
        self._steps = 0
        self.root = StyledElement.root_of(document, self)

    def spend(self, steps: int, depth: int = 0) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS or depth > limits.NESTING:
            raise too_many_shapes(self._name)

    def report(self, level: Level, place: Place, message: str) -> None:
        self.problems.setdefault(message, Problem(level, message, *place))


class Viewport(NamedTuple):
    """How a container's content lies in it."""

    matrix: Matrix = IDENTITY
    window: Box | None = None  # what it is clipped to


@dataclass(slots=True, eq=False)
class StyledElement:
    """An element at one of the places where it is drawn."""

    reading: SvgReading
    document: Document
    element: Element
    style: Style
    room: Point  # the width and height that percentages are of
    depth: int
    chosen: list[StyledElement] | None = None  # if only some of its children are wanted
    tag: str = field(init=False)

    def __post_init__(self) -> None:
        self.tag = tag_of(self.element)
        self.reading.spend(1, self.depth)

    @classmethod
    def root_of(cls, document: Document, reading: SvgReading, depth: int = 0) -> StyledElement:
        page = document.view
        outside = cls(reading, document, document.root, {}, (page.width, page.height), depth)
        return outside.child(document.root)

    @property
    def place(self) -> Place:
        return self.document.places[self.element]

    @property
    def name(self) -> str:
        return self.document.name_of(self.element)

    @property
    def is_displayed(self) -> bool:
        return self.style.get("display") != "none" and not NOT_PRINTED.search(self.name)

    @property
    def is_visible(self) -> bool:
        return self.style.get("visibility", "visible") == "visible"

    @property
    def font_size(self) -> float:
        return float(self.style.get("font-size", values.FONT_SIZE))

    def warn(self, message: str) -> None:
        self.reading.report("warning", self.place, message)

    def has(self, key: str) -> bool:
        return self.style.get(key, "none") not in ("none", "normal", "auto")

    def length(self, key: str, default: float = 0.0, whole: float | None = None) -> float:
        return next(iter(self.lengths(key, whole)), default)

    def lengths(self, key: str, whole: float | None = None) -> list[float]:
        """A percentage is of `whole`, or else of the viewport."""
        if not self.has(key):
            return []
        if whole is None:
            across, down = self.room
            diagonal = math.hypot(across, down) / math.sqrt(2)
            whole = across if key in _ACROSS else down if key in _DOWN else diagonal
        text = self.style[key]
        try:
            return [values.length(word, whole, self.font_size) for word in values.words(text)]
        except ValueError:
            self.warn(f"cannot read the {key} {quoted(text)}, so it is ignored")
            return []

    def share(self, key: str) -> float:
        return min(1.0, max(0.0, self.length(key, 1.0, whole=1)))

    def box(self, width: float = 0.0, height: float = 0.0) -> Box:
        sides = self.length("width", width), self.length("height", height)
        return Box(self.length("x"), self.length("y"), *sides)

    def colour(self, text: str) -> Colour:
        if text == "currentcolor":
            text = self.style.get("color", "")
        return css_colour(text) or self.reading.colour

    def child(self, element: Element) -> StyledElement:
        is_nested = self.tag in ("svg", "symbol", "marker", "pattern")
        view = values.view_box(self.style.get("viewBox")) if is_nested else None
        if not view and self.tag in ("svg", "symbol") and self.element is not self.document.root:
            view = self.box(*self.room)
        room = (view.width, view.height) if view else self.room
        child = StyledElement(self.reading, self.document, element, {}, room, self.depth + 1)
        child.style = self.document.cascade.style(element, self.style, child.warn)
        return child

    def children(self) -> Iterator[StyledElement]:
        """Those that are drawn."""
        if self.chosen is not None:
            return iter(self.chosen)
        return (child for child in self.candidates() if child.is_displayed)

    def candidates(self, among: Container[Element] | None = None) -> Iterator[StyledElement]:
        """Those that would be drawn if none were hidden."""
        if self.tag == "use":
            yield from self._used()
        elif self.tag == "image":
            if isinstance(picture := self.picture(), Document):
                yield StyledElement.root_of(picture, self.reading, self.depth + 1)
        elif self.tag not in (*SHAPES, *TEXTS, "foreignObject"):
            drawn = [e for e in self.element if tag_of(e) in _DRAWN and _is_for_us(e)]
            if self.tag == "switch":
                drawn = self._switched(drawn)
            yield from (self.child(e) for e in drawn if among is None or e in among)

    def viewport(self) -> Viewport:
        if self.tag == "use":
            return Viewport(Matrix.move(self.length("x"), self.length("y")))
        if self.tag == "image" and (picture := self.picture()):
            view = picture.view if isinstance(picture, Document) else pixels_of(picture)
            height = self.length("height") or view.height * self.length("width") / view.width
            box = self.box(view.width * height / view.height or view.width, height or view.height)
            return Viewport(self.fitting(view, box), box)
        if self.tag not in ("svg", "symbol") or self.element is self.document.root:
            return Viewport()
        box, own = self.box(*self.room), values.view_box(self.style.get("viewBox"))
        matrix = self.fitting(own, box) if own else Matrix.move(box.x, box.y)
        return Viewport(matrix, box if self.is_clipped else None)

    @property
    def is_clipped(self) -> bool:
        return self.style.get("overflow") not in ("visible", "auto")

    def fitting(self, view: Box, box: Box) -> Matrix:
        return values.viewport(view, box, self.style.get("preserveAspectRatio", ""))

    def picture(self) -> Bitmap | Document | None:
        with located(self.place):
            return self.reading.links.picture(self.element, self.document)

    def definition(self, link: str) -> StyledElement | None:
        """What `#id` means, with the style that it has where it stands."""
        element = self.document.by_id.get(link[1:]) if link.startswith("#") else None
        return None if element is None else self._as_defined(element)

    def referred(self, key: str, *tags: str) -> StyledElement | None:
        """What a property's `url(#id)` means, if it is of one of these kinds."""
        reference = URL.match(self.style.get(key, ""))
        found = self.definition(reference[1].strip()) if reference else None
        return found if found and found.tag in tags else None

    def _as_defined(self, element: Element) -> StyledElement:
        known, document = self.reading.defined, self.document
        if element not in known:
            known[element] = (
                self._as_defined(document.parents[element]).child(element)
                if element is not document.root
                else StyledElement.root_of(document, self.reading)
            )
        found = known[element]
        return StyledElement(
            self.reading, document, element, found.style, self.room, self.depth + 1
        )

    def _used(self) -> Iterator[StyledElement]:
        link = link_of(self.element)
        if link and not link.startswith("#"):
            message = f"{self.document.name} uses {quoted(link)} from another file; copy it in"
            raise Fault(message, self.place)
        if (element := self.document.by_id.get(link[1:])) is None:
            self.warn(f"this is a copy of {quoted(link)}, which is not in the file")
        elif tag_of(element) in (*_DRAWN, "symbol"):
            used = self.child(element)
            if used.tag in ("svg", "symbol"):
                used.style |= {k: self.style[k] for k in ("width", "height") if self.has(k)}
            yield used

    def _switched(self, choices: list[Element]) -> list[Element]:
        """draw.io writes each label as HTML, and then as plain text that it may cut short."""
        plain = [element for element in choices if tag_of(element) != "foreignObject"][:1]
        if plain and plain[0] is not choices[0]:
            whole, short = ("".join(e.itertext()).strip() for e in (choices[0], plain[0]))
            if short.endswith("...") and not whole.endswith("..."):
                self.warn(
                    f"{quoted(whole)} is HTML, and prints cut short; in draw.io, turn off its "
                    "Word Wrap and Formatted Text"
                )
        return plain or choices[:1]


def pixels_of(bitmap: Bitmap) -> Box:
    return Box(0, 0, bitmap.width, bitmap.height)


def _is_for_us(element: Element) -> bool:
    languages = values.words(element.get("systemLanguage", "en"))
    is_english = any(language.partition("-")[0] == "en" for language in languages)
    return is_english and "requiredExtensions" not in element.attrib
