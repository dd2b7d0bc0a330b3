"""A game's pieces as a player meets them: named, finished, and without the nets that fold them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Group, Guides, Shape
from punchboard.drawing.paths import polygon, rectangle
from punchboard.exporters.job import ExportJob
from punchboard.model.colours import WHITE, Colour
from punchboard.model.game import Component, Row
from punchboard.model.geometry import Box, Matrix, polar
from punchboard.model.values import shown

CARD_CORNER_MM = 3.0
# The corners of a face, for the dice whose faces are not squares.
_DIE_CORNERS = {4: 3, 8: 3, 12: 5, 20: 3}


def playable(job: ExportJob) -> Iterator[tuple[Component, list[Cutout]]]:
    """Each component but the boxes. Its faces go on the proof sheet."""
    for component, cutouts in job.each():
        if component.kind == "box":
            job.left_out[component] = "a virtual table needs no box"
            job.problems.note(component.place, f"{component.id} is left out, since it is a box")
        else:
            show_faces(job, component, cutouts)
            yield component, cutouts


def show_faces(job: ExportJob, component: Component, cutouts: Sequence[Cutout]) -> None:
    labels: dict[Drawing, str] = {}
    for cutout in cutouts:
        for side, face in sides_of(component, cutout).items():
            labels.setdefault(face, f"{cutout.row.id} {side}")
    for face, label in labels.items():
        job.show(component, label, replace(face, bleed=0), 0)


def sides_of(component: Component, cutout: Cutout) -> Mapping[str, Drawing]:
    """By name. A die's are in the order of their numbers."""
    if component.kind == "die":
        corners = _DIE_CORNERS.get(len(cutout.panels))
        faces = ((name, cutout.panels[name]) for name in sorted(cutout.panels, key=int))
        return {name: _regular(face, corners) if corners else face for name, face in faces}
    back = {"(back)": cutout.back} if cutout.back else {}
    return cutout.panels or {cutout.name: cutout.front, **back}


def front_and_back(cutout: Cutout) -> tuple[Drawing, Drawing | None]:
    """Of a flat piece or a standee."""
    return cutout.panels.get("front", cutout.front), cutout.panels.get("back", cutout.back)


def blank_back(front: Drawing, colour: Colour = WHITE) -> Drawing:
    mirror = Matrix.scale(-1, 1, front.trim.centre)
    guides = front.guides and Guides(front.guides.outline.transformed(mirror))
    return replace(front, art=Group((Shape(rectangle(front.trim), colour),)), guides=guides)


def piece_name(component: Component, row: Row) -> str:
    return shown(row.fields.get("name")) or (row.id if len(component.rows) > 1 else component.title)


def _regular(face: Drawing, corners: int) -> Drawing:
    points = [polar((0, 0), 1, 360 * n / corners) for n in range(corners)]
    outline = polygon(points).transformed(Matrix.between(Box.around(points), face.trim))
    return replace(face, guides=Guides(outline))
