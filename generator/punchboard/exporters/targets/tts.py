"""Tabletop Simulator: a save with the whole game on the table."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from urllib.parse import urlsplit

from punchboard.exporters.job import ExportJob, OrderLine
from punchboard.exporters.keys import SCREEN_SETTINGS
from punchboard.exporters.screen.pieces import playable
from punchboard.exporters.tabletop.images import Images
from punchboard.exporters.tabletop.seats import Seat, parse_seats
from punchboard.exporters.tabletop.table import check_save, save_of
from punchboard.exporters.tabletop.things import Things
from punchboard.exporters.target import File, Target
from punchboard.model.ids import file_stems
from punchboard.model.problems import Fault
from punchboard.model.sizes import parse_size
from punchboard.model.values import Value, as_text, described
from punchboard.model.wording import listed


def _files(job: ExportJob) -> Iterator[File]:
    images, everything = Images(job), []
    things = Things(job, images)
    for component, cutouts in playable(job):
        made = things.of(component, cutouts)
        everything += made
        kinds = listed(dict.fromkeys(thing.state["Name"] for thing in made))
        job.order.append(
            OrderLine(component.title, component.total, str(component.size), kinds, "files/")
        )
        yield from images.files
        images.files.clear()
    if everything:
        table, room = job.settings["table"], job.settings["table_size"]
        save = save_of(job.game.title, everything, table, room, _seats(job))
        name = file_stems([job.game.name])[job.game.name]
        yield File(f"{name}.json", save, partial(check_save, addresses=images.addresses))


def _seats(job: ExportJob) -> tuple[Seat, ...]:
    """All of them, for a game that does not say how many play."""
    seats: tuple[Seat, ...] = job.settings["seats"]
    players = max(job.game.players or [len(seats)])
    if players > len(seats):
        message = f"the game is for up to {players} players, and the table has {len(seats)} seats"
        place = job.settings.places.get("seats", job.game.place)
        job.problems.warning(place, f"{message}; give their places as `seats`, for up to ten")
    return seats[:players]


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
        **SCREEN_SETTINGS,
        "table": as_text,
        "table_size": parse_size,
        "seats": parse_seats,
    },
)
