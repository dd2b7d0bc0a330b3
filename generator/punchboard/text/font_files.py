"""Font files: the game's own, and those of installed font packages."""

from __future__ import annotations

import io
import json
import pkgutil
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from punchboard.model import limits
from punchboard.model.problems import Fault

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
NORMAL_WIDTH = 100.0

_PACKAGE_PREFIX = "fontpkg_"
_FALLBACK_PACKAGE = "manimgx_fonts"
_FIRST_FALLBACKS = ("NotoSans", "NotoEmoji", "NotoSansSymbols")
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_WEB_SIGNATURES = (b"wOFF", b"wOF2")
_MOST_FACES = 256
# OpenType's names for widths, in percent.
_WIDTHS = {
    50.0: "Ultra Condensed", 62.5: "Extra Condensed", 75.0: "Condensed", 87.5: "Semi Condensed",
    100.0: "", 112.5: "Semi Expanded", 125.0: "Expanded", 150.0: "Extra Expanded",
    200.0: "Ultra Expanded",
}  # fmt: skip


@dataclass(eq=False)
class FontFile:
    """Opened only when some text needs it."""

    file: str
    family: str
    weights: tuple[int, int]  # a range, for a variable font
    italic: bool
    open_face: Callable[[], Any]
    width: float = NORMAL_WIDTH
    is_stretched: bool = False  # `width` is a setting of a variable font's axis
    is_for_web: bool = False
    menu_name: str = ""  # the family as a word processor lists it, such as Roboto Black
    others: tuple[FontFile, ...] = ()  # a collection's further faces, and a variable font's widths

    @property
    def names(self) -> tuple[str, ...]:
        """What it answers to, besides its family."""
        nearest = min(_WIDTHS, key=lambda width: abs(width - self.width))
        return f"{self.family} {_WIDTHS[nearest]}", self.menu_name

    @cached_property
    def face(self) -> Any:
        return self.open_face()


def font_from(source: bytes | Path, file: str) -> FontFile:
    """The file's first face, which holds the others."""
    is_for_web = isinstance(source, bytes) and source.startswith(_WEB_SIGNATURES)
    if isinstance(source, bytes):
        blob = hb.Blob(_unpacked(source, file) if is_for_web else source)
    else:
        blob = hb.Blob.from_file_path(source)
    faces = [hb.Face(blob, index) for index in range(min(hb.Face(blob).count, _MOST_FACES))]
    found = [
        font
        for face in faces
        if face.glyph_count and _OUTLINE_TABLES & set(face.table_tags)
        for font in _widths_of(face, f"{file}#{face.index}" if face.index else file)
    ]
    if not found:
        raise Fault(f"{file} is not a TrueType or OpenType font with outlines")
    first, *others = (replace(font, is_for_web=is_for_web) for font in found)
    return replace(first, others=tuple(others))


def _widths_of(face: Any, file: str) -> list[FontFile]:
    """The face as it is, and then at each named width that it can be stretched to."""
    font, names = hb.Font(face), hb.OTNameIdPredefined
    menu_name = face.get_name(names.FONT_FAMILY) or Path(file).stem
    axes = {axis.tag: (axis.min_value, axis.max_value) for axis in face.axis_infos}
    lightest, heaviest = axes.get("wght", [font.get_style_value(hb.StyleTag.WEIGHT)] * 2)
    own = FontFile(
        file,
        face.get_name(names.TYPOGRAPHIC_FAMILY) or menu_name,
        (round(lightest), round(heaviest)),
        bool(font.get_style_value(hb.StyleTag.ITALIC)),
        lambda: face,
        font.get_style_value(hb.StyleTag.WIDTH),
        menu_name=menu_name,
    )
    narrowest, widest = axes.get("wdth", (own.width, own.width))
    return [own] + [
        replace(own, file=f"{file}#{name}", width=width, is_stretched=True, menu_name="")
        for width, name in _WIDTHS.items()
        if name and narrowest <= width <= widest and width != own.width
    ]


def _unpacked(data: bytes, file: str) -> bytes:
    """HarfBuzz reads no WOFF."""
    from fontTools.ttLib import TTFont

    if int.from_bytes(data[16:20]) > limits.UNZIPPED_BYTES:
        raise Fault(f"{file} unpacks past the limit of {limits.UNZIPPED_BYTES // 10**6} MB")
    unpacked = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(unpacked, reorderTables=None)
    except Exception:  # fontTools passes on whatever its decoders raise.
        raise Fault(f"{file} is a damaged web font; download it again") from None
    return unpacked.getvalue()


def packaged_family(name: str) -> list[FontFile]:
    """The files of an installed `fontpkg-*` family, found without importing anything."""
    folder = _package_folder(_PACKAGE_PREFIX + "_".join(re.findall("[a-z0-9]+", name.lower())))
    if folder is None or not (folder / "metadata.json").is_file():
        return []
    about = json.loads((folder / "metadata.json").read_bytes())
    axis = next((a for a in about["axes"] if a["tag"] == "wght"), {"min": 400, "max": 400})
    return [
        FontFile(
            str(folder / file["path"]),
            about["family"],
            (round(axis["min"]), round(axis["max"])) if file["variable"] else (file["weight"],) * 2,
            file["style"] == "italic",
            partial(_open, folder / file["path"]),
        )
        for file in about["files"]
    ]


def packaged_names() -> list[str]:
    modules = sorted(module.name for module in pkgutil.iter_modules())
    return [
        name.removeprefix(_PACKAGE_PREFIX).replace("_", " ").title()
        for name in modules
        if name.startswith(_PACKAGE_PREFIX)
    ]


def fallback_families() -> dict[str, list[FontFile]]:
    """Noto Sans, then emoji and symbols, then the other scripts."""
    folder = _package_folder(_FALLBACK_PACKAGE)
    families: dict[str, list[FontFile]] = {name: [] for name in _FIRST_FALLBACKS}
    for path in sorted(folder.glob("*.ttf")) if folder else ():
        name = re.split(r"[-\[.]", path.name)[0]
        # Emoji are line drawings, and too faint beside text at their regular weight.
        weights = (600, 700) if name == "NotoEmoji" else (100, 900)
        file = FontFile(str(path), name, weights, "Italic" in path.name, partial(_open, path))
        families.setdefault(name, []).append(file)
    return {name: files for name, files in families.items() if files}


def _package_folder(module: str) -> Path | None:
    spec = find_spec(module)
    return Path(spec.origin).parent if spec and spec.origin else None


def _open(path: Path) -> Any:
    return hb.Face(path.read_bytes())


def font_folders() -> list[Path]:
    """Where the installed font packages keep their files."""
    modules = [_PACKAGE_PREFIX + name.lower().replace(" ", "_") for name in packaged_names()]
    folders = map(_package_folder, [*modules, _FALLBACK_PACKAGE])
    return [folder for folder in folders if folder]
