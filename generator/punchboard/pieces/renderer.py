"""Every piece of a game, drawn once, by whichever maker its kind needs."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Protocol

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing
from punchboard.model.cache import Caches
from punchboard.model.game import Component, Folders, Game, Reference, Row
from punchboard.model.problems import Fault, Place, Problems
from punchboard.model.sizes import Size
from punchboard.model.wording import quoted, suggestion
from punchboard.pieces.booklet.pages import Booklets
from punchboard.pieces.faces import FaceRenderer
from punchboard.pieces.flat import FlatPieces
from punchboard.pieces.nets.folded import FoldedPieces
from punchboard.read.bundled import built_in_templates
from punchboard.world.world import RenderSettings


class Maker(Protocol):
    def cutouts(self, row: Row) -> list[Cutout]: ...


class PieceRenderer:
    def __init__(
        self, game: Game, settings: RenderSettings, problems: Problems, caches: Caches | None = None
    ) -> None:
        self.faces = FaceRenderer(game, settings, self, problems, caches or Caches())
        self._makers: dict[Component, Maker | None] = {}
        self._made: dict[Row, list[Cutout] | None] = {}

    @classmethod
    def without_pieces(cls, game: Game | None = None) -> PieceRenderer:
        """For a sheet that needs only fonts and icons: the game's, or else the built-in ones."""
        folders = Folders(built_in_templates(), built_in_templates())
        game = game or Game(name="", title="", place=Place(""), folders=folders)
        return cls(game, RenderSettings(bleed=0), Problems())

    def cutouts(self, component: Component, row: Row) -> list[Cutout]:
        """Empty for a bought part, and for a piece whose faults have been reported."""
        if row not in self._made:
            self._made[row] = None  # under way
            made = []
            with self.faces.problems.catching(component.place):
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
                self._makers[component] = _MAKERS.get(component.kind, FlatPieces)(
                    self.faces, component
                )
        return self._makers[component]

    def diagram(self, template: Reference, size: Size) -> Drawing:
        scope = self.faces.scope_for(None, size, side="figure")
        return self.faces.face(self.faces.template(template), size, scope)

    def side(self, component_id: str, row_id: str, side: str) -> Drawing:
        components = self.faces.game.components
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


_MAKERS: Mapping[str, Callable[[FaceRenderer, Component], Maker]] = {
    "booklet": Booklets,
    "standee": FoldedPieces,
    "die": FoldedPieces,
    "box": FoldedPieces,
}
