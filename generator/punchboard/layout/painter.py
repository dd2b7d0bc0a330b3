"""Draws a template's elements for one face."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from punchboard.drawing.nodes import Group, Item
from punchboard.drawing.walk import spaces
from punchboard.expressions.blame import blamed
from punchboard.expressions.scope import UNKNOWN, Scope
from punchboard.layout.common import FLOW_KEYS, transformed, with_bleed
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
from punchboard.model import limits
from punchboard.model.geometry import EPSILON, Box
from punchboard.model.problems import Fault, Problem
from punchboard.model.values import Number, Value

if TYPE_CHECKING:
    from punchboard.pieces.studio import Studio

# Text has a print check of its own, and shapes often run off the edge on purpose.
_MEANT_TO_BE_SEEN = ("icon", "image", "piece")


class TooMuch(Exception):
    """A limit was passed, so the rest of the face is not worth trying."""

    def __init__(self, message: str, element: Element) -> None:
        self.message = message
        self.place = element.place


class Painter:
    """An element whose names have the values that they had before is not drawn again."""

    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        self._drawn = 0
        self._faults = 0
        self._depth = 0

    def paint(self, elements: Sequence[Element], scope: Scope, frame: Frame) -> list[Item]:
        items: list[Item] = []
        for element in elements:
            if element.type.looks_back:
                self._paint_among(items, element, scope, frame)
            elif item := self._remembered(element, scope, frame):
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

    def draw(self, job: Job, box: Box | None = None) -> Sequence[Item]:
        """In `box`, where a row or a column has chosen it, and otherwise in the element's own."""
        element = job.element
        self._depth += 1
        try:
            if self._depth > limits.NESTING:
                raise TooMuch(
                    f"this passes the limit of {limits.NESTING} levels of nesting", element
                )
            job.box = box or self._own_box(job)
            if self._depth == 1 and element.kind in _MEANT_TO_BE_SEEN and _is_off_the_piece(job):
                message = f"this {element.kind} lies outside the piece, which is {job.frame.size}"
                place = element.places.get("box", element.place)
                self.studio.recall.report(Problem("warning", message, *place))
            if job["bleed"]:
                job.box = with_bleed(job.box, job.frame)
            return transformed(element.type.draw(job), job)
        except Fault as fault:
            self.report(fault, element, job.scope)
            return ()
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
        self._drawn += elements
        if self._drawn > limits.ELEMENTS_ON_A_FACE:
            limit = f"{limits.ELEMENTS_ON_A_FACE:,} elements"
            raise TooMuch(f"this takes a face past the limit of {limit}", element)

    def report(self, fault: Fault, element: Element, scope: Scope, tolerable: bool = False) -> None:
        self._faults += 1
        name = next(iter(element.type.properties), "box")
        if isinstance(fault, PropertyFault):
            name, fault = fault.name, fault.cause
        names = element.formulas[name].names if name in element.formulas else ()
        place, message = blamed(fault, scope, names, element.places.get(name, element.place))
        is_draft = tolerable and self.studio.game.draft
        self.studio.problems.add("warning" if is_draft else "error", place, message)

    def _remembered(self, element: Element, scope: Scope, frame: Frame) -> Item | None:
        where = frame if PLACE_ON_PIECE in element.names else frame.size
        key = element, where, _fingerprint(scope.varying(element.names))
        recall = self.studio.recall
        if known := self.studio.drawn.get(key):
            self.count(known[1], element)
            recall.trail += known[2]
            return known[0]
        drawn, faults, start = self._drawn, self._faults, len(recall.trail)
        items = [item for job in self.jobs(element, scope, frame) for item in self.draw(job)]
        result = Group(tuple(items)) if len(items) > 1 else next(iter(items), None)
        # A fault must be met again, to be reported for each row that has it.
        if self._faults == faults:
            self.studio.drawn[key] = result, self._drawn - drawn, recall.since(start)
        return result

    def _paint_among(self, items: list[Item], element: Element, scope: Scope, frame: Frame) -> None:
        for job in self.jobs(element, scope, frame):
            job.earlier = tuple(items)
            boards = (index for index, item in enumerate(items) if spaces([item]))
            at = next(boards, len(items)) if job["under"] else len(items)
            items[at:at] = self.draw(job)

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


def _is_off_the_piece(job: Job) -> bool:
    is_moved = job["pivot"] or job.has("repeat")
    return not is_moved and not job.box.grown(EPSILON * 2).overlap(
        job.frame.trim.grown(job.frame.bleed)
    )


def _fingerprint(value: Value) -> Hashable:
    """Tells apart values that are equal but print differently, such as 1, 1.0 and yes."""
    kind = type(value)
    if kind is str or kind is int or value is UNKNOWN:
        return value  # type: ignore[no-any-return]
    if kind is list or kind is tuple:
        return tuple([item if type(item) is str else _fingerprint(item) for item in value])
    if kind is dict:
        return dict, tuple(value), _fingerprint(list(value.values()))
    return kind.__name__, value, value.typed if kind is Number else None
