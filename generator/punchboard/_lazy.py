"""A table of things that are each imported when first asked for, since most runs need few."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import TypeVar

T = TypeVar("T")


class Lazy(Mapping[str, T]):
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
