import os
import pickle
import shutil
import subprocess
import sys
from hashlib import sha256

import fontpkg
import pytest
from PIL import Image

import punchboard
from punchboard.builder.cache import store
from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.builder.writing import write_proof
from punchboard.drawing.bitmaps import Bitmap
from support import counting_faces, tree

ROWS = [{"name": name, "cost": 1, "font": "Cinzel", "notes": "a"} for name in ("Ant", "Bee")]
ROWS.append({"name": "Cat", "cost": 1, "font": "fonts/own.ttf", "art": "art.png"})
TEMPLATE = """
    background: {linear: [white, gold]}
    draw:
      - guilloche: {box: [9, 40, 40, 40]}
      - image: {box: [5, 20, 9, 9], file: "{{ art }}"}
      - text: {box: [5, 5, 50, 9], value: "{{ name }} {{ cost }}", font: "{{ font }}"}
"""


def rebuild(game):
    """How many faces were drawn again, and written as SVG and as PNG."""
    totals = {}
    options = Options(
        ("pdf", "svg", "png"),
        progress=lambda task, _, total: totals.update({task: total}),
        stores=store.Stores(game.output),
    )
    with counting_faces() as drawn:
        write_proof(make_proof(game.load(), options))
    fresh = game.output.with_name("fresh")
    shutil.rmtree(fresh, ignore_errors=True)
    assert tree(game.built) == tree(punchboard.build(game.path, fresh, to="pdf,svg,png").folder)
    return len(drawn), totals.get("Writing SVGs", 0), totals.get("Writing PNGs", 0)


@pytest.fixture(autouse=True)
def cached(tmp_path, monkeypatch):
    """The cached files of one kind."""
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / "cache"))
    return lambda kind: sorted((tmp_path / "cache/builds").glob(f"*.{kind}"))


@pytest.fixture
def built(game):
    game.rows(ROWS).template(TEMPLATE).write("fonts/own.ttf", fontpkg.path("Bungee").read_bytes())
    Image.new("RGB", (200, 200), "red").save(game.path / "art.png")
    game.build(to="pdf,svg,png")
    return game


@pytest.mark.parametrize(
    ("edit", "drawn", "written"),
    [
        (lambda game: game.rows([{**row, "count": 2, "notes": "b"} for row in ROWS[::-1]]), 0, 0),
        (lambda game: game.rows([*ROWS[:2], {**ROWS[2], "cost": 2}]), 1, 1),
        (lambda game: Image.new("RGB", (200, 200), "blue").save(game.path / "art.png"), 1, 1),
        (lambda game: game.write("fonts/own.ttf", fontpkg.path("Oswald").read_bytes()), 3, 1),
        (lambda game: game.template(TEMPLATE.replace("gold", "pink")), 3, 3),
        (lambda game: game.template(TEMPLATE + "    # a comment"), 3, 0),
        (lambda game: game.build(only="cards:ant").files[0].unlink(), 0, 0),
    ],
    ids=["nothing printed", "a row", "a picture", "a font", "the template", "a comment", "--only"],
)
def test_only_faces_that_changed_are_drawn_and_written_again(built, edit, drawn, written):
    edit(built)
    assert rebuild(built) == (drawn, written, written)


def test_a_png_made_alone_is_the_one_made_among_faces_that_share_its_art(tmp_path):
    png = punchboard.build("bright-night", tmp_path, to="png").folder / "png/pawns/fiddler.png"
    among_others = png.read_bytes()
    png.unlink()
    punchboard.build("bright-night", tmp_path, to="png")
    assert png.read_bytes() == among_others


def test_a_picture_stays_read_while_the_faces_that_show_it_are_kept(built, monkeypatch):
    built.build()
    monkeypatch.setattr(Bitmap, "of", pytest.fail)
    built.rows([{**ROWS[2], "cost": 2}]).build()


def test_a_lost_or_edited_file_is_made_again(built):
    (built.built / "png/cards/bee.png").unlink()
    svg = built.built / "svg/cards/ant.svg"
    status, edited = svg.stat(), svg.read_bytes().replace(b"Ant", b"Asp")
    svg.with_name("draft").write_bytes(edited)
    os.utime(svg.with_name("draft"), ns=(status.st_atime_ns, status.st_mtime_ns))
    svg.with_name("draft").replace(svg)
    built.build(to="svg")
    assert svg.with_name("ant.edited.svg").read_bytes() == edited
    svg.with_name("ant.edited.svg").unlink()
    assert rebuild(built) == (0, 0, 1)


