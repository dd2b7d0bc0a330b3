"""Which of a build's files need not be written again."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from functools import cached_property

from punchboard.builder.cache.store import Store
from punchboard.system.output import OutputFolder


class Recipes:
    """A recipe is a digest of all that decides a file's bytes. Use these while it is locked."""

    def __init__(self, store: Store, destination: OutputFolder) -> None:
        self._store = store
        self._destination = destination
        self._wanted: dict[str, str] = {}
        self._statuses: dict[str, str] = {}  # of the files that were kept

    def keeps(self, name: str, recipe: str) -> bool:
        """Whether the file is already as this recipe would make it."""
        self._wanted[name] = recipe
        known_recipe, digest, known_status = self._known.get(name, ("", "", ""))
        status = self._status_of(name) if known_recipe == recipe else ""
        if status and (status == known_status or self._destination.digest_of(name) == digest):
            self._destination.keep(name, digest)
            self._statuses[name] = status
        return name in self._statuses

    def save(self, is_stale: Callable[[str], bool]) -> None:
        if self._wanted:
            known = {name: made for name, made in self._known.items() if not is_stale(name)}
            for name, recipe in self._wanted.items():
                status = self._statuses.get(name) or self._status_of(name)
                known[name] = recipe, self._destination.digests[name], status
            self._store.write("recipes", lambda file: file.write(json.dumps(known).encode()))

    @cached_property
    def _known(self) -> dict[str, tuple[str, str, str]]:
        return self._store.read("recipes", json.load) or {}

    def _status_of(self, name: str) -> str:
        """Changes when the file is touched, and is far quicker to get than its digest."""
        try:
            status = os.lstat(f"{self._store.output}/{name}")
        except OSError:
            return ""
        return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"
