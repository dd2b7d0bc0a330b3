"""Names, consoles and processes as Windows and macOS have them."""

import io
import os
import re
import unicodedata

import pytest
from PIL import Image

import punchboard
from punchboard.model.problems import Fault
from punchboard.system.saving import save_whole
from reliability.child import run_alone
from support import Folder, page_texts, tree

windows_only = pytest.mark.skipif(os.name != "nt", reason="only Windows locks a file that is open")

NAMED = 'draw: [text: {box: [6, 6, 50, 10], value: "{{ name }}"}]'
# What Python takes from a Western Windows, or from a server with no locale.
NOT_UTF8 = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
REFUSED_BY_WINDOWS = re.compile(
    r'(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]) *(\..*)?|.*[<>:"|?*\\\0-\x1f].*|.*[. ]', re.IGNORECASE
)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_spaces_and_accents_in_every_name(tmp_path, form):
    def stored(name):
        return unicodedata.normalize(form, name)

    Image.new("RGB", (300, 300), "red").save(png := io.BytesIO(), "PNG")
    game = Folder(tmp_path / stored("Mes jeux été"), stored("Żółw & lièvre"))
    game.game("components: {Épées longues: {template: ma carte é, rows: données/les épées.csv}}")
    game.write(stored("données/les épées.csv"), "name,art\nCrème brûlée,art/à voir.png")
    game.write(stored("art/à voir.png"), png.getvalue())
    game.template("draw: [image: {box: [9, 9, 9, 9], file: '{{ art }}'}]", stored("ma carte é"))
    assert game.face("Épées-longues/crème-brûlée").at(13, 13) == (255, 0, 0)


def test_every_name_that_is_written_is_one_that_windows_takes(game):
    names = ["CON", "nul.txt", "Com1", "LPT²", "aux ", "a.", "what?", 'a<b>:"c"|*', "a\\b", "é" * 300, "..", "A", "a"]  # fmt: skip
    game.game(
        """
        components:
          aux: {template: card, rows: cards.yaml, stock: NUL}
          "prn.": {template: card, stock: "300 g/m²: matt?"}
          Aux: {template: card, stock: nul}
        """
    )
    files = tree(game.rows([{"id": name} for name in names]).build().folder)
    assert sum(name.endswith(".svg") for name in files) == len(names) + 2
    assert sum(name.startswith("by-stock/") for name in files) >= 2
    assert len({name.casefold() for name in files}) == len(files)
    for part in {part for name in files for part in name.split("/")}:
        assert not REFUSED_BY_WINDOWS.fullmatch(part) and len(part.encode()) < 200, part


def test_a_console_that_is_not_utf8_gets_results_and_the_same_files(game, tmp_path):
    game.write("game.yaml", "format: 1\ntitle: Żółw 🎲\ncomponents: {cards: {title: 龜, template: card, rows: cards.yaml}}\nfigures: {Żółw ≥ 1: cards.total}")  # fmt: skip
    game.rows([{"id": "one", "name": "Żółw"}]).template(NAMED)
    console = {**NOT_UTF8, "PYTHONIOENCODING": "cp437"}
    for arguments in (["build", "-o", tmp_path / "there"], ["odds"], ["list"]):
        result = run_alone(*arguments, game.path, env=console)
        assert result.returncode == 0 and result.stdout, result.stderr
    assert tree(tmp_path / "there" / "game") == tree(game.build().folder)


def test_a_locale_that_is_not_utf8_reads_and_writes_names_of_any_script(game, tmp_path):
    game.game("components: {Épées: {template: card, rows: żółwie.csv}}").template(NAMED)
    game.write("żółwie.csv", "name\nŻółw")
    for arguments in (["printed"], ["diff"], ["build", "-o", tmp_path / "là"]):
        result = run_alone(*arguments, game.path, env=NOT_UTF8)
        assert result.returncode == 0, result.stderr
    files = tree(tmp_path / "là" / "game")
    assert "svg/Épées/żółw.svg" in files and files == tree(game.build().folder)


def test_workers_that_are_spawned_build_what_one_process_does(tmp_path):
    games = [
        Folder(tmp_path / "dossier é", name).rows([{"name": name}]).template(NAMED)
        for name in ("Café noir", "Żółw")
    ]
    no_fork = "import os; vars(os).pop('fork', None)"
    result = run_alone("build", *(game.path for game in games), "-o", tmp_path / "à part", before=no_fork)  # fmt: skip
    assert result.returncode == 0, result.stderr
    for game in games:
        assert tree(tmp_path / "à part" / game.path.name) == tree(game.build().folder)
        assert game.path.name in page_texts(game.built / "print.pdf")[-1]


def test_a_file_may_have_a_longer_path_than_windows_usually_allows(game, tmp_path):
    deep = tmp_path / "deep".ljust(220 - len(str(tmp_path)), "p")
    game.rows("- name: The Keeper of the Long and Winding Road Home")
    built = punchboard.build(game.template(NAMED).path, deep)
    assert max(len(str(path)) for path in built.files) > 260
    assert built.folder == deep / "game"
    assert built.folder / "print.pdf" in built.files
    assert punchboard.build(game.path, deep).files == built.files


def test_a_file_may_be_named_by_its_whole_path_as_its_system_writes_it(game, tmp_path):
    (rows := tmp_path / "elsewhere.yaml").write_text("- name: Far")
    game.game(f"components: {{cards: {{template: card, rows: '{rows}'}}}}")
    assert [row.id for row in game.load(allow=[tmp_path]).components["cards"].rows] == ["far"]


@windows_only
def test_a_pdf_that_is_really_open_is_left_whole_and_named(game):
    before = tree(game.template(NAMED).build().folder)
    game.rows("- name: Two")
    with (
        (game.built / "print.pdf").open("rb"),
        pytest.raises(punchboard.GameError, match=r"print\.pdf:1:1: .* program, close it"),
    ):
        game.build()
    assert tree(game.built) == before
    assert "Two" in page_texts(game.pdf())[-1]


@windows_only
def test_a_table_that_is_really_open_is_left_whole_and_named(game):
    table = game.path / "cards.yaml"
    before = tree(game.path)
    with table.open("rb"), pytest.raises(Fault, match="another program, close it"):
        save_whole(table, "- name: Two")
    assert tree(game.path) == before
