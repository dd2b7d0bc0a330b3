import csv
import io
import subprocess
import sys
import tempfile
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard import GameError
from punchboard.model.values import to_json
from support import run
from tables import counts, load, printed, said, save

CLEAN = 'name,count,text\nÉpée,3,"Say ""hi"", twice"\nIce Wall,2,Block\nPotion,4,Heal\n'
CARDS = [
    {"name": "Épée", "count": "3", "text": 'Say "hi", twice'},
    {"name": "Ice Wall", "count": "2", "text": "Block"},
    {"name": "Potion", "count": "4", "text": "Heal"},
]


def separated(separator):
    return CLEAN.replace(",", separator).replace(f'"{separator} twice', '", twice')


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.encode("utf-32-le"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        ("\ufeff" + CLEAN).encode("utf-32-be"),
        CLEAN.replace("É", "E\u0301"),
        separated(";"),
        separated("\t"),
        separated("|"),
        separated(", "),
        "sep=;\n" + separated(";"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("\nIce", "\n\n,,\n  \nIce") + ",,\n",
        CLEAN.replace("name,count", "Card Name ,QTY."),
        CLEAN.replace("name,count", "Nom de la carte,Quantité"),
        CLEAN.replace("name,count", "Kartenname,Anzahl"),
        CLEAN.replace("name,count", "Nombre,Cantidad"),
        CLEAN.replace("name,count", "Nom,Nombre"),
        CLEAN.replace(",3,", ",x3,").replace(",2,", ",2.0,"),
        'name\tcount\ttext\nÉpée\t3\tSay "hi", twice\nIce Wall\t2\tBlock\nPotion\t4\tHeal',
    ],
)
def test_however_it_is_saved_it_is_the_same_deck_with_nothing_to_say(tmp_path, content):
    game = load(tmp_path, content)
    assert (printed(game), said(game)) == (CARDS, "")


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("My deck\n\n" + CLEAN, "1:1: note: rows 1 to 2 were skipped"),
        ("My deck,,\n" + CLEAN, "1:1: note: row 1 was skipped"),
        ("Author,Ann\nVersion,3\n" + CLEAN, "rows 1 to 2 were skipped"),
        ("About,,Rules\n" + CLEAN, "row 1 was skipped"),
        (f"```csv\n{CLEAN}```\n", ""),
        (CLEAN + "Total,9,\n", "5:1: note: this row was skipped, as it holds totals"),
        (CLEAN + "\n,9,\n", "6:1: note: this row was skipped, as it holds totals"),
        (CLEAN.replace("Potion", "Subtotal,5,\nPotion") + "Summe:,9\n", "4:1: note: this row"),
        (CLEAN.replace("Potion", "name,count,text\nPotion"), "holds the headings again"),
        (CLEAN.replace("text\n", "text\n-,(copies),-\n"), "2:1: note: this row was skipped"),
    ],
)
def test_rows_that_are_no_cards_are_skipped_and_named(tmp_path, content, note):
    game = load(tmp_path, content)
    assert printed(game) == CARDS
    assert note in said(game)


@pytest.mark.parametrize("last", ["Total War,9,", "Total,9,Count every coin"])
def test_a_card_that_only_resembles_a_total_is_kept(tmp_path, last):
    assert load(tmp_path, CLEAN + last).components["cards"].total == 18


