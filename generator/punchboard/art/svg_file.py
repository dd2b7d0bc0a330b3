"""An SVG file to artwork: as vectors where paths and gradients can say it, and else as pixels."""

from __future__ import annotations

import re
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from punchboard.art.artwork import ArtFiles, Artwork
from punchboard.art.svg_links import embed_pictures, require_modest_size, too_many_shapes
from punchboard.art.svg_pixels import CannotRender, render
from punchboard.art.svg_style import NeedsPixels, tag_of, view_of
from punchboard.art.svg_vectors import SvgVectors
from punchboard.drawing.bitmaps import Bitmap
from punchboard.model import limits
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box
from punchboard.model.lengths import INCH
from punchboard.model.problems import Fault, Place, Problem
from punchboard.text.font_files import font_folders
from punchboard.text.library import DEFAULT_FAMILY

_DPI = 600
_LONGEST_SIDE_PIXELS = 8000
_SVG = "http://www.w3.org/2000/svg"
# Illustrator declares its namespaces as entities. Those that hold plain text can do no harm.
_PLAIN_ENTITY = re.compile(rb'<!ENTITY\s+(\w+)\s+"([^"&%<]{0,200})"\s*>')
_MOST_ENTITIES = 200


def svg_as_vectors(data: bytes, path: Path, files: ArtFiles, colour: Colour) -> Artwork | Problem:
    """Or a note that says why it has to be pixels.

    `colour` is SVG's `currentColor`, and the fill of shapes that name none.
    """
    name, root = files.name_of(path), _whole(data, path, files)
    try:
        view = view_of(root)
        return Artwork(SvgVectors(root, name, colour).group(view), view)
    except RecursionError:
        raise Fault(f"{name} has styles that are nested too deeply") from None
    except NeedsPixels as reason:
        message = f"this uses {reason}, so it prints as a {_DPI} dpi picture"
        return Problem("note", message, *Place(name))


def svg_as_pixels(data: bytes, path: Path, files: ArtFiles, colour: Colour, size: float) -> Artwork:
    name, root = files.name_of(path), _whole(data, path, files)
    for element in root.iter():
        element.tag = element.tag if "}" in element.tag else f"{{{_SVG}}}{element.tag}"
    for key in ("color", "fill"):
        root.set(key, root.get(key, colour.hex))
    view = view_of(root)
    # Twice the room that it was given, since covering a box may crop it to a part.
    stretch = min(2.0, max(view[2:]) / min(view[2:]))
    pixels = min(_LONGEST_SIDE_PIXELS, size * stretch / INCH * _DPI) / max(view[2:])
    root.set("viewBox", " ".join(map(str, view)))
    root.set("width", str(max(1, round(view.width * pixels))))
    root.set("height", str(max(1, round(view.height * pixels))))
    own_fonts = [font for font in files.font_files if font.suffix.lower() != ".ttc"]
    try:
        png = render(
            svg_string=ElementTree.tostring(root, encoding="unicode"),
            dpi=96,
            skip_system_fonts=True,
            font_dirs=[str(folder) for folder in font_folders()],
            font_files=list(map(str, own_fonts)),
            font_family=DEFAULT_FAMILY,
            serif_family=DEFAULT_FAMILY,
            sans_serif_family=DEFAULT_FAMILY,
        )
    except CannotRender as error:
        raise Fault(f"{name} cannot be drawn: {error}; save it as a PNG") from None
    return Artwork.of(Bitmap.of(png, name), Box(0, 0, view.width, view.height))


def _whole(data: bytes, path: Path, files: ArtFiles) -> Element:
    root = _parse(data, files.name_of(path))
    embed_pictures(root, path, files)
    require_modest_size(root, files.name_of(path))
    return root


def _parse(data: bytes, name: str) -> Element:
    if data.count(b"<") > 3 * limits.ELEMENTS_ON_A_FACE:
        raise too_many_shapes(name)
    for entity, text in _PLAIN_ENTITY.findall(data)[:_MOST_ENTITIES]:
        if len(data) + data.count(b"&%s;" % entity) * len(text) <= limits.FILE_BYTES:
            data = data.replace(b"&%s;" % entity, text)
    try:
        root: Element = fromstring(_PLAIN_ENTITY.sub(b"", data).lstrip())
    except ElementTree.ParseError as error:
        line, column = error.position
        reason = str(error).partition(":")[0]
        raise Fault(f"this is not valid SVG: {reason}", Place(name, line, column + 1)) from None
    except (DefusedXmlException, LookupError, ValueError):
        raise Fault(
            f"{name} has XML entities or an encoding that cannot be read; save it as plain SVG"
        ) from None
    if tag_of(root) != "svg":
        raise Fault(f"{name} is not an SVG picture")
    level = [root]
    for _ in range(limits.NESTING):
        level = [child for element in level for child in element]
    if level:
        raise Fault(f"{name} passes the limit of {limits.NESTING} levels of nesting")
    return root
