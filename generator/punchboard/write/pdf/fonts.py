"""Embedded font subsets, whose text can be searched and copied."""

from __future__ import annotations

import re
from functools import cache
from hashlib import sha256

from reportlab.pdfbase import pdfdoc

from punchboard.drawing.glyphs import Font, Glyph, Word
from punchboard.write.numbers import number
from punchboard.write.pdf.objects import Objects, ResourceDictionary

_SYMBOLIC = 4
_MAPPINGS_A_BLOCK = 100
_NO_TEXT = "\u200b"

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """A glyph gets a code for each text that it stands for, so a ligature reads as its letters."""

    def __init__(self, font: Font, objects: Objects, resources: ResourceDictionary) -> None:
        self._font = font
        self._objects = objects
        self._dictionary = pdfdoc.PDFDictionary()
        self.name = resources.name_for(objects.reference(self._dictionary))
        self._codes: dict[tuple[int, str], int] = {(0, ""): 0}
        self._widths = [0]
        self._encode_glyph = cache(self._glyph)
        self.encode = cache(self._word)

    def _word(self, word: Word) -> str:
        """The word as the inside of a TJ array, for a font size of 1."""
        return " " + " ".join(map(self._encode_glyph, word.glyphs)).replace("> <", "")

    def _glyph(self, glyph: Glyph) -> str:
        code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes))
        if code == len(self._widths):
            self._widths.append(round(self._font.advance(glyph.id) * 1000))
        before = round(-glyph.dx * 1000, 1)
        after = round(self._widths[code] - glyph.advance * 1000 - before, 1)
        shown = f"{number(before) if before else ''}<{code:04x}>{number(after) if after else ''}"
        return f"]TJ {number(-glyph.dy)} Ts[{shown}]TJ 0 Ts[" if glyph.dy else shown

    def embed(self) -> None:
        font, objects = self._font, self._objects
        data, numbers = font.subset([glyph for glyph, _ in self._codes])
        tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(data).digest()[:6])
        name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', font.name)}"
        ascent, descent = round(font.ascent * 1000), round(-font.descent * 1000)
        descriptor = objects.dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=f"[-500 {descent} 2000 {ascent}]",
            ItalicAngle=0,
            Ascent=ascent,
            Descent=descent,
            CapHeight=round(font.cap_height * 1000),
            StemV=80,
            FontFile2=objects.stream(data, Length1=len(data)),
        )
        descendant = objects.dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=descriptor,
            W=f"[0 [{' '.join(map(str, self._widths))}]]",
            CIDToGIDMap=objects.stream(b"".join(n.to_bytes(2) for n in numbers)),
        )
        self._dictionary.dict.update(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=f"[{descendant}]",
            ToUnicode=objects.stream(self._to_unicode().encode()),
        )

    def _to_unicode(self) -> str:
        lines = [
            f"<{code:04x}> <{(text[:100] or _NO_TEXT).encode('utf-16-be', 'replace').hex()}>"
            for (_, text), code in self._codes.items()
        ]
        blocks = (
            lines[at : at + _MAPPINGS_A_BLOCK] for at in range(0, len(lines), _MAPPINGS_A_BLOCK)
        )
        return _CMAP.format(
            "\n".join("\n".join([f"{len(b)} beginbfchar", *b, "endbfchar"]) for b in blocks)
        )
