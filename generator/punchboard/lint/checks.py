"""Every check on a game's drawings."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from punchboard.drawing.cutout import Cutout
from punchboard.model.game import Component, Game
from punchboard.model.problems import Problems


def check_prints(
    game: Game, cutouts: Mapping[Component, Sequence[Cutout]], problems: Problems, *, low_ink: bool
) -> None:
    """`cutouts` holds only the pieces that were asked for."""
