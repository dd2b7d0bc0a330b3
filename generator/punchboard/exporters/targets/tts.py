"""Tabletop Simulator: a save with the whole game on the table."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from urllib.parse import urlsplit

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing
from punchboard.exporters.job import ExportJob, OrderLine
from punchboard.exporters.tabletop.images import Images
from punchboard.exporters.tabletop.table import check_save, save_of
from punchboard.exporters.tabletop.things import Things
from punchboard.exporters.target import File, Target
from punchboard.layout.properties import integer
from punchboard.model.game import Component
from punchboard.model.ids import file_stems
from punchboard.model.problems import Fault
from punchboard.model.sizes import parse_size
from punchboard.model.values import Value, as_text, described
from punchboard.model.wording import listed


def _files(job: ExportJob) -> Iterator[File]:
    images, everything = Images(job), []
    things = Things(job, images)
    for component, cutouts in job.each():
        if component.kind == "box":
            job.left_out[component] = "a virtual table needs no box"
            job.problems.note(component.place, f"{component.id} is left out, since it is a box")
            continue
        made = things.of(component, cutouts)
        everything += made
        kinds = listed(dict.fromkeys(thing.state["Name"] for thing in made))
        job.order.append(
            OrderLine(component.title, component.total, str(component.size), kinds, "files/")
        )
        _show(job, component, cutouts)
        yield from images.files
        images.files.clear()
    if everything:
        save = save_of(
            job.game.title, everything, job.settings["table"], job.settings["table_size"]
        )
        name = file_stems([job.game.name])[job.game.name]
        yield File(f"{name}.json", save, partial(check_save, addresses=images.addresses))


def _show(job: ExportJob, component: Component, cutouts: list[Cutout]) -> None:
    faces: dict[Drawing, str] = {}
    for cutout in reversed(cutouts):
        sides: Mapping[str, Drawing | None]
        sides = cutout.panels or {cutout.name: cutout.front, "(back)": cutout.back}
        faces |= {face: f"{cutout.row.id} {side}" for side, face in reversed(sides.items()) if face}
    for face, label in reversed(faces.items()):
        job.show(component, label, replace(face, bleed=0), 0)


def _address(value: Value) -> str:
    try:
        parts = urlsplit(as_text(value))
        if parts.scheme in ("http", "https") and parts.netloc and not parts.query + parts.fragment:
            return as_text(value)
    except ValueError:
        pass
    raise Fault(
        f"expected a folder's address, such as https://example.com/game, not {described(value)}"
    )


TARGET = Target(
    "Tabletop Simulator",
    _files,
    settings={
        "base_url": _address,
        "dpi": integer(10, 1200),
        "max_pixels": integer(256, 8192),
        "table": as_text,
        "table_size": parse_size,
    },
)
