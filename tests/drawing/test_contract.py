"""Every field of every item reaches the digests, the writers and the cache.

A new field or kind of item fails here until it has a sample below, and then until all follow it.
"""

import io
from dataclasses import fields, is_dataclass, replace
from typing import get_args

import pytest
from PIL import Image

from punchboard.builder.cache import pickles
from punchboard.drawing.bitmaps import Bitmap, Crop
from punchboard.drawing.digest import Digests
from punchboard.drawing.glyphs import Run
from punchboard.drawing.nodes import (
    Drawing,
    Effects,
    Group,
    Item,
    Picture,
    Shadow,
    Shape,
    Source,
    Space,
    Text,
)
from punchboard.drawing.paint import Gradient, Stop, Stroke
from punchboard.drawing.path_data import parse_path
from punchboard.drawing.paths import rectangle
from punchboard.drawing.tones import Tone
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.problems import Place
from punchboard.model.sizes import Size
from punchboard.model.source import Span
from punchboard.text.library import DEFAULT_FAMILY, FontLibrary
from punchboard.write.pdf.document import PdfPage, write_pdf
from punchboard.write.pixels import pixels_of
from punchboard.write.svg import SvgWriter

RED, BLUE = Colour(255, 0, 0), Colour(0, 0, 255)
FONTS = FontLibrary({}, may_borrow=False)
STAR = parse_path("M10 1 L15 18 L1 7 L19 7 L5 18")


def word(text):
    return FONTS.typeface(DEFAULT_FAMILY, 400, False).shape(text, {}, 0, "en", False)


def bitmap(turn):
    ramps = [Image.linear_gradient("L").rotate(turn + more) for more in (0, 90, 0)]
    Image.merge("RGB", ramps).save(file := io.BytesIO(), "PNG")
    return Bitmap.of(file.getvalue(), "ramp.png")


def changed(thing, **values):
    return replace(thing, **values) if is_dataclass(thing) else thing._replace(**values)


SHAPE = Shape(STAR, RED)
RUN = Run(2, 12, 8, RED, (word("Ab"),))
MIDDLE = Gradient(False, (Stop(0, BLUE), Stop(0.5, RED), Stop(1, BLUE)), Matrix.scale(20, 20))
FADE = MIDDLE._replace(stops=(Stop(0, Colour(255, 255, 255)), Stop(1, Colour(255, 255, 255, 0))))
GROUND = Shape(rectangle(Box(0, 0, 20, 20)), BLUE)
# Each class: a sample, how it becomes an item, and another value for each of its fields.
SAMPLES = {
    Shape: (SHAPE, None, {
        "path": parse_path("M1 1 H9 V9"), "fill": BLUE, "stroke": Stroke(BLUE, 1), "even_odd": True,
        "role": "icon",
    }),
    Text: (Text((RUN,), "Ab"), None, {
        "runs": (RUN, RUN._replace(y=18)), "label": "Ba", "is_caption": True,
        "gradient": MIDDLE,
    }),
    Picture: (Picture(bitmap(0), Box(1, 1, 15, 15)), None, {
        "bitmap": bitmap(90), "box": Box(2, 2, 9, 9), "crop": Crop(0, 0, 99, 99),
        "tone": Tone(grey=True), "drift": 2,
    }),
    Tone: (Tone(), lambda tone: Picture(bitmap(0), Box(1, 1, 15, 15), tone=tone), {
        "grey": True, "tint": RED, "as_mask": True,
    }),
    Group: (Group((SHAPE,)), None, {
        "items": (Shape(STAR, BLUE),), "matrix": Matrix.move(1, 0), "clip": parse_path("M1 1 H19 V19"),
        "effects": Effects(0.5), "source": Source("a#draw/0", "rect", Span(Place("a"), Place("a", 2))),
        "box": Box(1, 1, 2, 2), "space": Space("go", Box(1, 1, 2, 2)), "is_face": True, "reprints": False,
    }),
    Effects: (Effects(), lambda effects: Group((GROUND, Group((SHAPE,), effects=effects))), {
        "opacity": 0.5, "blend": "screen", "blur": 1, "shadows": (Shadow(1, 1, 1, RED),),
        "mask": Shape(GROUND.path, FADE),
    }),
    Shadow: (Shadow(1, 1, 0, BLUE), lambda shadow: Group((SHAPE,), effects=Effects(shadows=(shadow,))), {
        "x": 2, "y": 2, "blur": 1, "colour": RED,
    }),
    Run: (RUN, lambda run: Text((run,), "Ab"), {"x": 3, "y": 13, "size": 9, "colour": BLUE, "words": (word("Ba"),)}),
    Stroke: (Stroke(RED, 2), lambda stroke: Shape(parse_path("M3 3 H15 V15"), None, stroke), {
        "colour": BLUE, "width": 3, "cap": "round", "join": "bevel", "dash": (2, 2),
    }),
    Gradient: (Gradient(False, (Stop(0, RED), Stop(1, BLUE)), Matrix.scale(20, 20)), lambda fill: Shape(STAR, fill), {
        "radial": True, "stops": (Stop(0, BLUE), Stop(1, RED)), "matrix": Matrix.scale(9, 9),
    }),
}  # fmt: skip
NOT_PAINTED = {"is_caption", "source", "box of Group", "space", "reprints", "drift"}
# These change how a press or low ink treats an item, or how a file stores it.
NOT_ON_A_SCREEN = {"role", "is_face"}
FIELDS = [(kind, name) for kind, (_, _, others) in SAMPLES.items() for name in others]


