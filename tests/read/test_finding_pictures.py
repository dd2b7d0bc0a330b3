import io
import zipfile

import pytest
from openpyxl.drawing.image import Image as PlacedImage
from PIL import Image

import punchboard
from punchboard.read.picture_search import MOST_ENTRIES
from support import pages
from tables import load, ods, printed, said, save, xlsx, zipped

PINK, LIME = (255, 0, 255), (0, 255, 0)


def picture(colour=PINK):
    Image.new("RGB", (60, 40), colour).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


@pytest.fixture(autouse=True)
def top(tmp_path, monkeypatch):
    (folder := tmp_path / "top").mkdir()
    monkeypatch.chdir(folder)
    return folder


def colours_printed(game, folder):
    page = pages(punchboard.build(game, folder / "out", to="pdf").folder / "print.pdf")[-2]
    return [colour for colour in (PINK, LIME) if page.bounds(colour)]


@pytest.mark.parametrize(
    ("typed", "files", "found"),
    [
        ("Red_Fox.JPG", ["lists/a/b/red fox.png"], "a/b/red fox.png"),
        ("fox", ["lists/fox.png"], "fox.png"),
        (r"E:\Old\day\fox.png", ["lists/day/fox.png", "lists/night/fox.png"], "day/fox.png"),
        ("/home/ann/fox.png", ["art/fox.png"], "../art/fox.png"),
        ("fox.png", ["art/fox.png", "lists/art/fox.png"], "art/fox.png"),
        ("https://pictures.example/red%20fox.png?s=2", ["lists/red fox.png"], "red fox.png"),
        ("fox.png", ["output/fox.png", ".git/fox.png", "../fox.png"], "fox.png"),
    ],
)
def test_the_one_match_is_taken(top, typed, files, found):
    for name in files:
        save(top, picture(), name)
    assert printed(load(top, f"Name,Image\nFox,{typed}", "lists/cards.csv"))[0]["Image"] == found


def test_a_picture_above_the_table_prints_and_opens_nothing_else(top):
    for name in ("art/fox.png", "art/other.png"):
        save(top, picture(), name)
    game = load(top, "Name,Text,Image\nFox,Run.,fox.png", "lists/cards.csv")
    assert colours_printed(game, top) == [PINK]
    assert [path.name for path in game.folders.allowed] == ["fox.png"]


def test_two_matches_are_named_and_neither_is_taken(top):
    for name, colour in (("day/fox.png", PINK), ("night/fox.png", LIME)):
        save(top, picture(colour), name)
    game = load(top, "Name,Text,Image\nFox,Run.,fox.png")
    assert printed(game)[0]["Image"] == "fox.png"
    assert "may be 'day/fox.png' or 'night/fox.png'" in said(game)
    (warning,) = punchboard.check(game)
    assert "several have that name, such as 'day/fox.png' and 'night/fox.png'" in warning.message


def test_a_game_looks_no_further_than_its_folder(game, top):
    save(top, picture(), "fox.png")
    (game.path / "link").symlink_to(top)
    game.game("components: {cards: {tidy: yes, rows: [{name: A, text: B, image: fox.png}]}}")
    assert "there is no file 'fox.png'" in game.error()


