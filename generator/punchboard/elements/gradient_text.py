"""A gradient as the `color` of text. It is set in a plain colour, and then given its paint."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from punchboard.drawing.extents import inverse
from punchboard.drawing.ink_boxes import InkBoxes
from punchboard.drawing.nodes import Group, Item, Primitive, Shape, Text
from punchboard.drawing.paint import Gradient
from punchboard.drawing.traversal import Placing, find, rewrite
from punchboard.layout.element import ElementType, Job
from punchboard.layout.paints import GradientSpec, paint_spec
from punchboard.model.geometry import IDENTITY, Box
from punchboard.model.sizes import Size


def with_gradients(kind: ElementType) -> ElementType:
    def draw(job: Job) -> Sequence[Item]:
        items = kind.draw(_in_a_plain_colour(job))
        return _shaded(items, job["color"]) if isinstance(job["color"], GradientSpec) else items

    def measure(job: Job, width: float) -> Size:
        assert kind.measure
        return kind.measure(_in_a_plain_colour(job), width)

    colour = kind.properties["color"]._replace(parse=paint_spec)
    return kind._replace(
        properties={**kind.properties, "color": colour}, draw=draw, measure=measure
    )


def _in_a_plain_colour(job: Job) -> Job:
    spec = job["color"]
    if not isinstance(spec, GradientSpec):
        return job
    middle = Gradient(spec.radial, spec.stops, IDENTITY).at(0.5)
    return replace(job, values=job.values | {"color": middle})


def _shaded(items: Sequence[Item], spec: GradientSpec) -> Sequence[Item]:
    """The gradient spans the letters, so that a short title in a wide box has all its colours."""
    art, ink_boxes = Group(tuple(items)), InkBoxes()
    letters = [at.matrix.box(ink_boxes.text(text)) for text, at in find(Text, art)]
    gradient = spec.over(Box.enclosing(box for box in letters if box.width))
    plain = gradient.at(0.5)

    def shaded(leaf: Primitive, placing: Placing) -> Primitive:
        own = gradient._replace(matrix=gradient.matrix.then(inverse(placing.matrix)))
        if isinstance(leaf, Text) and any(run.colour == plain for run in leaf.runs):
            return replace(leaf, gradient=own)
        if isinstance(leaf, Shape) and leaf.fill == plain:
            return replace(leaf, fill=own)
        return leaf

    return rewrite(art, shaded).items