def drawings(kind, name):
    sample, as_item, others = SAMPLES[kind]
    pair = sample, changed(sample, **{name: others[name]})
    return [Drawing(Size(20, 20), Group((as_item(it) if as_item else it,))) for it in pair]


def test_every_kind_of_item_and_every_field_has_a_sample():
    assert set(get_args(Item)) <= set(SAMPLES)
    for kind, (_, _, others) in SAMPLES.items():
        names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
        assert list(others) == list(names)


@pytest.mark.parametrize(("kind", "name"), FIELDS)
def test_a_field_changes_the_digest_and_the_files_or_else_none_of_them(kind, name):
    pair = drawings(kind, name)
    is_painted = not {name, f"{name} of {kind.__name__}"} & NOT_PAINTED
    shows = is_painted and name not in NOT_ON_A_SCREEN

    def differ(make):
        return make(pair[0]) != make(pair[1])

    assert differ(Digests(with_labels=True).of) == is_painted
    assert differ(Digests().of) == (is_painted and name != "label")
    assert differ(lambda face: SvgWriter().write(face, "")) == shows
    assert differ(lambda face: next(pixels_of([face], [(200, 200)]))) == (shows and name != "label")


@pytest.mark.parametrize(("kind", "name"), FIELDS)
def test_a_field_comes_back_from_the_cache(kind, name):
    def stored(face):
        pickles.dump(face, file := io.BytesIO())
        return file.getvalue()

    before, after = drawings(kind, name)
    loaded = pickles.load(io.BytesIO(stored(after)), FONTS)
    assert stored(before) != stored(after)
    assert Digests(with_labels=True).of(loaded) == Digests(with_labels=True).of(after)


def test_groups_that_paint_nothing_or_do_nothing_change_no_file():
    blank = Group((Group(()),), Matrix.move(1, 1), STAR, Effects(0.5))
    bare, wrapped = (
        Drawing(Size(20, 20), Group(items))
        for items in [(SHAPE,), (blank, Group((Group((SHAPE,)), blank)))]
    )
    assert Digests().of(bare) == Digests().of(wrapped)
    assert SvgWriter().write(bare, "") == SvgWriter().write(wrapped, "")
    assert write_pdf([PdfPage(bare)], "") == write_pdf([PdfPage(wrapped)], "")
