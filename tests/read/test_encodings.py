import json

import pytest

import punchboard
from punchboard import GameError
from support import ROOT, Folder, run
from tables import load, printed, said, save

# Too little to tell DOS from Mac Roman by.
SHORT = "Il va à Paris grâce au garçon"
DOS = f"name;text\nOne;{SHORT}\n".encode("cp850")
ENGLISH = "Name,Qty,Text\n" + "".join(f"Card {n},1,Deal three damage\n" for n in range(1000))


def test_icelandic_is_not_taken_for_turkish(tmp_path):
    table = "Name,Qty,Text\nÞór,2,Dragðu spil\nÓðinn,1,Kastaðu teningi\n"
    game = load(tmp_path, table.encode("cp1252"))
    assert [row["name"] for row in printed(game)] == ["Þór", "Óðinn"]
    assert "cards.csv:2:1: note: this was read as Windows-1252;" in said(game)


@pytest.mark.parametrize(
    ("codec", "text"),
    [
        ("cp1252", "Pay £5"),
        ("cp1252", "Don’t stop…"),
        ("cp1251", "Огненный шар наносит урон"),
        ("cp932", "カードを二枚引く"),
    ],
)
def test_one_line_at_the_end_of_a_long_english_list_is_enough(tmp_path, codec, text):
    game = load(tmp_path, f"{ENGLISH}Last,1,{text}\n".encode(codec))
    assert printed(game)[-1]["Text"] == text


@pytest.mark.parametrize("encoding", [None, "windows-1251", "utf-16"])
@pytest.mark.parametrize("text", ["Ã©", "Þór", "×", "+AGE-", "~{abc~}"])
def test_valid_utf8_is_always_utf8(tmp_path, text, encoding):
    game = load(tmp_path, f"name,text\nOne,{text}\n", encoding=encoding)
    assert (printed(game)[0]["text"], said(game)) == (text, "")


@pytest.mark.parametrize("start", ["name\nÉpée légère\n", "\ufeffname\nSword\n"])
def test_utf8_with_one_bad_line_is_refused_rather_than_garbled(tmp_path, start):
    with pytest.raises(GameError, match="3:1: error: this line is not in the encoding of the rest"):
        load(tmp_path, start.encode() + b"Caf\xe9 noir\nShield\n")


@pytest.mark.parametrize("name", ["cp850", "IBM850", "850", "DOS code page 850"])
def test_a_named_encoding_replaces_the_guess_and_its_note(tmp_path, name):
    game = load(tmp_path, DOS, encoding=name)
    assert (printed(game)[0]["text"], said(game)) == (SHORT, "")


@pytest.mark.parametrize(
    ("name", "table"), [("cards.yaml", "- name: {}\n"), ("cards.json", '[{{"name": "{}"}}]')]
)
def test_it_serves_yaml_and_json_and_every_sheet(tmp_path, name, table):
    content = table.format("Ąžuolas").encode("cp1257")
    game = load(tmp_path, content, name, encoding="windows-1257", sheet="all")
    assert (printed(game), said(game)) == ([{"name": "Ąžuolas"}], "")


def test_each_table_of_a_game_has_its_own(tmp_path):
    folder = Folder(tmp_path).write("words.csv", b"name\n\xde\xf3r\n")
    game = folder.game("""
        tables:
          turkish: {rows: words.csv, encoding: windows-1254}
        components:
          cards: {rows: words.csv, encoding: windows-1252}
    """).load()
    assert printed(game) + printed(game, "turkish") == [{"name": "Þór"}, {"name": "Şór"}]


@pytest.mark.parametrize("name", ["klingon", "base64", "unicode_escape", "undefined"])
def test_an_unknown_encoding_is_refused(tmp_path, name):
    result = run("check", save(tmp_path, DOS), "--encoding", name)
    assert result.exit_code == 2
    assert f"--encoding: expected a name such as windows-1252 or shift-jis, not '{name}'" in (
        result.stderr
    )


def test_the_wrong_encoding_is_refused_at_the_line_that_shows_it(tmp_path):
    with pytest.raises(GameError, match="2:1: error: this line is not in UTF-8; name the file's"):
        load(tmp_path, DOS, encoding="utf8")


def test_a_new_game_and_a_printed_record_keep_it(tmp_path):
    table = save(tmp_path, DOS)
    assert run("new", tmp_path / "game", "--from", table, "--encoding", "cp850").exit_code == 0
    assert printed(punchboard.load(tmp_path / "game"))[0]["text"] == SHORT

    assert run("printed", table, "--encoding", "cp850").exit_code == 0
    record = json.loads((tmp_path / ".printed/cards.csv/1.json").read_bytes())
    assert record["table"] == {"encoding": "cp850"}
    save(tmp_path, DOS.decode("cp850"))
    assert not punchboard.diff(table, since="printed")


def test_the_frozen_game_opens():
    game = punchboard.load(ROOT / "tests/compatibility/encoding")
    assert printed(game) == printed(game, "words") == [{"name": "Þór"}]
    assert said(game) == ""
