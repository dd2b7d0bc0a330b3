"""Setting a text in a real game, and reading back what was drawn."""

import json
from typing import NamedTuple

from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.drawing.nodes import Shape, Text
from punchboard.drawing.traversal import find
from punchboard.model.lengths import POINT
from punchboard.read.game_file import read_game

VOCABULARY = """
symbols:
  "{F}": {icon: fire, color: red}
  "{W}": {icon: water, color: blue}
  "{#}": {fill: lime}
  "(ATK)": {icon: sword, color: magenta}
keywords:
  Flying: {reminder: Only flyers block it.}
  Swift: It attacks at once.
  "Armour #": {reminder: "Prevent {{ number }} damage."}
components:
  cards: {template: card, rows: cards.yaml}
"""


class Word(NamedTuple):
    text: str
    x: float
    right: float
    baseline: float
    points: float
    colour: tuple
    font: str


def with_text(game, *texts, styles=None, **keys):
    """A card for each text, called c0, c1 and so on."""
    element = {"box": [5, 5, 53, 70], "value": "{{ text }}", **keys}
    game.rows([{"name": f"c{n}", "text": text} for n, text in enumerate(texts)])
    return game.template(json.dumps({"styles": styles or {}, "draw": [{"text": element}]}))


def fronts(game, component="cards", **options):
    proof = make_proof(read_game(game.path), Options(home_sheets=False, **options))
    assert proof.passes, [str(problem) for problem in proof.problems]
    return [c.front for own, made in proof.cutouts.items() if own.id == component for c in made]


def words(face):
    """In the order that they are set, without the lettering of symbols."""
    found = []
    for text, placing in find(Text, face.art):
        for run in () if text.is_caption else text.runs:
            x, y = placing.matrix.point(run.x, run.y)
            for word in run.words:
                typed, right = "".join(g.text for g in word.glyphs), x + word.width * run.size
                points = round(run.size / POINT, 2)
                found.append(Word(typed, x, right, y, points, run.colour[:3], word.font.name))
                x = right
    return found


def word(face, typed):
    return next(each for each in words(face) if each.text.strip() == typed)


def lines(face):
    rows = {}
    for each in words(face):
        rows.setdefault(round(each.baseline, 2), []).append(each.text)
    return [" ".join("".join(row).split()) for row in rows.values()]


def said(face):
    return " ".join(lines(face))


def shapes(face, colour):
    """The bounds of each shape that is filled with it."""
    found = find(Shape, face.art)
    return [
        shape.path.transformed(at.matrix).bounds
        for shape, at in found
        if isinstance(shape.fill, tuple) and shape.fill[:3] == colour
    ]
