"""Choosing a font: by family and weight, and by which one has a character."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from punchboard.model.problems import Fault
from punchboard.model.wording import quoted, suggestion
from punchboard.text.font_files import (
    NORMAL_WIDTH,
    FontFile,
    fallback_families,
    packaged_family,
    packaged_names,
)
from punchboard.text.system_fonts import system_fonts
from punchboard.text.typeface import Typeface, has_colours

DEFAULT_FAMILY = "Alegreya Sans"


class FontLibrary:
    """Looks at the system's fonts only if `may_borrow`, so a game prints the same anywhere."""

    def __init__(self, own: dict[str, FontFile], *, may_borrow: bool) -> None:
        """`own` has the game's fonts by file name."""
        self._own = {each.file: each for first in own.values() for each in (first, *first.others)}
        self._may_borrow = may_borrow
        self._borrowed: dict[str, FontFile] = {}
        self.has_looked_at_system = False
        self._chosen: dict[tuple[str, int, bool], Typeface] = {}
        self._packaged = cache(packaged_family)
        self._typefaces: dict[tuple[str, int, bool], Typeface] = {}

    def typeface(self, family: str, weight: int, italic: bool) -> Typeface:
        key = family, weight, italic
        if key not in self._chosen:
            self._chosen[key] = self._best(self._find(family), weight, italic)
        return self._chosen[key]

    def fallbacks(self, weight: int, italic: bool) -> Iterator[Typeface]:
        """What to try, in order, for a character that the chosen family lacks."""
        yield self.typeface(DEFAULT_FAMILY, weight, italic)
        noto_sans, *others = self._fallbacks.values()
        yield self._best(noto_sans, weight, italic)
        yield from self._best_of_each(self._own_families.values(), weight, italic)
        yield from self.colour_fonts  # One family of emoji may be divided among several files.
        yield from self._best_of_each(others, weight, italic)
        for files in self._system_families.values():
            yield self._best(files, weight, italic)

    @cached_property
    def colour_fonts(self) -> list[Typeface]:
        own = (file for file in self._own.values() if has_colours(file.face))
        return [self._best([file], 400, False) for file in own]

    def borrowed(self) -> list[str]:
        """The system's families that some text has used."""
        used = (file for (file, *_), typeface in self._typefaces.items() if typeface.is_used)
        return sorted({self._borrowed[file].family for file in used if file in self._borrowed})

    def at(self, file: str, family: str, weight: int, italic: bool) -> Typeface:
        """The one with this address. Raises LookupError for a font that is gone, or borrowed."""
        fallbacks = self._fallbacks.get(_key(family), ())
        known = (*self._own.values(), *self._packaged(family), *fallbacks)
        return self._best([{each.file: each for each in known}[file]], weight, italic)

    @cached_property
    def _system_families(self) -> dict[str, list[FontFile]]:
        files = system_fonts() if self._may_borrow else []
        self._borrowed = {each.file: each for each in files}
        self.has_looked_at_system = self._may_borrow
        return _by_family(files)

    @cached_property
    def _own_families(self) -> dict[str, list[FontFile]]:
        return _by_family(self._own.values())

    @cached_property
    def _fallbacks(self) -> dict[str, list[FontFile]]:
        return {_key(name): files for name, files in fallback_families().items()}

    def _find(self, family: str) -> list[FontFile]:
        for name, file in self._own.items():
            if family in (name, name.rpartition("/")[2]):
                return [file]
        key = _key(family)
        if (
            files := self._own_families.get(key)
            or self._packaged(family)
            or self._fallbacks.get(key)
            or [file for file in self._own.values() if key in map(_key, file.names)]
        ):
            return files
        if key in self._system_families:
            return self._system_families[key]
        known = [*(file.family for file in self._own.values()), *self._own, *packaged_names()]
        hint = suggestion(family, [*known, "Noto Sans"])
        if not hint.startswith("; did you mean"):
            hint = "; put its .ttf or .otf file in the game's fonts folder"
        raise Fault(f"there is no font called {quoted(family)}{hint}")

    def _best_of_each(
        self, families: Iterable[list[FontFile]], weight: int, italic: bool
    ) -> Iterator[Typeface]:
        for files in families:
            yield self._best(files, weight, italic and any(file.italic for file in files))

    def _best(self, files: list[FontFile], weight: int, italic: bool) -> Typeface:
        def distance(file: FontFile) -> tuple[float, ...]:
            lightest, heaviest = file.weights
            return (
                file.is_stretched,
                abs(file.width - NORMAL_WIDTH),
                file.italic != italic,
                max(lightest - weight, weight - heaviest, 0),
                -heaviest,
                file.is_for_web,
            )

        nearest = min(files, key=distance)
        key = nearest.file, weight, italic
        if key not in self._typefaces:
            self._typefaces[key] = Typeface(nearest, weight, italic)
        return self._typefaces[key]


def _by_family(files: Iterable[FontFile]) -> dict[str, list[FontFile]]:
    families: dict[str, list[FontFile]] = {}
    for file in files:
        families.setdefault(_key(file.family), []).append(file)
    return families


def _key(family: str) -> str:
    return re.sub(r"[\s_-]", "", family).casefold()
