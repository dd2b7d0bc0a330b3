import io
import shutil

import pytest
from PIL import Image

import punchboard
from support import page_texts, run, tree
from tables import counts, said, save, xlsx

DECK = (
    "Title,Amount,Type,Attack,Effect,Image\nWolf,2,Beast,3,Bite.,wolf.png\nGale,1,Spell,,Blow.,\n"
)


def picture():
    saved = io.BytesIO()
    Image.new("RGB", (900, 900), "teal").save(saved, "PNG")
    return saved.getvalue()


def faces(game, output):
    return tree(punchboard.build(game, output, to="svg").folder / "svg")


def test_the_starter_builds_with_no_problems(tmp_path):
    assert run("new", tmp_path / "mine").exit_code == 0
    assert punchboard.check(tmp_path / "mine") == []


@pytest.mark.parametrize(
    ("name", "content", "is_draft"),
    [
        ("cards.csv", DECK, False),
        ("my cards #2.csv", "Moon landing;1969;moon.jpg\nPrinting press;1440;press.jpg\n", True),
        ("cards.csv", "Name,Icon,Text\nWolf,wolf-howl,<b>Bite</b>\n", True),
        ("cards.csv", "Wolf\nCrab\n", False),
        ("cards.yml", "- {titre: Loup, Qté: 2, Points de vie: 3, effet: Mord.}", False),
        ("cards.xlsx", xlsx(Deck=[["My deck"], ["Name", "Qty"], ["Wolf", 2]], Sums=[[1]]), False),
    ],
    ids=range(6),
)
def test_a_game_from_a_table_stands_alone_and_draws_the_same(tmp_path, name, content, is_draft):
    table = save(tmp_path / "old", content, name)
    save(tmp_path / "old", picture(), "art/wolf.png")
    save(tmp_path / "old", "private", "diary.txt")
    before, copies = faces(table, tmp_path / "before"), counts(punchboard.load(table))
    assert run("new", tmp_path / "mine", "--from", table).exit_code == 0
    shutil.rmtree(tmp_path / "old")

    game = punchboard.load(tmp_path / "mine")
    assert faces(game, tmp_path / "after") == before
    assert (counts(game), game.draft) == (copies, is_draft)
    assert "warning" not in said(game)
    files = tree(tmp_path / "mine")
    assert "diary.txt" not in files
    assert not any(b"builtin:" in data for name, data in files.items() if name.endswith(".yaml"))


def test_what_was_skipped_and_found_is_carried_over(tmp_path, monkeypatch):
    rows = "Name,Text,Art|Pets,,|Cat,Gain {{FISH}}.,C:\\x\\CAT.jpg|,,|Pests,,|Rat,Pay {2} {W}.,"
    table = save(tmp_path / "old", rows.replace("|", "\n"), "lists/cards.csv")
    save(tmp_path / "old", picture(), "paintings/cat.png")
    monkeypatch.chdir(tmp_path / "old")
    before = faces(table, tmp_path / "before")
    assert run("new", tmp_path / "mine", "--from", table).exit_code == 0
    monkeypatch.chdir(tmp_path)
    shutil.rmtree(tmp_path / "old")

    game = punchboard.load(tmp_path / "mine")
    assert (counts(game), list(game.symbols)) == ({"cat": 1, "rat": 1}, ["{{FISH}}", "{#}", "{W}"])
    assert game.components["cards"].rows[0].fields["Art"] == "paintings/cat.png"
    assert faces(game, tmp_path / "after").keys() == before.keys()
    assert "{{FISH}}" in page_texts(punchboard.build(game, tmp_path).folder / "print.pdf")[-2]


def test_options_are_written_into_the_game(tmp_path):
    book = save(tmp_path, xlsx(Beasts=[["Wolf", 2]], Événements=[["Storm", 3]]), "a.xlsx")
    options = ["--sheet", "all", "--header", "none", "--column", "count=B", "--size", "mini"]
    assert run("new", tmp_path / "mine", "--from", book, *options).exit_code == 0
    decks = punchboard.load(tmp_path / "mine").components
    assert [(deck.title, deck.total, deck.size.height) for deck in decks.values()] == [
        ("Beasts", 2, 63.5),
        ("Événements", 3, 63.5),
    ]
    assert punchboard.check(tmp_path / "mine") == []


def test_what_the_comments_suggest_works(tmp_path):
    run("new", tmp_path / "mine", "--from", save(tmp_path, "Name,Text\nWolf,Bite.\n"))
    for name, starts in (("game.yaml", ("# rules", "#  ")), ("templates/card.yaml", ("  # - ",))):
        path = tmp_path / "mine" / name
        lines = path.read_text(encoding="utf-8").splitlines()
        lines = [line.replace("# ", "", 1) if line.startswith(starts) else line for line in lines]
        path.write_text("\n".join(lines), encoding="utf-8")
    assert len(punchboard.load(tmp_path / "mine").rules) == 1
    assert punchboard.check(tmp_path / "mine") == []


def test_a_table_with_errors_makes_nothing(tmp_path):
    result = run("new", tmp_path / "mine", "--from", save(tmp_path, "Name,Qty\nWolf,lots\n"))
    assert (result.exit_code, "cards.csv:2:2: error" in result.stderr) == (1, True)
    assert not (tmp_path / "mine").exists()


def test_a_folder_in_use_is_left_alone(tmp_path):
    table = save(tmp_path, DECK)
    assert run("new", tmp_path, "--from", table).exit_code == 2
    assert list(tree(tmp_path)) == ["cards.csv"]


def test_a_copy_of_a_game_has_its_files(game, tmp_path):
    assert run("new", tmp_path / "copy", "--from", game.path).exit_code == 0
    copied = tree(tmp_path / "copy")
    assert all(copied[name].endswith(data) for name, data in tree(game.path).items())
    assert copied["game.yaml"].startswith(b"# yaml-language-server: $schema=.schemas/game.json")
