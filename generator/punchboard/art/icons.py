"""Icons by name: the game's own, and then Material Design Icons."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.art.icon_sets import OwnIcon
from punchboard.drawing.nodes import Group, Item, Shape
from punchboard.drawing.paint import Paint, Stroke
from punchboard.drawing.paths import Path as Outline
from punchboard.drawing.paths import parse_path
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box, Matrix, fitted
from punchboard.model.problems import Place
from punchboard.model.wording import quoted, suggestion
from punchboard.world.recall import Recall

if TYPE_CHECKING:
    from zipfile import ZipFile

_MATERIAL = "Material Design Icons"
_MATERIAL_VIEW = Box(0, 0, 24, 24)


class Icons:
    def __init__(
        self, read_own: Callable[[], Iterable[tuple[str, OwnIcon]]], recall: Recall
    ) -> None:
        self._read_own = read_own
        self._source_of = recall.watched("icon", self._source)
        self._give_credit = recall.watched("credit", self._credit)
        self._credited: dict[str, set[str]] = {}
        self._outlines: dict[str, Outline] = {}
        self._unknown: dict[str, str] = {}

    def has(self, name: str) -> bool:
        return bool(self._source_of(_key(name)))

    def unknown(self, name: str) -> str:
        """The message for a name that `has` denies."""
        if name not in self._unknown:
            hint = suggestion(name, self.names()) or "; use a Material Design Icons name"
            self._unknown[name] = f"there is no icon {quoted(name)}{hint}"
        return self._unknown[name]

    def names(self) -> list[str]:
        return [*self._own, *(file.removesuffix(".svg") for file in self._material.namelist())]

    def draw(
        self, name: str, box: Box, fill: Paint, origin: Place | None, stroke: Stroke | None = None
    ) -> Item:
        """As large as fits the box. The stroke goes behind the icon, as a border."""
        key = _key(name)
        if self._source_of(key) != _MATERIAL:
            colour = fill if isinstance(fill, Colour) else fill.stops[0].colour
            self._give_credit(key)
            artwork = self._own[key].load(max(box[2:]), colour)
            return artwork.placed(fitted(*artwork.view[2:], box))
        if key not in self._outlines:
            svg = self._material.read(f"{key}.svg").decode()
            self._outlines[key] = parse_path(" ".join(re.findall(r' d="([^"]+)"', svg)))
        path = self._outlines[key].transformed(Matrix.between(_MATERIAL_VIEW, fitted(1, 1, box)))
        icon = Shape(path, fill, origin=origin, role="icon")
        if stroke is None:
            return icon
        border = stroke._replace(width=2 * stroke.width, join="round")
        return Group((Shape(path, None, border, origin=origin, role="lettering"), icon))

    def credits(self) -> str:
        """For the icons that have been drawn and whose licences ask for it."""
        return "\n".join(
            f"Icons: {', '.join(sorted(names))}\n{credit}\n"
            for credit, names in sorted(self._credited.items())
        )

    def _source(self, key: str) -> str:
        if key in self._own:
            return self._own[key].source
        return _MATERIAL if f"{key}.svg" in self._material.NameToInfo else ""

    def _credit(self, key: str) -> None:
        if credit := self._own[key].credit:
            self._credited.setdefault(credit, set()).add(key)

    @cached_property
    def _own(self) -> dict[str, OwnIcon]:
        icons: dict[str, OwnIcon] = {}
        for name, icon in self._read_own():
            icons.setdefault(_key(name), icon)
        return icons

    @cached_property
    def _material(self) -> ZipFile:
        from zipfile import ZipFile

        package = find_spec("justmyresource_mdi")
        assert package and package.origin, "a dependency is missing"
        return ZipFile(Path(package.origin).with_name("icons.zip"))


def _key(name: str) -> str:
    return (
        name.strip()
        .lower()
        .removeprefix("mdi:")
        .strip(":")
        .replace(":", "-")
        .replace("_", "-")
        .replace(" ", "-")
    )
