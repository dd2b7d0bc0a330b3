"""Pictures for a web page or a campaign, and a gallery of every piece for playtesters."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial

from PIL import Image

from punchboard.drawing.nodes import Drawing
from punchboard.exporters.job import ExportJob, OrderLine
from punchboard.exporters.measures import inside_of
from punchboard.exporters.preflight.box import game_box
from punchboard.exporters.preflight.images import check_png
from punchboard.exporters.quality import quality_of
from punchboard.exporters.screen.pictures import jpeg_of
from punchboard.exporters.screen.pieces import show_faces
from punchboard.exporters.showcase.gallery import gallery
from punchboard.exporters.showcase.samples import evenly
from punchboard.exporters.showcase.shots import box_shot, card_shots, hand_shot, table_shot
from punchboard.exporters.target import File, Target
from punchboard.layout.properties import integer
from punchboard.model.colours import parse_colour
from punchboard.model.game import Component
from punchboard.model.problems import Fault
from punchboard.model.settings import parse_max_dpi
from punchboard.model.values import Value, as_texts
from punchboard.model.wording import quoted, suggestion
from punchboard.write.png import png_of

_SCREEN_DPI = 96
_HAND, _LARGEST_HAND = 5, 13


def _files(job: ExportJob) -> Iterator[File]:
    width, hand, quality = job.settings["width"], _hand(job), quality_of(job)
    if not job.components or job.problems.count("error"):
        return
    table = table_shot(job.components, width, job.settings["ground"], quality)
    yield File("table.jpg", jpeg_of(table))
    if hand:
        yield _png("hand.png", hand_shot(hand, width, quality))
    if box := _box(job):
        yield _png("box.png", box_shot(job.components[box][0], width, quality))
    for component, cutouts in job.each():
        show_faces(job, component, cutouts)
        folder = f"cards/{job.folder_of(component)}/" if component.kind == "card" else ""
        size, files = str(component.size or ""), folder or "gallery.html"
        job.order.append(OrderLine(component.title, component.total, size, component.kind, files))
        if folder:
            faces = _card_faces(job, component)
            shots = card_shots(list(faces.values()), width // 2, quality)
            yield from (
                _png(f"{folder}{n}.png", shot) for n, shot in zip(faces, shots, strict=True)
            )
    yield File("gallery.html", gallery(job, width))


def _hand(job: ExportJob) -> list[Drawing]:
    """The cards that the game names, or else some of each deck that is as large as its main one."""
    decks = {c: cutouts for c, cutouts in job.components.items() if c.kind == "card"}
    cards = {f"{c.id}/{cutout.row.id}": cutout.front for c in decks for cutout in decks[c]}
    for name in (name for name in job.settings["hand"] or () if name not in cards):
        message = f"hand: there is no card {quoted(name)}{suggestion(name, cards)}"
        job.problems.error(job.settings.places.get("hand", job.game.place), message)
    if job.settings["hand"] or not decks:
        return [cards[name] for name in job.settings["hand"] or () if name in cards]
    main = max(decks, key=lambda deck: len(decks[deck]))
    alike = [card for deck in decks if deck.size == main.size for card in decks[deck]]
    # One card would not make a fan, so its other side joins it.
    back = [alike[0].back] if len(alike) == 1 and alike[0].back else []
    return back + [card.front for card in evenly(alike, _HAND)]


def _box(job: ExportJob) -> Component | None:
    boxes = (component for component in job.components if component.kind == "box")
    largest = max(boxes, key=lambda box: math.prod(inside_of(job.components[box])), default=None)
    return game_box(job) or largest


def _card_faces(job: ExportJob, deck: Component) -> dict[str, Drawing]:
    """Named as a build names them."""
    cutouts, faces = job.components[deck], {}
    shared = job.shared_back([cutout.back for cutout in cutouts])
    for cutout in cutouts:
        faces[job.stem_of(deck, cutout.row)] = cutout.front
        if cutout.back:
            faces["_back" if shared else f"{job.stem_of(deck, cutout.row)}.back"] = cutout.back
    return faces


def _png(name: str, picture: Image.Image) -> File:
    check = partial(check_png, size=picture.size, dpi=_SCREEN_DPI, mode="RGBA")
    return File(name, png_of(picture, _SCREEN_DPI), check)


def _card_names(value: Value) -> tuple[str, ...]:
    if len(names := as_texts(value)) > _LARGEST_HAND:
        raise Fault(f"a hand shows at most {_LARGEST_HAND} cards, not {len(names)}")
    return names


TARGET = Target(
    "a showcase",
    _files,
    "What is in it",
    settings={
        "width": integer(200, 4000),
        "ground": parse_colour,
        "hand": _card_names,
        "max_dpi": parse_max_dpi,
    },
)
