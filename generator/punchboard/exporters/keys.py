"""The keys that a game may give under `export`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from punchboard.layout.properties import integer
from punchboard.model.lengths import parse_mm
from punchboard.model.problems import Fault
from punchboard.model.settings import parse_max_dpi
from punchboard.model.source import one_of
from punchboard.model.values import Value, described

Parsers = Mapping[str, Callable[[Value], Value]]

_LARGEST_MARGIN = 100


def margin(value: Value) -> float:
    """A bleed, a gap or the like."""
    if parse_mm(value) > _LARGEST_MARGIN:
        raise Fault(f"{described(value)} is more than the limit of {_LARGEST_MARGIN} mm")
    return parse_mm(value)


# Of every target that has faces printed and cut.
FACE_SETTINGS: Parsers = {
    "bleed": margin,
    "safe": margin,
    "picture_dpi": integer(0, 2400),
    "max_dpi": parse_max_dpi,
}
# Of a table on a screen.
SCREEN_SETTINGS: Parsers = {
    "dpi": integer(10, 1200),
    "max_pixels": integer(256, 8192),
    "max_dpi": parse_max_dpi,
}
# Of a vendor that makes only cards.
DECK_SETTINGS: Parsers = {**FACE_SETTINGS, "other_kinds": one_of("warn", "skip")}


@dataclass(frozen=True, kw_only=True)
class TargetKeys:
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
