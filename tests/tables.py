"""Small tables, written as the programs that designers use would write them."""

import io
import zipfile

import openpyxl

import punchboard
from punchboard.model.values import shown


def save(folder, content, name="cards.csv"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def load(folder, content, name="cards.csv", **options):
    return punchboard.load(save(folder, content, name), **options)


def printed(game, component="cards"):
    """Each row's fields, as they print."""
    rows = game.collections[component].rows
    return [{name: shown(value) for name, value in row.fields.items()} for row in rows]


def counts(game, component="cards"):
    return {row.id: row.count for row in game.components[component].rows}


def said(game):
    return "\n".join(map(str, game.problems))


def xlsx(edit=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(entries):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return saved.getvalue()


def ods(rows, prolog=""):
    """`rows` is the XML inside the one sheet, `Deck`."""
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"{prolog}<office:document-content {names}><office:body><office:spreadsheet>"
        f'<table:table table:name="Deck">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"content.xml": content})
