"""What a target is to the rest of the package."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from punchboard.exporters.targets import TARGETS
from punchboard.layout.properties import integer
from punchboard.model.lengths import parse_mm
from punchboard.model.problems import Fault, Place, UsageError
from punchboard.model.values import Value, described
from punchboard.model.wording import quoted, suggestion

if TYPE_CHECKING:
    from punchboard.exporters.job import ExportJob

Parsers = Mapping[str, Callable[[Value], Value]]
# For each check that was made, what is wrong, or "" if nothing is.
Verdicts = dict[str, str]

_LARGEST_MARGIN = 100


def margin(value: Value) -> float:
    """A bleed, a gap or the like."""
    if parse_mm(value) > _LARGEST_MARGIN:
        raise Fault(f"{described(value)} is more than the limit of {_LARGEST_MARGIN} mm")
    return parse_mm(value)


# Of every target that has faces printed and cut.
FACE_SETTINGS: Parsers = {"bleed": margin, "safe": margin, "picture_dpi": integer(0, 2400)}


class File(NamedTuple):
    name: str
    data: bytes
    check: Callable[[bytes], Verdicts] | None = None  # reads the data back
    place: Place | None = None  # of the component that it shows


@dataclass(frozen=True)
class Target:
    title: str
    files: Callable[[ExportJob], Iterator[File]]
    settings: Parsers
    choices: Parsers = field(default_factory=dict)  # a component's, beyond those of every target
    has_products: bool = False

    @property
    def game_keys(self) -> tuple[str, ...]:
        """Under this target's name in a game's `export`."""
        return (*self.settings, "products") if self.has_products else tuple(self.settings)

    @property
    def component_keys(self) -> tuple[str, ...]:
        """Under this target's name in a component's `export`, unless that is just `skip`."""
        return ("part", "product", *self.choices) if self.has_products else ("part", *self.choices)


def target_named(name: str) -> Target:
    if name not in TARGETS:
        raise UsageError(f"--for: {quoted(name)} is not a target{suggestion(name, TARGETS)}")
    target: Target = import_module(f"punchboard.exporters.targets.{name}").TARGET
    return target
