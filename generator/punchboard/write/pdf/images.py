"""Renditions as image objects."""

from __future__ import annotations

from punchboard.write.pdf.objects import Objects
from punchboard.write.pictures.renditions import Rendition

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}


def embed_picture(rendition: Rendition, objects: Objects) -> str:
    mask = {"SMask": embed_alpha(rendition, objects)} if rendition.alpha else {}
    return objects.stream(
        rendition.colours,
        **_entries(rendition),
        ColorSpace=_SPACES[rendition.mode],
        **mask,
        Filter="/DCTDecode" if rendition.is_jpeg else "/FlateDecode",
    )


def embed_alpha(rendition: Rendition, objects: Objects) -> str:
    """As a grey picture."""
    entries = _entries(rendition)
    return objects.stream(
        rendition.alpha, **entries, ColorSpace=_SPACES["L"], Filter="/FlateDecode"
    )


def _entries(rendition: Rendition) -> dict[str, str | int]:
    width, height = rendition.size
    kind: dict[str, str | int] = {"Type": "/XObject", "Subtype": "/Image"}
    return kind | {"Width": width, "Height": height, "BitsPerComponent": 8}
