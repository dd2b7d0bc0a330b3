"""Every piece of a game, drawn once, by whichever maker its kind needs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing
from punchboard.layout.miniature import likeness
from punchboard.model.game import Component, Row
from punchboard.model.problems import Fault
from punchboard.model.wording import quoted, suggestion
from punchboard.pieces.flat import FlatPieces
from punchboard.pieces.studio import Studio


class Maker(Protocol):
    def cutouts(self, row: Row) -> list[Cutout]: ...


class Workshop:
    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        self._makers: dict[Component, Maker | None] = {}
        self._made: dict[Row, list[Cutout] | None] = {}
        studio.side_of = studio.recall.watched("side", self._side_of, likeness)

    def cutouts(self, component: Component, row: Row) -> list[Cutout]:
        """Empty for a bought part, and for a piece whose faults have been reported."""
        if row not in self._made:
            self._made[row] = None  # under way
            made = []
            with self.studio.problems.catching(component.place):
                if maker := self._maker(component):
                    made = maker.cutouts(row)
            self._made[row] = made
        if (cutouts := self._made[row]) is None:
            raise Fault(f"{component.id} would have to show a picture of itself")
        return cutouts

    def _maker(self, component: Component) -> Maker | None:
        if component not in self._makers:
            self._makers[component] = None
            if component.kind != "part":
                self._makers[component] = _maker_type(component.kind)(self.studio, component)
        return self._makers[component]

    def _side_of(self, component_id: str, row_id: str, side: str) -> Drawing:
        components = self.studio.game.components
        if component_id not in components:
            hint = suggestion(component_id, components)
            raise Fault(f"there is no component {quoted(component_id)}{hint}")
        component = components[component_id]
        row = next((r for r in component.rows if r.id == row_id or (r.count and not row_id)), None)
        if row is None:
            ids = [row.id for row in component.rows]
            raise Fault(f"{component_id} has no piece {quoted(row_id)}{suggestion(row_id, ids)}")
        sides: dict[str, Drawing] = {}
        for cutout in reversed(self.cutouts(component, row)):
            main = next(iter(cutout.panels.values()), cutout.front)
            sides |= {cutout.name: main, cutout.name or "front": main}
            sides |= {"back": cutout.back} if cutout.back else {}
            sides |= {**cutout.panels, "net": cutout.front} if cutout.panels else {}
        if side not in sides:
            hint = suggestion(side, filter(None, sides))
            raise Fault(f"{component_id} has no printed side {quoted(side)}{hint}")
        return sides[side]


def _maker_type(kind: str) -> Callable[[Studio, Component], Maker]:
    """Imported here, so that a plain deck never waits for the Markdown parser or the nets."""
    if kind == "booklet":
        from punchboard.pieces.booklet.pages import Booklets

        return Booklets
    if kind in ("standee", "die", "box"):
        from punchboard.pieces.nets.folded import FoldedPieces

        return FoldedPieces
    return FlatPieces
