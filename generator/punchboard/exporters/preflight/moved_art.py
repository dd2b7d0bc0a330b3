"""Pictures that `bleed: yes` has enlarged, so that their art has left its place."""

from __future__ import annotations

from punchboard.drawing.nodes import Picture
from punchboard.drawing.traversal import Holds, find
from punchboard.exporters.job import ExportJob
from punchboard.model.problems import Place

_NOTICEABLE_MM = 1.0


def check_moved_art(job: ExportJob) -> None:
    """Each element is told of once, however many faces it is on."""
    holds_picture = Holds(Picture)
    worst: dict[Place, Picture] = {}
    for component, cutouts in job.components.items():
        faces = {face: None for c in cutouts for face in (c.front, c.back) if face}
        for face in faces if component not in job.left_out else ():
            for picture, at in find(Picture, face.art, enters=lambda g, _: holds_picture(g)):
                place = at.origin or component.place
                if picture.drift > worst.setdefault(place, picture).drift:
                    worst[place] = picture
    for place, picture in worst.items():
        fault = (
            f"`bleed: yes` enlarges {picture.bitmap.name}, which moves its art by up to "
            f"{picture.drift:.1f} mm; if the file has bleed of its own, say how much with "
            "`includes_bleed: 0.125in`, and if it has none, use `bleed: mirror`"
        )
        job.judge("art kept in place", place, fault * (picture.drift > _NOTICEABLE_MM), "warning")
