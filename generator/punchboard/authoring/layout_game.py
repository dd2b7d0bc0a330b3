"""The files of a game that is started from a layout drawn in SVG."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from punchboard.art.svg.document import Document
from punchboard.art.svg.parsing import link_of, tag_of
from punchboard.art.svg.parts import cut_guide
from punchboard.elements.svg_page import PAGE_WIDTH
from punchboard.expressions.scope import UNKNOWN
from punchboard.layout.element import Element
from punchboard.model.game import Folders, Game, Reference
from punchboard.model.lengths import millimetres
from punchboard.model.problems import Fault, GameError, Place, Problem, UsageError
from punchboard.model.sizes import parse_size
from punchboard.model.values import Value, shown
from punchboard.pieces.renderer import PieceRenderer
from punchboard.read.bundled import built_in_templates
from punchboard.read.files import Files
from punchboard.read.headings import role_of
from punchboard.template.svg.fields import straightened
from punchboard.text.font_files import FONT_SUFFIXES

_GAME = """\
# Fill in cards.csv, then run `punchboard build` in this folder.
format: 1
title: {title}

# A draft prints despite missing pictures, and may use this computer's fonts. Before the final
# print, put your fonts in a folder called fonts, and remove this.
draft: yes

components:
  cards:
    rows: cards.csv
    size: {size}
    template: card.svg   # templates/card.svg: go on editing it in your drawing program
    back: back           # templates/back.yaml, or name another drawing
"""
_NOT_COLUMNS = (PAGE_WIDTH, "id", "row")
_COMPARED = re.compile(r"""(\w+)\s*==\s*["']([^"']+)["']""")
# A number serves for any other field, since it can be printed, compared and added.
_EXAMPLES = {"text": "What this card does.", "flavour": "A line of story.", "type": "Example"}


def files_for_layout(
    path: Path, title: str, size: Value
) -> tuple[dict[Path, bytes], list[Problem]]:
    """The files by name, and what was guessed or found wanting on the way."""
    place, folders = Place(path.name), Folders(path.parent, path.parent / "templates", (path,))
    game = Game(name="", title=title, place=place, folders=folders, draft=True)
    faces = PieceRenderer.without_pieces(game).faces
    template = faces.template(Reference(str(path), place))
    if template is None or faces.problems.count("error"):
        raise GameError(faces.problems)
    drawing = faces.files.read(path)
    document = Document(drawing, path, path.name)
    if size is None:
        likely = document.page.likely_piece(cut_guide(document, faces.world))
        size = likely if isinstance(likely, str) else "x".join(map(millimetres, likely))
        faces.problems.note(place, f"the page is taken to be of size {size}; if not, give --size")
    try:
        scope = faces.scope_for(None, parse_size(size))
    except Fault as fault:
        raise UsageError(f"--size: {fault.message}") from None
    names = (name for name in template.names if name.isidentifier() and name not in _NOT_COLUMNS)
    fields = [name for name in names if scope.find(name) is UNKNOWN]
    if not fields:
        message = (
            "nothing here is a field; type {{ name }} in a text, and do not save it as outlines"
        )
        faces.problems.warning(place, message)
    text = _GAME.format(title=json.dumps(title, ensure_ascii=False), size=shown(size))
    made = {
        Path("game.yaml"): text.encode(),
        Path("cards.csv"): _table(fields, template.elements, document),
        Path("templates/card.svg"): drawing,
        Path("templates/back.yaml"): (built_in_templates() / "card-back.yaml").read_bytes(),
    }
    for font in faces.files.listing(path.parent / "fonts", *FONT_SUFFIXES):
        made[font.relative_to(path.parent)] = faces.files.read(font)
    return dict(_linked_pictures(document, faces.files)) | made, list(faces.problems)


def _table(fields: list[str], elements: Sequence[Element], document: Document) -> bytes:
    """With enough examples to show every layer that is drawn for one value of a field."""
    choices: dict[str, dict[str, None]] = {}
    for element in document.elements:
        for field, value in _COMPARED.findall(straightened(document.name_of(element))):
            choices.setdefault(field, {})[value] = None
    pictures = dict(_picture_examples(elements))
    file = io.StringIO()
    table = csv.DictWriter(
        file, [*dict.fromkeys(["name", "count", *fields])], extrasaction="ignore"
    )
    table.writeheader()
    for index in range(max(map(len, choices.values()), default=1)):
        row = {field: _EXAMPLES.get(role_of(field) or "", "1") for field in fields}
        row |= dict.fromkeys(("name", "title"), f"Card {index + 1}") | {"count": "1"}
        row |= {field: [*values][index % len(values)] for field, values in choices.items()}
        table.writerow({key: text.lstrip("=+-@") for key, text in (row | pictures).items()})
    return file.getvalue().encode("utf-8-sig")


def _picture_examples(elements: Sequence[Element]) -> Iterator[tuple[str, str]]:
    for element in elements:
        yield from _picture_examples(element.children)
        if element.kind == "image" and (file := element.formulas.get("file")):
            yield from ((name, "art/example.png") for name in file.names if name != "name")


def _linked_pictures(document: Document, files: Files) -> Iterator[tuple[Path, bytes]]:
    """Those that a build would look for beside the drawing. It will report any that are missing."""
    folder = document.path.parent
    for link in (link_of(element) for element in document.elements if tag_of(element) == "image"):
        with suppress(Fault):
            found = files.find(unquote(link), folder) if ":" not in link else None
            if found and found.is_relative_to(folder) and ".." not in found.parts:
                yield "templates" / found.relative_to(folder), files.read(found)
