"""Games written to real folders, and real readers for what they build."""

import io
import json
import os
import shutil
import textwrap
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from click.testing import CliRunner
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

import punchboard
from punchboard.cli.main import punchboard as command_line
from punchboard.pieces.faces import FaceRenderer

ROOT = Path(__file__).parent.parent
SAMPLER = ROOT / "tests" / "fixtures" / "sampler"
GAME = """
format: 1
title: Test
components:
  cards: {template: card, rows: cards.yaml}
"""


class Folder:
    """A game on disk. It starts as one deck, `cards`, with one row and an empty template."""

    def __init__(self, root, name="game"):
        self.path = root / name
        self.output = root / "output"
        self.built = self.output / name
        self.write("game.yaml", GAME).rows("- name: One").template("draw: []")

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        path.write_bytes(textwrap.dedent(content).lstrip("\n").encode() if is_text else content)
        return self

    def game(self, text):
        """Replaces game.yaml, after its `format` and `title` lines."""
        return self.write(
            "game.yaml", "format: 1\ntitle: Test\n" + textwrap.dedent(text).lstrip("\n")
        )

    def rows(self, rows):
        if not isinstance(rows, str | bytes):
            rows = "\n".join(f"- {json.dumps(row, ensure_ascii=False)}" for row in rows)
        return self.write("cards.yaml", rows)

    def template(self, text, name="card"):
        return self.write(f"templates/{name}.yaml", text)

    def load(self, **options):
        return punchboard.load(self.path, **options)

    def problems(self):
        return [str(problem) for problem in punchboard.check(self.path)]

    def errors(self):
        return [str(p) for p in punchboard.check(self.path) if p.level == "error"]

    def error(self):
        """The one error that the game has."""
        errors = self.errors()
        assert len(errors) == 1, errors
        return errors[0]

    def build(self, **options):
        return punchboard.build(self.path, self.output, **options)

    def pdf(self, **options):
        self.build(to="pdf", **options)
        return self.built / "print.pdf"

    def face(self, piece="cards/one", **options):
        """A piece's PNG without its bleed."""
        from PIL import Image

        self.build(to="png", **options)
        return Raster(
            np.asarray(Image.open(self.built / "png" / f"{piece}.png")), 300, origin=3.175
        )


class Raster:
    """Pixels, addressed in millimetres."""

    def __init__(self, pixels, dpi, origin=0.0):
        self.pixels = pixels[..., :3].astype(np.int16)
        self.scale = dpi / 25.4
        self.origin = origin

    def at(self, x, y):
        row, column = (int((length + self.origin) * self.scale) for length in (y, x))
        return tuple(int(channel) for channel in self.pixels[row, column])

    def mask(self, colour, tolerance=12):
        return (abs(self.pixels - colour) <= tolerance).all(axis=2)

    def bounds(self, colour=None, tolerance=12):
        """Left, top, right and bottom of a colour, or of everything that is not white."""
        mask = self.mask(colour, tolerance) if colour else self.pixels.min(axis=2) < 200
        rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
        if not len(rows):
            return None
        edges = columns[0], rows[0], columns[-1] + 1, rows[-1] + 1
        return tuple(float(edge / self.scale - self.origin) for edge in edges)

    @property
    def is_blank(self):
        return self.pixels.min() == 255

    @property
    def ink(self):
        """Cyan, magenta and yellow summed, in square millimetres of solid ink."""
        return float((255 - self.pixels).sum() / 255 / self.scale**2)


def pages(pdf, dpi=72, numbers=None):
    with pypdfium2.PdfDocument(pdf) as document:
        chosen = range(len(document)) if numbers is None else numbers
        bitmaps = (document[n].render(scale=dpi / 72, rev_byteorder=True) for n in chosen)
        return [Raster(bitmap.to_numpy(), dpi) for bitmap in bitmaps]


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def run(*arguments):
    """The command line, in this process. The result has `exit_code`, `stdout` and `stderr`."""
    return CliRunner().invoke(command_line, list(map(str, arguments)), catch_exceptions=False)


@contextmanager
def counting_faces():
    """Gives a list that gains the row of each face that is really drawn, and not reused."""
    drawn, draw = [], FaceRenderer._draw

    def counted(self, template, size, scope, *others):
        drawn.append(scope.row)
        return draw(self, template, size, scope, *others)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(FaceRenderer, "_draw", counted)
        yield drawn


def require(available, what):
    """Skips where a system tool is missing, except in CI, which installs them all."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def tool(name):
    require(shutil.which(name), name)
    return shutil.which(name)


def tree(folder):
    """Every file that a user would see, with its bytes."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and ".punchboard" not in path.parts
    }


def square_font(family, chars):
    """An OpenType font with PostScript outlines, each of whose glyphs is a square."""
    names = [".notdef", "square"]
    pen = T2CharStringPen(1000, None)
    pen.moveTo((100, 0))
    for point in ((900, 0), (900, 800), (100, 800)):
        pen.lineTo(point)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(char): "square" for char in chars})
    builder.setupCFF("Square", {}, {name: pen.getCharString() for name in names}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()
