"""The Game Crafter: a PNG for each side, named for its bulk upload."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from punchboard.drawing.nodes import Drawing, Group
from punchboard.exporters.factory.wraps import wrap_of
from punchboard.exporters.job import ExportJob
from punchboard.exporters.keys import FACE_SETTINGS, margin
from punchboard.exporters.measures import LEAF_MM, folded, inside_of
from punchboard.exporters.placing import canvas_of, lying_like, matched, on_canvas, order, placed
from punchboard.exporters.pngs import png_files
from punchboard.exporters.preflight.box import PackedPart, check_fit, game_box
from punchboard.exporters.products import Product
from punchboard.exporters.target import File, Target
from punchboard.layout.properties import integer
from punchboard.model.game import Component
from punchboard.model.sizes import Size

_DPI = 300
# Of the art beyond a box's walls, the share that the proof sheet shows inside the cut.
_TURN_IN = 0.8

Faces = Iterator[tuple[str, Drawing]]


def _files(job: ExportJob) -> Iterator[File]:
    chosen = dict(matched(job))
    _check_box(job, chosen)
    for component, product in job.proof.options.tracked("Writing", chosen.items(), len(chosen)):
        folder, canvas = job.folder_of(component), canvas_of(product, job.settings["bleed"], _DPI)
        faces = _flat if component.kind != "box" else _tuck if product.shape == "tuck" else _stout
        named = {
            f"{folder}/{name}.png": face for name, face in faces(job, component, product, canvas)
        }
        order(job, component, product, f"{folder}/")
        yield from png_files(job, component, named, _DPI)


def _flat(job: ExportJob, component: Component, product: Product, canvas: Size) -> Faces:
    pieces = placed(job, component, product, canvas)
    if component.kind == "booklet":
        pages = max(Counter(piece.row for piece in pieces).values())
        most = job.settings["most_pages"]
        fault = f"{component.id} has {pages} pages, and {most} is the most; shorten it, or skip it"
        job.judge("page count", component.place, fault if pages > most else "")
    blank = Drawing(pieces[0].front.size, Group(()))
    has_backs = product.has_back and not pieces[0].name
    # Only a deck has one back for all. Other things take theirs one by one.
    is_deck = has_backs and "card" in product.kinds and "board" not in product.kinds
    shared = job.shared_back([piece.back or blank for piece in pieces]) if is_deck else None
    if shared:
        yield "_back", on_canvas(shared, canvas, is_back=True)
    for row, name, front, back in pieces:
        stem, face = job.stem_of(component, row), on_canvas(front, canvas)
        copies = f",{row.count}" if row.count > 1 else ""
        if name:
            yield f"{stem}.{name}", face
        elif shared or not has_backs:
            yield f"{stem}[face{copies}]", face
        elif back and job.shared_back([front, back]) and lying_like(canvas, front.size) == canvas:
            yield f"{stem}[all{copies}]", face
        else:
            yield f"{stem}[face{copies}]", face
            yield f"{stem}[back]", on_canvas(back or blank, canvas, is_back=True)


def _stout(job: ExportJob, box: Component, product: Product, canvas: Size) -> Faces:
    size = lying_like(product.size, Size(*inside_of(job.components[box])[:2]))
    sides = zip(lying_like(canvas, size), size, strict=True)
    reach = max(0.0, *((whole - side) / 2 - product.depth for whole, side in sides))
    for row in (row for row in box.rows if row.count):
        for part, name in (("lid", "top"), ("base", "bottom")):
            sheet = wrap_of(job, box, row, part, (*size, product.depth), reach, reach * _TURN_IN)
            job.show(box, f"{row.id} {name}", sheet, job.settings["safe"])
            yield f"{job.stem_of(box, row)}.{name}", on_canvas(sheet, canvas)


def _tuck(job: ExportJob, box: Component, product: Product, _: Size) -> Faces:
    job.problems.warning(
        job.settings.choices[box].place,
        f"{box.id} is written as six panels, since where they lie on {product.name}'s sheet is not "
        "known; place them on the vendor's template",
    )
    (width, height), depth = product.size, product.depth
    sizes = {
        "front back": Size(width, height),
        "left right": Size(depth, height),
        "top bottom": Size(width, depth),
    }
    for row in (row for row in box.rows if row.count):
        for side, size in ((side, size) for pair, size in sizes.items() for side in pair.split()):
            panel = job.box_panel(box, row, "tuck", side, size, job.settings["bleed"])
            job.show(box, f"{row.id} {side}", panel, job.settings["safe"])
            yield f"{job.stem_of(box, row)}.{side}", panel


def _check_box(job: ExportJob, chosen: dict[Component, Product]) -> None:
    box = game_box(job)
    if box is None or box not in chosen:
        return
    parts = []
    for component, product in chosen.items():
        is_book = component.kind == "booklet"
        thickness = LEAF_MM * len(job.components[component]) / 2 if is_book else product.thickness
        if component is not box:
            sides = folded(product.size, product.depth or thickness, product.folds)
            # The cards that a box holds are counted already.
            copies = 0 if "holds" in component.options else component.total
            parts.append(PackedPart(component.id, sides, copies))
    product, walls = chosen[box], job.settings["box_walls"]
    inside = product.size.width - walls, product.size.height - walls, product.depth - walls / 2
    check_fit(job, box, inside, parts, 0, "choose a larger `product` for the box")


TARGET = Target(
    "The Game Crafter",
    _files,
    settings={
        **FACE_SETTINGS,
        "most_pages": integer(4, 1000),
        "box_walls": margin,
    },
    has_products=True,
)
