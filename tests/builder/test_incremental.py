import shutil

import fontpkg
import pytest
from PIL import Image

import punchboard
from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.builder.writing import write_proof
from support import tree

ROWS = [{"name": name, "cost": 1, "font": "Cinzel"} for name in ("Ant", "Bee")]
ROWS.append({"name": "Cat", "cost": 1, "font": "fonts/own.ttf", "art": "art.png"})
TEMPLATE = """
    background: {linear: [white, gold]}
    draw:
      - guilloche: {box: [9, 40, 40, 40]}
      - image: {box: [5, 20, 9, 9], file: "{{ art }}"}
      - text: {box: [5, 5, 50, 9], value: "{{ name }} {{ cost }}", font: "{{ font }}"}
"""


def rebuild(game):
    """How many faces were written again. The result must be that of a fresh build."""
    totals = {}
    options = Options(
        ("pdf", "svg", "png"), progress=lambda task, _, total: totals.update({task: total})
    )
    write_proof(make_proof(game.load(), options), game.output)
    fresh = game.output.with_name("fresh")
    shutil.rmtree(fresh, ignore_errors=True)
    assert tree(game.built) == tree(punchboard.build(game.path, fresh, to="pdf,svg,png").folder)
    return totals.get("Writing SVGs", 0), totals.get("Writing PNGs", 0)


@pytest.fixture
def built(game):
    game.rows(ROWS).template(TEMPLATE).write("fonts/own.ttf", fontpkg.path("Bungee").read_bytes())
    Image.new("RGB", (200, 200), "red").save(game.path / "art.png")
    game.build(to="pdf,svg,png")
    return game


@pytest.mark.parametrize(
    ("edit", "faces"),
    [
        (lambda game: game.rows([{**row, "count": 2} for row in ROWS[::-1]]), 0),
        (lambda game: game.rows([*ROWS[:2], {**ROWS[2], "cost": 2}]), 1),
        (lambda game: Image.new("RGB", (200, 200), "blue").save(game.path / "art.png"), 1),
        (lambda game: game.write("fonts/own.ttf", fontpkg.path("Oswald").read_bytes()), 1),
        (lambda game: game.template(TEMPLATE.replace("gold", "pink")), 3),
    ],
    ids=["order and counts", "a row", "a picture", "a font", "the template"],
)
def test_only_faces_that_changed_are_written_again(built, edit, faces):
    edit(built)
    assert rebuild(built) == (faces, faces)


def test_a_lost_file_is_made_again(built):
    (built.built / "png/cards/bee.png").unlink()
    assert rebuild(built) == (0, 1)


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\0{", b'{"files": {"svg/cards/ant.svg": 3}}', b'{"files": []}']
)
def test_a_damaged_cache_is_ignored(built, damage):
    (built.built / ".punchboard/recipes.json").write_bytes(damage)
    assert rebuild(built) == (3, 3)