@pytest.mark.parametrize(
    ("codec", "text"),
    [
        ("cp1252", "L’épée – très chère… 5 €"),
        ("cp1252", "Größe"),
        ("cp1252", "Þú mátt draga tvö spil í viðbót"),
        ("cp1252", "¿Dónde está el niño?"),
        ("cp850", "Il va à Paris grâce au garçon et à son épée très légère"),
        ("mac_roman", "Une épée très légère"),
        ("cp1250", "Zażółć gęślą jaźń"),
        ("cp1250", "Příliš žluťoučký kůň"),
        ("cp1251", "Огненный шар наносит урон"),
        ("cp1253", "Πύρινη σφαίρα"),
        ("cp1254", "Ateş topu sağlığı azaltır"),
        ("cp932", "カードを二枚引く"),
        ("gbk", "抽两张牌，造成伤害"),
        ("cp949", "카드를 두 장 뽑는다"),
        ("cp950", "抽兩張牌，造成傷害～"),
        ("cp1255", "כדור אש גורם נזק"),
        ("cp1256", "كرة النار تسبب الضرر"),
    ],
)
def test_a_code_page_is_guessed_and_named(tmp_path, codec, text):
    game = load(tmp_path, f"name;text\nOne;{text}\n".encode(codec))
    assert printed(game)[0]["text"] == text
    assert said(game).startswith("cards.csv:2:1: note: this was read as ")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('name,text\nA,"never closed\nB,two\n', "2:1: error: a quotation mark opens"),
        ('name,text\nA,"open\nB,"two"\n', "2:1: error: a quotation mark in this row is never"),
        ("name,count\nA,1\n\nB,a few\n", "4:2: error: count must be a whole number"),
        ("name,count\nA,10001\n", "2:2: error: a count of 10001 passes the limit"),
        ("name\nÉpée légère\n".encode() + b"Caf\xe9\n", "3:1: error: this line is not in the"),
        ("<!DOCTYPE html><p>Sign in", "1:1: error: this is a web page"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff", "error: this is not text"),
        ("name\n" + "a\n" * 100_200, "passes the limit of 100,000 rows"),
        ("a,b\n" + "," * 5_000_001, "passes the limit of 5,000,000 values"),
    ],
    ids=lambda value: repr(value[:30]),
)
def test_what_cannot_be_read_is_refused_with_its_cause(tmp_path, content, message):
    with pytest.raises(GameError) as caught:
        load(tmp_path, content)
    assert message in str(caught.value)


def test_a_place_counts_rows_as_the_spreadsheet_does_and_not_lines(tmp_path):
    game = load(tmp_path, 'name,text\nA,"one\ntwo\nthree"\nB,#REF!\n')
    assert said(game) == "cards.csv:3:2: warning: this cell shows the error #REF!; mend its formula"


@pytest.mark.parametrize(
    ("separator", "cells", "amounts"),
    [
        (";", ["1,5", "1.200", "1 234,5"], ["1.5", "1200", "1234.5"]),
        (";", ["1,200", "3", "4"], ["1.2", "3", "4"]),
        (",", ["1,200", "2.5", "1e+03"], ["1200", "2.5", "1000"]),
        (",", ["0,25", "１２", "-1,5"], ["0.25", "12", "-1.5"]),
    ],
)
def test_numbers_print_as_typed_and_count_as_meant(tmp_path, separator, cells, amounts):
    rows = "".join(f'A{separator}"{cell}"\n' for cell in cells)
    game = load(tmp_path, f"name{separator}cost\n{rows}")
    values = [row.fields["cost"] for row in game.components["cards"].rows]
    assert values == list(map(Fraction, amounts))
    assert [str(to_json(value)) for value in values] == cells
    assert "note: numbers were read with" in said(game)


@pytest.mark.parametrize("heading", ["ID", "#", "No.", "Number", "Year", "", "Amount"])
def test_a_column_of_numbers_is_not_the_quantity_unless_it_says_so(tmp_path, heading):
    rows = "".join(f"{1500 + n},Card {n}\n" for n in range(5))
    assert load(tmp_path, f"{heading},Name\n{rows}").components["cards"].total == 5


def test_without_headings_every_row_is_a_card(tmp_path):
    game = load(tmp_path, "Moon landing;1969\nPrinting press;1440\n")
    assert counts(game) == {"moon-landing": 1, "printing-press": 1}
    assert printed(game)[0] == {"name": "Moon landing", "B": "1969"}
    assert "no row looks like headings" in said(game)


