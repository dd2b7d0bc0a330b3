"""Display list items as content streams. A face, and any large item met twice, is stored once.

Items are told apart by how they are spelt, so a file is the same whether its faces were drawn
together and share their items, or some came from an earlier build.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from punchboard.drawing.glyphs import Font
from punchboard.drawing.nodes import Group, Item, Picture, Shape, Text
from punchboard.drawing.paint import MITER_LIMIT, Gradient, Stroke
from punchboard.drawing.paths import Path
from punchboard.model.colours import Colour
from punchboard.model.geometry import IDENTITY, Matrix
from punchboard.write.numbers import PathSyntax, number, numbers
from punchboard.write.pdf.fonts import EmbeddedFont
from punchboard.write.pdf.objects import Objects, ResourceDictionary
from punchboard.write.pdf.palettes import Palette
from punchboard.write.pdf.shadings import alpha_shading

_PATHS = PathSyntax(M="@ @ m ", L="@ @ l ", C="@ @ @ @ @ @ c ", Z="h ")
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_WORTH_A_FORM = 700
_EVERYWHERE = "[-20000 -20000 20000 20000]"

# Operators, and the object references of the forms and images that they use.
Fragment = tuple[str, tuple[str, ...]]


class _Nest(NamedTuple):
    entering: str
    opacity: float
    is_face: bool
    parts: tuple[_Part, ...]


@dataclass(slots=True, eq=False)
class _Part:
    """Stands for all the items that are spelt alike."""

    spelling: Fragment | _Nest
    is_met: bool = False
    settled: Fragment | None = None  # what it is written as from now on


class ContentWriter:
    def __init__(self, objects: Objects, palette: Palette) -> None:
        self._objects = objects
        self._palette = palette
        self._font_shelf = ResourceDictionary(objects, "F")
        self._states = ResourceDictionary(objects, "G")
        self._shadings = ResourceDictionary(objects, "S")
        self._fonts: dict[Font, EmbeddedFont] = {}
        self._images: dict[bytes, str] = {}
        self._masks: dict[tuple[Fragment, str], str] = {}
        self._parts: dict[Item, _Part] = {}
        self._alike: dict[Fragment | _Nest, _Part] = {}
        self._met: list[_Part] = []
        self._entering = cache(_entering)
        self._setting = cache(_setting)  # A deck's lines of text start at few places.

    def stream(self, fragment: Fragment, **entries: str) -> str:
        return self._objects.stream(fragment[0].encode("ascii"), **entries)

    def resources(self, fragment: Fragment) -> str:
        used = " ".join(
            f"{_name(reference)} {reference}" for reference in dict.fromkeys(fragment[1])
        )
        return (
            f"<< /Font {self._font_shelf.reference} /ExtGState {self._states.reference} "
            f"/Shading {self._shadings.reference} /XObject << {used} >>"
            f"{self._palette.resources} >>"
        )

    def finish(self) -> None:
        for font in self._fonts.values():
            font.embed()

    def start_afresh(self) -> None:
        """What follows is written as if nothing had come before it."""
        for part in self._met:
            part.is_met, part.settled = False, None
        self._met.clear()

    def of(self, items: Iterable[Item]) -> Fragment:
        return self._joined([self._parts.get(item) or self._part(item) for item in items])

    def _part(self, item: Item) -> _Part:
        spelling: Fragment | _Nest
        if isinstance(item, Group):
            parts = tuple([self._parts.get(inner) or self._part(inner) for inner in item.items])
            entering = self._entering(item.matrix, item.clip)
            spelling = _Nest(entering, item.opacity, item.is_face, parts)
        elif isinstance(item, Text):
            spelling = self._text(item), ()
        else:
            spelling = (self._shape(item), ()) if isinstance(item, Shape) else self._picture(item)
        part = self._parts[item] = self._alike.setdefault(spelling, _Part(spelling))
        return part

    def _joined(self, parts: Iterable[_Part]) -> Fragment:
        fragments = [part.settled or self._fragment(part) for part in parts]
        return "\n".join([f[0] for f in fragments]), tuple([r for f in fragments for r in f[1]])

    def _fragment(self, part: _Part) -> Fragment:
        spelling = part.spelling
        if isinstance(spelling, _Nest):
            fragment, is_face = self._group(spelling), spelling.is_face
        else:
            fragment, is_face = spelling, False
        if is_face or (part.is_met and len(fragment[0]) > _WORTH_A_FORM):
            fragment = self._form(fragment)
        if is_face or part.is_met:
            part.settled = fragment
        part.is_met = True
        self._met.append(part)
        return fragment

    def _form(self, fragment: Fragment, **entries: str) -> Fragment:
        reference = self._form_object(fragment, _EVERYWHERE, **entries)
        return f"{_name(reference)} Do", (reference,)

    def _form_object(self, fragment: Fragment, corners: str, **entries: str) -> str:
        resources = self.resources(fragment)
        return self.stream(
            fragment, Type="/XObject", Subtype="/Form", BBox=corners, Resources=resources, **entries
        )

    def _group(self, group: _Nest) -> Fragment:
        operators, used = self._joined(group.parts)
        state = group.entering
        if group.opacity < 1:
            operators, used = self._form((operators, used), Group="<< /S /Transparency /I true >>")
            state += self._alpha(group.opacity)
        return f"q {state}{operators} Q" if state else operators, used

    def _alpha(self, alpha: float) -> str:
        if alpha >= 1:
            return ""
        return self._states.name_for(f"<< /ca {number(alpha)} /CA {number(alpha)} >>") + " gs "

    def _overprint(self, is_on: bool) -> str:
        state = "<< /OP true /op true /OPM 1 >>"
        return f"{self._states.name_for(state)} gs " if is_on else ""

    def _shape(self, shape: Shape) -> str:
        if not shape.path.points:
            return ""
        path, fill, star = _PATHS.spell(shape.path), shape.fill, "*" * shape.even_odd
        operators = []
        if isinstance(fill, Colour):
            operators.append(
                f"q {self._alpha(fill.alpha)}{self._palette.fill(fill, shape)} {path}f{star} Q"
            )
        elif fill:
            operators.append(f"q {path}W{star} n {self._gradient(fill, shape.path)} Q")
        if shape.stroke:
            operators.append(f"q {self._pen(shape.stroke)} {path}S Q")
        return " ".join(operators)

    def _pen(self, stroke: Stroke) -> str:
        dash = f" [{numbers(*stroke.dash)}] 0 d" if stroke.dash else ""
        return (
            f"{self._alpha(stroke.colour.alpha)}{self._overprint(self._palette.strokes_overprint)}"
            f"{self._palette.stroke(stroke.colour)} "
            f"{number(stroke.width)} w {_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j "
            f"{MITER_LIMIT} M{dash}"
        )

    def _gradient(self, gradient: Gradient, path: Path) -> str:
        def painting(shading: str) -> str:
            return f"{numbers(*gradient.matrix)} cm {self._shadings.name_for(shading)} sh"

        alphas = {stop.colour.alpha for stop in gradient.stops}
        if len(alphas) == 1:
            return self._alpha(alphas.pop()) + painting(self._palette.shading(gradient))
        # PDF's gradients are opaque, so one that fades is painted through a grey gradient.
        grey = painting(alpha_shading(gradient)), ()
        box = path.bounds.grown(1)
        corners = f"[{numbers(box.x, box.y, box.right, box.bottom)}]"
        if (mask := self._masks.get((grey, corners))) is None:
            group = "<< /S /Transparency /CS /DeviceGray >>"
            mask = self._masks[grey, corners] = self._form_object(grey, corners, Group=group)
        state = self._states.name_for(f"<< /SMask << /Type /Mask /S /Luminosity /G {mask} >> >>")
        return f"{state} gs {painting(self._palette.shading(gradient))}"

    def _text(self, text: Text) -> str:
        operators = []
        font = colour = None
        state = ""
        for run in text.runs:
            if run.colour != colour:
                if state:  # A run must not inherit the last one's alpha or overprint.
                    operators.append("ET Q q BT")
                    font = None
                colour = run.colour
                ink, overprints = self._palette.text(colour)
                state = self._alpha(colour.alpha) + self._overprint(overprints)
                operators.append(state + ink)
            if run.words[0].font is not font:
                font = run.words[0].font
                if font not in self._fonts:
                    self._fonts[font] = EmbeddedFont(font, self._objects, self._font_shelf)
                embedded = self._fonts[font]
                operators.append(f"{embedded.name} 1 Tf")
            spelt = "".join(map(embedded.spell, run.words))
            operators.append(f"{self._setting(run.size, run.x, run.y)}[{spelt}]TJ")
        return f"q BT {' '.join(operators)} ET Q"

    def _picture(self, picture: Picture) -> Fragment:
        bitmap = picture.bitmap
        if bitmap.data not in self._images:
            self._images[bitmap.data] = self._palette.image(bitmap, self._objects)
        reference, box = self._images[bitmap.data], picture.box
        placing = numbers(box.width, 0, 0, -box.height, box.x, box.bottom)
        return f"q {placing} cm {_name(reference)} Do Q", (reference,)


def _entering(matrix: Matrix, clip: Path | None) -> str:
    moving = f"{numbers(*matrix)} cm " if matrix != IDENTITY else ""
    return f"{moving}{_PATHS.spell(clip) or '0 0 0 0 re '}W n " if clip else moving


def _setting(size: float, x: float, y: float) -> str:
    return f"{size:.4f} 0 0 {-size:.4f} {x:.3f} {y:.3f} Tm"


def _name(reference: str) -> str:
    return f"/X{reference.partition(' ')[0]}"
