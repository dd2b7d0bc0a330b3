"""Text in rows and columns, for the `table` element and for rule books."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from punchboard.drawing.nodes import Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import polyline, rectangle
from punchboard.layout.typesetter import Typesetter, TypeStyle
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box
from punchboard.text.blocks import TextBlock
from punchboard.text.lines import broken
from punchboard.text.shaping import Paragraph


@dataclass
class TableRow:
    cells: list[list[Paragraph]]
    style: TypeStyle
    fill: Colour | None = None


@dataclass
class Tabular:
    rows: list[TableRow]
    aligns: Sequence[str | None]
    padding: tuple[float, float, float, float]
    rule: Stroke | None

    @property
    def columns(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def natural_widths(self, size: float, room: float = math.inf) -> list[float]:
        """Each column's width with its text broken to `room`: unbroken by default."""
        widths = [0.0] * self.columns
        for row in self.rows:
            for column, cell in enumerate(row.cells):
                widths[column] = max(widths[column], broken(cell, room, size, 1).width)
        return [width + self.padding[1] + self.padding[3] for width in widths]

    def shared_widths(self, size: float, total: float) -> list[float]:
        """Every column gets its longest word, and the rest goes where there is most to wrap."""
        least, most = self.natural_widths(size, 0), self.natural_widths(size)
        if sum(most) <= total:
            return [width + (total - sum(most)) / len(most) for width in most]
        share = max(0.0, total - sum(least)) / (sum(most) - sum(least) or 1)
        widths = [a + (b - a) * share for a, b in zip(least, most, strict=True)]
        return [width * min(1, total / sum(widths)) for width in widths]

    def blocks(self, row: TableRow, widths: Sequence[float], size: float) -> list[TextBlock]:
        return [
            broken(cell, width - self.padding[1] - self.padding[3], size, row.style.line_height)
            for cell, width in zip(row.cells, widths, strict=False)
        ]

    def height(self, blocks: Sequence[TextBlock]) -> float:
        return (
            max((block.height for block in blocks), default=0) + self.padding[0] + self.padding[2]
        )

    def cell_boxes(self, box: Box, widths: Sequence[float]) -> list[Box]:
        top, right, bottom, left = self.padding
        return [
            Box(x + left, box.y + top, width - left - right, box.height - top - bottom)
            for x, width in zip(accumulate(widths, initial=box.x), widths, strict=False)
        ]

    def draw_row(
        self,
        typesetter: Typesetter,
        row: TableRow,
        blocks: Sequence[TextBlock],
        widths: Sequence[float],
        box: Box,
    ) -> list[Item]:
        items: list[Item] = [Shape(rectangle(box), row.fill)] if row.fill else []
        for column, (block, cell) in enumerate(
            zip(blocks, self.cell_boxes(box, widths), strict=False)
        ):
            align = self.aligns[min(column, len(self.aligns) - 1)] if self.aligns else None
            items += typesetter.items(block, row.style, cell, align, "middle")
        if self.rule and row is not self.rows[-1]:
            items.append(Shape(polyline(box.corners[2:]), stroke=self.rule))
        return items
