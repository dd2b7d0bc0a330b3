"""Pictures inside other files: `cards.xlsx#image1.png`, and a page such as `faces.pdf#3`."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from punchboard.model.lengths import INCH
from punchboard.model.problems import Fault, Place
from punchboard.model.sizes import Size
from punchboard.model.wording import quoted
from punchboard.read.guarded_zip import GuardedZip, readable
from punchboard.system.pdfium import PDFIUM_LOCK

HELD_PICTURE = re.compile(r"(?P<file>.+\.(?:xlsx|xlsm|ods|pdf))#(?P<part>[\w.-]+)", re.IGNORECASE)

_FOLDERS = ("xl/media/", "Pictures/")
_POINTS = 72
_PAGE_DPI = 600
_MOST_PIXELS = 20 * 10**6
# Past this many bytes a pixel, a page is a painting, and all pages together would fill the memory.
_FLAT_ART = 0.25


def held_picture(data: bytes, file: str, part: str) -> bytes:
    if file.lower().endswith(".pdf"):
        return _page(data, file, part)
    with readable(file):
        archive = GuardedZip(data, Place(file))
        for folder in _FOLDERS:
            if folder + part in archive.namelist():
                return archive.read_picture(folder + part)
    raise Fault(f"{file} holds no picture called {quoted(part)}")


def page_sizes(data: bytes, file: str) -> list[tuple[Size, Size | None]]:
    """Each page of a PDF in millimetres, and where it is to be cut if it says so."""
    sizes: list[tuple[Size, Size | None]] = []
    with _document(data, file) as document:
        for page in document:
            whole, trim = Size(*(side * INCH / _POINTS for side in page.get_size())), None
            if edges := page.get_trimbox(fallback_ok=False):
                trim = Size(*((edges[n + 2] - edges[n]) * INCH / _POINTS for n in (0, 1)))
                trim = trim.turned() if page.get_rotation() % 180 else trim
            sizes.append((whole, trim))
    return sizes


def _page(data: bytes, file: str, part: str) -> bytes:
    with _document(data, file) as document:
        if not (part.isdecimal() and 1 <= int(part[:9]) <= len(document)):
            raise Fault(f"{file} has no page {quoted(part)}; it has {len(document)}")
        page = document[int(part) - 1]
        width, height = page.get_size()
        scale = min(_PAGE_DPI / _POINTS, (_MOST_PIXELS / (width * height)) ** 0.5)
        # pdfium rounds the size up, and would add a white line to an exact fit.
        image = page.render(scale=scale * (1 - 1e-6)).to_pil()
    image.save(saved := io.BytesIO(), "PNG", compress_level=1)
    if saved.tell() > _FLAT_ART * image.width * image.height:
        image.save(saved := io.BytesIO(), "JPEG", quality=95, subsampling=0)
    return saved.getvalue()


@contextmanager
def _document(data: bytes, file: str) -> Iterator[Any]:
    import pypdfium2  # A plain deck is spared it.

    try:
        with PDFIUM_LOCK, pypdfium2.PdfDocument(data) as document:
            yield document
    except pypdfium2.PdfiumError:
        raise Fault("this PDF is damaged, or has a password", Place(file)) from None
