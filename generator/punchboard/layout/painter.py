"""Draws a template's elements for one face."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from punchboard.drawing.nodes import Group, Item, Picture
from punchboard.drawing.paths import rectangle
from punchboard.drawing.traversal import Holds, spaces
from punchboard.expressions.blame import blamed
from punchboard.expressions.scope import Scope
from punchboard.layout.bleed import with_bleed
from punchboard.layout.common import FLOW_KEYS, group_of, matrix_of
from punchboard.layout.element import (
    PLACE_ON_PIECE,
    Element,
    Frame,
    Job,
    PropertyFault,
    evaluated,
    looping,
)
from punchboard.layout.formula import Formula
from punchboard.layout.properties import WHOLE
from punchboard.layout.typesetter import Typesetter
from punchboard.model import limits
from punchboard.model.geometry import EPSILON, IDENTITY, Box, Matrix
from punchboard.model.problems import Fault
from punchboard.world.memo import Results
from punchboard.world.world import World

# Text has a print check of its own, and shapes often run off the edge on purpose.
_FAR_OFF_MM = 4.0


class TooMuch(Exception):
    """A limit was passed, so the rest of the face is not worth trying."""

    def __init__(self, message: str, element: Element) -> None:
        self.message = message
        self.place = element.place


class FacePainter:
    """An element whose names have the values that they had before is not drawn again."""

    def __init__(self, world: World, typesetter: Typesetter, drawn: Results) -> None:
        self._results = drawn
        self.world = world
        self.typesetter = typesetter
        self._drawn = 0
        self._depth = 0

    def paint(self, elements: Sequence[Element], scope: Scope, frame: Frame) -> list[Item]:
        items: list[Item] = []
        for element in elements:
            if element.type.looks_back:
                self._paint_among(items, element, scope, frame)
            elif item := self._memoized(element, scope, frame):
                items.append(item)
        return items

    def jobs(self, element: Element, scope: Scope, frame: Frame) -> Iterator[Job]:
        """One for each time that the element is drawn: none, once, or once for each repeat."""
        if "parent" in element.names:
            scope = scope.with_built_in(parent=frame.size._asdict())
        scopes: Iterable[Scope] = (scope,)
        if "repeat" in element.places:
            try:
                scopes = looping(element, "repeat", evaluated(element, "repeat", scope), scope)
            except Fault as fault:
                self.report(fault, element, scope)
                return
        for inner in scopes:
            self.count(1, element)
            try:
                if job := self._job(element, inner, frame):
                    yield job
            except Fault as fault:
                self.report(fault, element, inner)

    def draw(self, job: Job, box: Box | None = None) -> Group:
        """In `box`, where a row or a column has chosen it, and otherwise in the element's own."""
        element = job.element
        self._depth += 1
        try:
            if self._depth > limits.NESTING:
                raise TooMuch(
                    f"this passes the limit of {limits.NESTING} levels of nesting", element
                )
            job.box = job.own_box = box = box or self._own_box(job)
            job, matrix = _in_place(job)
            group = group_of(job, element.type.draw(job), matrix)
            is_a_picture = self._depth == 1 and element.kind == "image"
            return _within_the_piece(group, job.box, job.frame) if is_a_picture else group
        except Fault as fault:
            self.report(fault, element, job.scope)
            return Group((), source=element.source, box=box)
        finally:
            self._depth -= 1

    def bind(self, formulas: Mapping[str, Formula], scope: Scope) -> Scope:
        """Gives each name its value in turn, so that each sees those before it."""
        for name, formula in formulas.items():
            try:
                scope = scope.with_locals({name: formula.evaluate(scope)}, formula.names)
            except Fault as fault:
                place, message = blamed(fault, scope, formula.names, formula.place)
                raise Fault(message, place) from None
        return scope

    def count(self, elements: int, element: Element) -> None:
        """Adds to the work that the face has taken, and stops it at the limit."""
        self._drawn += elements
        if self._drawn > limits.ELEMENTS_ON_A_FACE:
            limit = f"{limits.ELEMENTS_ON_A_FACE:,} elements"
            raise TooMuch(f"this takes a face past the limit of {limit}", element)

    def report(self, fault: Fault, element: Element, scope: Scope, tolerable: bool = False) -> None:
        """At the key, or the cell of the row, that caused it."""
        name = next(iter(element.type.properties), "box")
        if isinstance(fault, PropertyFault):
            name, fault = fault.name, fault.cause
        names = element.formulas[name].names if name in element.formulas else ()
        place, message = blamed(fault, scope, names, element.places.get(name, element.place))
        is_draft = tolerable and self.world.is_draft
        self.world.report("warning" if is_draft else "error", place, message)

    def _memoized(self, element: Element, scope: Scope, frame: Frame) -> Item | None:
        where = frame if PLACE_ON_PIECE in element.names else (frame.size, frame.unit)
        values = self.world.fingerprints.of_each(scope.varying(element.names))
        key = element, where, values, self.world.meaning_of(element.names)
        before = self._drawn

        def draw() -> tuple[Item | None, int]:
            groups = [self.draw(job) for job in self.jobs(element, scope, frame)]
            item = Group(tuple(groups)) if len(groups) > 1 else next(iter(groups), None)
            return item, self._drawn - before

        item, elements = self.world.memoize(key, draw, self._results)
        # An element counts towards the face's limit whether it was drawn or reused.
        self._drawn = before
        self.count(elements, element)
        return item

    def _paint_among(self, items: list[Item], element: Element, scope: Scope, frame: Frame) -> None:
        for job in self.jobs(element, scope, frame):
            job.earlier = tuple(items)
            boards = (index for index, item in enumerate(items) if spaces(item))
            items.insert(next(boards, len(items)) if job["under"] else len(items), self.draw(job))

    def _job(self, element: Element, scope: Scope, frame: Frame) -> Job | None:
        # `when` guards the lets, unless it needs them.
        when = element.formulas.get("when")
        lets_first = when is not None and any(name in element.lets for name in when.names)
        if lets_first:
            scope = self.bind(element.lets, scope)
        if "when" in element.places and not evaluated(element, "when", scope):
            return None
        if element.lets and not lets_first:
            scope = self.bind(element.lets, scope)
        values = element.constants
        if element.formulas:
            values = values.copy()
            for name in element.formulas:
                if name not in FLOW_KEYS and not element.properties[name].per_item:
                    values[name] = evaluated(element, name, scope)
        return Job(element, values, scope, frame, self)

    def _own_box(self, job: Job) -> Box:
        spec = job["box"] or WHOLE
        across, down = job.frame.size
        x, y = spec.x.within(across), spec.y.within(down)
        width, height = job["width"] or spec.width, job["height"] or spec.height
        box = Box(
            x,
            y,
            width.within(across) if width else across - x,
            height.within(down) if height else 0,
        )
        if not (width and height):
            if job.element.type.measure is None:
                raise PropertyFault(
                    "box", Fault(f"a {job.element.kind} has no size of its own for 'auto'")
                )
            wanted = job.element.type.measure(job, box.width)
            box = Box(
                x, y, box.width if width else wanted.width, box.height if height else wanted.height
            )
        if min(box.width, box.height) < -EPSILON:
            raise PropertyFault("box", Fault("a box's width and height cannot be less than 0"))
        return box


def _in_place(job: Job) -> tuple[Job, Matrix]:
    """With its bleed, and its frame as it is seen from inside the element's matrix."""
    matrix = matrix_of(job, job.box)
    frame = job.frame if matrix is IDENTITY else job.frame.through(matrix)
    if job["bleed"] and (job["rotate"] % 90 or job["scale"] != 1):
        # A band that is tilted a little reaches the sides that its box does.
        job.box = with_bleed(job.box, job.frame)
        matrix = matrix_of(job, job.box)
        frame = job.frame.through(matrix)
    elif job["bleed"]:
        job.box = with_bleed(job.box, frame)
    return job if frame is job.frame else replace(job, frame=frame), matrix


def _within_the_piece(group: Group, box: Box, frame: Frame) -> Group:
    """A picture far larger than the piece gets a clip, so that files leave the rest of it out."""
    reach = frame.trim.grown(frame.bleed + _FAR_OFF_MM / frame.unit)
    is_larger = box.width > reach.width or box.height > reach.height
    if group.clip or not is_larger or not Holds(Picture)(group):
        return group
    return replace(group, clip=rectangle(reach))
