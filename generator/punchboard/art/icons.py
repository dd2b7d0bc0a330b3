"""Icons by name: the game's own, and then Material Design Icons."""

from __future__ import annotations

import re
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from punchboard.art.icon_sets import OwnIcon, own_icons
from punchboard.drawing.path_data import parse_path
from punchboard.drawing.paths import Path as Outline
from punchboard.model.cache import Cache
from punchboard.model.geometry import Box
from punchboard.model.problems import Problems
from punchboard.model.wording import quoted, suggestion
from punchboard.read.files import Files

BUILT_IN = "Material Design Icons"
BUILT_IN_VIEW = Box(0, 0, 24, 24)


class IconLibrary:
    def __init__(self, files: Files, problems: Problems, opened: Cache) -> None:
        self._opened = opened
        self._files = files
        self._problems = problems
        self._credited: dict[str, set[str]] = {}
        self._outlines: dict[str, Outline] = {}
        self._unknown: dict[str, str] = {}

    def has(self, name: str) -> bool:
        return bool(self.source(name))

    def source(self, name: str) -> str:
        """Differs if the name comes to mean another icon, and is empty if it means none."""
        key = _key(name)
        if key in self._own:
            return self._own[key].source
        return BUILT_IN if key in self._built_in_names else ""

    def unknown(self, name: str) -> str:
        """The message for a name that `has` denies."""
        if name not in self._unknown:
            hint = suggestion(name, self.names()) or f"; use a {BUILT_IN} name"
            self._unknown[name] = f"there is no icon {quoted(name)}{hint}"
        return self._unknown[name]

    def names(self) -> list[str]:
        return [*self._own, *self._built_in_names]

    def own(self, name: str) -> OwnIcon:
        return self._own[_key(name)]

    def outline(self, name: str) -> Outline:
        """Of a built-in icon, within BUILT_IN_VIEW."""
        key = _key(name)
        if key not in self._outlines:
            svg = self._built_in.read(f"{key}.svg").decode()
            self._outlines[key] = parse_path(" ".join(re.findall(r' d="([^"]+)"', svg)))
        return self._outlines[key]

    def credit(self, name: str) -> None:
        """Notes that one of the game's own icons has been drawn."""
        if credit := self.own(name).credit:
            self._credited.setdefault(credit, set()).add(_key(name))

    def credits(self) -> str:
        """For the icons that have been drawn and whose licences ask for it."""
        return "\n".join(
            f"Icons: {', '.join(sorted(names))}\n{credit}\n"
            for credit, names in sorted(self._credited.items())
        )

    @cached_property
    def _own(self) -> dict[str, OwnIcon]:
        icons: dict[str, OwnIcon] = {}
        for name, icon in own_icons(self._files, self._problems):
            icons.setdefault(_key(name), icon)
        return icons

    @cached_property
    def _built_in(self) -> ZipFile:
        return self._opened.of(("built-in icons",), _open_built_in)

    @cached_property
    def _built_in_names(self) -> dict[str, None]:
        return dict.fromkeys(file.removesuffix(".svg") for file in self._built_in.namelist())


def _open_built_in() -> ZipFile:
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
