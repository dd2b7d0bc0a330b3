"""Importing only what a run turns out to need, since imports are most of a small build's time."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec
from typing import TypeVar

T = TypeVar("T")


def put_off(name: str) -> None:
    """Lets a library import this submodule without loading it, until something in it is used.

    Only for a command that owns its process, and uses the module from one thread.
    """
    spec = None if name in sys.modules else find_spec(name)
    if spec and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        module = sys.modules[name] = module_from_spec(spec)
        package, _, last = name.rpartition(".")
        setattr(sys.modules[package], last, module)
        spec.loader.exec_module(module)


class Lazy(Mapping[str, T]):
    """A table of things that are each imported when first asked for."""

    def __init__(self, package: str, addresses: Mapping[str, str]) -> None:
        """An address is `module.NAME`, within the package."""
        self._package = package
        self._addresses = addresses

    def __getitem__(self, key: str) -> T:
        module, _, name = self._addresses[key].rpartition(".")
        thing: T = getattr(import_module(f"{self._package}.{module}"), name)
        return thing

    def __iter__(self) -> Iterator[str]:
        return iter(self._addresses)

    def __len__(self) -> int:
        return len(self._addresses)
