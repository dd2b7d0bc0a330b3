"""Some pages of a finished PDF as a file of their own, with nothing drawn or compressed again."""

from __future__ import annotations

import io
from collections.abc import Mapping

import pikepdf

_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def extract(pdf: bytes, pages: Mapping[int, str], flip: str | None) -> bytes:
    """`pages` gives each wanted page, counted from 0, with its bookmarks, one to a line."""
    with pikepdf.open(io.BytesIO(pdf)) as whole, pikepdf.new() as part:
        part.pages.extend(whole.pages[index] for index in pages)
        part.trailer.Info = part.copy_foreign(whole.docinfo)
        part.Root.ViewerPreferences = pikepdf.Dictionary(
            PrintScaling=pikepdf.Name("/None"), Duplex=pikepdf.Name(_DUPLEX[flip])
        )
        with part.open_outline() as outline:
            for at, titles in enumerate(pages.values()):
                outline.root.extend(pikepdf.OutlineItem(title, at) for title in titles.splitlines())
        part.save(
            file := io.BytesIO(),
            min_version=whole.pdf_version,
            compress_streams=False,
            deterministic_id=True,
        )
    return file.getvalue()
