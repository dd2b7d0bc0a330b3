"""Display list items as content streams. A face, and any large item met twice, is stored once.

Items are told apart by their operators, so a file is the same whether its faces were drawn
together and share their items, or some came from an earlier build.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from punchboard.drawing.glyphs import Run
from punchboard.drawing.nodes import Group, Item, Picture, Shape, Text
from punchboard.drawing.paint import MITER_LIMIT, Gradient, Stroke
from punchboard.drawing.paths import Path
from punchboard.drawing.traversal import CachingVisitor
from punchboard.model.colours import WHITE, Colour
from punchboard.model.geometry import IDENTITY, Box, Matrix
from punchboard.write.numbers import PathSyntax, number, numbers
from punchboard.write.pdf.fonts import EmbeddedFont
from punchboard.write.pdf.images import embed_alpha, embed_picture
from punchboard.write.pdf.objects import Objects, ResourceDictionary
from punchboard.write.pdf.palettes import Palette
from punchboard.write.pdf.shadings import alpha_shading
from punchboard.write.pictures.pipeline import PicturePipeline

_PATHS = PathSyntax(M="@ @ m ", L="@ @ l ", C="@ @ @ @ @ @ c ", Z="h ")
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_WORTH_A_FORM = 700
_EVERYWHERE = "[-20000 -20000 20000 20000]"

# Operators, and the object references of the forms and images that they use.
Fragment = tuple[str, tuple[str, ...]]


class _GroupContent(NamedTuple):
    entering: str  # the operators that set its matrix and its clip
    compositing: str  # those that set how it is laid, as a whole, on what is beneath
    is_face: bool
    entries: tuple[_Entry, ...]


@dataclass(slots=True, eq=False)
class _Entry:
    """One for each distinct string of operators, or group of them."""

    content: Fragment | _GroupContent
    is_met: bool = False
    settled: Fragment | None = None  # what it is written as from now on


class ContentWriter(CachingVisitor[_Entry | None]):
    """Visiting an item gives its entry, or None if it paints nothing.

    Its drawings must have been baked, and then prepared by its pipeline.
    """

    def __init__(self, objects: Objects, palette: Palette, pictures: PicturePipeline) -> None:
        super().__init__()
        self._pictures = pictures
        self._objects = objects
        self._palette = palette
        self._font_resources = ResourceDictionary(objects, "F")
        self._states = ResourceDictionary(objects, "G")
        self._shadings = ResourceDictionary(objects, "S")
        self._fonts: dict[str, EmbeddedFont] = {}  # by digest
        self._images: dict[tuple[str, bool], str] = {}
        self._masks: dict[tuple[Fragment, str], str] = {}
        self._entries: dict[Fragment | _GroupContent, _Entry] = {}
        self._met: list[_Entry] = []
        self._entering = cache(_entering)
        self._pen = cache(self._stroke_state)
        self._text_matrix = cache(_text_matrix)  # A deck's lines of text start at few places.

    def stream(self, fragment: Fragment, **entries: str) -> str:
        return self._objects.stream(fragment[0].encode("ascii"), **entries)

    def resources(self, fragment: Fragment) -> str:
        used = " ".join(
            f"{_name(reference)} {reference}" for reference in dict.fromkeys(fragment[1])
        )
        return (
            f"<< /Font {self._font_resources.reference} /ExtGState {self._states.reference} "
            f"/Shading {self._shadings.reference} /XObject << {used} >>"
            f"{self._palette.resources} >>"
        )

    def finish(self) -> None:
        for font in self._fonts.values():
            font.embed()
        self._pictures.release()

    def start_afresh(self) -> None:
        """What follows is written as if nothing had come before it."""
        for entry in self._met:
            entry.is_met, entry.settled = False, None
        self._met.clear()

    def of(self, art: Group) -> Fragment:
        entry = self.visit(art)
        return self._joined([entry] if entry else [])

    def group(self, group: Group) -> _Entry | None:
        entries = tuple([entry for entry in map(self.visit, group.items) if entry])
        if not entries or (len(entries) == 1 and group.is_plain):
            return entries[0] if entries else None
        entering = self._entering(group.matrix, group.clip)
        return self._entry(
            _GroupContent(entering, self._compositing(group), group.is_face, entries)
        )

    def shape(self, shape: Shape) -> _Entry:
        return self._entry((self._shape(shape), ()))

    def text(self, text: Text) -> _Entry:
        return self._entry((self._shaded_text(text) if text.gradient else self._text(text), ()))

    def picture(self, picture: Picture) -> _Entry:
        return self._entry(self._image(picture))

    def _image(self, picture: Picture, *, only_alpha: bool = False) -> Fragment:
        key = self._pictures.key_of(picture), only_alpha
        if key not in self._images:
            embed = embed_alpha if only_alpha else embed_picture
            self._images[key] = embed(self._pictures.rendition(picture), self._objects)
        reference, box = self._images[key], picture.box
        placing = numbers(box.width, 0, 0, -box.height, box.x, box.bottom)
        return f"q {placing} cm {_name(reference)} Do Q", (reference,)

    def _entry(self, content: Fragment | _GroupContent) -> _Entry:
        return self._entries.setdefault(content, _Entry(content))

    def _joined(self, entries: Iterable[_Entry]) -> Fragment:
        fragments = [entry.settled or self._fragment(entry) for entry in entries]
        return "\n".join([f[0] for f in fragments]), tuple([r for f in fragments for r in f[1]])

    def _fragment(self, entry: _Entry) -> Fragment:
        content = entry.content
        if isinstance(content, _GroupContent):
            fragment, is_face = self._group(content), content.is_face
        else:
            fragment, is_face = content, False
        if is_face or (entry.is_met and len(fragment[0]) > _WORTH_A_FORM):
            fragment = self._form(fragment)
        if is_face or entry.is_met:
            entry.settled = fragment
        entry.is_met = True
        self._met.append(entry)
        return fragment

    def _form(self, fragment: Fragment, **entries: str) -> Fragment:
        reference = self._form_object(fragment, _EVERYWHERE, **entries)
        return f"{_name(reference)} Do", (reference,)

    def _form_object(self, fragment: Fragment, corners: str, **entries: str) -> str:
        resources = self.resources(fragment)
        return self.stream(
            fragment, Type="/XObject", Subtype="/Form", BBox=corners, Resources=resources, **entries
        )

    def _group(self, group: _GroupContent) -> Fragment:
        operators, used = self._joined(group.entries)
        state = group.entering
        if group.compositing:
            operators, used = self._form((operators, used), Group="<< /S /Transparency /I true >>")
            state += group.compositing
        return f"q {state}{operators} Q" if state else operators, used

    def _compositing(self, group: Group) -> str:
        effects = group.effects
        state = self._alpha(effects.opacity)
        if effects.blend != "normal":
            mode = effects.blend.title().replace("-", "")
            state += f"{self._states.name_for(f'<< /BM /{mode} >>')} gs "
        return state + self._mask_of(effects.mask) if effects.mask else state

    def _mask_of(self, mask: Item) -> str:
        if isinstance(mask, Picture):
            return self._masking(self._image(mask, only_alpha=True), mask.box)
        assert isinstance(mask, Shape) and isinstance(mask.fill, Gradient)
        return self._fading(mask.fill, mask.path.bounds)

    def _fading(self, gradient: Gradient, box: Box) -> str:
        return self._masking((self._shading(gradient, alpha_shading(gradient)), ()), box)

    def _masking(self, grey: Fragment, box: Box) -> str:
        """What follows shows only inside the box, and as far as the grey art is light."""
        corners = f"[{numbers(box.x, box.y, box.right, box.bottom)}]"
        if (mask := self._masks.get((grey, corners))) is None:
            group = "<< /S /Transparency /CS /DeviceGray >>"
            mask = self._masks[grey, corners] = self._form_object(grey, corners, Group=group)
        state = self._states.name_for(f"<< /SMask << /Type /Mask /S /Luminosity /G {mask} >> >>")
        return f"{state} gs "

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
        path, fill, star = _PATHS.format(shape.path), shape.fill, "*" * shape.even_odd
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

    def _stroke_state(self, stroke: Stroke) -> str:
        dash = f" [{numbers(*stroke.dash)}] 0 d" if stroke.dash else ""
        return (
            f"{self._alpha(stroke.colour.alpha)}{self._overprint(self._palette.strokes_overprint)}"
            f"{self._palette.stroke(stroke.colour)} "
            f"{number(stroke.width)} w {_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j "
            f"{MITER_LIMIT} M{dash}"
        )

    def _gradient(self, gradient: Gradient, path: Path) -> str:
        alphas = {stop.colour.alpha for stop in gradient.stops}
        if len(alphas) == 1:
            state = self._alpha(alphas.pop())
        else:
            # PDF's gradients are opaque, so one that fades is painted through a grey gradient.
            state = self._fading(gradient, path.bounds.grown(1))
        return state + self._shading(gradient, self._palette.shading(gradient))

    def _shading(self, gradient: Gradient, shading: str) -> str:
        return f"{numbers(*gradient.matrix)} cm {self._shadings.name_for(shading)} sh"

    def _shaded_text(self, text: Text) -> str:
        """Outlines take the gradient, over text that only a search can see."""
        shaded = tuple(run for run in text.runs if text.paint_of(run) is text.gradient)
        plain = tuple(run for run in text.runs if run not in shaded)
        letters = Shape(Path.joined(run.outline() for run in shaded), text.gradient)
        unseen = Text(tuple(run._replace(colour=WHITE) for run in text.runs), "")
        others = (Shape(run.outline(), run.colour, role="icon") for run in plain)
        return f"q 3 Tr {self._text(unseen)} Q {' '.join(map(self._shape, (letters, *others)))}"

    def _text(self, text: Text) -> str:
        operators = []
        font = colour = None
        state = ""
        for run in _without_lone_spaces(text.runs):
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
                if font.digest not in self._fonts:
                    self._fonts[font.digest] = EmbeddedFont(
                        font, self._objects, self._font_resources
                    )
                embedded = self._fonts[font.digest]
                operators.append(f"{embedded.name} 1 Tf")
            glyphs = "".join(map(embedded.encode, run.words))
            operators.append(f"{self._text_matrix(run.size, run.x, run.y)}[{glyphs}]TJ")
        return f"q BT {' '.join(operators)} ET Q"


def _without_lone_spaces(runs: Iterable[Run]) -> list[Run]:
    """Chrome's reader drops a space that is a run of its own, so it joins the run before it."""
    joined: list[Run] = []
    for run in runs:
        glyphs = run.words[0].glyphs
        is_space = len(run.words) == len(glyphs) == 1 and glyphs[0].text == " "
        if is_space and joined and (last := joined[-1]).y == run.y and last.font.has(" "):
            space = last.font.space(glyphs[0].advance)
            if not any(w.font.outline(w.glyphs[0].id).points for w in (space, *run.words)):
                joined[-1] = last._replace(words=(*last.words, space))
                continue
        joined.append(run)
    return joined


def _entering(matrix: Matrix, clip: Path | None) -> str:
    moving = f"{numbers(*matrix)} cm " if matrix != IDENTITY else ""
    return f"{moving}{_PATHS.format(clip) or '0 0 0 0 re '}W n " if clip else moving


def _text_matrix(size: float, x: float, y: float) -> str:
    return f"{size:.4f} 0 0 {-size:.4f} {x:.3f} {y:.3f} Tm"


def _name(reference: str) -> str:
    return f"/X{reference.partition(' ')[0]}"
