"""The checks' idea of what is painted, against what a PDF reader really paints."""

import io
from random import Random

import numpy as np
import pytest
from PIL import Image

import punchboard
from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.lint.faces import Survey
from punchboard.write.png import write_pngs
from support import Raster

DPI = 150


def random_element(chance):
    def colour():
        return "'#" + "".join(chance.choices("0123456789abcdef", k=6)) + chance.choice(["'", "90'"])

    box = [chance.randint(*span) for span in ((-10, 50), (-10, 70), (10, 60), (10, 60))]
    fill = chance.choice(
        [
            colour(),
            f"{{linear: [{colour()}, {colour()}], angle: {chance.randint(0, 359)}}}",
            f"{{radial: [{colour()}, {colour()}]}}",
        ]
    )
    shape = chance.choice(
        [
            f"rect: {{radius: 5, fill: {fill}",
            f"ellipse: {{stroke: {colour()}, stroke_width: 4, fill: {fill}",
            f"polygon: {{sides: 5, star: 0.5, fill: {fill}",
            f"sector: {{from: 20, to: 250, hole: 0.5, fill: {fill}",
            f"line: {{stroke: {colour()}, stroke_width: 6",
            f"icon: {{name: skull, color: {colour()}",
            "image: {file: art/picture.png, fit: cover",
        ]
    )
    more = chance.choice(["rotate: 35", "clip: hex", "flip: x", "scale: 0.6", "clip: circle"])
    return f"{shape}, box: {box}, {more}}}"


@pytest.mark.parametrize("seed", range(12))
def test_geometry_gives_the_colours_of_the_raster(game, draw, picture, seed):
    chance = Random(seed)
    picture((300, 300), "teal", "#ff800080")
    draw(*(random_element(chance) for _ in range(10)))
    [[cutout]] = make_proof(punchboard.load(game.path), Options()).cutouts.values()
    [png] = write_pngs([cutout.front], DPI)
    raster = Raster(np.asarray(Image.open(io.BytesIO(png))), DPI, origin=cutout.front.bleed)

    survey = Survey()
    layers = survey.scenes.of(cutout.front).layers
    agreed = 0
    for _ in range(200):
        x, y = chance.uniform(0, 63), chance.uniform(0, 88)
        leaves = survey.scenes.leaves(layers.near((x, y, x, y)), (x, y, x, y))
        colour = survey.paints.colour_at(leaves, x, y)
        agreed += colour[:3] == pytest.approx(raster.at(x, y), abs=8)
    # The rest fall on edges, where pixels are blended.
    assert agreed >= 185


@pytest.mark.parametrize("odd_one", [None, 137])
def test_one_fault_is_found_among_a_board_s_many_spaces(piece, draw, warnings, odd_one):
    piece("kind: board, size: 300")
    where = "'{{ 10 + item % 15 * 18 }}', '{{ 10 + item // 15 * 18 }}'"
    fill = f"\"{{{{ 'ivory' if item == {odd_one or -1} else 'navy' }}}}\""
    draw(
        f"rect: {{repeat: 225, box: [{where}, 17, 17], fill: {fill}}}",
        f"text: {{repeat: 225, box: [{where}, 17, 17], value: 'No. {{{{ item }}}}', color: white}}",
        f"text: {{when: {bool(odd_one)}, box: [244, 244, 17, 9], value: Over, color: white}}",
    )
    assert ["'No. 137'" in warning for warning in warnings("contrast")] == [True] * bool(odd_one)
    assert ["'No. 208'" in warning for warning in warnings("overlap")] == [True] * bool(odd_one)
