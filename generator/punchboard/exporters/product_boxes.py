"""A game's box on a vendor's sheets: each side is laid out again at the size of its panel."""

from __future__ import annotations

from collections.abc import Iterator

from punchboard.drawing.nodes import Drawing, Group, Item
from punchboard.drawing.paths import rectangle
from punchboard.exporters.dies import Die
from punchboard.exporters.factory.wraps import wrap_of
from punchboard.exporters.job import ExportJob
from punchboard.exporters.measures import inside_of
from punchboard.exporters.placing import lying_like, on_canvas, reach_of
from punchboard.exporters.products import TUCK_SIDES, Product
from punchboard.model.game import Component, Row
from punchboard.model.geometry import Box, Matrix
from punchboard.model.sizes import Size

# Of the art beyond a box's walls, the share that the proof sheet shows inside the cut.
_TURN_IN = 0.8

NamedFaces = Iterator[tuple[str, Drawing]]


def box_images(job: ExportJob, box: Component, product: Product, canvas: Size) -> NamedFaces:
    for row in (row for row in box.rows if row.count):
        stem = job.stem_of(box, row)
        if product.shape != "tuck":
            images = _stout(job, box, row, product, canvas)
        elif product.die:
            images = _tuck(job, box, row, product.die, canvas)
        else:
            images = _loose_panels(job, box, row, product)
        yield from ((".".join(filter(None, (stem, name))), image) for name, image in images)


def _stout(job: ExportJob, box: Component, row: Row, product: Product, canvas: Size) -> NamedFaces:
    own, image = Size(*inside_of(job.components[box])[:2]), Box(0, 0, *canvas)
    centred = Box.centred(image.centre, *lying_like(product.size, canvas))
    for part, name in (("lid", "top"), ("base", "bottom")):
        floor = product.die.panels[name].box if product.die else centred
        size = lying_like(Size(*floor[2:]), own)
        reach = max(0.0, reach_of(floor, image) - product.depth)
        sheet = wrap_of(job, box, row, part, (*size, product.depth), reach, reach * _TURN_IN)
        job.show(box, f"{row.id} {name}", sheet, job.settings["safe"])
        on_floor = Group((on_canvas(sheet, Size(*floor[2:])).art,), Matrix.move(floor.x, floor.y))
        # The tabs at the corners are not in the published figures, so no corner is left white.
        ground = job.box_panel(box, row, part, "front", canvas, reach, background_only=True)
        yield name, Drawing(canvas, Group((ground.art, on_floor)))


def _tuck(job: ExportJob, box: Component, row: Row, die: Die, canvas: Size) -> NamedFaces:
    """The box's background fills the image, and so covers the tongues and the flaps."""
    bleed = job.settings["bleed"]
    ground = job.box_panel(box, row, "tuck", "tongue", canvas, bleed, background_only=True)
    items: list[Item] = [ground.art]
    printed = [die.panels[side].box for side in TUCK_SIDES]
    for side in TUCK_SIDES:
        panel = die.panels[side]
        size = Size(round(panel.box.width, 4), round(panel.box.height, 4))
        face = job.box_panel(box, row, "tuck", side, size, bleed)
        matrix = Matrix.turn(panel.turn, face.trim.centre).then(Matrix.move(*panel.box[:2]))
        window = rectangle(_with_bleed(panel.box, printed, bleed))
        items.append(Group((Group((face.art,), matrix),), clip=window))
    net = Drawing(canvas, Group(tuple(items)), guides=die.guides())
    job.show(box, row.id, net, job.settings["safe"])
    yield "", net


def _with_bleed(panel: Box, printed: list[Box], bleed: float) -> Box:
    """Grown on each side but those where another printed panel begins."""

    def beyond(dx: int, dy: int) -> float:
        nudged = panel.moved(dx, dy)
        return 0.0 if any(other != panel and nudged.overlap(other) for other in printed) else bleed

    x, y = panel.x - beyond(-1, 0), panel.y - beyond(0, -1)
    return Box(x, y, panel.right + beyond(1, 0) - x, panel.bottom + beyond(0, 1) - y)


def _loose_panels(job: ExportJob, box: Component, row: Row, product: Product) -> NamedFaces:
    job.problems.warning(
        job.settings.choices[box].place,
        f"{box.id} is written as six panels, since where they lie on {product.name}'s sheet is not "
        "known; place them on the vendor's template, or give the product its `panels`",
    )
    (width, height), depth = product.size, product.depth
    sizes = 2 * [Size(width, height)] + 2 * [Size(depth, height)] + 2 * [Size(width, depth)]
    for side, size in zip(TUCK_SIDES, sizes, strict=True):
        panel = job.box_panel(box, row, "tuck", side, size, job.settings["bleed"])
        job.show(box, f"{row.id} {side}", panel, job.settings["safe"])
        yield side, panel
