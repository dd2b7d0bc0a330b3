"""Pickles that can name nothing but plain data, so that no file can run code."""

from __future__ import annotations

import pickle
import sys
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from operator import attrgetter
from typing import IO, Any

from punchboard.drawing.paths import Path
from punchboard.model.source import Node
from punchboard.text.library import FontLibrary
from punchboard.text.typeface import Typeface
from punchboard.world.memo import is_tracked

Reducer = Callable[[Any], Any]


def dump(thing: object, file: IO[bytes]) -> None:
    pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = _Reducers()
    pickler.dump(thing)


def load(file: IO[bytes], fonts: FontLibrary | None = None) -> Any:
    class Unpickler(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> Any:
            found = attrgetter(name)(sys.modules[module]) if _is_ours(module) else None
            if found is Typeface and fonts:
                return fonts.at
            if found is Path:
                return Path.unpacked
            if _is_plain_data(found) or is_tracked(found):
                return found
            raise pickle.UnpicklingError(f"{module}.{name} is not plain data")

    return Unpickler(file).load()


def _is_ours(module: str) -> bool:
    return module.startswith("punchboard.")


def _is_plain_data(kind: object) -> bool:
    """Our named tuples, YAML's nodes, and the classes of the display list."""
    if not (isinstance(kind, type) and _is_ours(kind.__module__)):
        return False
    is_drawn = is_dataclass(kind) and kind.__module__.startswith("punchboard.drawing.")
    return is_drawn or issubclass(kind, tuple) or kind in (Node, Path)


def _packed(path: Path) -> tuple[str, bytes]:
    """A pattern has a million points, and pickle would keep track of each."""
    return path.steps, path.packed()


class _Reducers(dict[type, Reducer]):
    """Each class is stored as a call with its fields, and a font as where to find it."""

    def __missing__(self, kind: type) -> Reducer:
        arguments: Reducer = tuple
        if kind is Typeface:
            arguments = attrgetter("address")
        elif not _is_plain_data(kind):
            raise KeyError(kind)
        elif kind is Path:
            arguments = _packed
        elif is_dataclass(kind):
            arguments = attrgetter(*(field.name for field in fields(kind)))
        self[kind] = lambda thing: (kind, arguments(thing))
        return self[kind]