def test_a_plain_list_keeps_its_first_line_and_its_commas(tmp_path):
    game = load(tmp_path, "Juggling\nSalt, pepper\nYawning\n", "cards.txt")
    assert [row["name"] for row in printed(game)] == ["Juggling", "Salt, pepper", "Yawning"]


def test_doubtful_headings_are_said_and_can_be_overruled(tmp_path):
    table = "Wolf,forest\nCrab,shore\n"
    assert "give --header none" in said(load(tmp_path, table))
    assert counts(load(tmp_path, table, header="none")) == {"wolf": 1, "crab": 1}


def test_options_choose_the_columns(tmp_path):
    table = save(tmp_path, "Name,Beast,Count,Pack\nx,Wolf,7,2\ny,Crab,7,3\n")
    result = run("list", table, "--column", "name=beast", "--column", "count=Pack")
    assert "5 cards" in result.stdout
    assert "2 cards" in run("list", table, "--column", "count=none").stdout


@pytest.mark.parametrize(
    ("option", "message"),
    [
        (["--column", "text=Efect"], "there is no column 'Efect'; did you mean 'Effect'?"),
        (["--column", "txet=Effect"], "did you mean 'text'?"),
        (["--column", "Effect"], "should be PART=HEADING"),
        (["--size", "pokr"], "--size: there is no size called 'pokr'"),
        (["--header", "top"], "--header: expected a row's number"),
        (["--sheet", "Deck"], "has no sheets"),
    ],
)
def test_a_wrong_option_is_wrong_usage(tmp_path, option, message):
    result = run("list", save(tmp_path, "Name,Effect\nA,b\n"), *option)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_game_takes_no_options_meant_for_a_bare_table(game):
    result = run("list", game.path, "--size", "tarot")
    assert (result.exit_code, "is for a bare table" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,cost,cost\nA,1,2\n", "1:3: {}: two columns are headed 'cost'"),
        ("name,text\nA,Draw, then discard\n", "2:3: {}: 'then discard' is in a column that has no"),
        ("id,name\na,A\na,B\n", "3:1: {}: the id 'a' is also used at cards.csv:2:1"),
        ("name,cost\nA,#DIV/0!\n", "2:2: {}: this cell shows the error #DIV/0!"),
    ],
)
def test_a_slip_stops_a_game_but_not_a_draft(game, content, message):
    game.game("components: {cards: {template: card, rows: cards.csv}}").write("cards.csv", content)
    assert message.format("error") in game.error()
    assert message.format("warning") in said(game.load(draft=True))


def test_a_game_keeps_its_own_field_names(game):
    game.game("components: {cards: {template: card, rows: cards.csv}}")
    loaded = game.write("cards.csv", "title,amount,HP,text\nToll,5,2,<b>a</b>\\n\n").load()
    assert printed(loaded) == [{"title": "Toll", "amount": "5", "HP": "2", "text": "<b>a</b>\\n"}]
    assert counts(loaded) == {"card-1": 1}
    (note,) = loaded.problems
    assert str(note).startswith("cards.csv:2:4: note: the markup here prints as typed")


def test_in_a_game_headings_answer_to_either_spelling(game):
    game.write("cards.csv", "Card Name,Qty,Mana Cost,Text\nIce Wall,2,3,Pay {{ mana_cost }}\n")
    game.game("""
        components:
          cards:
            rows: cards.csv
            derive: {both: "mana_cost + row['Mana Cost'] + qty", called: name ~ card_name}
    """)
    loaded = game.load(set={"cards.ice-wall.mana_cost": 4})
    assert printed(loaded) == [
        {
            "name": "Ice Wall",
            "count": "2",
            "Mana Cost": "4",
            "Text": "Pay 4",
            "both": "10",
            "called": "Ice WallIce Wall",
        }
    ]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (r"One\nTwo<br>Three<BR />Four", "One\nTwo\nThree\nFour"),
        ("<b>Bold </b>and <i>not</i>", "**Bold** and *not*"),
        ("<i>a<br>b</i>", "*a*\n*b*"),
        (r"<span>\q @[Coin] <b>open & 2 < 3", r"<span>\q @[Coin] <b>open & 2 < 3"),
        ("Hit%nRun: 50%next", "Hit\nRun: 50%next"),
        ("Salt &amp; pepper, R&D", "Salt & pepper, R&D"),
        (r"images\new.png", r"images\new.png"),
    ],
)
def test_a_draft_reads_the_markup_of_other_tools(tmp_path, typed, meant):
    assert printed(load(tmp_path, f'name;text\nA;"{typed}"\n'))[0]["text"] == meant


