"""A PDF for someone else to print: with trim and bleed boxes, and PDF/X if asked."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple
from uuid import UUID
from xml.sax.saxutils import escape

from reportlab.pdfbase import pdfdoc

from punchboard.drawing.nodes import Drawing
from punchboard.model.lengths import POINT
from punchboard.write.numbers import numbers
from punchboard.write.pdf.baking import Baker
from punchboard.write.pdf.content import ContentWriter
from punchboard.write.pdf.objects import Objects, text_string
from punchboard.write.pdf.pages import page_of
from punchboard.write.pdf.palettes import Palette
from punchboard.write.pictures.pipeline import PicturePipeline
from punchboard.write.pictures.quality import EXPORT, Quality

X1A, X4 = "PDF/X-1a:2003", "PDF/X-4"

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/"
 xmlns:pdf="http://ns.adobe.com/pdf/1.3/" xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<xmp:CreatorTool>Punchboard</xmp:CreatorTool>
<xmp:CreateDate>{date}</xmp:CreateDate>
<xmp:ModifyDate>{date}</xmp:ModifyDate>
<xmp:MetadataDate>{date}</xmp:MetadataDate>
<xmpMM:DocumentID>uuid:{id}</xmpMM:DocumentID>
<xmpMM:VersionID>1</xmpMM:VersionID>
<xmpMM:RenditionClass>default</xmpMM:RenditionClass>
<pdf:Producer>Punchboard</pdf:Producer>
<pdf:Trapped>False</pdf:Trapped>
<pdfxid:GTS_PDFXVersion>PDF/X-4</pdfxid:GTS_PDFXVersion>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""


class Intent(NamedTuple):
    """The standard that a file keeps to, and the press that its inks are meant for."""

    standard: str
    condition: str
    description: str
    profile: bytes | None = None


def write_press_pdf(
    drawings: Iterable[Drawing],
    title: str,
    palette: Palette,
    intent: Intent | None = None,
    quality: Quality = EXPORT,
) -> bytes:
    """Each page is a drawing and its bleed. For PDF/X-1a, the drawings must be opaque."""
    title = "".join(filter(str.isprintable, title))
    objects = Objects((1, 4) if intent and intent.standard == X1A else (1, 6))
    pictures = PicturePipeline(quality, palette.separation)
    content, document = ContentWriter(objects, palette, pictures), objects.document
    for drawing in pictures.prepared(map(Baker().baked, drawings)):
        page = page_of(drawing, content)
        near, width, height = drawing.bleed, *drawing.size
        corners = (round(mm / POINT, 4) for mm in (near, near, near + width, near + height))
        page.dict.update(
            Parent=document.Pages, BleedBox=page.dict["MediaBox"], TrimBox=f"[{numbers(*corners)}]"
        )
        if intent and intent.standard == X4:
            page["Group"] = "<< /S /Transparency /CS /DeviceCMYK >>"
        document.addPage(page)
    content.finish()

    date = objects.date
    stamp = f"(D:{date:%Y%m%d%H%M%S}Z)"
    info = {"Title": text_string(title), "Creator": "(Punchboard)", "Producer": "(Punchboard)"}
    info |= {"CreationDate": stamp, "ModDate": stamp, "Trapped": "/False"}
    catalog: dict[str, Any] = {"Type": "/Catalog", "Pages": document.Reference(document.Pages)}
    if intent:
        info["GTS_PDFXVersion"] = f"({intent.standard})"
        catalog["OutputIntents"] = f"[{_output_intent(intent, objects)}]"
    if intent and intent.standard == X4:
        id_ = UUID(bytes=document.signature.digest(), version=3)
        xmp = _XMP.format(title=escape(title), date=f"{date:%Y-%m-%dT%H:%M:%S}Z", id=id_)
        entries = pdfdoc.PDFDictionary({"Type": "/Metadata", "Subtype": "/XML"})
        catalog["Metadata"] = objects.reference(pdfdoc.PDFStream(entries, xmp.encode()))
    document.info, document.Catalog = pdfdoc.PDFDictionary(info), pdfdoc.PDFDictionary(catalog)
    return bytes(document.format())


def _output_intent(intent: Intent, objects: Objects) -> str:
    profile = {"DestOutputProfile": objects.stream(intent.profile, N=4)} if intent.profile else {}
    return objects.dictionary(
        Type="/OutputIntent",
        S="/GTS_PDFX",
        OutputConditionIdentifier=pdfdoc.PDFString(intent.condition),
        Info=pdfdoc.PDFString(intent.description),
        RegistryName="(http://www.color.org)",
        **profile,
    )
