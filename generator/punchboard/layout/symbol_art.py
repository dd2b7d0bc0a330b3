"""A game's symbols, drawn: an icon, a picture, lettering or a part, each perhaps on a disc."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from punchboard.drawing.nodes import Group, Item, Primitive, Shape, Text
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import ellipse
from punchboard.drawing.traversal import rewrite
from punchboard.expressions.scope import Scope
from punchboard.layout.element import Frame, Job, Painter, Part
from punchboard.layout.formula import Formula
from punchboard.layout.icons import draw_icon
from punchboard.layout.type_style import TypeStyle
from punchboard.model.colours import BLACK, WHITE, Colour
from punchboard.model.geometry import Box, Matrix, fitted
from punchboard.model.problems import Fault, located
from punchboard.model.sizes import Size
from punchboard.model.values import interpret
from punchboard.model.wording import quoted, suggestion
from punchboard.text.chunks import Lettering
from punchboard.text.runs import Inset
from punchboard.text.shaping import BOLD
from punchboard.text.symbols import SymbolUse
from punchboard.world.vocabulary import Symbol

KIT = "@kit"  # among the values of an element that sets text
SYMBOL_HEIGHT = 0.94  # ems

# A symbol is centred this far above the baseline, and so dips below it as a round letter does.
_MIDDLE = 0.35
_SIDE_BEARING = 0.045
_SQUARE = Box(0, 0, 10, 10)
_ON_A_DISC = _SQUARE.grown(-1.3)
_ALONE = _SQUARE.grown(0.5)  # An icon has a margin of its own.
_LETTER_SIZE, _LETTER_SIZE_ALONE, _WIDEST_LETTERS = 8.8, 10.6, 7.6
_RIM = 0.35


@dataclass(eq=False)
class TextKit:
    """What a template offers to the words in its texts."""

    styles: dict[str, dict[str, Formula]]
    parts: Mapping[str, Part]
    names: list[str] = field(default_factory=list)  # all that those styles and parts may read


class TextSite(NamedTuple):
    """Where a text stands."""

    painter: Painter
    kit: TextKit
    scope: Scope


class SymbolArt(NamedTuple):
    view: Box
    draw: Callable[[Colour], list[Item]]  # given the colour of icons where it stands

    def placed(self, box: Box, colour: Colour) -> Item:
        art = Group(tuple(self.draw(colour)), Matrix.between(self.view, box), box=self.view)
        return rewrite(art, lambda leaf, _: _as_art(leaf))


def setting_of(job: Job) -> TextSite:
    return TextSite(job.painter, job[KIT], job.scope)


def inset_of(aspect: float, height: float, draw: Callable[[Box, Colour], Item]) -> Inset:
    box = Box(_SIDE_BEARING, -_MIDDLE - height / 2, aspect * height, height)
    return Inset(box.right + _SIDE_BEARING, box, draw)


def symbol_inset(setting: TextSite, use: SymbolUse) -> Inset | None:
    art, symbol = symbol_art(setting, use), setting.painter.world.declared_symbol(use.token)
    if art and symbol.kind == "icon":
        art = _as_wide_as_its_ink(art)
    height = SYMBOL_HEIGHT * symbol.scale
    return art and inset_of(art.view.width / art.view.height, height, art.placed)


def _as_wide_as_its_ink(art: SymbolArt) -> SymbolArt:
    """A narrow icon in a square would stand apart from the colon or the full stop after it."""
    match art.draw(BLACK):
        case [Shape(path=path)] if path.points:
            return art._replace(view=art.view._replace(x=path.bounds.x, width=path.bounds.width))
    return art


def symbol_art(setting: TextSite, use: SymbolUse) -> SymbolArt | None:
    """None for a symbol that is declared, but has been given no look yet."""
    world = setting.painter.world
    symbol = world.declared_symbol(use.token)
    with located(symbol.place):
        match symbol.kind:
            case "icon":
                if not world.has_icon(symbol.source):
                    raise Fault(world.unknown_icon(symbol.source))
                box = _ON_A_DISC if symbol.fill else _ALONE
                return _on_its_disc(symbol, lambda c: [draw_icon(world, symbol.source, box, c)])
            case "image":
                picture = world.picture(symbol.source, _SQUARE.height, symbol.colour or BLACK)
                if symbol.fill:
                    box = fitted(*picture.view[2:], _ON_A_DISC)
                    return _on_its_disc(symbol, lambda _: [picture.placed(box)])
                return SymbolArt(picture.view, lambda _: [picture.art])
            case "text":
                return lettered(setting, world.symbol_text(use.token, use.number), symbol)
            case "part":
                return _part(setting, symbol, use)
    return None


def lettered(setting: TextSite, text: str, symbol: Symbol) -> SymbolArt:
    """In the default font whatever the text round it, as a symbol looks the same everywhere."""
    typesetter = setting.painter.typesetter
    size = _LETTER_SIZE if symbol.fill else _LETTER_SIZE_ALONE
    style = TypeStyle(Lettering(weight=BOLD), size, markup=False)
    faults: list[Fault] = []
    block = typesetter.fit(typesetter.shape(text, style, faults.append), style, _SQUARE, wrap=False)
    if faults:
        raise faults[0]
    view = _SQUARE if symbol.fill else _SQUARE._replace(width=max(block.width, 1))
    if symbol.fill and block.width > _WIDEST_LETTERS:
        block = block._replace(size=size * _WIDEST_LETTERS / block.width)

    def letters(colour: Colour) -> list[Item]:
        return typesetter.items(block, style._replace(colour=colour), view, "center", "middle")

    return _on_its_disc(symbol, letters)._replace(view=view)


def _on_its_disc(symbol: Symbol, draw: Callable[[Colour], list[Item]]) -> SymbolArt:
    if not (fill := symbol.fill):
        return SymbolArt(_SQUARE, lambda colour: draw(symbol.colour or colour))
    # The rim keeps a pale disc apart from pale paper.
    rim = Stroke(fill.mixed(BLACK, 0.35), _RIM)
    disc = Shape(ellipse(_SQUARE.grown(-_RIM / 2)), fill, rim)
    ink = symbol.colour or max((WHITE, fill.mixed(BLACK, 0.88)), key=fill.contrast)
    return SymbolArt(_SQUARE, lambda _: [disc, *draw(ink)])


def _part(setting: TextSite, symbol: Symbol, use: SymbolUse) -> SymbolArt:
    painter, kit, scope = setting
    if symbol.source not in kit.parts:
        hint = suggestion(symbol.source, kit.parts) or "; add it, or include a template that has it"
        raise Fault(
            f"{quoted(use.token)} is drawn by the part {quoted(symbol.source)}, which a template "
            f"that prints it lacks{hint}"
        )
    part, view = kit.parts[symbol.source], Box(0, 0, *symbol.view)
    given = {"number": interpret(use.number)} if use.number else {}
    defaults = {name: value for name, value in part.defaults.items() if name not in given}
    scope = painter.bind(defaults, scope.with_locals(given))
    paint = partial(painter.paint, part.elements, scope, Frame(Size(*symbol.view), view, 0))
    return SymbolArt(view, lambda _: paint())


def _as_art(leaf: Primitive) -> Primitive:
    """The print checks judge the number in a symbol no more than they judge an icon."""
    return replace(leaf, is_caption=True) if isinstance(leaf, Text) else leaf
