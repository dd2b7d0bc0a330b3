"""Telling whether two drawings look the same, from their fields alone."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import fields
from functools import partial
from hashlib import sha256
from operator import attrgetter
from typing import Any

from punchboard.drawing.fields import counts
from punchboard.drawing.glyphs import Word
from punchboard.drawing.nodes import Drawing, Group, Item
from punchboard.drawing.paths import Path
from punchboard.model.cache import Cache
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box, Matrix

_SCALARS = frozenset((float, int, bool, str, bytes, type(None)))
_FLAT = frozenset((Box, Colour, Matrix))  # tuples of scalars, so there is nothing in them to open
_BLANK = b""

_FieldReader = Callable[[Any], tuple[Any, ...]]


class Digests:
    """Equal for what is painted alike, whichever template or row it came from."""

    def __init__(
        self,
        *,
        with_labels: bool = False,
        with_colours: bool = True,
        for_reprints: bool = False,
        cache: Cache | None = None,
    ) -> None:
        """`with_labels` also tells apart texts that look the same, as a file's labels would.

        `for_reprints` leaves out the elements that have `reprint: no`.
        """
        self._options = with_labels, with_colours, for_reprints
        self._for_reprints = for_reprints
        self._ignored = None if with_colours else Colour
        self._fields_of: Callable[[type], _FieldReader]
        self._fields_of = functools.cache(partial(_field_reader, with_labels))
        self._cache = cache or Cache()
        self._known: dict[object, bytes] = {}

    def of(self, drawing: Drawing) -> str:
        key = "digest", drawing.art, *self._options
        self._known[drawing.art] = self._cache.of(key, partial(self.of_item, drawing.art))
        return self._digest(drawing).hex()

    def of_item(self, item: Item) -> bytes:
        return self._known.get(item) or self._digest(item)

    def _digest(self, thing: Any) -> bytes:
        if isinstance(thing, Group):
            digest = self._group(thing)
        elif isinstance(thing, Path):
            digest = sha256(thing.steps.encode() + thing.packed()).digest()
        elif isinstance(thing, Word):
            digest = _hashed((thing.font.digest, [g._replace(text="") for g in thing.glyphs]))
        else:
            digest = _hashed(self._plain(self._fields_of(type(thing))(thing)))
        self._known[thing] = digest
        return digest

    def _group(self, group: Group) -> bytes:
        """An element that paints nothing, or a group that does nothing, changes no face."""
        if self._for_reprints and not group.reprints:
            return _BLANK
        painted = [digest for digest in map(self.of_item, group.items) if digest]
        if not painted:
            return _BLANK
        if len(painted) == 1 and group.is_plain:
            return painted[0]
        values = self._fields_of(Group)(group)
        return _hashed((painted, self._plain([v for v in values if v is not group.items])))

    def _plain(self, values: Any) -> list[object]:
        """With a digest in place of each object, so that `repr` says all that there is to say."""
        plain: list[object] = []
        for value in values:
            kind = type(value)
            if kind is self._ignored:
                plain.append(kind.__name__)
            elif kind in _SCALARS:
                plain.append(value)
            elif kind in _FLAT:
                plain.append(tuple(value))
            elif isinstance(value, tuple):
                plain.append(self._plain(value))
            else:
                plain.append(self._known.get(value) or self._digest(value))
        return plain


def _field_reader(with_labels: bool, kind: type) -> _FieldReader:
    names = [f.name for f in fields(kind) if counts(f, with_labels=with_labels)]
    return attrgetter("__class__.__name__", *names)


def _hashed(plain: object) -> bytes:
    return sha256(ascii(plain).encode()).digest()
