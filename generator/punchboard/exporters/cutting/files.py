"""A sheet's lines as SVG and as DXF, and the check that the two say the same."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from typing import NamedTuple

import svgwrite

from punchboard.exporters.cutting.paths import Polyline, drawn_once, length_of
from punchboard.exporters.target import Verdicts
from punchboard.model.colours import Colour
from punchboard.model.sizes import Size
from punchboard.write.numbers import number

# DXF has a palette, which starts with these.
_DXF_COLOURS = (
    (255, 0, 0), (255, 255, 0), (0, 255, 0), (0, 255, 255), (0, 0, 255), (255, 0, 255), (0, 0, 0),
)  # fmt: skip
_MILLIMETRES = 4
_SAME_SHARE = 0.002


class CutLayer(NamedTuple):
    name: str
    colour: Colour
    lines: list[Polyline]


def svg_of(layers: Sequence[CutLayer], paper: Size, line_width: float) -> bytes:
    width, height = map(number, paper)
    svg = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    for name, colour, lines in layers:
        group = svg.add(
            svg.g(id=name, fill="none", stroke=colour.hex, stroke_width=number(line_width))
        )
        for line in lines:
            group.add(svg.polyline([(round(x, 4), round(y, 4)) for x, y in line]))
    svg.write(file := io.StringIO())
    return file.getvalue().encode()


def dxf_of(layers: Sequence[CutLayer], paper: Size) -> bytes:
    """Release 12, which every program reads. Its y runs upwards."""
    tags: list[tuple[int, object]] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    tags += [(9, "$INSUNITS"), (70, _MILLIMETRES), (9, "$EXTMIN"), (10, 0), (20, 0)]
    tags += [(9, "$EXTMAX"), (10, paper.width), (20, paper.height), (0, "ENDSEC")]
    tags += [(0, "SECTION"), (2, "ENTITIES")]
    for name, colour, lines in layers:
        distances = [
            sum(abs(a - b) for a, b in zip(colour[:3], c, strict=True)) for c in _DXF_COLOURS
        ]
        for line in lines:
            tags += [(0, "POLYLINE"), (8, name), (62, 1 + distances.index(min(distances))), (66, 1)]
            tags += [(10, 0), (20, 0), (30, 0)]
            for x, y in line:
                tags += [
                    (0, "VERTEX"),
                    (8, name),
                    (10, f"{x:.4f}"),
                    (20, f"{paper.height - y:.4f}"),
                ]
            tags += [(0, "SEQEND"), (8, name)]
    tags += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code}\r\n{value}\r\n" for code, value in tags).encode()


def check_cuts(dxf: bytes, svg: bytes) -> Verdicts:
    group = svg.decode().partition('id="cut"')[2].partition("</g>")[0]
    in_svg = [_points(r"(\S+),(\S+)", text) for text in re.findall('points="(.*?)"', group)]
    entities = dxf.decode().replace("\r\n", " ").split("POLYLINE ")
    in_dxf = [
        _points(r"cut 10 (\S+) 20 (\S+)", text) for text in entities if text.startswith("8 cut ")
    ]
    length = length_of(in_svg)

    def differs(lines: list[Polyline]) -> bool:
        return abs(length_of(lines) - length) > _SAME_SHARE * length

    return {
        "SVG and DXF agree": "differs from its SVG" if differs(in_dxf) else "",
        "shared edges cut once": "cuts an edge twice" if differs(drawn_once(in_dxf)) else "",
    }


def _points(pattern: str, text: str) -> Polyline:
    return [(float(x), float(y)) for x, y in re.findall(pattern, text)]
