"""Rows from finished faces: one for each picture of a folder, or each page of a PDF."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path, PurePosixPath

from punchboard.model import limits
from punchboard.model.problems import Fault, Place
from punchboard.model.source import Node
from punchboard.model.wording import quoted
from punchboard.read.headings import PICTURE_FILE
from punchboard.read.held_pictures import page_sizes
from punchboard.read.tables.links import is_link
from punchboard.read.tables.reading import Reading
from punchboard.read.tally import too_many_rows

THIS_FOLDER = "."

_SHARED_BACK = re.compile(r"(card[-_ ]?)?back", re.IGNORECASE)
_SIDE = re.compile(r"(.+)[-_ .](front|back)", re.IGNORECASE)
_BACK = re.compile(r"(.*?)(?:\.back|\[back(?:, ?\d+)?\])", re.IGNORECASE)
# Nobody prints a card a thousand times, but `scan_x1200` may be its height.
_FACE = re.compile(r"(.+?)(?:[-_ ]x(\d{1,3})|\[face(?:, ?(\d{1,9}))?\])?", re.IGNORECASE | re.S)


def names_faces(rows: str) -> bool:
    is_pictures = rows == THIS_FOLDER or "*" in rows or rows.lower().endswith(".pdf")
    return is_pictures and not is_link(rows)


def pictures_in(folder: Path) -> list[Path]:
    """In the order that people number them: 2 before 10."""

    def order(path: Path) -> tuple[list[str], str]:
        runs = re.split(r"(\d+)", path.stem.casefold())
        return [run.zfill(20) if run.isdigit() else run for run in runs], path.name

    try:
        named = [p for p in folder.iterdir() if PICTURE_FILE.search(p.name) and p.name[0] != "."]
    except OSError:
        return []
    return sorted(filter(Path.is_file, named), key=order)


def face_records(rows: Node, reading: Reading) -> list[Node]:
    pattern = PurePosixPath(str(rows.content).replace("\\", "/"))
    if pattern.suffix.lower() == ".pdf" and "*" not in pattern.name:
        return _pages(str(pattern), reading)
    if "*" in str(pattern.parent):
        raise Fault("a * can stand for a part of a file's name, but not for a folder")
    folder = reading.files.folders.game / str(pattern.parent)
    reading.files.require_inside(folder)
    wanted = re.compile(
        ".*?".join(map(re.escape, re.split(r"\*+", pattern.name or "*", maxsplit=3))), re.I
    )
    names = [path.name for path in pictures_in(folder) if wanted.fullmatch(_composed(path.name))]
    if len(names) > limits.PIECES_IN_A_GAME:
        raise too_many_rows(rows.place)
    if not (records := _pictures([pattern.parent / name for name in names], reading)):
        raise Fault(f"there are no pictures of faces in {quoted(rows.content)}")
    return records


def _pictures(files: list[PurePosixPath], reading: Reading) -> list[Node]:
    backs: dict[str, PurePosixPath] = {}
    faces = []
    for file, stem in zip(files, _paired([_composed(file.stem) for file in files]), strict=True):
        if (back := _BACK.fullmatch(stem)) or _SHARED_BACK.fullmatch(stem):
            name = _name_and_copies(back[1])[0].casefold() if back and back[1] else ""
            if backs.setdefault(name, file) != file:
                message = f"this is not used, as {backs[name].name} is the back already"
                reading.problems.warning(Place(str(file)), message)
        else:
            faces.append((file, *_name_and_copies(stem)))
    for name in sorted(backs.keys() - {"", *(name.casefold() for _, name, _ in faces)}):
        message = f"this back does not print, as there is no face called {quoted(name)}"
        reading.problems.warning(Place(str(backs[name])), message)

    records = []
    for file, name, copies in faces:
        fields = {"name": name, "image": str(file), "count": copies}
        if backs:
            fields["back"] = str(backs.get(name.casefold(), backs.get("", "")))
        records.append(_record(fields, Place(str(file))))
    return records


def _paired(stems: list[str]) -> list[str]:
    """`fox_front` and `fox_back` give `fox` and `fox.back`. `Fall back` alone is still a card."""
    sides = {stem: found for stem in stems if (found := _SIDE.fullmatch(stem))}
    names = {
        side: {found[1].casefold() for found in sides.values() if found[2].lower() == side}
        for side in ("front", "back")
    }
    pairs = names["front"] & names["back"]
    others = {stem.casefold() for stem in stems if stem not in sides}
    if len(others) > 1 and others == names["back"]:  # Every card has one.
        pairs |= others
    renamed = {
        stem: found[1] + ".back" * (found[2].lower() == "back")
        for stem, found in sides.items()
        if found[1].casefold() in pairs
    }
    return [renamed.get(stem, stem) for stem in stems]


def _name_and_copies(stem: str) -> tuple[str, str]:
    found = _FACE.fullmatch(stem)
    return (found[1], found[2] or found[3] or "") if found else (stem, "")


def _pages(name: str, reading: Reading) -> list[Node]:
    data = reading.files.read(reading.files.find(name))
    numbers = range(1, len(page_sizes(data, name)) + 1)
    return [_record({"name": f"Page {n}", "image": f"{name}#{n}"}, Place(name, n)) for n in numbers]


def _record(fields: dict[str, str], place: Place) -> Node:
    return Node({key: Node(text, place) for key, text in fields.items()}, place)


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)
