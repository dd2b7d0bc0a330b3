import io
import json
import os
import shutil
import subprocess
from hashlib import sha256

import pytest
from PIL import Image

from support import run, tool, tree

CARD = 'draw: [{text: {box: [5, 5, 50, 9], value: "{{ name }} {{ cost }}"}}]'


@pytest.fixture
def printed(game):
    game.template(CARD).rows("- {name: Jab, cost: 1}")
    assert run("printed", game.path).exit_code == 0
    return game


def changes(*arguments):
    result = run("diff", *arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return [(c["id"], c["fields"], c["print"]) for c in json.loads(result.stdout)["changes"]]


def names_in(record):
    return sorted(json.loads(record.read_text())["files"])


def picture(colour):
    Image.new("RGB", (600, 600), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_a_record_survives_a_clone_that_changes_line_ends(printed, tmp_path):
    git = [tool("git"), "-c", "user.name=test", "-c", "user.email=test@example.com"]
    clone = ["-c", "core.autocrlf=true", "clone", ".", tmp_path / "clone"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "First"], clone):
        subprocess.run([*git, *arguments], cwd=printed.path, check=True, capture_output=True)
    assert b"\r\n" in (tmp_path / "clone/game.yaml").read_bytes()
    assert changes(tmp_path / "clone") == []


def test_a_record_of_format_1_is_read_for_ever(game):
    rows = b"My cards\nWhat,Price\nJab,1\n"
    digest = sha256(rows).hexdigest()
    table = {"header": 2, "columns": {"name": "What"}, "size": "tarot"}
    record = {"format": 1, "files": {"list.csv": digest}, "sheets": {}, "changes": {"cards.jab.Price": "2"}, "table": table, "draft": False}  # fmt: skip
    game.write(".printed/list.csv/1.json", json.dumps(record))
    game.write(f".printed/list.csv/files/{digest}", rows).write("list.csv", rows)
    asked = game.path / "list.csv", "--header", 2, "--column", "name=What", "--size", "tarot"
    assert changes(*asked, "--set", "cards.jab.Price=2") == []
    assert changes(*asked) == [("jab", {"Price": [2, 1]}, 1)]


def test_earlier_snapshots_are_kept_and_travel_with_the_folder(printed, tmp_path):
    assert "already recorded as printed:1" in run("printed", printed.path).stdout
    assert "printed:2" in run("printed", printed.rows("- {name: Jab, cost: 2}").path).stdout
    moved = shutil.move(printed.rows("- {name: Jab, cost: 3}").path, tmp_path / "moved")
    assert changes(moved) == [("jab", {"cost": [2, 3]}, 1)]
    assert changes(moved, "--since", "printed:1") == [("jab", {"cost": [1, 3]}, 1)]
    assert "the last is printed:2" in run("diff", moved, "--since", "printed:3").stderr
    assert json.loads((moved / ".printed/2.json").read_text())["format"] == 1
    assert len(tree(moved / ".printed/files")) == 4


def test_output_and_working_files_are_left_out(printed):
    printed.write("art/cover.psd", b"x").write(".git/config", b"x").write("art/spare.svg", b"x")
    run("build", printed.path, "-o", printed.path / "made")
    run("printed", printed.path)
    assert names_in(printed.path / ".printed/2.json") == [
        "art/spare.svg", "cards.yaml", "game.yaml", "templates/card.yaml",
    ]  # fmt: skip


def test_what_was_printed_with_set_is_recorded_so(printed):
    run("printed", printed.path, "--set", "cards.jab.cost=7")
    assert changes(printed.path) == [("jab", {"cost": [7, 1]}, 1)]
    assert changes(printed.path, "--set", "cards.jab.cost=7") == []


def test_a_bare_table_takes_its_pictures_and_nothing_else_from_beside_it(game):
    game.write("a.csv", "name,image\nJab,jab.png\nWall,\n").write("b.csv", "name\nOrb\n")
    game.write("jab.png", picture("red")).write("holiday.png", picture("blue"))
    table = game.path / "a.csv"
    assert run("printed", table, "--size", "tarot").exit_code == 0
    assert names_in(game.path / ".printed/a.csv/1.json") == ["a.csv", "jab.png"]
    assert run("diff", game.path / "b.csv").exit_code == 2
    game.write("jab.png", picture("green"))
    assert changes(table, "--size", "tarot") == [("jab", {}, 1)]
    assert len(changes(table)) == 2


def test_files_from_an_allowed_folder_are_kept_too(game, tmp_path):
    game.write("../art/a.png", picture("red")).write("../art/other.png", picture("red"))
    game.template("draw: [{image: {box: [5, 5, 20, 20], file: ../art/a.png}}]")
    allow = "--allow", tmp_path / "art"
    assert run("printed", game.path, *allow).exit_code == 0
    assert "../art/other.png" not in names_in(game.path / ".printed/1.json")
    assert changes(game.path, *allow) == []
    game.write("../art/a.png", picture("blue"))
    assert changes(game.path, *allow) == [("one", {}, 1)]


def test_a_linked_sheet_is_kept_as_it_was(game, monkeypatch, tmp_path):
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / "cache"))
    answers = [b"name,cost\nJab,1\n", b"name,cost\nJab,2\n"]
    monkeypatch.setattr("punchboard.read.tables.google_sheets._download", lambda _: answers.pop(0))
    link = "https://docs.google.com/spreadsheets/d/abc"
    game.template(CARD).game(f"components: {{cards: {{template: card, rows: '{link}'}}}}")
    assert run("printed", game.path).exit_code == 0
    assert changes(game.path) == [("jab", {"cost": [1, 2]}, 1)]


