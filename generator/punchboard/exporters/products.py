"""What a print-on-demand vendor sells, and which of it a component is."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.exporters.dies import DIE_KEYS, Die, read_die
from punchboard.exporters.measures import FOLDS, dimensions, inside_of, is_two_piece
from punchboard.layout.properties import integer, list_of
from punchboard.model import limits
from punchboard.model.game import Component
from punchboard.model.kinds import KINDS
from punchboard.model.lengths import parse_mm
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size, parse_sides
from punchboard.model.source import Section, one_of
from punchboard.model.values import Value, as_flag, described

PRODUCT_KEYS = ("for", "size", "pixels", "shape", "thickness", "folds", "back", "safe", *DIE_KEYS)
TUCK_SIDES = ("front", "back", "left", "right", "top", "bottom")

# Sides that differ by less than this are the same size, rounded in other units.
SAME_MM = 0.6

_SHAPE_NAMES = {
    "rect": "a rectangle",
    "round": "a circle",
    "hex": "a hexagon",
    "tuck": "a tuck box",
    "two-piece": "a two-piece box",
}
_THICK_MM = 1.0
# A product of another shape is as far off as one that is two-thirds the size both ways.
_ANOTHER_SHAPE = 2 * math.log(3 / 2)
# Things that fold or are bound are each their own kind. Any flat piece may be any flat product.
_NOT_FLAT = ("standee", "die", "box", "booklet")
_CUBE = 6
# Cards that are this much smaller than a tuck box still belong in it.
_SNUG_MM = 3.0


class Product(NamedTuple):
    name: str
    kinds: tuple[str, ...]  # of the components that it is matched to unasked
    size: Size
    depth: float  # of a box
    pixels: tuple[int, int] | None  # None: its size and the vendor's bleed
    shape: str
    thickness: float
    folds: str
    has_back: bool
    safe: float | None
    die: Die | None  # None: the piece is centred on the image

    @property
    def sides(self) -> tuple[float, ...]:
        return (*sorted(self.size), self.depth) if self.depth else tuple(sorted(self.size))

    @property
    def room(self) -> tuple[float, ...]:
        """Its sides, but a tuck box is only as deep as its die makes it."""
        if self.shape == "tuck" and self.die:
            return (*self.sides[:2], self.die.panels["left"].box.width)
        return self.sides

    def __str__(self) -> str:
        return f"{self.name} ({dimensions(self.sides)})"


class Form(NamedTuple):
    """A component's finished shape and sides, the shorter first and any depth last."""

    shape: str
    sides: tuple[float, ...]

    def __str__(self) -> str:
        return f"{_SHAPE_NAMES.get(self.shape, 'a free shape')} of {dimensions(self.sides)}"


def read_product(name: str, section: Section) -> Product:
    kinds = section.require("for", "[card]").parsed(list_of(one_of(*KINDS)))
    sides = section.require("size", "[2.5in, 3.5in]").parsed(parse_sides)
    if len(sides) not in ((3,) if "box" in kinds else (1, 2)):
        expected = "[width, height, depth]" if "box" in kinds else "[width, height]"
        raise Fault(f"this product's size must be {expected}", section.place_of("size"))
    pixels = section.get("pixels", _pixels, None)
    shape = section.get("shape", one_of(*_SHAPE_NAMES), "two-piece" if "box" in kinds else "rect")
    return Product(
        name,
        kinds,
        Size(sides[0], sides[:2][-1]),
        sum(sides[2:]),
        pixels,
        shape,
        section.get("thickness", parse_mm, 0.33),
        section.get("folds", one_of(*FOLDS), "none"),
        section.get("back", as_flag, True),
        section.get("safe", parse_mm, None),
        read_die(section, pixels, _panels_needed(kinds, shape)),
    )


def form_of(component: Component, cutouts: Sequence[Cutout]) -> Form:
    if component.kind == "box":
        width, height, depth = inside_of(cutouts)
        return Form(
            "two-piece" if is_two_piece(cutouts) else "tuck", (*sorted((width, height)), depth)
        )
    assert component.size
    if component.kind == "die" and len(cutouts[0].panels) != _CUBE:
        return Form(f"{len(cutouts[0].panels)}-sided", component.size)
    return Form("rect" if cutouts[0].panels else cutouts[0].shape, tuple(sorted(component.size)))


def can_be(component: Component, form: Form, product: Product) -> bool:
    """Whether a game may choose it."""
    if component.kind == "die" and form.shape != "rect":
        return False
    if component.kind in _NOT_FLAT or set(product.kinds) & set(_NOT_FLAT):
        return component.kind in product.kinds
    return True


def is_match(component: Component, form: Form, product: Product) -> bool:
    if component.kind not in product.kinds or form.shape != product.shape:
        return False
    # A box that takes its size from its cards asks for no more than that they fit.
    if "holds" in component.options and not component.depth and form.shape == "tuck":
        spare = [room - side for side, room in zip(form.sides, product.room, strict=True)]
        return not is_cramped(form, product) and max(spare[:2]) <= _SNUG_MM
    # A paper die is as large as fingers can fold, which says nothing of a real one.
    pairs = zip(form.sides, product.sides, strict=False)
    return component.kind == "die" or all(abs(a - b) <= SAME_MM for a, b in pairs)


def is_cramped(form: Form, product: Product) -> bool:
    """Whether a box of this form would hold more than the product does."""
    return any(side > room + SAME_MM for side, room in zip(form.sides, product.room, strict=False))


def nearest(component: Component, form: Form, products: Iterable[Product]) -> Product | None:
    def distance(product: Product) -> tuple[bool, bool, bool, float, bool]:
        pairs = list(zip(form.sides, product.sides, strict=False))
        other_kind = component.kind not in product.kinds
        is_same = is_match(component, form, product)
        too_small = component.kind == "box" and not is_same and is_cramped(form, product)
        apart = sum(abs(math.log(a / b)) for a, b in pairs)
        other_shape = product.shape != form.shape
        other_box = other_shape and component.kind == "box"
        other_stock = (product.thickness > _THICK_MM) != (component.stock == "mount")
        apart = round(apart + _ANOTHER_SHAPE * other_shape, 4)
        return other_kind, other_box, too_small, apart, other_stock

    return min((p for p in products if can_be(component, form, p)), key=distance, default=None)


def _panels_needed(kinds: Sequence[str], shape: str) -> tuple[str, ...]:
    if "box" not in kinds:
        return ("face",)
    return TUCK_SIDES if shape == "tuck" else ("top", "bottom")


def _pixels(value: Value) -> tuple[int, int]:
    sides = list_of(integer(1, limits.IMAGE_PIXELS))(value)
    if len(sides) not in (1, 2) or sides[0] * sides[-1] > limits.IMAGE_PIXELS:
        limit = f"{limits.IMAGE_PIXELS // 10**6} megapixels"
        raise Fault(f"expected [width, height] of at most {limit}, not {described(value)}")
    return sides[0], sides[-1]
