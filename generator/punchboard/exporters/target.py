"""What a target is to the rest of the package."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from punchboard.exporters.targets import TARGETS
from punchboard.model.problems import Place, UsageError
from punchboard.model.values import Value
from punchboard.model.wording import quoted, suggestion

if TYPE_CHECKING:
    from punchboard.exporters.job import Job

Parsers = Mapping[str, Callable[[Value], Value]]
# For each check that was made, what is wrong, or "" if nothing is.
Verdicts = dict[str, str]


class File(NamedTuple):
    name: str
    data: bytes
    check: Callable[[bytes], Verdicts] | None = None  # reads the data back
    place: Place | None = None  # of the component that it shows


@dataclass(frozen=True)
class Target:
    title: str
    files: Callable[[Job], Iterator[File]]
    settings: Parsers
    choices: Parsers = field(default_factory=dict)  # a component's, beyond those of every target
    has_products: bool = False

    @property
    def game_keys(self) -> tuple[str, ...]:
        """Under this target's name in a game's `export`."""
        return (*self.settings, *["products"] * self.has_products)

    @property
    def component_keys(self) -> tuple[str, ...]:
        """Under this target's name in a component's `export`, unless that is just `skip`."""
        return ("part", *["product"] * self.has_products, *self.choices)


def target_named(name: str) -> Target:
    if name not in TARGETS:
        raise UsageError(f"--for: {quoted(name)} is not a target{suggestion(name, TARGETS)}")
    target: Target = import_module(f"punchboard.exporters.targets.{name}").TARGET
    return target
