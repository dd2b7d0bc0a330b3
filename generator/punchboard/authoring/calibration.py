"""A sheet that measures how far a printer puts backs from their fronts, and the saved result."""

from __future__ import annotations

import re
from pathlib import Path

from punchboard.drawing.nodes import Drawing, Group, Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path as Outline
from punchboard.drawing.paths import polyline, rectangle
from punchboard.impose.backs import mirrored, turns_sideways
from punchboard.layout.typesetter import Typesetter, TypeStyle
from punchboard.model.colours import BLACK
from punchboard.model.geometry import Box, Matrix, Point
from punchboard.model.lengths import POINT, millimetres
from punchboard.model.problems import GameError, Place, Problems
from punchboard.model.settings import PrintSettings
from punchboard.model.values import Value
from punchboard.pieces.renderer import PieceRenderer
from punchboard.read.user_settings import read_user_settings, settings_file, settings_text
from punchboard.sheets.sheet_art import ruler
from punchboard.system.output import write_one
from punchboard.system.saving import save_whole
from punchboard.write.pdf.document import PdfPage, write_pdf

STEP_MM = 0.5
STEPS_EACH_WAY = 6

_SQUARE = 0.36
_LINE = Stroke(BLACK, 0.25)
_BODY = TypeStyle(size=10 * POINT, min_size=4 * POINT)
_TAG = TypeStyle(size=6.5 * POINT, min_size=3 * POINT)
_STEPS = (
    "1. Print both pages on one sheet at actual size, flipping on the **{flip} edge**.\n"
    "2. Hold the sheet up to a light, with the side that has numbers towards you.\n"
    "3. Find the square that lies best over the cross on the other side.\n"
    "4. Give its two numbers to **punchboard calibrate --save X,Y**, and every build will use them."
)


def write_calibration(settings: PrintSettings, output: Path) -> Path:
    sides = _sides(settings, PieceRenderer.without_pieces().faces.typesetter)
    pages = (PdfPage(Drawing(settings.paper.size, Group(tuple(side)))) for side in sides)
    return write_one(
        output, "calibrate.pdf", lambda: write_pdf(pages, "Back offset", settings.flip)
    )


def _sides(settings: PrintSettings, typesetter: Typesetter) -> tuple[list[Item], list[Item]]:
    """Each square on the back is out by its own label, so the one that lands names the cure."""
    paper = settings.paper.size
    middle = paper.width / 2, paper.height / 2
    pitch = min(14.5, (min(paper.width - 16, paper.height - 62)) / (2 * STEPS_EACH_WAY + 1))
    side = pitch * _SQUARE
    steps = range(-STEPS_EACH_WAY, STEPS_EACH_WAY + 1)
    crosses: list[Outline] = []
    back: list[Item] = []
    for row in steps:
        for column in steps:
            square = Box.centred((middle[0] + column * pitch, middle[1] + row * pitch), side, side)
            front = mirrored(square, paper, turns_sideways(settings))
            crosses += [
                rectangle(front),
                polyline(front.corners[::2]),
                polyline(front.corners[1::2]),
            ]
            offset = column * STEP_MM, row * STEP_MM
            square = square.moved(*offset)
            tag = Box.centred((square.centre[0], square.bottom + pitch * 0.2), pitch - 1, 3)
            back += [
                Shape(rectangle(square), None, _LINE),
                *typesetter.caption(spelt(offset), _TAG, tag, "center"),
            ]
    box = Box(12, 7, paper.width - 24, min(24.0, middle[1] - pitch * (STEPS_EACH_WAY + 0.5) - 8))
    block = typesetter.fit(
        typesetter.shape(_STEPS.format(flip=settings.flip), _BODY, lambda _: None), _BODY, box
    )
    scale = Group(tuple(ruler(typesetter)), Matrix.move(middle[0] - 50, paper.height - 14))
    return [
        Shape(Outline.joined(crosses), None, _LINE),
        scale,
        *typesetter.items(block, _BODY, box),
    ], back


def spelt(offset: Point) -> str:
    return ",".join(millimetres(length + 0.0) or "0" for length in offset)


def save_settings(changes: dict[str, Value]) -> Path:
    """Rewrites only these keys' lines, so the user's other settings and comments stay."""
    read_user_settings()
    path, problems = settings_file(), Problems()
    text = settings_text(path, problems) or "# Your paper and printer, for every Punchboard game.\n"
    for key, value in changes.items():
        others = re.sub(rf"(?m)^{key}\s*:.*\n?(?:[ -].*\n?)*", "", text).rstrip("\n")
        text = f"{others}\n{key}: {value}\n"
    with problems.catching(Place(str(path))):
        save_whole(path, text)
        return path
    raise GameError(problems)