def test_the_search_has_a_bound(top, monkeypatch):
    monkeypatch.setattr("punchboard.read.picture_search.MOST_ENTRIES", MOST_ENTRIES // 4000)
    save(top, picture(), "a/b/c/d/e/f/fox.png")
    game = load(top, "Name,Text,Image\nFox,Run.,fox.png")
    assert (printed(game)[0]["Image"], "only the nearest 5" in said(game)) == ("fox.png", True)


def test_a_link_is_not_fetched_and_that_is_said(top):
    game = load(top, "Name,Text,Image\nFox,Run.,https://pictures.example/1")
    (warning,) = punchboard.check(game)
    assert "links are not fetched; save the file" in warning.message


@pytest.mark.parametrize("heading", ["Image", None])
def test_pictures_that_float_over_a_workbook_print(top, heading):
    def place(book):
        for cell, colour in (("C2", PINK), ("B3", LIME), ("C3", LIME), ("H30", PINK)):
            book["Deck"].add_image(PlacedImage(io.BytesIO(picture(colour))), cell)

    rows = [["Name", "Text", heading], ["Fox", "Run."], ["Owl", "Hoot."]]
    game = load(top, xlsx(place, Deck=rows), "cards.xlsx")
    assert [row["Text"] for row in printed(game)] == ["Run.", "Hoot."]
    assert colours_printed(game, top) == [PINK, LIME]
    assert "2 pictures in the workbook will not print" in said(game)


def test_a_picture_that_is_placed_in_a_cell_prints(top):
    plain = xlsx(Deck=[["Name", "Text", "Image"], ["Fox", "Run.", "#VALUE!"]])
    with zipfile.ZipFile(io.BytesIO(plain)) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    sheet, schemas = "xl/worksheets/sheet1.xml", "http://schemas.openxmlformats.org"
    relations = f"{schemas}/officeDocument/2006/relationships"
    parts |= {
        sheet: parts[sheet].replace(b'r="C2"', b'r="C2" vm="1"'),
        "xl/media/image1.png": picture(),
        "xl/metadata.xml": '<metadata><futureMetadata name="XLRICHVALUE"><bk><rvb i="0"/></bk>'
        '</futureMetadata><valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
        "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>0</v><v>5</v></rv></rvData>',
        "xl/richData/rdrichvaluestructure.xml": "<rvStructures><s>"
        '<k n="_rvRel:LocalImageIdentifier"/><k n="CalcOrigin"/></s></rvStructures>',
        "xl/richData/richValueRel.xml": f'<rels xmlns:r="{relations}"><rel r:id="r1"/></rels>',
        "xl/richData/_rels/richValueRel.xml.rels": f'<Relationships xmlns="{schemas}/package/2006'
        f'/relationships"><Relationship Id="r1" Type="{relations}/image" '
        'Target="../media/image1.png"/></Relationships>',
    }
    game = load(top, zipped(parts), "cards.xlsx")
    assert (colours_printed(game, top), said(game)) == ([PINK], "")


def test_a_picture_in_an_opendocument_sheet_prints(top):
    def row(*cells):
        inside = "".join(f"<table:table-cell>{cell}</table:table-cell>" for cell in cells)
        return f"<table:table-row>{inside}</table:table-row>"

    name, text, fox, run = (f"<text:p>{word}</text:p>" for word in ("Name", "Text", "Fox", "Run"))
    frame = (
        '<frame xmlns="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0">'
        '<image xmlns:x="http://www.w3.org/1999/xlink" x:href="Pictures/1.png"/></frame>'
    )
    with zipfile.ZipFile(io.BytesIO(ods(row(name, text) + row(fox, run, frame)))) as book:
        parts = {"content.xml": book.read("content.xml"), "Pictures/1.png": picture()}
    assert colours_printed(load(top, zipped(parts), "cards.ods"), top) == [PINK]


def test_a_picture_that_another_row_names_by_its_folder_is_not_borrowed(top):
    save(top, picture(), "red/1.png")
    game = load(top, "Name,Text,Image\nA,Go.,red/1.png\nB,Go.,blue/1.png\nC,Go.,1.png\n")
    assert [row["Image"] for row in printed(game)] == ["red/1.png", "blue/1.png", "red/1.png"]


def test_a_whole_path_into_the_games_folder_is_found_as_it_stands(top):
    path = save(top, picture(), "art/fox.png")
    game = load(top, f"Name,Text,Image\nFox,Run.,{path}\n")
    assert printed(game)[0]["Image"] == str(path)
    assert colours_printed(game, top) == [PINK]


@pytest.mark.parametrize(
    ("typed", "files", "found"),
    [
        ("Fox", {"a/b/fox.png": PINK, "c/fox.png": PINK}, "c/fox.png"),
        ("fox.png", {"a/b/fox.png": PINK, "c/fox.png": LIME}, "c/fox.png"),
        ("Fox", {"a/b/fox.png": PINK, "c/fox.png": LIME}, "Fox"),
        ("Fox", {"art/fox.png": PINK, "g/art/fox.png": LIME, "g/game.yaml": LIME}, "art/fox.png"),
    ],
)
def test_copies_do_not_make_a_picture_ambiguous(top, typed, files, found):
    for name, colour in files.items():
        save(top, picture(colour), name)
    assert printed(load(top, f"Name,Image\nFox,{typed}"))[0]["Image"] == found
