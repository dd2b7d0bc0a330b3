"""Rows and columns: elements one after another, each as large as its content."""

from __future__ import annotations

from dataclasses import dataclass

from punchboard.drawing.nodes import Group, Item
from punchboard.elements.shapes import PANEL, panel
from punchboard.elements.text import has_words, uniform_size
from punchboard.layout.element import ElementType, Frame, Job
from punchboard.layout.properties import Property, four_sides, inset
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import parse_length
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.model.source import one_of

_SHARE_BEFORE = {"start": 0.0, "center": 0.5, "end": 1.0}
_SLACK = 0.01


@dataclass
class _Child:
    job: Job
    width: float
    height: float
    grow: float
    can_yield: bool  # its length came from its content, which may wrap or shrink into less


class _Flow:
    """`room` is the space inside the padding. While measuring, its height is not yet known."""

    def __init__(self, job: Job, room: Size, *, measuring: bool) -> None:
        self.job = job
        self.is_row = job.element.kind == "row"
        self.room = room
        self.measuring = measuring
        self.gap: float = job["gap"].within(room[0 if self.is_row else 1])
        self.children: list[_Child] = []

    def arrange(self, frame: Frame) -> None:
        job = self.job
        jobs = [
            j for child in job.element.children for j in job.painter.jobs(child, job.scope, frame)
        ]
        for child in jobs:
            try:
                # Empty text takes no room, and no gap either.
                if child["grow"] or not _is_empty(child):
                    if child.values.get("avoid") and not self.is_row:  # It must know where it is.
                        child.box = Box(0, self.length + self.gap * bool(self.children), 0, 0)
                    self.children.append(self._sized(child))
            except Fault as fault:
                job.painter.report(fault, child.element, child.scope)
        if self.is_row or not self.measuring:
            self._share()

    def length_of(self, child: _Child) -> float:
        return child.width if self.is_row else child.height

    @property
    def length(self) -> float:
        return sum(map(self.length_of, self.children)) + self.gap * max(0, len(self.children) - 1)

    @property
    def spare(self) -> float:
        return self.room[0 if self.is_row else 1] - self.length

    def _sized(self, job: Job) -> _Child:
        spec, kind, room = job["box"], job.element.type, self.room
        given = job["width"] or (spec and spec.width), job["height"] or (spec and spec.height)
        width, height = (g.within(side) if g else None for g, side in zip(given, room, strict=True))
        if kind.is_square and not job["grow"]:
            across = (None if self.measuring else room.height) if self.is_row else room.width
            width, height = (
                next((s for s in pair if s is not None), across)
                for pair in ((width, height), (height, width))
            )
        is_free = (width if self.is_row else height) is None
        if kind.measure:
            wanted = kind.measure(job, room.width if width is None else width)
            stretches = self.job["align"] == "stretch" and not self.measuring
            if width is None:
                width = room.width if stretches and not self.is_row else wanted.width
            if height is None:
                height = room.height if stretches and self.is_row else wanted.height
        if width is None:
            width = 0.0 if self.is_row or self.measuring else room.width
        if height is None:
            height = room.height if self.is_row and not self.measuring else 0.0
        grow = job["grow"] or float(is_free and not kind.measure)
        can_yield = is_free and kind.measure is not None and (self.is_row or not _is_settled(job))
        return _Child(job, width, height, grow, can_yield)

    def _share(self) -> None:
        """Spare room goes to those that grow. A lack is taken from them first, then from text."""
        growing = [child for child in self.children if child.grow]
        if self.spare > 0:
            self._add(self.spare, growing, [child.grow for child in growing])
        yielding = [child for child in self.children if child.can_yield]
        for group in ([child for child in yielding if child.grow], yielding):
            if self.spare < -_SLACK:
                lengths = [self.length_of(child) for child in group]
                self._add(max(self.spare, -sum(lengths)), group, lengths)

    def _add(self, amount: float, children: list[_Child], weights: list[float]) -> None:
        for child, weight in zip(children, weights, strict=True):
            change = amount * weight / (sum(weights) or 1)
            if not self.is_row:
                child.height += change
                continue
            child.width += change
            measure = child.job.element.type.measure
            is_natural = self.measuring or self.job["align"] != "stretch"
            if measure and is_natural and not (child.job["height"] or child.job["box"]):
                child.height = measure(child.job, child.width).height


def _is_empty(job: Job) -> bool:
    kind = job.element.kind
    return not has_words(job) if kind == "text" else kind == "pips" and not job["value"]


def _is_settled(job: Job) -> bool:
    """Text at its uniform size has shrunk already, and the others must make room for it."""
    return job.element.kind == "text" and bool(uniform_size(job)) and job["reminders"] != "fit"


def _draw(job: Job) -> list[Item]:
    inner = inset(job.box, job["padding"])
    stack = _Flow(job, Size(inner.width, inner.height), measuring=False)
    stack.arrange(job.frame.inside(inner))
    if stack.spare < -_SLACK:
        job.tolerate(
            Fault(
                f"the {job.element.kind} does not fit: its content needs {stack.length:.1f} mm, "
                f"and the box gives it {stack.length + stack.spare:.1f} mm"
            )
        )
    spare, gap = max(0.0, stack.spare), stack.gap
    if job["justify"] == "between":
        gap += spare / max(1, len(stack.children) - 1)
    at = spare * _SHARE_BEFORE.get(job["justify"], 0.0)
    items: list[Item] = []
    for child in stack.children:
        width, height = min(child.width, inner.width), min(child.height, inner.height)
        share = _SHARE_BEFORE.get(job["align"], 0.5 if stack.is_row else 0.0)
        x, y = (
            (at, (inner.height - height) * share)
            if stack.is_row
            else ((inner.width - width) * share, at)
        )
        if nudge := child.job["box"]:
            x, y = x + nudge.x.within(inner.width), y + nudge.y.within(inner.height)
        items.append(job.painter.draw(child.job, Box(x, y, width, height)))
        at += stack.length_of(child) + gap
    return [*panel(job), Group(tuple(items), Matrix.move(inner.x, inner.y))]


def _measure(job: Job, width: float) -> Size:
    top, right, bottom, left = job["padding"]
    room = Size(width - left - right, job.frame.size.height)
    stack = _Flow(job, room, measuring=True)
    stack.arrange(job.frame._replace(size=room))
    widest = max((child.width for child in stack.children), default=0.0)
    highest = max((child.height for child in stack.children), default=0.0)
    across, down = (stack.length, highest) if stack.is_row else (widest, stack.length)
    return Size(across + left + right, down + top + bottom)


_PROPERTIES = {
    "gap": Property(parse_length, parse_length(0)),
    "padding": Property(four_sides, (0.0, 0.0, 0.0, 0.0)),
    "align": Property(one_of("stretch", "start", "center", "end"), "stretch"),
    "justify": Property(one_of("start", "center", "end", "between"), "start"),
    **PANEL,
}
ROW = COLUMN = ElementType(_PROPERTIES, _draw, _measure, has_children=True)
