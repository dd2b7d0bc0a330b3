"""An empty drawing of a piece, with its cut, bleed and safe area marked."""

from __future__ import annotations

from pathlib import Path

from punchboard.art.page import widest_bleed
from punchboard.lint.margins import safe_margin
from punchboard.model.geometry import Box
from punchboard.model.lengths import millimetres, parse_mm
from punchboard.model.problems import Fault, UsageError
from punchboard.model.sizes import Size, parse_size
from punchboard.model.values import shown
from punchboard.system.saving import save_whole

_DRAWING = """\
<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg"
     xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
     xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
     width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">
  <title>A piece of {size}, with {bleed} mm of bleed</title>
  <sodipodi:namedview id="view" inkscape:document-units="mm" inkscape:current-layer="art"/>
  <g id="art" inkscape:groupmode="layer" inkscape:label="Art"/>
  <g id="guides-not-printed" inkscape:groupmode="layer" inkscape:label="Guides (not printed)"
     sodipodi:insensitive="true" fill="none" stroke-width="0.2">
    <path id="bleed" d="{page}{cut}" fill="#e5007e" fill-opacity="0.15" fill-rule="evenodd"/>
    <path id="cut" d="{cut}" stroke="#e5007e"/>
    <path id="safe" d="{safe}" stroke="#009fe3" stroke-dasharray="1 1"/>
  </g>
</svg>
"""


def write_blank_svg(path: Path, size: str, bleed: str) -> Path:
    path = path if path.suffix.lower() == ".svg" else path.with_name(f"{path.name}.svg")
    if path.exists():
        raise UsageError(f"{path} is there already; choose a new name")
    try:
        piece, margin = parse_size(size), parse_mm(bleed)
        if margin > widest_bleed(piece):
            raise Fault(
                f"a piece of {piece} takes at most {millimetres(widest_bleed(piece))} mm of bleed"
            )
        save_whole(path, _drawing(piece, margin))
    except Fault as fault:
        raise UsageError(fault.message) from None
    return path


def _drawing(size: Size, bleed: float) -> str:
    cut = Box(bleed, bleed, *size)
    page = cut.grown(bleed)
    return _DRAWING.format(
        width=shown(float(page.width)),
        height=shown(float(page.height)),
        size=size,
        bleed=millimetres(bleed),
        page=_outline(page),
        cut=_outline(cut),
        safe=_outline(cut.grown(-safe_margin(size))),
    )


def _outline(box: Box) -> str:
    return "M" + "L".join(f"{shown(float(x))} {shown(float(y))}" for x, y in box.corners) + "Z"
