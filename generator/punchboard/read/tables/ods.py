"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

from __future__ import annotations

from fractions import Fraction
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse

from punchboard.model.values import numeral
from punchboard.read.encoding import tidy
from punchboard.read.tables.grid import MOST_COLUMNS, Grid, Sheets
from punchboard.read.tally import too_many_values

_DRAW, _OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("drawing", "office", "style", "table", "text")
)
_HREF = "{http://www.w3.org/1999/xlink}href"
_CELLS = (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell")
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}
_MOST_SPACES = 100


class _OdsCell(NamedTuple):
    text: str  # empty for a formula that was never worked out
    column: int
    repeats: int
    rows_spanned: int
    picture: str


def ods_sheets(archive: ZipFile, file: str) -> Sheets:
    hidden_styles = set()
    sheets: Sheets = {}
    rows: list[tuple[int, list[_OdsCell]]] = []
    with archive.open("content.xml") as content:
        for _, element in iterparse(content):
            if element.tag == f"{_TABLE}table-row":
                rows.append((_times(element, "rows-repeated"), _cells(element)))
                element.clear()
            elif element.tag == f"{_STYLE}style":
                if any(child.get(f"{_TABLE}display") == "false" for child in element):
                    hidden_styles.add(element.get(f"{_STYLE}name"))
            elif element.tag == f"{_TABLE}table":
                if element.get(f"{_TABLE}style-name", "") not in hidden_styles:
                    sheets[element.get(f"{_TABLE}name", "Sheet")] = partial(_grid, rows, file)
                rows = []
    return sheets


def _cells(row: Element) -> list[_OdsCell]:
    """Empty cells are repeated to the sheet's edge, so they are only counted."""
    cells, column = [], 0
    for cell in (child for child in row if child.tag in _CELLS):
        repeats = _times(cell, "columns-repeated")
        picture = next((image.get(_HREF, "") for image in cell.iter(f"{_DRAW}image")), "")
        if (text := _shown(cell)) or picture or (cell.get(f"{_TABLE}formula") and not len(cell)):
            cells.append(_OdsCell(text, column, repeats, _times(cell, "rows-spanned"), picture))
        column += repeats
    return cells


def _grid(rows: list[tuple[int, list[_OdsCell]]], file: str) -> Grid:
    grid = Grid(file)
    merges: list[tuple[int, int, int]] = []
    pictures: list[tuple[int, int, str]] = []
    grid.pictures = pictures.copy
    number = 1
    for times, cells in rows:
        texts: list[str] = []
        for text, column, repeats, rows_spanned, picture in cells:
            if picture.startswith("Pictures/"):
                pictures.append((number, column, picture.removeprefix("Pictures/")))
            if not text:
                grid.unsaved += [] if picture else [grid.place(number, column)]
                continue
            if column + repeats > MOST_COLUMNS:
                raise too_many_values(grid.place(number))
            texts += [""] * (column - len(texts)) + [text] * repeats
            if rows_spanned > 1:
                merges.append((column, number, number + rows_spanned - 1))
        for offset in range(times if texts else 0):
            grid.add(number + offset, texts.copy())
        number += times
    for merge in merges:
        grid.fill_down(*merge)
    return grid


def _times(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _shown(cell: Element) -> str:
    text = tidy("\n".join(map(_text, cell.findall(f"{_TEXT}p")))).strip()
    amount = cell.get(f"{_OFFICE}value")
    if amount is not None and not text.startswith(("#", "Err:")):
        return numeral(text or amount, Fraction(f"{float(amount):.15g}"))
    if truth := cell.get(f"{_OFFICE}boolean-value"):
        return truth.upper()  # It is shown in the user's language, which would be no condition.
    return text or cell.get(f"{_OFFICE}date-value") or cell.get(f"{_OFFICE}string-value", "")


def _text(element: Element) -> str:
    if element.tag in _SPACES:
        return _SPACES[element.tag] * min(int(element.get(f"{_TEXT}c", 1)), _MOST_SPACES)
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
