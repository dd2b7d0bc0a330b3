"""A booklet's pages: its cover, its text on the page template, and its back."""

from __future__ import annotations

from functools import partial

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Group, Item
from punchboard.layout.element import Frame
from punchboard.layout.painter import TooMuch
from punchboard.layout.properties import four_sides, inset
from punchboard.layout.symbol_art import TextSite
from punchboard.model.game import Component, Reference, Row
from punchboard.model.geometry import Box, Matrix
from punchboard.model.problems import Fault, Place, located
from punchboard.model.values import as_text
from punchboard.pieces.booklet.blocks import Blocks
from punchboard.pieces.booklet.slabs import paginate
from punchboard.pieces.booklet.source import Manuscript
from punchboard.pieces.faces import FaceRenderer
from punchboard.read.encoding import decode
from punchboard.template.book_styles import BookStyle, book_styles
from punchboard.template.compiler import Template

# A folded sheet makes four pages.
_PAGES_A_SHEET = 4
_SMALLEST_TEXT_AREA_MM = 20


class Booklets:
    def __init__(self, renderer: FaceRenderer, component: Component) -> None:
        assert component.size
        self._renderer = renderer
        self._size = component.size
        options = component.options
        if "text" not in options:
            raise Fault("a booklet needs 'text', such as `text: rulebook.md`", component.place)
        with located(options["text"].place):
            path = renderer.files.find(options["text"].parsed(as_text))
            self._file = renderer.files.name_of(path)
            self._text = decode(renderer.files.read(path), self._file, renderer.problems)
        if not self._text.strip():
            renderer.problems.warning(
                Place(self._file), "this is empty, so the booklet has no text"
            )
        self._page = renderer.template_of(component)
        cover = options.get("cover")
        self._covers = (
            [renderer.template(Reference(cover.parsed(as_text), cover.place))] if cover else []
        )
        self._backs = [renderer.template(component.back)] if component.back else []

    def cutouts(self, row: Row) -> list[Cutout]:
        if self._page is None:
            return []
        area = self._text_area(self._page)
        scope = self._renderer.scope_for(row, self._size, side="page", page=1, pages=1, blank=False)
        manuscript = Manuscript(self._text, self._file, self._renderer, scope)
        painter = self._renderer.painter(self._page)
        kit_key = self._renderer.key_of_kit(self._page, scope)
        setting = TextSite(painter, self._page.kit, painter.bind(self._page.lets, scope))
        styles = self._styles(self._page, setting)
        texts = self._renderer.world.cached(
            ("text", manuscript.key, *styles.items(), area, kit_key),
            partial(self._typeset, manuscript, styles, area, setting),
        )
        blanks = -(len(self._covers) + len(texts) + len(self._backs)) % _PAGES_A_SHEET
        pages: list[tuple[str, Template | None, tuple[Item, ...]]] = [
            *(("cover", template, ()) for template in self._covers),
            *(("page", self._page, text) for text in [*texts, *[()] * blanks]),
            *(("back", template, ()) for template in self._backs),
        ]
        cutouts = []
        for number, (side, template, text) in enumerate(pages, 1):
            about = {"page": number, "pages": len(pages), "blank": side == "page" and not text}
            scope = self._renderer.scope_for(row, self._size, side=side, **about)
            face = self._with_text(self._renderer.face(template, self._size, scope), text, area)
            cutouts.append(Cutout(row, face, name=f"page-{number:02d}" if number > 1 else ""))
        return cutouts

    def _typeset(
        self, manuscript: Manuscript, styles: dict[str, BookStyle], area: Box, setting: TextSite
    ) -> list[tuple[Item, ...]]:
        """Each page's text."""
        blocks = Blocks(self._renderer, manuscript, styles, setting)
        try:
            slabs = blocks.slabs(manuscript.nodes(), Box(0, 0, area.width, 0))
        except TooMuch as error:
            raise Fault(error.message, error.place) from None
        return [tuple(text) for text in paginate(slabs, area.width, area.height)]

    def _with_text(self, face: Drawing, text: tuple[Item, ...], area: Box) -> Drawing:
        assert self._page
        renderer = self._renderer
        lightens = renderer.settings.low_ink and not self._page.source.designs_low_ink

        def page() -> Drawing:
            items = renderer.lightener.items(text) if lightens else text
            flow = Group(items, Matrix.move(area.x, area.y))
            return Drawing(face.size, Group((*face.art.items, flow), is_face=True), face.bleed)

        return renderer.world.cached(("page", face, text, area, lightens), page)

    def _text_area(self, page: Template) -> Box:
        margin = page.source.margin
        if margin is None:
            raise Fault("a booklet's page needs a margin, such as `margin: 12`", page.source.place)
        area = inset(Box(0, 0, *self._size), margin.parsed(four_sides))
        if min(area[2:]) < _SMALLEST_TEXT_AREA_MM:
            raise Fault("this margin leaves no room for the text", margin.place)
        return area

    def _styles(self, page: Template, setting: TextSite) -> dict[str, BookStyle]:
        painter, _, scope = setting
        frame = Frame(self._size, Box(0, 0, *self._size), 0)
        try:
            given = {
                name: {key: job[key] for key in element.places}
                for name, element in page.text_styles.items()
                for job in painter.jobs(element, scope, frame)
            }
        except TooMuch as error:
            raise Fault(error.message, error.place) from None
        styles = book_styles(given)
        for name, style in styles.items():
            with located(page.source.styles[name].place if name in given else page.source.place):
                self._renderer.typesetter.require_font(style.type)
        return styles
