from dataclasses import replace

import numpy as np
import pytest

import punchboard
from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.drawing.ink_boxes import InkBoxes
from punchboard.drawing.nodes import Group, Picture, Shape, Text
from punchboard.drawing.paths import polyline
from punchboard.drawing.traversal import walk
from punchboard.write.flatten import Flattener
from punchboard.write.layers import in_layers
from punchboard.write.numbers import PathSyntax
from punchboard.write.pixels import pixels_of
from support import SAMPLER


def faces(path, *only):
    proof = make_proof(punchboard.load(path), Options(only=only, home_sheets=False))
    return [cutout.front for cutouts in proof.cutouts.values() for cutout in cutouts]


def difference(one, other):
    images = pixels_of([one, other], [(825, 1125)] * 2)
    first, second = (np.asarray(image.reduce(5), int) for image in images)
    return abs(first - second).max(axis=2)


def test_flattened_and_layered_faces_look_as_they_did():
    flattener, pictured = Flattener(300), 0
    for face in faces(SAMPLER, "samples"):
        flat, _ = flattener.flattened(face)
        pictured += flat is not face
        assert (difference(face, flat) > 40).mean() < 0.005
        lower, upper, _ = in_layers(face, lambda item: not isinstance(item, Text), InkBoxes())
        assert difference(face, replace(face, art=Group((lower, upper)))).max() <= 2
    assert pictured >= 3


def test_only_what_lies_under_transparency_becomes_pixels(game):
    game.template("""
        draw:
          - rect: {box: [5, 5, 20, 20], fill: red}
          - rect: {box: [10, 10, 20, 20], fill: "#0000ff80"}
          - rect: {box: [5, 50, 40, 20], fill: "#000080"}
          - text: {value: Faint, box: [9, 55, 30, 9], color: "#ffffff80"}
    """)
    flat, buried = Flattener(300).flattened(*faces(game.path))
    picture, shape, text = (item for item, _ in walk([flat.art]) if not isinstance(item, Group))
    assert (type(picture), type(shape), buried) == (Picture, Shape, [])
    assert picture.box == pytest.approx((5, 5, 25, 25), abs=0.05)
    assert text.runs[0].colour[:4] == pytest.approx((128, 128, 192, 1), abs=1)


def test_path_numbers_never_have_an_exponent():
    path = polyline([(1e-17, -2.5e-5), (1234567.0, 0.5)])
    assert PathSyntax(M="M@ @", L="L@ @").format(path) == "M0 -0.000025L1234570 0.5"
