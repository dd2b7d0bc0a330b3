"""A component's faces on a vendor's product: matched, centred and turned, and never stretched."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Group, Guides
from punchboard.drawing.paths import ellipse, hexagon, rectangle
from punchboard.exporters import products
from punchboard.exporters.dies import Die
from punchboard.exporters.job import ExportJob, OrderLine
from punchboard.exporters.measures import dimensions, fold_lines
from punchboard.exporters.products import SAME_MM, Product
from punchboard.model.game import Component, Row
from punchboard.model.geometry import Box, Matrix, Point
from punchboard.model.lengths import INCH
from punchboard.model.sizes import Size
from punchboard.model.wording import listed

_OUTLINES = {"round": ellipse, "hex": hexagon}


class Placed(NamedTuple):
    """A piece at its product's size, still the way up that it was drawn."""

    row: Row
    name: str  # of a booklet's page or a die's face
    front: Drawing
    back: Drawing | None


class _Mount(NamedTuple):
    """Where one side of a piece goes on its product."""

    size: Size
    bleed: float
    guides: Guides
    centre: Point  # of the art
    image: Box  # all that must be covered


def matched(job: ExportJob) -> Iterator[tuple[Component, Product]]:
    """Each component that is one of the vendor's products. The others are warned of."""
    skip, unsold = f"`export: {{{job.name}: skip}}`", []
    for component, cutouts in job.each():
        form, choice = products.form_of(component, cutouts), job.settings.choices[component]
        near = products.nearest(component, form, job.settings.products.values())
        if choice.product and not products.can_be(component, form, choice.product):
            message = f"{component.id} cannot be made as {choice.product.name}"
            job.problems.error(choice.place, message + (f"; the nearest is {near}" if near else ""))
        elif choice.product:
            yield component, choice.product
        elif near and products.is_match(component, form, near):
            yield component, near
        elif job.settings["other_kinds"] == "skip" and component.kind != "card":
            job.left_out[component] = (
                "it matches no product, and the game skips other kinds than cards"
            )
        elif near and component.kind in near.kinds:
            job.left_out[component] = f"no product is {form}; the nearest is {near}"
            job.problems.warning(
                component.place,
                f"{component.id} is left out: {job.left_out[component]}; choose that with "
                f"`export: {{{job.name}: {{product: {near.name}}}}}`, or say {skip}",
            )
        else:
            job.left_out[component] = "there is no product of its kind"
            unsold.append(component)
    if unsold:
        for_all = f", or `export: {{{job.name}: {{other_kinds: skip}}}}` once for the whole game"
        job.problems.warning(
            unsold[0].place,
            f"{listed(c.id for c in unsold)} will be left out, since {job.name} has no product of "
            f"the kind; have that made elsewhere, and say {skip}"
            + for_all
            * bool(job.settings["other_kinds"]),
        )


def canvas_of(product: Product, bleed: float, dpi: int) -> Size:
    """The whole image. Its sides are whole pixels."""
    pixels = product.pixels or [round((side + 2 * bleed) / INCH * dpi) for side in product.size]
    return Size(pixels[0] * INCH / dpi, pixels[1] * INCH / dpi)


def placed(job: ExportJob, component: Component, product: Product, canvas: Size) -> list[Placed]:
    assert component.size
    own = component.size
    size = product.size if product.die else lying_like(product.size, own)
    scale = 1.0
    if max(abs(a - b) for a, b in zip(own, size, strict=True)) > SAME_MM:
        scale = min(size.width / own.width, size.height / own.height)
        if component.kind != "die":
            message = f"{component.id} is drawn at {scale:.0%} to fit {product}"
            job.problems.note(job.settings.choices[component].place, message)
    front = _on_die(product.die, canvas) if product.die else _centred(product, size, canvas)
    back = _mirrored(front) if product.die else front
    art = Box.centred(front.centre, own.width * scale, own.height * scale)
    reach = reach_of(art, front.image) / scale

    @cache
    def fitted(face: Drawing, mount: _Mount) -> Drawing:
        matrix = Matrix.between(face.trim, Box.centred(mount.centre, art.width, art.height))
        return Drawing(mount.size, Group((face.art,), matrix), mount.bleed, mount.guides)

    pieces = [
        piece._replace(
            front=fitted(piece.front, front), back=piece.back and fitted(piece.back, back)
        )
        for cutout in job.drawn(component, reach)
        for piece in _flat(component, cutout)
    ]
    if component.kind == "spinner":
        _order_arrow(job, component)
    if not product.has_back and any(piece.back for piece in pieces):
        message = f"the back of {component.id} is left out: {product.name} is printed on one side"
        job.problems.warning(component.place, message)
        pieces = [piece._replace(back=None) for piece in pieces]
    _show(job, component, pieces, job.settings["safe"] if product.safe is None else product.safe)
    return pieces


