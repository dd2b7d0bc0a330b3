"""The Game Crafter: a PNG for each side, named for its bulk upload."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from punchboard.drawing.nodes import Drawing, Group
from punchboard.exporters.dies import VENDOR_DPI
from punchboard.exporters.job import ExportJob
from punchboard.exporters.keys import FACE_SETTINGS, margin
from punchboard.exporters.measures import LEAF_MM, Solid, dimensions, folded
from punchboard.exporters.placing import canvas_of, lying_like, matched, on_canvas, order, placed
from punchboard.exporters.pngs import png_files
from punchboard.exporters.preflight.box import PackedPart, check_fit, game_box
from punchboard.exporters.product_boxes import NamedFaces, box_images
from punchboard.exporters.products import Product, form_of, is_cramped
from punchboard.exporters.target import File, Target
from punchboard.layout.properties import integer
from punchboard.model import limits
from punchboard.model.game import Component
from punchboard.model.sizes import Size


def _files(job: ExportJob) -> Iterator[File]:
    chosen = dict(matched(job))
    _check_box(job, chosen)
    _check_tuck_boxes(job, chosen)
    for component, product in job.proof.options.tracked("Writing", chosen.items(), len(chosen)):
        folder = job.folder_of(component)
        canvas = canvas_of(product, job.settings["bleed"], VENDOR_DPI)
        faces = (box_images if component.kind == "box" else _flat)(job, component, product, canvas)
        named = {f"{folder}/{name}.png": face for name, face in faces}
        order(job, component, product, f"{folder}/")
        yield from png_files(job, component, named, VENDOR_DPI)


def _flat(job: ExportJob, component: Component, product: Product, canvas: Size) -> NamedFaces:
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
        if name:
            yield f"{stem}.{name}", face
            continue
        is_upright = lying_like(canvas, front.size) == canvas
        for batch, copies in _batches(stem, row.count, job.settings["most_copies"]):
            if shared or not has_backs:
                yield f"{batch}[face{copies}]", face
            elif back and is_upright and job.shared_back([front, back]):
                yield f"{batch}[all{copies}]", face
            else:
                yield f"{batch}[face{copies}]", face
                yield f"{batch}[back]", on_canvas(back or blank, canvas, is_back=True)


def _batches(stem: str, count: int, most: int) -> Iterator[tuple[str, str]]:
    """A name and a quantity for each upload, since the site takes only so many copies of one."""
    for number, start in enumerate(range(0, count, most), 1):
        copies = min(most, count - start)
        yield f"{stem}.{number}" if number > 1 else stem, f",{copies}" if copies > 1 else ""


def _check_tuck_boxes(job: ExportJob, chosen: dict[Component, Product]) -> None:
    for box, product in chosen.items():
        if product.shape == "tuck" and "holds" in box.options and not box.depth:
            form = form_of(box, job.components[box])
            fault = (
                f"the cards in {box.id} need {dimensions(form.sides)}, and {product.name} has "
                f"{dimensions(product.room)}; choose a larger `product`"
            )
            place = job.settings.choices[box].place
            job.judge("parts fit the box", place, fault if is_cramped(form, product) else "")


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
    inside = _inside(chosen[box], job.settings["box_walls"])
    check_fit(job, box, inside, parts, 0, "choose a larger `product` for the box")


def _inside(product: Product, walls: float) -> Solid:
    """Half of `walls` is the lid's, which the panel of the base does not include."""
    sides = [side - walls for side in sorted(product.size)]
    if product.die:
        base = sorted(product.die.panels["bottom"].box[2:])
        sides = [min(side, outer - walls / 2) for side, outer in zip(sides, base, strict=True)]
    return sides[0], sides[1], product.depth - walls / 2


TARGET = Target(
    "The Game Crafter",
    _files,
    settings={
        **FACE_SETTINGS,
        "most_pages": integer(4, 1000),
        "most_copies": integer(1, limits.COPIES_OF_A_ROW),
        "box_walls": margin,
    },
    has_products=True,
)
