"""One export under way: all that a target is given, and what it has to tell."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from punchboard.builder.proof import Proof
from punchboard.drawing.cutout import Cutout
from punchboard.drawing.digest import Digests
from punchboard.drawing.nodes import Drawing
from punchboard.exporters.settings import Settings
from punchboard.model.game import Component, Row
from punchboard.model.ids import file_stems
from punchboard.model.problems import Level, Place
from punchboard.model.sizes import Size
from punchboard.pieces.renderer import PieceRenderer

# Bleed that falls short by less than this is far under a pixel.
_SLACK_MM = 0.01


class OrderLine(NamedTuple):
    """Of the list of what to order."""

    item: str
    copies: int
    size: str
    made_as: str
    files: str


class Specimen(NamedTuple):
    """A face as the vendor will cut it, to check and to show on the proof sheet."""

    component: Component
    label: str
    drawing: Drawing
    safe: float  # how far inside the cut text must stay


class ExportJob:
    def __init__(self, name: str, proof: Proof, settings: Settings, folder: Path) -> None:
        self.name = name
        self.proof = proof
        self.game = proof.game
        self.problems = proof.problems
        self.settings = settings
        self.folder = folder
        self.order: list[OrderLine] = []
        self.left_out: dict[Component, str] = {}
        self.specimens: list[Specimen] = []
        self.sheets: dict[str, Drawing] = {}  # of many pieces, for the proof sheet alone
        self.tables: dict[str, list[Sequence[object]]] = {}  # for the report, headings first
        self.remarks: list[str] = []
        self.made: Counter[str] = Counter()  # checks, by name
        self.failed: Counter[str] = Counter()
        self.digests = Digests()
        self._folders = file_stems(self.game.components)
        self._stems = cache(lambda component: file_stems(row.id for row in component.rows))
        self._renderer = cache(self._new_renderer)
        self.components = self._to_make()

    def _to_make(self) -> dict[Component, list[Cutout]]:
        """Bought and skipped components are put on their lists instead."""
        wanted = {}
        for component, cutouts in self.proof.cutouts.items():
            choice = self.settings.choices[component]
            if choice.is_skipped:
                self.left_out[component] = "the game skips it"
            elif component.kind == "part" or (choice.part and not choice.product):
                self.buy(component, choice.part or component.note)
            elif cutouts:
                wanted[component] = cutouts
        return wanted

    def each(self) -> Iterator[tuple[Component, list[Cutout]]]:
        return self.proof.options.tracked(
            "Exporting", self.components.items(), len(self.components)
        )

    def buy(self, component: Component, part: str, item: str = "") -> None:
        made_as = f"stock part: {part}" if part else "stock part"
        self.order.append(OrderLine(item or component.title, component.total, "", made_as, ""))

    def judge(self, check: str, place: Place, fault: str, level: Level = "error") -> None:
        """Counts a check for the report. An empty `fault` is a pass."""
        self.made[check] += 1
        if fault:
            self.failed[check] += 1
            self.problems.add(level, place, fault)

    def show(self, component: Component, label: str, drawing: Drawing, safe: float) -> None:
        self.specimens.append(Specimen(component, label, drawing, safe))

    def folder_of(self, component: Component) -> str:
        return self._folders[component.id]

    def stem_of(self, component: Component, row: Row) -> str:
        return str(self._stems(component)[row.id])

    def shared_back(self, backs: Sequence[Drawing | None]) -> Drawing | None:
        """The back, if all have one and they look the same."""
        looks = {back and self.digests.of(back) for back in dict.fromkeys(backs)}
        return backs[0] if len(looks) == 1 else None

    def drawn(self, component: Component, bleed: float) -> list[Cutout]:
        """With just this bleed. They are drawn again only if they had less."""
        cutouts = self.proof.cutouts[component]
        if bleed > self.proof.faces.settings.bleed + _SLACK_MM:
            renderer, rows = self._renderer(bleed), dict.fromkeys(c.row for c in cutouts)
            cutouts = [cutout for row in rows for cutout in renderer.cutouts(component, row)]
        cut = cache(lambda drawing: drawing and replace(drawing, bleed=bleed))
        return [
            replace(
                cutout,
                front=cut(cutout.front),
                back=cut(cutout.back),
                panels={name: cut(panel) for name, panel in cutout.panels.items()},
            )
            for cutout in cutouts
        ]

    def box_panel(
        self,
        box: Component,
        row: Row,
        part: str,
        side: str,
        size: Size,
        bleed: float,
        *,
        background_only: bool = False,
    ) -> Drawing:
        """One side of a box, laid out afresh at the size that the vendor's box has."""
        faces = self._renderer(bleed).faces
        is_back = (part, side) in (("base", "bottom"), ("tuck", "back"))
        template = faces.template(box.back) if box.back and is_back else faces.template_of(box)
        scope = faces.scope_for(row, size, side=side, part=part)
        return faces.face(template, size, scope, background_only=background_only)

    def _new_renderer(self, bleed: float) -> PieceRenderer:
        settings = self.proof.faces.settings._replace(bleed=bleed, low_ink=False)
        return PieceRenderer(self.game, settings, self.problems)