WORDS = st.text(alphabet='abé,;"\n ', max_size=8).map(lambda text: f"q{text}z")


@settings(max_examples=60)
@given(st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_writes_comes_back_unchanged(rows, separator):
    written = io.StringIO()
    csv.writer(written, delimiter=separator).writerows([("name", "text"), *rows])
    with tempfile.TemporaryDirectory() as folder:
        game = load(Path(folder), written.getvalue())
    assert [tuple(row.values()) for row in printed(game)] == rows


def test_a_clean_table_loads_no_library_for_workbooks_or_links(tmp_path):
    script = (
        "import sys; from punchboard.read.game_file import read_game; read_game(sys.argv[1]); "
        "print({'openpyxl', 'defusedxml', 'urllib.request', 'PIL', 'chardet'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, save(tmp_path, CLEAN)]
    assert subprocess.check_output(command, text=True).strip() == "set()"


@pytest.mark.parametrize(
    "content",
    [
        "term,meaning\nCost,Price\nTap,Turn\n",
        "line\nRound\nTotal\n",
        "die,1,2,3\nred,a,b,c\nblue,a,a,b",
    ],
)
def test_a_games_clean_table_is_never_second_guessed(game, content):
    game.game("components: {cards: {template: card, rows: cards.csv}}").write("cards.csv", content)
    assert (len(printed(game.load())), said(game.load())) == (2, "")


def test_one_column_under_a_title(tmp_path):
    assert counts(load(tmp_path, "Charades\n\nName\nJuggling\n")) == {"juggling": 1}


def test_text_after_a_closing_quotation_mark_joins_its_cell(tmp_path):
    game = load(tmp_path, 'name,text\nA,"Big, bad" sword\nB,"Spaced" \nC,Plain\n')
    assert [row["text"] for row in printed(game)] == ["Big, bad sword", "Spaced", "Plain"]
    assert [(problem.line, problem.level) for problem in game.problems] == [(2, "note")]


def test_accents_that_would_be_signs_inside_words_are_read_as_windows_1252(tmp_path):
    table = "Tier;Länge;Höchstgeschwindigkeit;Foto\nEichhörnchen;25;9;Frau Öz\nDachs;8;3;Frau Öz\n"
    assert printed(load(tmp_path, table.encode("cp1252")))[0]["name"] == "Eichhörnchen"


def test_a_price_counts_as_a_number(tmp_path):
    rows = load(tmp_path, "name;cost\nA;$2\nB;1,50 €\n").components["cards"].rows
    assert [row.fields["cost"] for row in rows] == [2, Fraction(3, 2)]


def test_each_token_of_another_tool_gets_one_note(tmp_path):
    game = load(tmp_path, "name,text\n" + "A,Pay {{ORE}} {{gem:big}} [tap] {1} {2} @[Sun]\n" * 3)
    subjects = [problem.message.split("'")[1] for problem in game.problems]
    assert subjects == ["ORE", "gem:big", "[tap]", "{#}", "@[Sun]"]


def test_stray_cells_get_one_message(tmp_path):
    game = load(tmp_path, "name,text\nA,b\nC,d" + ",pasted" * 30)
    assert [problem.line for problem in game.problems] == [3]
    assert "30 such columns" in said(game)
