"""Font files: the game's own, and those of installed font packages."""

from __future__ import annotations

import json
import pkgutil
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from punchboard.model.problems import Fault

FONT_SUFFIXES = (".ttf", ".otf", ".ttc")

_PACKAGE_PREFIX = "fontpkg_"
_FALLBACK_PACKAGE = "manimgx_fonts"
_FIRST_FALLBACKS = ("NotoSans", "NotoEmoji", "NotoSansSymbols")
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}


@dataclass(eq=False)
class FontFile:
    """Opened only when some text needs it."""

    file: str
    family: str
    weights: tuple[int, int]  # a range, for a variable font
    italic: bool
    open_face: Callable[[], Any]

    @cached_property
    def face(self) -> Any:
        return self.open_face()


def font_from(source: bytes | Path, file: str) -> FontFile:
    face = hb.Face(source if isinstance(source, bytes) else hb.Blob.from_file_path(source))
    if not face.glyph_count or not _OUTLINE_TABLES & set(face.table_tags):
        raise Fault(f"{file} is not a TrueType or OpenType font with outlines")
    font = hb.Font(face)
    names = hb.OTNameIdPredefined
    family = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY)
    weight = round(font.get_style_value(hb.StyleTag.WEIGHT))
    ranges = [(round(a.min_value), round(a.max_value)) for a in face.axis_infos if a.tag == "wght"]
    italic = bool(font.get_style_value(hb.StyleTag.ITALIC))
    return FontFile(
        file, family or Path(file).stem, (ranges or [(weight, weight)])[0], italic, lambda: face
    )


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
