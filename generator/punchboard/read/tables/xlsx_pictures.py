"""Where an Excel sheet has pictures: floating over its cells, or placed in them.

openpyxl reads the first kind only by loading the whole workbook, and the second not at all.
"""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils.cell import coordinate_to_tuple

from punchboard.read.guarded_zip import readable

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_RICH_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]+\d+)"[^<>]* vm="(\d+)"')
_RICH_RELATIONS = "xl/richData/richValueRel.xml"
_PICTURE_KEY = "_rvRel:LocalImageIdentifier"
_EMUS_IN_A_POINT = 12_700
_USUAL_ROW_POINTS = 15
_ROW_HEIGHT = re.compile(rb'<(?:\w+:)?row r="(\d+)"[^<>]* ht="([\d.]+)"')


def xlsx_pictures(archive: ZipFile, sheet: str, file: str) -> list[tuple[int, int, str]]:
    """Each with its row (from 1), its column (from 0) and its name in the workbook."""
    with readable(file):
        xml = archive.read(sheet)
        found = [*_floating(archive, sheet, xml), *_in_cells(archive, xml)]
    return [(row, column, posixpath.basename(part)) for row, column, part in found]


def _floating(archive: ZipFile, sheet: str, xml: bytes) -> Iterator[tuple[int, int, str]]:
    drawings = _related(archive, sheet, "/drawing").values()
    heights = {int(row): float(height) for row, height in _ROW_HEIGHT.findall(xml)}
    for drawing in drawings:
        images = _related(archive, drawing, "/image")
        for anchor in fromstring(archive.read(drawing)):
            start, blip = anchor.find("{*}from"), anchor.find("{*}pic//{*}blip")
            if start is None or blip is None or blip.get(f"{_RELATION}embed") not in images:
                continue
            row = _number(start, "row") + 1
            # A picture that was dropped by hand often starts just above its own row.
            height = heights.get(row, _USUAL_ROW_POINTS) * _EMUS_IN_A_POINT
            row += _number(start, "rowOff") > 0.7 * height
            yield row, _number(start, "col"), images[blip.attrib[f"{_RELATION}embed"]]


def _in_cells(archive: ZipFile, xml: bytes) -> Iterator[tuple[int, int, str]]:
    """A cell points to its metadata, that to a rich value, and that to a relation."""
    if _RICH_RELATIONS not in archive.namelist():
        return
    metadata, values, structures, relations = (
        fromstring(archive.read(f"xl/{name}.xml"))
        for name in (
            "metadata", "richData/rdrichvalue", "richData/rdrichvaluestructure",
            "richData/richValueRel",
        )
    )  # fmt: skip
    images = _related(archive, _RICH_RELATIONS, "/image")
    records = metadata.findall("{*}valueMetadata/{*}bk/{*}rc")
    blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']//{*}rvb")
    for cell, index in _RICH_CELL.findall(xml):
        value = values[int(blocks[int(records[int(index) - 1].attrib["v"])].attrib["i"])]
        keys = [key.get("n") for key in structures[int(value.attrib["s"])]]
        if _PICTURE_KEY in keys:
            relation = relations[int(value[keys.index(_PICTURE_KEY)].text or "")]
            row, column = coordinate_to_tuple(cell.decode())
            yield row, column - 1, images[relation.attrib[f"{_RELATION}id"]]


def _related(archive: ZipFile, part: str, kind: str) -> dict[str, str]:
    folder, name = posixpath.split(part)
    if (path := f"{folder}/_rels/{name}.rels") not in archive.namelist():
        return {}
    inside = (r for r in get_dependents(archive, path) if r.TargetMode != "External")
    return {str(r.Id): r.target for r in inside if r.Type.endswith(kind)}


def _number(parent: Element, tag: str) -> int:
    return int(parent.findtext(f"{{*}}{tag}") or 0)
