"""A parsed SVG file: its elements by id and by name, and its page."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from punchboard.art.page import SvgPage
from punchboard.art.svg import values
from punchboard.art.svg.cascade import Cascade
from punchboard.art.svg.parsing import parse
from punchboard.model.geometry import Box
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.model.wording import quoted, suggestion

INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"

_LABELS = (f"{INKSCAPE}label", "data-name", "{http://www.serif.com/}id")
_DEFAULT_SIDE = 100.0
# Illustrator spells a name's odd characters as `_x7B_`, and its spaces as `_`.
_ESCAPE = re.compile(r"_x([0-9A-F]{2,4})_|_")
# Figma and Illustrator number the objects that share a name.
_COPY_NUMBER = re.compile(r"_\d+_?$")


class Document:
    def __init__(self, data: bytes, path: Path, name: str) -> None:
        self.path = path
        self.name = name
        self.places = parse(data, name)
        self.elements = list(self.places)
        self.root = self.elements[0]
        self.by_id = {e.attrib["id"]: e for e in reversed(self.elements) if "id" in e.attrib}
        self.view, self.page = _page(self.root)
        try:
            self.cascade = Cascade(self.root)
        except RecursionError:
            raise Fault(f"{name} has styles that are nested too deeply") from None

    @cached_property
    def parents(self) -> dict[Element, Element]:
        return {child: element for element in self.elements for child in element}

    def name_of(self, element: Element) -> str:
        """What the author called it, in whichever editor."""
        if label := next(filter(None, map(element.get, _LABELS)), None):
            return label.strip()
        name = element.get("id", "")
        if (first := _COPY_NUMBER.sub("", name)) in self.by_id:
            name = first
        if "_x" in name and any(escape[1] for escape in _ESCAPE.finditer(name)):
            name = _ESCAPE.sub(lambda escape: chr(int(escape[1] or "20", 16)), name)
        return name.strip()

    def named(self, name: str) -> Element:
        if name in self.by_id:
            return self.by_id[name]
        names = {self.name_of(element): element for element in reversed(self.elements)}
        if name not in names:
            hint = suggestion(name, [*filter(None, reversed(names))])
            raise Fault(f"{self.name} has no layer or object called {quoted(name)}{hint}")
        return names[name]


def _page(root: Element) -> tuple[Box, SvgPage]:
    """In the drawing's own units, and as it is stated."""
    stated = [root.get(side, "").strip().lower() for side in ("width", "height")]
    view = values.view_box(root.get("viewBox"))
    sides = [0.0, 0.0]
    for index, text in enumerate(stated):
        with suppress(ValueError):
            sides[index] = max(0.0, values.length(text, 0 if view else _DEFAULT_SIDE))
    view = view or Box(0, 0, *(side or _DEFAULT_SIDE for side in sides))
    scale = min((a / b for a, b in zip(sides, view[2:], strict=True) if a), default=1.0)
    is_measured = any(text.endswith(tuple(values.PAPER_UNITS)) for text in stated)
    return view, SvgPage(Size(view.width * scale, view.height * scale), is_measured)
