"""A PDF read back by a library that did not write it."""

from __future__ import annotations

import io
import math
import re
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from PIL import Image, ImageMath
from pypdf import PdfReader
from pypdf.generic import StreamObject

from punchboard.exporters.target import Verdicts
from punchboard.model.lengths import POINT
from punchboard.model.sizes import Size
from punchboard.write.pdf.press import X1A

_SAME_POINTS = 0.02
_PIXELS_A_STRIP = 1_000_000
_INKS = re.compile(rb"([\d.]+) ([\d.]+) ([\d.]+) ([\d.]+) [kK]\s")
_RGB = re.compile(rb" (?:rg|RG)\s")
_INK_SPACES = ("/DeviceCMYK", "/DeviceGray")


def check_pdf(
    data: bytes,
    pages: Sequence[tuple[Size, float]] | None = None,
    standard: str = "",
    ink_limit: float = 400,
) -> Verdicts:
    """`pages` has each one's trim and bleed. With a `standard`, the file must be in inks."""
    reader: Any = PdfReader(io.BytesIO(data), strict=True)
    contents = _Contents(reader)
    unembedded = [font["/BaseFont"] for font in contents.fonts if not _is_embedded(font)]
    verdicts = {"fonts embedded": f"lacks the font {unembedded[0]}" if unembedded else ""}
    if pages is not None:
        verdicts["page size and boxes"] = _wrong_boxes(reader, pages)
    if standard:
        ink = max(contents.inks(), default=0.0)
        too_much = (
            f"has {ink:.0f}% of ink, and the limit is {ink_limit:g}%; lower the cmyk() values, "
            "or rich_black"
        )
        verdicts |= {
            "PDF/X entries": _wrong_entries(reader, standard),
            "colour space": "holds RGB colour" if contents.has_rgb() else "",
            "total ink": too_much if ink > ink_limit + 0.05 else "",
        }
    if standard == X1A:
        verdicts["no transparency"] = "holds transparency" if contents.has_transparency() else ""
    return verdicts


class _Contents:
    """All that the pages draw with, through every form."""

    def __init__(self, reader: Any) -> None:
        self._operators: list[bytes] = []
        self._images: list[Any] = []
        self._groups = 0
        self._shelves: dict[str, dict[int, Any]] = {"/Font": {}, "/ExtGState": {}, "/Shading": {}}
        self._seen: set[int] = set()
        for page in reader.pages:
            self._read(page, page["/Contents"])
        self.fonts, self._states, self._shadings = (
            [entry.get_object() for shelf in shelves.values() for entry in shelf.values()]
            for shelves in self._shelves.values()
        )

    def _read(self, holder: Any, stream: Any) -> None:
        self._operators.append(_unzipped(stream))
        self._groups += "/Group" in holder
        resources = holder["/Resources"]
        for kind, shelves in self._shelves.items():
            shelves[id(resources[kind])] = resources[kind]
        for reference in resources["/XObject"].values():
            if reference.idnum not in self._seen:
                self._seen.add(reference.idnum)
                thing = reference.get_object()
                if thing["/Subtype"] == "/Form":
                    self._read(thing, thing)
                else:
                    self._images.append(thing)

    def has_rgb(self) -> bool:
        spaces = {thing["/ColorSpace"] for thing in (*self._images, *self._shadings)}
        return not spaces.issubset(_INK_SPACES) or any(map(_RGB.search, self._operators))

    def has_transparency(self) -> bool:
        is_masked = any("/SMask" in thing for thing in (*self._images, *self._states))
        is_faint = any(state.get(key, 1) < 1 for state in self._states for key in ("/ca", "/CA"))
        return bool(self._groups) or is_masked or is_faint

    def inks(self) -> Iterator[float]:
        """The total of every colour, in percent."""
        for colour in {
            found for operators in self._operators for found in _INKS.findall(operators)
        }:
            yield 100 * sum(map(float, colour))
        for shading in self._shadings:
            for blend in shading["/Function"]["/Functions"]:
                yield 100 * max(sum(blend["/C0"]), sum(blend["/C1"]))
        for image in self._images:
            if image["/ColorSpace"] == "/DeviceCMYK":
                yield from _inks_of_pixels(_unzipped(image))


def _unzipped(stream: Any) -> bytes:
    # The library refuses to unzip anything as large as a board's picture.
    return zlib.decompress(StreamObject.get_data(stream))


def _inks_of_pixels(pixels: bytes) -> Iterator[float]:
    for start in range(0, len(pixels), 4 * _PIXELS_A_STRIP):
        strip = pixels[start : start + 4 * _PIXELS_A_STRIP]
        c, m, y, k = Image.frombytes("CMYK", (len(strip) // 4, 1), strip).split()
        total = ImageMath.lambda_eval(
            lambda i: i["c"] + i["m"] + i["y"] + i["k"], c=c, m=m, y=y, k=k
        )
        yield total.getextrema()[1] * 100 / 255


def _is_embedded(font: Any) -> bool:
    inner = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
    return "/FontDescriptor" in inner and any("FontFile" in key for key in inner["/FontDescriptor"])


def _wrong_boxes(reader: Any, pages: Sequence[tuple[Size, float]]) -> str:
    if len(reader.pages) != len(pages):
        return f"has {len(reader.pages)} pages, not {len(pages)}"
    for number, (page, ((width, height), bleed)) in enumerate(
        zip(reader.pages, pages, strict=True), 1
    ):
        whole = (0, 0, width + 2 * bleed, height + 2 * bleed)
        trim = (bleed, bleed, width + bleed, height + bleed)
        for box, corners in (("/MediaBox", whole), ("/BleedBox", whole), ("/TrimBox", trim)):
            if box not in page or math.dist(page[box], [n / POINT for n in corners]) > _SAME_POINTS:
                return f"has the wrong {box[1:]} on page {number}"
    return ""


def _wrong_entries(reader: Any, standard: str) -> str:
    root, info = reader.trailer["/Root"], reader.trailer["/Info"]
    intents = [intent.get_object() for intent in root.get("/OutputIntents", ())]
    needs = {
        "the standard's name": info.get("/GTS_PDFXVersion") == standard,
        "its title and dates": all(info.get(k) for k in ("/Title", "/CreationDate", "/ModDate")),
        "an ID and a trapping flag": "/ID" in reader.trailer and info.get("/Trapped") == "/False",
        "one output intent": len(intents) == 1 and intents[0].get("/OutputConditionIdentifier"),
        "the right version": reader.pdf_header == ("%PDF-1.4" if standard == X1A else "%PDF-1.6"),
    }
    if standard != X1A:
        needs["a profile"] = all("/DestOutputProfile" in intent for intent in intents)
        needs["XMP"] = "/Metadata" in root and standard.encode() in root["/Metadata"].get_data()
    return next((f"lacks {need}" for need, is_met in needs.items() if not is_met), "")
