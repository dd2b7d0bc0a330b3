"""The icons in a game's `icons/` folder: picture files and Iconify sets, each with its credit."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.art.artwork import Artwork
from punchboard.drawing.nodes import Group
from punchboard.model import limits
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.problems import Fault, Place, Problems
from punchboard.read.encoding import decode
from punchboard.read.files import Files

_LICENCE_FILE = re.compile(r"(licen[cs]e|credits?|attribution)(\.txt|\.md)?", re.IGNORECASE)
_NEEDS_NO_CREDIT = ("CC0-1.0", "Unlicense", "0BSD")
_ICONIFY_DEFAULTS = {"left": 0, "top": 0, "width": 16, "height": 16}


# From a file, the longer side on paper, a colour, and the SVG itself where the file holds many.
LoadArt = Callable[[Path, float, Colour, bytes], Artwork]


class OwnIcon(NamedTuple):
    load: Callable[[LoadArt, float, Colour], Artwork]  # given its size on paper, and its colour
    credit: str
    source: str  # differs if the name comes to mean another file, or its set changes


def own_icons(files: Files, problems: Problems) -> Iterator[tuple[str, OwnIcon]]:
    """Single files first, so that one can stand in for an icon of a set."""
    root = files.folders.game / "icons"
    credits: dict[Path, str] = {}
    for path in files.listing(root, ".svg", ".png"):
        if path.parent not in credits:
            credits[path.parent] = _folder_credit(path.parent, root, files)
        yield path.stem, OwnIcon(partial(_file_art, path), credits[path.parent], str(path))
    for path in files.listing(root, ".json"):
        with problems.catching(Place(files.name_of(path))):
            yield from _iconify(path, files)


def _file_art(path: Path, load: LoadArt, size: float, colour: Colour) -> Artwork:
    return load(path, size, colour, b"")


def _folder_credit(folder: Path, root: Path, files: Files) -> str:
    """The nearest licence file, in the folder or above it."""
    for holder in (folder, *folder.parents):
        if holder.is_relative_to(root):
            for path in sorted(holder.iterdir()):
                if _LICENCE_FILE.fullmatch(path.name) and path.is_file():
                    text = decode(files.read(path), files.name_of(path), Problems()).strip()
                    return f"From {files.name_of(folder)}:\n{text}"
    return ""


def _iconify(path: Path, files: Files) -> Iterator[tuple[str, OwnIcon]]:
    name = files.name_of(path)
    try:
        data = json.loads(decode(files.read(path), name, Problems()))
        names = [*data["icons"].keys(), *data.get("aliases", {}).keys()]
        prefix, credit = str(data.get("prefix", path.stem)), _iconify_credit(data, name)
    except json.JSONDecodeError as error:
        raise Fault(
            f"this is not JSON: {error.msg}", Place(name, error.lineno, error.colno)
        ) from None
    except (LookupError, TypeError, AttributeError, RecursionError, ValueError):
        raise Fault("this is not an Iconify set, which has 'prefix' and 'icons'") from None
    source = files.digest_of(path).hex()
    for icon in names:
        own = OwnIcon(partial(_iconify_art, data, icon, path), credit, source)
        yield from ((f"{prefix}-{icon}", own), (icon, own))


def _iconify_credit(data: Any, file: str) -> str:
    about = data.get("info", {})
    author, licence = about.get("author", {}), about.get("license", {})
    if licence.get("spdx") in _NEEDS_NO_CREDIT:
        return ""
    lines = (
        [about.get("name", file)],
        ["By" if author else "", author.get("name"), author.get("url")],
        ["Licence:", licence.get("title", "not stated in the file"), licence.get("url")],
    )
    return "\n".join(filter(None, (" ".join(map(str, filter(None, line))) for line in lines)))


def _iconify_art(
    data: Any, name: str, path: Path, load: LoadArt, size: float, colour: Colour
) -> Artwork:
    try:
        chain = [data["icons"].get(name) or data["aliases"][name]]
        while "parent" in chain[-1] and len(chain) < limits.NESTING:
            parent = chain[-1]["parent"]
            chain.append(data["icons"].get(parent) or data["aliases"][parent])
        keys = {
            **_ICONIFY_DEFAULTS,
            **data,
            **{k: v for link in chain[::-1] for k, v in link.items()},
        }
        view = Box(*(float(keys[side]) for side in _ICONIFY_DEFAULTS))
        across, down = (
            -1 if sum(bool(link.get(f)) for link in chain) % 2 else 1 for f in ("hFlip", "vFlip")
        )
        turn = 90 * sum(int(link.get("rotate", 0)) for link in chain)
        spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        svg = f'<svg {spaces} viewBox="{" ".join(map(str, view))}">{keys["body"]}</svg>'
    except (LookupError, TypeError, AttributeError, ValueError):
        raise Fault(f"the icon '{name}' is damaged in {path.name}") from None
    art, view = load(path, size, colour, svg.encode(errors="replace"))
    matrix = Matrix.scale(across, down, view.centre).then(Matrix.turn(turn, view.centre))
    return Artwork(Group((art,), matrix), matrix.box(view))
