"""VirtualTabletop.io: one file that opens as a room with the whole game laid out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial

from punchboard.drawing.nodes import Drawing, Group, Item, Shape
from punchboard.drawing.paths import rectangle
from punchboard.exporters.job import ExportJob, OrderLine
from punchboard.exporters.keys import SCREEN_SETTINGS
from punchboard.exporters.screen.pieces import playable
from punchboard.exporters.target import File, Target
from punchboard.exporters.vtt.archive import Assets, archive_of
from punchboard.exporters.vtt.checks import check_room
from punchboard.exporters.vtt.table import TABLE, Layout, laid_out
from punchboard.exporters.vtt.things import TablePiece, things_of
from punchboard.exporters.vtt.widgets import Widget, hand, widgets_of
from punchboard.layout.miniature import miniature
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box
from punchboard.model.ids import file_stems
from punchboard.model.sizes import Size
from punchboard.model.wording import listed

# A server brings an older file up to date, and refuses a newer one.
_VERSION = 16
_HOLDER, _EDGE = Colour(225, 225, 225), Colour(90, 90, 90)
_MADE_AS = {
    "deck": "a deck",
    "supply": "a pile",
    "loose": "loose pieces",
    "board": "a fixed board",
    "die": "a die",
    "spinner": "a spinner",
    "book": "a book",
}


def _files(job: ExportJob) -> Iterator[File]:
    name = f"{file_stems([job.game.name])[job.game.name]}.vtt"
    things: list[TablePiece] = []
    for component, cutouts in playable(job):
        things += (own := things_of(component, cutouts))
        made_as = listed(dict.fromkeys(_MADE_AS[thing.role] for thing in own))
        job.order.append(
            OrderLine(component.title, component.total, str(component.size), made_as, name)
        )
    if not things:
        return
    layout = laid_out(things)
    if layout is None:
        most, count = Counter(thing.component for thing in things).most_common(1)[0]
        message = f"the table has no room for everything, and {most.id} alone needs {count} places"
        job.problems.error(
            most.place, f"{message}; say `export: {{vtt: skip}}` for some components"
        )
        return
    assets, widgets = Assets(job), [hand(layout.hand)] if layout.hand else []
    spots = job.proof.options.tracked("Writing", layout.spots, len(layout.spots))
    for number, spot in enumerate(spots, 1):
        # Ids are our own, since the server reads `${...}` in one as an expression.
        widgets += widgets_of(f"{spot.thing.component.kind}{number}", spot, assets)
    room = {"_meta": {"version": _VERSION, "info": _about(job, layout, assets)}}
    room |= {widget["id"]: widget for widget in widgets}
    job.sheets["The table"] = _plan(layout)
    copies = sum(component.total for component in {thing.component for thing in things})
    yield File(name, archive_of(room, assets.files), partial(check_room, copies=copies))


def _about(job: ExportJob, layout: Layout, assets: Assets) -> Widget:
    """What the game shelf shows: a rule book's cover if there is one, or else the largest piece."""
    cover = min((spot.thing for spot in layout.spots), key=lambda thing: thing.role != "book")
    about = {"name": job.game.title, "image": assets.address(cover.designs[0].faces[0])}
    if job.game.players:
        about["players"] = "-".join(map(str, dict.fromkeys(job.game.players)))
    return about


def _plan(layout: Layout) -> Drawing:
    """For the proof sheet."""
    holders = [spot.box for spot in layout.spots if spot.thing.role in ("deck", "supply")]
    holders += [layout.hand] if layout.hand else []
    items: list[Item] = [Shape(rectangle(box, [6]), _HOLDER) for box in holders]
    for thing, box, piece in layout.spots:
        face = thing.designs[0].faces[-1 if thing.is_face_down else 0]
        items += miniature(face, Box.centred(box.centre, *piece), _EDGE)
    return Drawing(Size(TABLE.width, TABLE.height), Group(tuple(items)))


TARGET = Target(
    "VirtualTabletop.io",
    _files,
    "What is in it",
    settings=SCREEN_SETTINGS,
)
