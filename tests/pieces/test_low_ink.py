import numpy as np
from PIL import Image

from support import Raster

DARK = """
    background: {radial: ["#335", "#001"]}
    draw:
      - rect: {box: [5, 5, 50, 30], fill: darkred}
      - icon: {box: [10, 40, 30, 30], name: fire, color: orange}
      - text: {box: [8, 8, 44, 20], value: Fire, size: 30, weight: bold, color: white}
"""


def low_ink(game):
    folder = game.build(to="png", low_ink=True).folder
    assert folder.name == "game-low-ink"
    return Raster(np.asarray(Image.open(folder / "png/cards/one.png")), 300, origin=3.175)


def test_any_template_is_lightened_and_can_still_be_read(game):
    full, light = game.template(DARK).face(), low_ink(game)
    assert light.ink < full.ink / 10
    assert light.at(2, 80) == (255, 255, 255)
    letters = full.mask((255, 255, 255), 0)
    assert light.pixels[letters].max() < 60
    assert min(light.at(30, 5)) < 200, "the panel has lost its outline"


def test_a_template_can_design_its_own(game):
    game.template("let: {ink: navy}\nlow_ink: {let: {ink: red}}", "theme").template("""
        include: theme
        draw:
          - rect: {box: [5, 5, 20, 20], fill: "{{ ink }}"}
          - rect: {when: not low_ink, box: [5, 40, 20, 20]}
    """)
    full, light = game.face(), low_ink(game)
    assert (full.at(9, 9), full.at(9, 50)) == ((0, 0, 128), (0, 0, 0))
    assert (light.at(9, 9), light.at(9, 50)) == ((255, 0, 0), (255, 255, 255))