def on_canvas(face: Drawing, canvas: Size, *, is_back: bool = False) -> Drawing:
    """Art that lies across the canvas is turned, and its back the other way to match."""
    turn = 0 if lying_like(canvas, face.size) == canvas else -90 if is_back else 90
    (x, y), (to_x, to_y) = face.trim.centre, Box(0, 0, *canvas).centre
    matrix = Matrix.move(-x, -y).then(Matrix.turn(turn)).then(Matrix.move(to_x, to_y))
    return Drawing(canvas, Group((face.art,), matrix))


def reach_of(art: Box, image: Box) -> float:
    """The bleed with which art covers the whole image."""
    gaps = art.x - image.x, art.y - image.y, image.right - art.right, image.bottom - art.bottom
    return max(0.0, *gaps)


def lying_like(size: Size, other: Size) -> Size:
    is_across = (size.width - size.height) * (other.width - other.height) < -SAME_MM
    return size.turned() if is_across else size


def order(job: ExportJob, component: Component, product: Product, files: str) -> None:
    size = dimensions(product.sides)
    job.order.append(OrderLine(component.title, component.total, size, product.name, files))


def _centred(product: Product, size: Size, canvas: Size) -> _Mount:
    trim = Box(0, 0, *size)
    image = Box.centred(trim.centre, *lying_like(canvas, size))
    bleed = max(0.0, min(image.width - size.width, image.height - size.height) / 2)
    outline = _OUTLINES.get(product.shape, rectangle)(trim)
    return _Mount(size, bleed, Guides(outline, fold_lines(size, product.folds)), trim.centre, image)


def _on_die(die: Die, canvas: Size) -> _Mount:
    return _Mount(canvas, 0.0, die.guides(), die.panels["face"].box.centre, Box(0, 0, *canvas))


def _mirrored(mount: _Mount) -> _Mount:
    """The sheet is turned over sideways to print its back."""
    mirror = Matrix.scale(-1, 1, mount.image.centre)
    outline, *folds = (p.transformed(mirror) for p in (mount.guides.outline, *mount.guides.folds))
    return mount._replace(guides=Guides(outline, tuple(folds)), centre=mirror.point(*mount.centre))


def _flat(component: Component, cutout: Cutout) -> list[Placed]:
    panels = cutout.panels
    if component.kind == "standee":
        return [Placed(cutout.row, "", panels["front"], panels["back"])]
    if component.kind == "die":
        return [Placed(cutout.row, name, panels[name], None) for name in sorted(panels)]
    if component.kind == "booklet":
        return [Placed(cutout.row, cutout.name or "page-01", cutout.front, None)]
    return [] if cutout.name else [Placed(cutout.row, "", cutout.front, cutout.back)]


def _order_arrow(job: ExportJob, spinner: Component) -> None:
    if part := job.settings.choices[spinner].part:
        job.buy(spinner, part, f"{spinner.title}: arrow")
    else:
        job.problems.warning(
            spinner.place,
            f"the arrow of {spinner.id} is left out, since no product has its shape; name a stock "
            f"one with `export: {{{job.name}: {{product: ..., part: ...}}}}`",
        )


def _show(job: ExportJob, component: Component, pieces: Sequence[Placed], safe: float) -> None:
    for piece in pieces:
        label = f"{piece.row.id} {piece.name}".strip()
        job.show(component, label, piece.front, safe)
        if piece.back:
            job.show(component, f"{label} (back)", piece.back, safe)
