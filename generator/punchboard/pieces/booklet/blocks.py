"""Markdown's headings, paragraphs, lists, quotes, tables and pictures, as slabs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from markdown_it.tree import SyntaxTreeNode

from punchboard.drawing.nodes import Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import polyline, rectangle
from punchboard.layout.running_text import RunningText
from punchboard.layout.symbol_art import TextSite
from punchboard.layout.tabular import TableRow, Tabular
from punchboard.layout.typesetter import TypeStyle, overflow
from punchboard.model.geometry import Box
from punchboard.model.problems import Fault, Place
from punchboard.pieces.booklet.figures import figure, inline_figure
from punchboard.pieces.booklet.inline import spans_of
from punchboard.pieces.booklet.slabs import Slab
from punchboard.pieces.booklet.source import Manuscript
from punchboard.pieces.faces import FaceRenderer
from punchboard.template.book_styles import BookStyle
from punchboard.text.blocks import TextBlock
from punchboard.text.direction import levels_of
from punchboard.text.lines import broken
from punchboard.text.markup import MarkedSpan
from punchboard.text.runs import Inset
from punchboard.text.shaping import BOLD, Paragraph
from punchboard.text.terms import with_terms

_FIGURE_GAP_MM = 3.0
_QUOTE_PADDING_MM = 2.5
_CELL_PADDING_MM = (0.7, 1.3, 0.7, 1.3)


class Blocks:
    """`column` arguments give the left edge and the width. Their y and height mean nothing."""

    def __init__(
        self,
        renderer: FaceRenderer,
        manuscript: Manuscript,
        styles: Mapping[str, BookStyle],
        setting: TextSite,
    ) -> None:
        self._setting = setting
        self._renderer = renderer
        self._typesetter = renderer.typesetter
        self._manuscript = manuscript
        self._styles = styles
        self._em = styles["body"].type.size

    def slabs(
        self, nodes: Iterable[SyntaxTreeNode], column: Box, style: str = "body"
    ) -> list[Slab]:
        slabs: list[Slab] = []
        breaks_page = False
        for node in nodes:
            place = self._manuscript.place_of(node)
            made: list[Slab] = []
            with self._renderer.problems.catching(place):
                made = self._block(node, column, style, place)
            if made:
                made[0].starts_page, breaks_page = breaks_page, False
            breaks_page = breaks_page or node.type == "hr"
            slabs += made
        return slabs

    def _block(self, node: SyntaxTreeNode, column: Box, style: str, place: Place) -> list[Slab]:
        match node.type:
            case "heading":
                return self._heading(node, column, place)
            case "paragraph":
                pictures = [child for child in node.walk() if child.type == "image"]
                text = self._lines(self._spans(node), self._styles[style], column, place)
                return text + ([self._figures(pictures, column, place)] if pictures else [])
            case "bullet_list" | "ordered_list":
                return self._list(node, column, style, place)
            case "blockquote":
                return self._quote(node, column, place)
            case "table":
                return self._table(node, column, place)
            case "fence" | "code_block":
                if len(node.info.split()) > 1:
                    raise Fault("words on the line that opens a fence would not print; move them")
                code = MarkedSpan(node.content.rstrip(), is_literal=True)
                return self._lines([code], self._styles[style], column, place)
            case "hr":
                return []
        raise Fault(f"a rule book cannot set Markdown's {node.type.replace('_', ' ')}")

    def _spans(self, node: SyntaxTreeNode) -> list[MarkedSpan]:
        return spans_of(node.children, self._renderer.world)

    def _spans_and_pictures(self, node: SyntaxTreeNode, style: TypeStyle) -> list[MarkedSpan]:
        """For a heading or a cell, where pictures stand among the words."""
        world, place = self._renderer.world, self._manuscript.place_of(node)

        def inset(picture: SyntaxTreeNode) -> Inset | None:
            with self._renderer.problems.catching(place):
                return inline_figure(*_address(picture), style.size, world, place)
            return None

        return spans_of(node.children, world, inset)

    def _shaped(
        self, spans: Sequence[MarkedSpan], style: TypeStyle, place: Place
    ) -> list[Paragraph]:
        def report(fault: Fault) -> None:
            self._tolerate(fault, fault.place or place)

        warn = partial(self._renderer.problems.warning, place)
        if style.markup:
            terms = RunningText(self._setting, style.size, report, warn)
            spans = with_terms(spans, terms, keywords=style.keywords is not False)
        return self._typesetter.shape(spans, style, report)

    def _tolerate(self, fault: Fault, place: Place) -> None:
        self._renderer.problems.add(
            "warning" if self._renderer.game.draft else "error", place, fault.message
        )

    def _block_of(
        self, spans: Sequence[MarkedSpan], style: TypeStyle, column: Box, place: Place
    ) -> TextBlock:
        block = broken(
            self._shaped(spans, style, place), column.width, style.size, style.line_height
        )
        if not block.fits(column.width, block.height):
            self._tolerate(overflow(block, column), place)
        return block

    def _lines(
        self, spans: Sequence[MarkedSpan], style: BookStyle, column: Box, place: Place
    ) -> list[Slab]:
        if not any(span.text.strip() for span in spans):
            return []
        block = self._block_of(spans, style.type, column, place)
        slabs = []
        for line in block.lines:
            ems = block.line_height + line.above + line.below
            box = column._replace(y=0, height=block.size * ems)
            items = self._typesetter.items(
                block._replace(lines=[line]), style.type, box, style.align, "middle"
            )
            slabs.append(Slab(box.height, items, place))
        slabs[0].space_before = self._em * 0.55
        # Neither end of a paragraph is left alone on a page.
        for slab in slabs[:-1][:1] + slabs[-2:-1]:
            slab.keep_with_next = True
        return slabs

    def _heading(self, node: SyntaxTreeNode, column: Box, place: Place) -> list[Slab]:
        style = self._styles[min(node.tag, "h3")]
        padding = self._em * 0.3 if style.fill else 0.0
        inner = Box(column.x + 2 * padding, 0, column.width - 4 * padding, 0)
        slabs = self._lines(self._spans_and_pictures(node, style.type), style, inner, place)
        if slabs and style.fill:
            slabs = [Slab(padding, [], place), *slabs, Slab(padding, [], place)]
            for slab in slabs:
                slab.space_before = 0
                slab.items.insert(
                    0,
                    Shape(
                        rectangle(column._replace(y=-0.05, height=slab.height + 0.1)), style.fill
                    ),
                )
        if slabs and style.stroke:
            rule = polyline([(column.x, 0.7), (column.right, 0.7)])
            slabs.append(Slab(1.0, [Shape(rule, None, Stroke(style.stroke, 0.3))], place))
        for index, slab in enumerate(slabs):
            slab.keep_with_next = True
            slab.space_before = 0 if index else self._em * 0.5 + style.type.size * 0.6
        return slabs

    def _list(self, node: SyntaxTreeNode, column: Box, style: str, place: Place) -> list[Slab]:
        is_numbered = node.type == "ordered_list"
        first = int(node.attrs.get("start", 1))
        indent = self._em * (
            0.9 + 0.55 * len(str(first + len(node.children) - 1)) if is_numbered else 1.2
        )
        directions = levels_of("".join(span.text for span in self._spans(node.children[0])))
        rtl = bool(directions and directions[0])
        inner = Box(column.x + indent * (not rtl), 0, column.width - indent, 0)
        marker_style = self._styles[style]._replace(align="right" if rtl else "left")
        slabs: list[Slab] = []
        for number, entry in enumerate(node.children, first):
            made = self.slabs(entry.children, inner, style)
            counter = f".{number}" if rtl else f"{number}."
            sign = MarkedSpan(counter if is_numbered else "•", bold=True, is_literal=True)
            (marker,) = self._lines([sign], marker_style, column, place)
            made = made or [Slab(marker.height, [], place)]
            made[0].items += marker.items
            made[0].space_before = self._em * (0.25 if slabs else 0.45)
            slabs += made
        return slabs

    def _quote(self, node: SyntaxTreeNode, column: Box, place: Place) -> list[Slab]:
        style, padding = self._styles["quote"], _QUOTE_PADDING_MM
        inner = self.slabs(
            node.children,
            Box(column.x + padding + 0.8, 0, column.width - 2 * padding - 0.8, 0),
            "quote",
        )
        if not inner:
            return []
        inner[0].space_before = 0
        # The spaces become slabs too, so that the ground is unbroken.
        slabs = [Slab(padding * 0.7, [], place)]
        for slab in inner:
            slabs += [Slab(slab.space_before, [], place)] * bool(slab.space_before)
            slabs.append(replace(slab, space_before=0))
        slabs.append(Slab(padding * 0.7, [], place))
        for slab in slabs:
            band = column._replace(y=0, height=slab.height + 0.1)
            grounds = ((band, style.fill), (band._replace(width=0.8), style.stroke))
            slab.items[:0] = [Shape(rectangle(box), colour) for box, colour in grounds if colour]
            slab.keep_with_next = slab is not slabs[-1]
        slabs[0].space_before = self._em * 0.8
        return slabs

    def _table(self, node: SyntaxTreeNode, column: Box, place: Place) -> list[Slab]:
        style = self._styles["table"]
        head, *body = [row for part in node.children for row in part.children]
        heading = style.type._replace(
            lettering=style.type.lettering._replace(weight=BOLD), colour=style.colour_on_fill
        )

        def row(source: SyntaxTreeNode, type_: TypeStyle) -> TableRow:
            where = self._manuscript.place_of(source)
            cells = (self._spans_and_pictures(cell, type_) for cell in source.children)
            return TableRow([self._shaped(cell, type_, where) for cell in cells], type_)

        has_header = any(node.content.strip() for node in head.walk() if node.type == "inline")
        rows = [replace(row(head, heading), fill=style.fill)] * has_header + [
            row(r, style.type) for r in body
        ]
        aligns = [
            str(cell.attrs.get("style", "")).partition(":")[2] or None for cell in head.children
        ]
        table = Tabular(rows, aligns, _CELL_PADDING_MM, style.stroke and Stroke(style.stroke, 0.15))
        widths = table.shared_widths(style.type.size, column.width)
        if sum(table.natural_widths(style.type.size, 0)) > column.width + 0.01:
            self._tolerate(Fault("this table is too wide for the page; use fewer columns"), place)
        slabs: list[Slab] = []
        for each in rows:
            blocks = table.blocks(each, widths, style.type.size)
            box = column._replace(y=0, height=table.height(blocks))
            items = table.draw_row(self._typesetter, each, blocks, widths, box)
            slabs.append(
                Slab(box.height, items, place, header=slabs[0] if slabs and has_header else None)
            )
        for slab in slabs[:-1][:2] + slabs[-2:-1]:
            slab.keep_with_next = True
        for slab in slabs[:1]:
            slab.space_before = self._em * 0.7
        return slabs

    def _figures(self, pictures: list[SyntaxTreeNode], column: Box, place: Place) -> Slab:
        """Side by side on a common foot, shrunk together if too wide, each over its caption."""
        figures = [
            figure(*_address(p), column.width, self._renderer.world, place) for p in pictures
        ]
        room = column.width - _FIGURE_GAP_MM * (len(figures) - 1)
        if room <= len(figures):
            raise Fault("there are too many pictures for one line; put a blank line among them")
        scale = min(1.0, room / sum(f.size.width for f in figures))
        spare = (room - scale * sum(f.size.width for f in figures)) / len(figures)
        foot = bottom = scale * max(f.size.height for f in figures)
        style = self._styles["caption"]
        items: list[Item] = []
        x = column.x
        for picture, ((width, height), draw) in zip(pictures, figures, strict=True):
            slot = Box(x, foot + 1, scale * width + spare, 0)
            items += draw(Box(x + spare / 2, foot - scale * height, scale * width, scale * height))
            if caption := self._spans(picture):
                block = self._block_of(caption, style.type, slot, place)
                items += self._typesetter.items(block, style.type, slot, style.align, "top")
                bottom = max(bottom, slot.y + block.height)
            x = slot.right + _FIGURE_GAP_MM
        return Slab(bottom + 1, items, place, space_before=self._em)


def _address(picture: SyntaxTreeNode) -> tuple[str, str]:
    """And its title, which is its size."""
    return str(picture.attrs["src"]), str(picture.attrs.get("title", ""))
