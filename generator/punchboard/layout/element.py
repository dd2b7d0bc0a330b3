"""What a kind of element is, and what it is given to draw with."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from punchboard.drawing.extents import inverse
from punchboard.drawing.nodes import Group, Item, Source
from punchboard.expressions.scope import Scope
from punchboard.layout.formula import Formula
from punchboard.layout.properties import Property
from punchboard.layout.typesetter import Typesetter
from punchboard.model.geometry import Box, Matrix, Point
from punchboard.model.problems import Fault, Place
from punchboard.model.sizes import Size
from punchboard.model.values import Value, is_empty
from punchboard.world.world import World

# Listed among an element's names when where it lies on the piece matters to it.
PLACE_ON_PIECE = "@bleed"


class ElementType(NamedTuple):
    """The first of `properties` is what a fault is put down to, unless the fault names another."""

    properties: Mapping[str, Property]
    draw: Callable[[Job], Sequence[Item]]
    # The size that the content wants, given at most so much width. None: it takes any size.
    measure: Callable[[Job, float], Size] | None = None
    has_children: bool = False
    is_square: bool = False  # in a row or a column, one side follows from the other
    looks_back: bool = False  # it depends on what was drawn before it


@dataclass(eq=False)
class Part:
    """Elements under a name, for `use`."""

    defaults: dict[str, Formula]
    elements: list[Element]


@dataclass(eq=False)
class Element:
    """One entry of a template's `draw`, compiled."""

    type: ElementType
    source: Source
    constants: dict[str, Value]  # every property, parsed, with defaults for those in `formulas`
    formulas: dict[str, Formula]
    properties: Mapping[str, Property]
    places: dict[str, Place]
    lets: dict[str, Formula]
    children: list[Element]
    parts: Mapping[str, Part]
    # Every name that it or anything in it may read. Equal values for these give an equal result.
    names: tuple[str, ...] = ()

    @property
    def kind(self) -> str:
        return self.source.kind

    @property
    def place(self) -> Place:
        return self.source.span.start


class Frame(NamedTuple):
    """What a box is measured in: the piece, or the group that holds it."""

    size: Size
    trim: Box  # the piece, in this frame's coordinates
    bleed: float
    unit: float = 1.0  # the length of one of its units on the piece
    corners: tuple[Point, ...] = ()  # the piece's, if it lies askew and `trim` only holds it

    def inside(self, box: Box) -> Frame:
        corners = tuple([(x - box.x, y - box.y) for x, y in self.corners])
        trim = self.trim.moved(-box.x, -box.y)
        return Frame(Size(box.width, box.height), trim, self.bleed, self.unit, corners)

    def through(self, matrix: Matrix) -> Frame:
        """As it is seen by whatever the matrix will move."""
        back, scale = inverse(matrix), matrix.magnification
        first, second, *_ = corners = [back.point(*p) for p in self.corners or self.trim.corners]
        is_askew = min(abs(first[0] - second[0]), abs(first[1] - second[1])) > 1e-6
        return Frame(
            self.size,
            Box.around(corners),
            self.bleed / scale,
            self.unit * scale,
            tuple(corners) if is_askew else (),
        )


class PropertyFault(Fault):
    def __init__(self, name: str, fault: Fault) -> None:
        super().__init__(fault.message, fault.place)
        self.name = name
        self.cause = fault


class Painter(Protocol):
    """What an element may ask of whoever is drawing it. `layout/painter` says what each does."""

    world: World
    typesetter: Typesetter

    def paint(self, elements: Sequence[Element], scope: Scope, frame: Frame) -> list[Item]: ...

    def jobs(self, element: Element, scope: Scope, frame: Frame) -> Iterator[Job]: ...

    def draw(self, job: Job, box: Box | None = None) -> Group: ...

    def bind(self, formulas: Mapping[str, Formula], scope: Scope) -> Scope: ...

    def count(self, elements: int, element: Element) -> None: ...

    def report(
        self, fault: Fault, element: Element, scope: Scope, tolerable: bool = False
    ) -> None: ...


@dataclass(slots=True)
class Job:
    """One element, about to be drawn once."""

    element: Element
    values: dict[str, Value]
    scope: Scope
    frame: Frame
    painter: Painter
    box: Box = field(default=Box(0, 0, 0, 0))
    earlier: Sequence[Item] = ()
    own_box: Box = field(default=Box(0, 0, 0, 0))  # as it was before any bleed was added

    def __getitem__(self, name: str) -> Value:
        return self.values[name]

    @property
    def world(self) -> World:
        return self.painter.world

    @property
    def typesetter(self) -> Typesetter:
        return self.painter.typesetter

    def has(self, name: str) -> bool:
        return name in self.element.places

    def for_item(self, name: str, scope: Scope) -> Value:
        """A `per_item` property's value for one item."""
        return evaluated(self.element, name, scope)

    def each(self) -> Iterator[Scope]:
        """A scope for each item of `each`."""
        return looping(self.element, "each", self["each"], self.scope)

    def tolerate(self, fault: Fault) -> None:
        """An error, or in a draft a warning. Either way the element draws what it can."""
        self.painter.report(fault, self.element, self.scope, tolerable=True)


def evaluated(element: Element, name: str, scope: Scope) -> Value:
    if name not in element.formulas:
        return element.constants[name]
    prop = element.properties[name]
    try:
        value = element.formulas[name].evaluate(scope)
        return prop.default if is_empty(value) else prop.parse(value)
    except Fault as fault:
        raise PropertyFault(name, fault) from None


def looping(element: Element, source: str, items: Sequence[Value], scope: Scope) -> Iterator[Scope]:
    made_from = element.formulas[source].names if source in element.formulas else ()
    count = len(items)
    for index, item in enumerate(items):
        loop = {
            "index": index + 1,
            "index0": index,
            "length": count,
            "first": index == 0,
            "last": index == count - 1,
        }
        yield scope.with_locals({element.constants["as"]: item, "loop": loop}, made_from)
