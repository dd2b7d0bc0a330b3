import io
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from support import Raster, pages, tree

RED, BLUE = (255, 0, 0), (0, 0, 255)
FACE = """
background: "#00f"
draw:
  - text: {value: "Under", box: [20, 60, 30, 9], color: white}
  - rect: {box: [20, 58, 10, 10], fill: "#f00"}
  - text: {value: "Fish & <chips>", box: [5, 20, 55, 9], size: 14, weight: bold, color: white}
"""
SVG = "{http://www.w3.org/2000/svg}"


def test_every_format_has_the_face_in_the_same_place_with_its_bleed(
    game, export, read_with, tmp_path
):
    import resvg_py

    game.template(FACE)
    folder = export("art", dpi=100).folder
    read_with(
        "gs",
        "-q",
        "-dEPSCrop",
        "-sDEVICE=png16m",
        "-r100",
        "-o",
        tmp_path / "eps.png",
        folder / "eps/cards/one.eps",
    )
    drawn = resvg_py.svg_to_bytes(
        svg_path=str(folder / "svg/cards/one.svg"), dpi=100, skip_system_fonts=True
    )
    images = folder / "png/cards/one.png", tmp_path / "eps.png", io.BytesIO(bytes(drawn))
    rasters = [Raster(np.asarray(Image.open(image).convert("RGB")), 100) for image in images]
    assert rasters[0].pixels.shape == (375, 275, 3)
    for raster in (*rasters, *pages(folder / "pdf/cards.pdf", 100)):
        assert raster.bounds(RED) == pytest.approx((23.175, 61.175, 33.175, 71.175), abs=0.5)
        assert raster.bounds(BLUE) == pytest.approx((0, 0, 69.85, 95.25), abs=0.5)


def test_svg_has_layers_and_text_that_is_text(game, export):
    game.template(FACE)
    root = ElementTree.parse(export("art", to="svg").folder / "svg/cards/one.svg").getroot()
    layers = {
        g.get("{http://www.inkscape.org/namespaces/inkscape}label"): g
        for g in root.findall(f"{SVG}g")
    }
    assert list(layers) == ["Art", "Text", "Text as outlines", "Guides"]
    (title,) = layers["Text"].iter(f"{SVG}text")
    assert (title.text, title.get("font-family"), title.get("font-weight")) == (
        "Fish & <chips>",
        "'Alegreya Sans'",
        "700",
    )
    assert [text.text for text in layers["Art"].iter(f"{SVG}text")] == ["Under"]


def test_formats_can_be_chosen_and_the_others_are_removed(export):
    export("art")
    assert set(tree(export("art", to=["png"], dpi=20).folder)) == {
        "png/cards/one.png",
        "README.md",
        "proof-sheet.pdf",
    }


def test_a_picture_past_the_limit_is_refused(refusal):
    assert "would pass the limit of 100 megapixels" in refusal("art", dpi=9600)
