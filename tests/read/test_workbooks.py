import io
import zipfile
from datetime import datetime, time
from fractions import Fraction

import pytest

from punchboard import GameError
from punchboard.read.tables.cell_formats import formatted
from tables import counts, load, ods, printed, said, xlsx, zipped

DECK = [["Name", "Qty"], ["Wolf", 3.0], ["Crab", 2]]
EVENTS = [["Name"], ["Storm"]]


def cell(text, more=""):
    return f"<table:table-cell {more}><text:p>{text}</text:p></table:table-cell>"


def row(*cells, more=""):
    return f"<table:table-row {more}>{''.join(cells)}</table:table-row>"


def edited(workbook, old, new):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    assert old in entries["xl/worksheets/sheet1.xml"]
    return zipped({name: data.replace(old, new) for name, data in entries.items()})


def test_the_first_sheet_with_anything_to_see_is_read_and_the_others_named(tmp_path):
    def hide(book):
        book["Old"].sheet_state = "hidden"
        book.active = 2

    game = load(tmp_path, xlsx(hide, Old=EVENTS, Blank=[], Deck=DECK, Events=EVENTS), "a.xlsx")
    assert counts(game) == {"wolf": 3, "crab": 2}
    assert "the sheet 'Deck' was read, and not 'Blank' or 'Events'" in said(game)


@pytest.mark.parametrize("sheet", ["Events", "events", "2"])
def test_a_sheet_is_chosen_by_name_or_number(tmp_path, sheet):
    game = load(tmp_path, xlsx(Deck=DECK, Events=EVENTS), "a.xlsx", sheet=sheet)
    assert (counts(game), said(game)) == ({"storm": 1}, "")


def test_a_cover_gives_way_only_to_a_sheet_with_headings(tmp_path):
    cover = [["Wolves and Crabs"], [], ["Ask Ann before you edit this."]]
    game = load(tmp_path, xlsx(About=cover, Sums=[[1, 2]], Deck=DECK), "a.xlsx")
    assert counts(game) == {"wolf": 3, "crab": 2}
    assert "the sheet 'Deck' was read, and not 'About' or 'Sums'" in said(game)
    names = xlsx(Deck=[["Wolf"], ["Crab"]], Sums=[[1, 2]])
    assert counts(load(tmp_path, names, "a.xlsx")) == {"wolf": 1, "crab": 1}


def test_every_sheet_can_be_a_deck(tmp_path):
    game = load(tmp_path, xlsx(Deck=DECK, Blank=[], Events=EVENTS), "a.xlsx", sheet="all")
    assert {id_: deck.total for id_, deck in game.components.items()} == {"deck": 5, "events": 1}


def test_a_game_names_its_sheet(game):
    game.write("a.xlsx", xlsx(Deck=DECK, Events=EVENTS))
    game.game("components: {cards: {template: card, rows: a.xlsx, sheet: Event}}")
    assert game.error().endswith("a.xlsx has no sheet 'Event'; did you mean 'Events'?")


@pytest.mark.parametrize(
    ("value", "pattern", "shows"),
    [
        (3.0, "General", "3"),
        (100, "General", "100"),
        (0.1 + 0.2, "General", "0.3"),
        (1 / 3, "General", "0.3333333333"),
        (123456789012, "General", "123456789012"),
        (1.1, "0.00", "1.10"),
        (2.5, "0", "3"),
        (7, "000", "007"),
        (0.125, "0.0%", "12.5%"),
        (1200, '"$"#,##0.00', "$1,200.00"),
        (5, "#,##0\\ [$€-407]", "5 €"),
        (-4, "#,##0_);[Red](#,##0)", "(4)"),
        (2, "+0;-0;0", "+2"),
        (0, "+0;-0;", ""),
        (-3, '0" gold"', "-3 gold"),
        (0, '_(* #,##0_);_(* \\(#,##0\\);_(* "-"_);_(@_)', "-"),
        (0, '_(* #,##0.00_);_(* \\(#,##0.00\\);_(* "-"??_);_(@_)', "-"),
        (1.5, "# ?/?", "1 1/2"),
        (12000, "0.0E+00", "1.2E+04"),
        (True, "General", "TRUE"),
        (datetime(2024, 3, 5), "dd/mm/yyyy", "05/03/2024"),
        (datetime(2024, 3, 5), "d-mmm", "5-Mar"),
        (datetime(2024, 3, 5), "mm-dd-yy", "2024-03-05"),
        (datetime(2024, 3, 5, 14, 7), "m/d/yy h:mm AM/PM", "3/5/24 2:07 PM"),
        (time(0, 1, 30), "mm:ss", "01:30"),
    ],
)
def test_a_cell_reads_as_it_is_shown(value, pattern, shows):
    assert formatted(value, pattern) == shows


