"""Edits to rows and to game.yaml through the routes, and the ways to a game and to paper."""

import io
import json
from zipfile import ZipFile

import openpyxl
import pytest

import punchboard
from editing import Client, Refused, files_in, halves
from punchboard.editor.ready import ready_components
from support import page_texts


def cells(*triples):
    return [{"row": row, "column": column, "value": value} for row, column, value in triples]


def test_a_csv_keeps_its_encoding_separator_and_line_ends(game, serve):
    game.game("components: {cards: {template: card, rows: c.csv, encoding: windows-1252}}")
    game.write("c.csv", "Name;Qty;Text\r\nÉpée;2\r\nArc;1;Tir\r\n".encode("cp1252"))
    client = Client(serve(game.path))
    client.edit("add_column", table="cards", name="Coût")
    block = cells((0, "Text", "a; b"), (0, "Coût", "3"), (1, "count", "4"), (2, "name", "Écu"))
    client.edit("set_cells", table="cards", cells=block)
    client.edit("duplicate_rows", table="cards", rows=[1])
    client.edit("remove_rows", table="cards", rows=[1])
    expected = 'Name;Qty;Text;Coût\r\nÉpée;2;"a; b";3\r\nArc 2;4;Tir;\r\nÉcu;;;\r\n'
    assert (game.path / "c.csv").read_bytes() == expected.encode("cp1252")


def test_yaml_rows_keep_their_comments_lists_and_placeholders(game, serve):
    game.game("components: {cards: {template: card, rows: cards.yaml, derive: {double: cost * 2}}}")
    game.rows("""
        # Attacks
        - name: Jab
          cost: 1   # too cheap?
          tags: [quick]
          text: "Pay {{ cost }}."

        - name: Cut
          cost: 2
          text: Bleed.
    """)
    client = Client(serve(game.path))
    first = client.get("table", id="cards")["rows"][0]
    assert [(cell["typed"], cell.get("shown")) for cell in first[2:]] == [
        ("[quick]", "quick"), ("Pay {{ cost }}.", "Pay 1."), ("", "2"),
    ]  # fmt: skip
    block = cells(
        (0, "cost", "3"), (0, "text", "[Tap] to pay"), (1, "tags", "[slow, big]"), (1, "text", "")
    )
    client.edit("set_cells", table="cards", cells=block)
    client.edit("add_row", table="cards")
    assert (game.path / "cards.yaml").read_text() == (
        '# Attacks\n- name: Jab\n  cost: 3   # too cheap?\n  tags: [quick]\n  text: "[Tap] to pay"\n\n'
        "- name: Cut\n  cost: 2\n  tags: [slow, big]\n\n- name: New\n"
    )


def test_a_derived_cell_is_told_from_an_exception(game, serve):
    game.game("components: {cards: {template: card, rows: c.csv, derive: {sell: cost * 2}}}")
    client = Client(serve(game.write("c.csv", "name,cost,sell\nA,1,\nB,1,7\n").path))
    assert [row[2]["typed"] for row in client.get("table")["rows"]] == ["", "7"]


def test_a_list_of_names_and_a_single_piece_can_gain_a_field(game, serve):
    game.game(
        "components:\n  cards: {template: card, rows: [Ann, Bo]}\n  coin: {kind: token, count: 3}\n"
    )
    client = Client(serve(game.path))
    for table in ("cards", "coin"):
        client.edit("add_column", table=table, name="icon")
        client.edit("set_cells", table=table, cells=cells((0, "icon", "star")))
    components = game.load().components
    assert [row.fields["icon"] for row in components["cards"].rows] == ["star", ""]
    assert components["coin"].rows[0].fields == {"count": 3, "icon": "star"}


def test_a_workbook_is_read_only_and_is_followed(game, serve):
    def save(name):
        book = openpyxl.Workbook()
        book.active.append(["Name"]), book.active.append([name])
        book.save(game.path / "c.xlsx")

    save("Ann")
    client = Client(serve(game.game("components: {cards: {template: card, rows: c.xlsx}}").path))
    assert "workbook" in client.get("table")["read_only"]
    with pytest.raises(Refused, match="its own program"):
        client.edit("set_cells", table="cards", cells=cells((0, "name", "X")))
    save("Bo")
    assert client.look()["name"] == "Bo"


def test_every_ready_component_can_be_added_and_prints_without_a_warning(game, serve):
    client = Client(serve(game.path))
    for name in ready_components():
        assert client.edit("add_component", ready=name)["design"]["placements"]
    assert len(game.load().components) == len(ready_components()) + 1
    assert game.problems() == []


def test_paper_the_printed_mark_the_reprint_and_an_export(deck, client, tmp_path):
    client.edit("set_setting", path=["print", "paper"], value="letter")
    assert deck.load().print_defaults["paper"].name == "Letter"
    assert client.post("printed", {}) == {"number": 1, "is_new": True}
    client.edit("set_cells", table="cards", cells=cells((2, "Text", "Smash.")))
    (tmp_path / "reprint.pdf").write_bytes(client.request("reprint", b"{}"))
    printed = " ".join(page_texts(tmp_path / "reprint.pdf"))
    assert "Smash." in printed and "Burn." not in printed
    exported = ZipFile(
        io.BytesIO(client.request("export", json.dumps({"target": "cutter"}).encode()))
    )
    assert "README.md" in exported.namelist()


@pytest.mark.parametrize("source", ["ready", "bundled", "pictures", "svg"])
def test_a_new_game(source, tmp_path, serve, monkeypatch):
    (tmp_path / "notes.md").write_text("mine")
    monkeypatch.chdir(tmp_path)
    client, order = Client(serve("bright-night" if source == "bundled" else ".")), {}
    if source == "pictures":
        for name in ("owl.png", "back.png"):
            client.post("start/drop", {"name": name}, halves(size=(750, 1050)))
    elif source == "svg":
        layout = b'<svg xmlns="http://www.w3.org/2000/svg" width="63.5mm" height="88.9mm" viewBox="0 0 63.5 88.9"><text x="8" y="15" font-size="5">{{ name }}</text></svg>'
        client.post("start/drop", {"name": "layout.svg"}, layout)
    else:
        order = {"ready": "event"} if source == "ready" else client.get("start")["offered"]
    assert order or client.post("start/plan", {})["cards"]
    assert list(files_in(tmp_path)) == ["notes.md"]
    client.post("start/make", {"title": "Night: Two", **order})
    assert punchboard.load(tmp_path / "night-two").title == "Night: Two"
    assert client.look()["picture"]
