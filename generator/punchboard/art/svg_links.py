"""What an SVG links to: pictures, which are brought into it, and shapes that it uses again."""

from __future__ import annotations

import base64
import re
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from punchboard.art.artwork import ArtFiles
from punchboard.art.svg_style import link_of, tag_of
from punchboard.drawing.bitmaps import Bitmap, too_many_pixels
from punchboard.model import limits
from punchboard.model.problems import Fault
from punchboard.model.wording import quoted

_EMBEDDED = re.compile(r"data:[^,]*;base64,(.*)", re.DOTALL)
_PICTURES = ("image", "feImage")


def embed_pictures(root: Element, path: Path, files: ArtFiles) -> None:
    """Leaves no link to anything outside the file, so no renderer can be led out of the game."""
    name = files.name_of(path)
    pixels = 0
    for number, element in enumerate(list(root.iter())):
        tag, link = tag_of(element), link_of(element)
        # Whichever of several `href`s a renderer prefers, only one is left to it.
        for key in [key for key in element.attrib if key.rpartition("}")[2] == "href"]:
            del element.attrib[key]
        if link.startswith("#") and tag not in _PICTURES:
            element.set("href", link)
        elif link.startswith("#") and tag == "feImage":
            # An id that is not found would be tried as a file's name. This one is always found.
            SubElement(SubElement(root, "defs"), "use", id=f"linked-{number}", href=link)
            element.set("href", f"#linked-{number}")
        elif link and tag in _PICTURES:
            bitmap = Bitmap.of(_linked(link, path, files), f"a picture in {name}")
            pixels += bitmap.width * bitmap.height
            if pixels > limits.IMAGE_PIXELS:
                raise too_many_pixels(f"with all its pictures, {name}")
            element.set("href", bitmap.encoded().data_url)
        elif link and tag == "use":
            raise Fault(f"{name} uses {quoted(link)} from another file; copy it in")


def require_modest_size(root: Element, name: str) -> None:
    """A few uses of uses can stand for more shapes than any machine could draw."""
    by_id = {element.get("id"): element for element in root.iter()}
    sizes: dict[Element, tuple[int, int]] = {}

    def size_of(element: Element, depth: int) -> tuple[int, int]:
        if element not in sizes and depth <= limits.NESTING:
            used = by_id.get(link_of(element)[1:]) if tag_of(element) == "use" else None
            inner = [size_of(child, depth + 1) for child in (*element, used) if child is not None]
            own = sum(len(text) for key, text in element.attrib.items() if key != "href")
            sizes[element] = 1 + sum(n for n, _ in inner), own + sum(n for _, n in inner)
        if element not in sizes or sizes[element][0] > limits.ELEMENTS_ON_A_FACE:
            raise too_many_shapes(name)
        return sizes[element]

    if size_of(root, 0)[1] > limits.SVG_CHARACTERS:
        limit = f"{limits.SVG_CHARACTERS:,} characters of shapes"
        raise Fault(f"{name} passes the limit of {limit}; save it as a PNG")


def too_many_shapes(name: str) -> Fault:
    return Fault(f"{name} repeats or nests its shapes past the limit; save it as a PNG")


def _linked(link: str, path: Path, files: ArtFiles) -> bytes:
    name = files.name_of(path)
    if embedded := _EMBEDDED.fullmatch(link):
        try:
            return base64.b64decode(unquote(embedded[1]) + "==")
        except ValueError:
            raise Fault(f"a picture in {name} is damaged") from None
    if re.match(r"[a-zA-Z][\w+.-]+:", link):
        raise Fault(f"{name} links to {quoted(link)}; embed the picture, or put it beside the file")
    try:
        return files.read(files.find(unquote(link), str(path.parent)))
    except Fault as fault:
        raise Fault(f"{name} links to a picture, but {fault.message}") from None