def test_a_formatted_number_still_counts(tmp_path):
    def percent(book):
        book["Deck"]["B2"].number_format = "0%"

    game = load(tmp_path, xlsx(percent, Deck=[["Name", "Odds"], ["A", 0.5]]), "a.xlsx")
    assert printed(game) == [{"name": "A", "Odds": "50%"}]
    assert game.components["cards"].rows[0].fields["odds"] == Fraction(1, 2)


def test_a_formula_gives_its_saved_value_or_is_reported(tmp_path):
    unsaved = xlsx(Deck=[["Name", "Qty"], ["Wolf", "=1+2"], ["Crab", 1]])
    assert "a.xlsx:2:2: warning: this formula has no saved" in said(
        load(tmp_path, unsaved, "a.xlsx")
    )
    saved = load(tmp_path, edited(unsaved, b"</f>", b"</f><v>3</v>"), "a.xlsx")
    assert (counts(saved), said(saved)) == ({"wolf": 3, "crab": 1}, "")


def test_a_cell_merged_downwards_belongs_to_each_row(tmp_path):
    rows = [["Name", "Type"], ["Wolf", "Beast"], ["Crab"], ["Storm"]]
    book = xlsx(lambda book: book["Deck"].merge_cells("B2:B3"), Deck=rows)
    assert [r["Type"] for r in printed(load(tmp_path, book, "a.xlsx"))] == ["Beast", "Beast", ""]


def test_a_sheet_that_understates_its_size_loses_no_rows(tmp_path):
    book = edited(xlsx(Deck=DECK), b'ref="A1:B3"', b'ref="A1:A1"')
    assert counts(load(tmp_path, book, "a.xlsx")) == {"wolf": 3, "crab": 2}


def test_an_opendocument_sheet_with_its_million_empty_rows(tmp_path):
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    note = "<office:annotation><text:p>Too strong?</text:p></office:annotation>"
    sheet = (
        row(cell("Name"), cell("Odds"), cell("Text"), padding)
        + row(padding, more='table:number-rows-repeated="2"')
        + row(
            cell("Wolf"),
            cell("12,5 %", 'office:value="0.125"'),
            cell(f'A<text:s text:c="2"/><text:span>b</text:span></text:p>{note}<text:p>c'),
            more='table:number-rows-repeated="2"',
        )
        + row(padding, more='table:number-rows-repeated="1048000"')
    )
    game = load(tmp_path, ods(sheet), "a.ods")
    assert printed(game) == [{"name": "Wolf", "Odds": "12,5 %", "Text": "A  b\nc"}] * 2
    last = game.components["cards"].rows[-1]
    assert (last.fields["Odds"], str(last.place_of("text"))) == (Fraction(1, 8), "a.ods:5:3")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"", "this is damaged"),
        (lambda: xlsx(Deck=DECK)[:900], "this is damaged"),
        (lambda: zipped({"word/document.xml": "<a/>"}), "is no workbook"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "an old .xls workbook, or has a password"),
        (lambda: ods(row(cell("&a;")), '<!DOCTYPE x [<!ENTITY a "b">]>'), "this is damaged"),
        (lambda: ods(row(cell("a"), more='table:number-rows-repeated="999999999"')), "limit"),
        (lambda: ods(row(cell("a", 'table:number-columns-repeated="999999999"'))), "limit"),
        (lambda: zipped(dict.fromkeys("abcdefghijk", bytes(19_000_000))), "limit of 200 MB"),
    ],
)
def test_a_bad_workbook_is_refused(tmp_path, content, message):
    with pytest.raises(GameError, match=rf"a\.xlsx:\d+:1: error: .*{message}"):
        load(tmp_path, content(), "a.xlsx")