def test_a_bundled_game_and_a_broken_one_are_refused(game):
    result = run("printed", "pawnbroker")
    assert result.exit_code == 2
    assert "new DIR --from pawnbroker" in result.stderr
    assert run("printed", game.template(CARD).path).exit_code == 1
    assert not (game.path / ".printed").exists()


@pytest.mark.parametrize(
    ("patch", "message"),
    [
        ({"format": 2}, "upgrade Punchboard"),
        ({"format": "1"}, "no format number"),
        ({"files": []}, "does not hold"),
        ({"files": {}}, "has no game.yaml"),
        ({"files": {"game.yaml": "../../cards.yaml"}}, "other than its digest"),
        ({"files": {"game.yaml": "0" * 64}}, "is missing"),
        ({"files": {"/absolute": "0" * 64}}, "not the name of a file"),
        ({"files": {"a/../../b": "0" * 64}}, "not the name of a file"),
        ({"files": {"../" * 17 + "b": "0" * 64}}, "not the name of a file"),
        ({"table": {"allow": ["/"]}}, "options of a bare table"),
        ({"table": {"sheet": "x"}}, "is damaged"),
        ({"changes": {"nothing": "1"}}, "is damaged"),
        ("{", "not JSON"),
        pytest.param("[" * 100_000, "not JSON", id="deep"),
    ],
)
def test_a_damaged_record(printed, patch, message):
    record = printed.path / ".printed/1.json"
    is_text = isinstance(patch, str)
    record.write_text(patch if is_text else json.dumps(json.loads(record.read_text()) | patch))
    result = run("diff", printed.path)
    assert result.exit_code == 1
    assert result.stderr.startswith(".printed/1.json:1:1: error: ")
    assert message in result.stderr
    assert "printed:2" in run("printed", printed.path).stdout
    assert changes(printed.path) == []


def test_a_changed_content_is_noticed_and_mended(printed):
    next((printed.path / ".printed/files").iterdir()).write_text("draw: []")
    assert "was changed" in run("diff", printed.path).stderr
    run("printed", printed.path)
    assert changes(printed.path) == []


def test_a_snapshot_reads_no_more_than_a_game_may(printed, tmp_path):
    secret = tmp_path / "secret.yaml"
    secret.write_text("- {name: Secret, cost: 9}")
    sound = (printed.path / "game.yaml").read_bytes()
    printed.game(f"components: {{cards: {{template: card, rows: '{secret}'}}}}")
    assert run("printed", printed.path, "--allow", tmp_path).exit_code == 0
    result = run("diff", printed.write("game.yaml", sound).path)
    assert result.exit_code == 1
    assert "outside the game's folder" in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs links")
@pytest.mark.parametrize("name", [".printed", ".printed/files"])
def test_nothing_is_read_or_written_through_a_link(printed, tmp_path, name):
    outside = shutil.move(printed.path / name, tmp_path / "outside")
    (printed.path / name).symlink_to(outside)
    before = tree(outside)
    printed.rows("- {name: Jab, cost: 2}")
    assert [run(command, printed.path).exit_code for command in ("diff", "printed")] == [1, 1]
    assert tree(outside) == before