@pytest.mark.parametrize(
    ("kind", "work"), [("faces", (3, 0, 0)), ("recipes", (0, 3, 3)), ("yaml", (0, 0, 0))]
)
@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[: len(data) // 2], lambda data: data.replace(b"nt", b"sp")],
    ids=["emptied", "cut short", "changed"],
)
def test_a_damaged_cache_is_ignored(built, cached, damage, kind, work):
    [cache] = cached(kind)
    cache.write_bytes(damage(cache.read_bytes()))
    assert rebuild(built) == work


def test_deleting_the_output_starts_afresh(built):
    shutil.rmtree(built.built)
    assert rebuild(built) == (3, 3, 3)


def test_a_cache_that_cannot_be_written_stops_nothing(built, tmp_path):
    shutil.rmtree(tmp_path / "cache")
    (tmp_path / "cache").write_text("in the way")
    assert rebuild(built) == rebuild(built) == (3, 3, 3)


def test_even_the_outputs_hidden_files_are_those_of_a_fresh_build(built, tmp_path):
    built.rows(ROWS[1:]).build()
    fresh = punchboard.build(built.path, tmp_path / "fresh", to="pdf,svg,png").folder
    built.build(to="png")
    hidden = [{f.name: f.read_bytes() for f in (o / ".punchboard").iterdir()} for o in (built.built, fresh)]  # fmt: skip
    assert hidden[0] == hidden[1]


@pytest.mark.parametrize(("limit", "value"), [("MOST_FILES", 3), ("MOST_BYTES", 1)])
def test_the_oldest_caches_make_way(built, cached, tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(store, limit, value)
    [oldest] = cached("faces")
    oldest.with_name("notes.faces").write_text("not ours")
    punchboard.build(built.path, tmp_path / "second")
    assert not oldest.exists() and oldest.with_name("notes.faces").exists()
    assert (len(cached("faces")), len(cached("recipes"))) == (2, 1)


def test_a_forged_cache_runs_no_code(built, cached, tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "sprung"),)

    def forge(content):
        payload = pickle.dumps(content)
        cache.write_bytes(seal + sha256(payload).digest() + payload)

    [cache] = cached("faces")
    seal, options = cache.read_bytes()[:32], Options(stores=store.Stores(built.output))
    forge({("plain",): 1})
    assert make_proof(built.load(), options).cache.find(("plain",)) == 1
    forge({("plain",): Trap()})
    assert rebuild(built) == (3, 0, 0)
    assert not (tmp_path / "sprung").exists()


def test_a_picture_is_not_copied_into_the_cache_nor_taken_for_its_twin(game, cached):
    Image.effect_noise((600, 600), 90).save(game.path / "a.jpg")
    shutil.copy(game.path / "a.jpg", game.path / "b.jpg")
    game.rows([{"name": "a"}, {"name": "b"}])
    game.template('draw: [image: {box: [5, 5, 20, 20], file: "{{ name }}.jpg"}]')
    game.build(to="pdf,svg,png")
    assert cached("faces")[0].stat().st_size < (game.path / "a.jpg").stat().st_size / 10
    Image.new("RGB", (600, 600), "blue").save(game.path / "b.jpg")
    assert rebuild(game) == (1, 1, 1)


def test_a_plain_build_loads_no_library_that_only_other_work_needs(built):
    built.game("components: {cards: {template: card, rows: cards.csv}}")
    built.write("cards.csv", "name,cost,font,art\nAñt,1,Cinzel,art.png\nBee,3,Cinzel,\n")
    arguments = ["-m", "punchboard", "build", built.path, "-o", built.output]
    run = subprocess.run([sys.executable, "-X", "importtime", *arguments], capture_output=True, text=True, check=True)  # fmt: skip
    heavy = ("reportlab", "cairosvg", "chardet", "numpy", "openpyxl", "pypdf", "rich", "starlette")
    assert [name for name in heavy if f" {name}\n" in run.stderr] == ["reportlab"]


def test_a_slip_in_unchanged_yaml_is_told_again(game):
    game.template("draw:\n  - text:\n      value: Rule #1")
    told = game.build().problems
    assert any("#" in problem.message for problem in told) and game.build().problems == told
