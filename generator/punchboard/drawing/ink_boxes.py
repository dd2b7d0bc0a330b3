"""Upright boxes that hold the ink of items, in the coordinates that the items stand in."""

from __future__ import annotations

from functools import cache

from punchboard.drawing.glyphs import Run, Word
from punchboard.drawing.nodes import Effects, Group, Picture, Shape, Text
from punchboard.drawing.paint import MITER_LIMIT
from punchboard.drawing.traversal import Visitor
from punchboard.model.geometry import Box, Matrix


class InkBoxes(Visitor[Box | None]):
    """None for a group that paints nothing."""

    def __init__(self) -> None:
        self._word = cache(_word_box)

    def group(self, group: Group) -> Box | None:
        boxes = [box for box in map(self.visit, group.items) if box]
        if not boxes:
            return None
        box, effects = Box.enclosing(boxes), group.effects
        if effects.blur or effects.shadows:
            box = box.grown(Effects.reach_of(effects.blur))
            cast = (box.moved(s.x, s.y).grown(Effects.reach_of(s.blur)) for s in effects.shadows)
            box = Box.enclosing([box, *cast])
        return group.matrix.box(box)

    def shape(self, shape: Shape) -> Box:
        if shape.stroke is None:
            return shape.path.bounds
        reach = MITER_LIMIT if shape.stroke.join == "miter" else 1.5
        return shape.path.bounds.grown(shape.stroke.width / 2 * reach)

    def text(self, text: Text) -> Box:
        return Box.enclosing(map(self.run, text.runs))

    def picture(self, picture: Picture) -> Box:
        return picture.box

    def run(self, run: Run) -> Box:
        boxes, at = [], 0.0
        for word in run.words:
            if box := self._word(word):
                boxes.append(box.moved(at, 0))
            at += word.width
        return Matrix(run.size, 0, 0, run.size, run.x, run.y).box(Box.enclosing(boxes))


def _word_box(word: Word) -> Box | None:
    boxes, at = [], 0.0
    for glyph in word.glyphs:
        outline = word.font.outline(glyph.id)
        if outline.points:
            boxes.append(outline.bounds.moved(at + glyph.dx, glyph.dy))
        at += glyph.advance
    return Box.enclosing(boxes) if boxes else None
