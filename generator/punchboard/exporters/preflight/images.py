"""PNG, SVG and EPS files, read back."""

from __future__ import annotations

import io
import math
import re
from xml.parsers import expat

from PIL import PngImagePlugin

from punchboard.exporters.target import Verdicts
from punchboard.model.lengths import POINT
from punchboard.model.sizes import Size

_SAME_MM = 0.01
_BOUNDING_BOX = re.compile(rb"%%BoundingBox: (-?\d+) (-?\d+) (\d+) (\d+)")


def check_png(data: bytes, size: tuple[int, int], dpi: int, mode: str = "RGB") -> Verdicts:
    # Not through Image.open, which takes a large board for a decompression bomb.
    image = PngImagePlugin.PngImageFile(io.BytesIO(data))
    found, found_dpi = image.size, round(image.info.get("dpi", (0, 0))[0])
    verdicts = {
        "pixel size": f"is {found} px, not {size}" if found != size else "",
        "resolution": f"says that it is {found_dpi} dpi, not {dpi}" if found_dpi != dpi else "",
        "colour space": f"is {image.mode}, not {mode}" if image.mode != mode else "",
    }
    try:
        image.verify()
    except (OSError, SyntaxError):
        return verdicts | {"file is whole": "is damaged"}
    return verdicts | {"file is whole": ""}


def check_svg(data: bytes, size: Size) -> Verdicts:
    roots: list[dict[str, str]] = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda name, given: roots.append(given) if name == "svg" else None
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        return {"file is whole": f"is damaged: {error}"}
    found = Size(*(float(roots[0][side].removesuffix("mm")) for side in ("width", "height")))
    is_wrong = math.dist(found, size) > _SAME_MM
    return {"file is whole": "", "page size": f"is {found}, not {size}" if is_wrong else ""}


def check_eps(data: bytes, size: Size) -> Verdicts:
    """Its box holds what is painted, which may be less than the page but never more."""
    box = _BOUNDING_BOX.search(data)
    if not (box and data.startswith(b"%!PS-Adobe-3.0 EPSF") and data.rstrip().endswith(b"%%EOF")):
        return {"file is whole": "is damaged"}
    found = Size(int(box[3]) * POINT, int(box[4]) * POINT)
    is_wrong = found.width > size.width + POINT or found.height > size.height + POINT
    return {"file is whole": "", "page size": f"is {found}, not {size}" if is_wrong else ""}
