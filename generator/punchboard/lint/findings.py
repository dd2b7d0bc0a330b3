"""What the checks find, gathered so that one fault on many pieces is one warning."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from punchboard.lint.settings import Setting
from punchboard.model.game import Component, Row
from punchboard.model.kinds import KINDS
from punchboard.model.problems import Place, Problems
from punchboard.model.wording import counted

# Of one element's many texts on a face, such as a board's spaces, so many flawed ones are enough.
ENOUGH = 20


class Flaw(NamedTuple):
    origin: Place | None  # the template's element
    fault: str
    remedy: str
    badness: float = 0.0  # of an element's flaws, the worst is the one that is told


@dataclass
class _Finding:
    """One fault, and all the pieces that have it."""

    check: str
    worst: Flaw
    row: Row
    side: str
    pieces: set[Hashable] = field(default_factory=set)


class Findings:
    """Of one component."""

    def __init__(self, component: Component, *, low_ink: bool) -> None:
        self._component = component
        self._low_ink = low_ink
        self._is_book = component.kind == "booklet"
        self._found: dict[Hashable, _Finding] = {}

    def add(self, check: str, flaw: Flaw, row: Row, side: str = "") -> None:
        origin = flaw.origin
        # Each paragraph of a rule book has its own place, but they all take one style.
        is_prose = self._is_book and origin and not origin.file.endswith((".yaml", ".yml"))
        key = check, origin.file if origin and is_prose else origin
        finding = self._found.get(key)
        if finding is None:
            finding = self._found[key] = _Finding(check, flaw, row, side)
        elif flaw.badness > finding.worst.badness + 1e-3:
            finding.worst, finding.row, finding.side = flaw, row, side
        finding.pieces.add((row, side) if self._is_book else row)

    def report(self, settings: Mapping[str, Setting], problems: Problems) -> None:
        for finding in self._found.values():
            place, message = self._told(finding)
            if reason := settings[finding.check].reason:
                problems.accepted_warning(place, message, reason)
            else:
                problems.warning(place, message)

    def _told(self, finding: _Finding) -> tuple[Place, str]:
        component, flaw, row = self._component, finding.worst, finding.row
        has_rows = len(component.rows) > 1 or row.id != component.id
        piece = f"{row.label} in {component.id}" if has_rows else component.id
        if side := finding.side or "page 1" * self._is_book:
            piece += f" ({side})"
        if others := len(finding.pieces) - 1:
            one, several = ("page", "pages") if self._is_book else KINDS[component.kind].nouns
            piece += f" and {counted(others, f'more {one}', f'more {several}')}"
        place, source = flaw.origin or row.place, ""
        # Where the other rows are sound, or the template is not the game's, the row is the cause.
        is_alone = not others and len(component.rows) > 1
        if flaw.origin and (is_alone or flaw.origin.file.startswith("builtin:")):
            place, source = row.place, f" (drawn by {flaw.origin})"
        when = " with --low-ink" if self._low_ink else ""
        return place, f"on {piece}{when}, {flaw.fault}{source}; {flaw.remedy} [{finding.check}]"
