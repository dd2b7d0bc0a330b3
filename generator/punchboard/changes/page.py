"""A diff as one HTML file, with each piece before and after. It has no script and loads nothing."""

from __future__ import annotations

import base64
import io
import math
import re
from difflib import SequenceMatcher
from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined
from PIL import Image

from punchboard.changes.change_set import ChangeSet
from punchboard.changes.compare import Change
from punchboard.changes.phrases import headline, parts_of, plain, totals
from punchboard.changes.sides import sides_of
from punchboard.drawing.digest import Digests
from punchboard.drawing.nodes import Drawing, Group
from punchboard.drawing.outlines import cut_out
from punchboard.model.lengths import INCH
from punchboard.write.png import write_pngs
from punchboard.write.svg import SvgWriter

# Past this, a face goes in as pixels, so that the page stays small enough to send.
_HEAVIEST_SVG = 100_000
_SCREEN_DPI = 170
_MOST_PIXELS_A_SIDE = 1600
_WIDE_MM = 120
_MOST_WORDS_TO_MARK = 400


class _Thumbnail(NamedTuple):
    number: int  # of its style rule, so that a face shown many times is stored once
    width: float
    height: float


class _Pair(NamedTuple):
    side: str
    before: _Thumbnail | None
    after: _Thumbnail | None


def web_page(diff: ChangeSet) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string(
        files("punchboard.changes").joinpath("page.html").read_text(encoding="utf-8")
    )
    gallery = _Thumbnails()
    pairs = {change: gallery.pairs(change) for change in diff.changes}
    return template.render(
        title=plain(diff.title),
        since=plain(diff.since),
        headline=headline(diff),
        totals=totals(diff.changes) if diff else "Nothing has changed.",
        parts=parts_of(diff),
        pairs=pairs,
        wide={c for c in diff.changes if any(_is_wide(pair) for pair in pairs[c])},
        pictures=gallery.addresses,
        marked=_marked,
    )


class _Thumbnails:
    def __init__(self) -> None:
        self.addresses: list[str] = []
        self._numbers: dict[str, int] = {}
        self._digests = Digests(for_reprints=True)
        self._writer = SvgWriter()

    def pairs(self, change: Change) -> list[_Pair]:
        """The sides that differ, or else the front."""
        old, new = sides_of(change.old), sides_of(change.new)
        both = {side: (old.get(side), new.get(side)) for side in {**new, **old}}
        sides = [side for side, (a, b) in both.items() if self._looks(a) != self._looks(b)]
        if not (old and new and sides):
            sides = list(both)[:1]
        return [_Pair(side, *map(self._picture, both[side])) for side in sides]

    def _looks(self, face: Drawing | None) -> str:
        return self._digests.of(face) if face else ""

    def _picture(self, face: Drawing | None) -> _Thumbnail | None:
        if face is None:
            return None
        number = self._numbers.setdefault(self._looks(face), len(self.addresses))
        if number == len(self.addresses):
            kind, data = "svg+xml", self._writer.write(face, "")
            if len(data) > _HEAVIEST_SVG:
                kind, data = "webp", _screenshot(face)
            self.addresses.append(f"data:image/{kind};base64,{base64.b64encode(data).decode()}")
        return _Thumbnail(number, *(round(side, 2) for side in face.size))


def _screenshot(face: Drawing) -> bytes:
    dpi = min(_SCREEN_DPI, math.ceil(_MOST_PIXELS_A_SIDE * INCH / max(face.size)))
    (png,) = write_pngs([Drawing(face.size, Group(tuple(cut_out(face))))], dpi)
    Image.open(io.BytesIO(png)).save(file := io.BytesIO(), "WEBP", quality=85, method=2)
    return file.getvalue()


def _is_wide(pair: _Pair) -> bool:
    return any(picture.width > _WIDE_MM for picture in pair[1:] if isinstance(picture, _Thumbnail))


def _marked(text: str, other: str) -> list[tuple[str, bool]]:
    """The text in stretches, and for each whether the other text lacks it."""
    words, others = (re.findall(r"\d+(?:\.\d+)?|\w+|\W", each) for each in (text, other))
    if max(len(words), len(others)) > _MOST_WORDS_TO_MARK or " " not in text + other:
        return [(text, True)]
    steps = SequenceMatcher(None, words, others, autojunk=False).get_opcodes()
    return [("".join(words[a:b]), step != "equal") for step, a, b, _, _ in steps if b > a]
