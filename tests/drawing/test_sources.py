"""Each element gives a group that leads back to what was typed."""

import re

import pytest
from PIL import Image

import punchboard
from punchboard.builder.cache.store import Stores
from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.builder.writing import write_proof
from punchboard.drawing.nodes import Group, Picture
from punchboard.drawing.traversal import find
from support import run

TEMPLATE = """\
include: common
background: ivory
draw:
  - rect: {box: [0, 0, 100%, 10], fill: red, bleed: yes}
  - row:
      box: [5, 20, 50, 10]
      draw:
        - circle: {repeat: 2}
        - use: pip
  - text: {box: [5, 40, 20, 10], value: "{{ note }}", rotate: 90}
  - circle: {when: no}
"""


def groups(game):
    (cutout,) = next(iter(make_proof(game.load(), Options()).cutouts.values()))
    return [(group, at) for group, at in find(Group, cutout.front.art) if group.source]


@pytest.fixture
def card(game):
    game.template("parts:\n  pip:\n    - hex: {fill: blue}\n", "common")
    return game.rows([{"name": "One", "note": ""}]).template(TEMPLATE)


def test_ids_are_the_way_to_each_element_and_outlast_edits_to_values(card):
    ids = [group.source.id.removeprefix("templates/") for group, _ in groups(card)]
    assert ids == [
        "card.yaml#background", "card.yaml#draw/0", "card.yaml#draw/1", "card.yaml#draw/1/row/draw/0",
        "card.yaml#draw/1/row/draw/0", "card.yaml#draw/1/row/draw/1", "common.yaml#parts/pip/0",
        "card.yaml#draw/2",
    ]  # fmt: skip
    card.template("# A comment\n\n" + TEMPLATE.replace("red", "green"))
    assert [group.source.id.removeprefix("templates/") for group, _ in groups(card)] == ids


def test_a_span_holds_just_its_elements_text(card):
    def typed(source):
        (file, top, left), (_, bottom, right) = source.span
        lines = (card.path / file).read_text().split("\n")[top - 1 : bottom]
        lines[-1] = lines[-1][: right - 1]
        return " ".join("\n".join(lines)[left - 1 :].split())

    assert [typed(group.source) for group, _ in groups(card)][:7] == [
        "ivory",
        "rect: {box: [0, 0, 100%, 10], fill: red, bleed: yes}",
        "row: box: [5, 20, 50, 10] draw: - circle: {repeat: 2} - use: pip",
        "circle: {repeat: 2}",
        "circle: {repeat: 2}",
        "use: pip",
        "hex: {fill: blue}",
    ]


def test_boxes_are_as_laid_out_without_bleed_even_where_nothing_is_painted(card):
    on_the_face = [at.matrix.box(group.box) for group, at in groups(card)]
    assert on_the_face[1:] == [
        pytest.approx(box)
        for box in [
            (0, 0, 63.5, 10), (5, 20, 50, 10), (5, 20, 10, 10), (15, 20, 10, 10), (25, 20, 30, 10),
            (25, 20, 30, 10), (10, 35, 10, 20),
        ]
    ]  # fmt: skip


def test_a_picture_is_a_reference_and_one_that_changes_meanwhile_stops_the_build(game):
    Image.new("RGB", (300, 200), "red").save(game.path / "a.png")
    game.template("draw: [image: {box: [5, 5, 9, 9], file: a.png}]")
    proof = make_proof(game.load(), Options(stores=Stores(game.output)))
    (cutout,) = next(iter(proof.cutouts.values()))
    ((picture, _),) = find(Picture, cutout.front.art)
    assert (picture.pixel_size, picture.bitmap.location) == ((300, 200), str(game.path / "a.png"))
    Image.new("RGB", (300, 200), "blue").save(game.path / "a.png")
    with pytest.raises(punchboard.GameError, match=r"a\.png:1:1: error: this changed while"):
        write_proof(proof)
    assert not (game.built / "print.pdf").exists()


def test_an_old_versions_picture_can_be_shown_after_its_files_have_gone(game):
    game.template("draw: [image: {box: [5, 5, 9, 9], file: a.png}]")
    Image.new("RGB", (300, 200), "red").save(game.path / "a.png")
    assert run("printed", game.path).exit_code == 0
    Image.new("RGB", (300, 200), "blue").save(game.path / "a.png")
    page = punchboard.diff(game.path).as_html()
    assert len(set(re.findall(r"base64,([\w+/=]+)", page))) == 2
