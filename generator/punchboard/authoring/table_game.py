"""The files of a game that is started from a bare table."""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.model.game import Component, Game
from punchboard.model.problems import Fault, GameError, Problem
from punchboard.model.sizes import PIECE_SIZES, Size
from punchboard.model.values import Value, as_flag, interpret, shown
from punchboard.pieces.automatic.bindings import Bindings
from punchboard.pieces.automatic.card import template_text
from punchboard.pieces.automatic.plan import plan_card
from punchboard.read.bare_table import TableOptions
from punchboard.read.bundled import built_in_templates
from punchboard.read.files import Files
from punchboard.read.finished_faces import PICTURE_TEMPLATE
from punchboard.read.held_pictures import HELD_PICTURE
from punchboard.read.loose_markup import ONLY_IN_A_DRAFT
from punchboard.read.picture_search import without_layer
from punchboard.read.tables.face_files import THIS_FOLDER, names_faces, pictures_in
from punchboard.read.tables.links import is_link
from punchboard.read.tokens import tokens_in
from punchboard.text.font_files import FONT_SUFFIXES

_FACES = "faces"
_START = """\
# Edit your table or these files, then run `punchboard build` in this folder.
format: 1
title: {title}
"""
_DRAFT = """
# A draft prints despite missing pictures and the like. Remove this before the final print.
draft: yes
"""
_SYMBOLS = """
# The table has these, which print as typed until you give each an icon, as in {icon: fire}.
symbols:
"""
_END = """
# To have every build check your design, take the # from the lines below and add your own.
# rules:
#   - rule: The deck has {total} cards
#     expect: {deck}.total == {total}
"""


def files_for_table(game: Game, options: TableOptions) -> tuple[dict[Path, bytes], list[Problem]]:
    """The files by name, and what was guessed or found wanting on the way."""
    proof = make_proof(game, Options())
    if not proof.passes:
        raise GameError(proof.problems)
    problems = list(proof.problems)
    files = proof.faces.files
    made: dict[Path, bytes] = {}
    table = game.table
    if table == THIS_FOLDER:
        made = {Path(_FACES, p.name): files.read(p) for p in pictures_in(game.folders.game)}
        table = f"{_FACES}/*"
    elif not is_link(table):
        made[Path(table)] = files.read(files.find(table))
    for folder, suffixes in (
        ("fonts", FONT_SUFFIXES),
        ("icons", (".svg", ".png", ".json")),
    ):
        for path in files.listing(game.folders.game / folder, *suffixes):
            made[path.relative_to(game.folders.game)] = files.read(path)

    text = _START.format(title=_scalar(game.title))
    # Print checks end with their name in brackets, and never stop a build.
    stoppers = [p for p in problems if p.level == "warning" and not p.message.endswith("]")]
    if stoppers or any(problem.message == ONLY_IN_A_DRAFT for problem in problems):
        text += _DRAFT
    if tokens := tokens_in(game):
        text += _SYMBOLS + "".join(f"  {json.dumps(t, ensure_ascii=False)}:\n" for t in tokens)
    text += "\ncomponents:\n"
    for id_, component in game.components.items():
        if component.template:  # finished faces
            template, sides = PICTURE_TEMPLATE, ("image", "back")
            names = {shown(row.fields.get(side)) for row in component.rows for side in sides}
        else:
            template = "card" if len(game.components) == 1 else f"{id_}-card"
            plan = plan_card(component)
            bindings = Bindings(component, plan, proof.faces)
            made[Path(f"templates/{template}.yaml")] = template_text(bindings).encode()
            made[Path("templates/card-parts.yaml")] = _built_in("card-parts")
            cells = (row.fields.get(plan.parts.get("picture", "")) for row in component.rows)
            names = {bindings.picture_folder + shown(cell) for cell in cells}
        if not _has_own_backs(component):
            made[Path("templates/back.yaml")] = _built_in("card-back")
        if game.table != THIS_FOLDER:
            made |= _pictures(sorted(names), files)
        text += _component(component, table, template, options)
    id_, first = next(iter(game.components.items()))
    deck = id_ if id_.isidentifier() else f'game["{id_}"]'
    text += _END.format(total=first.total, deck=deck)
    return {Path("game.yaml"): text.encode(), **made}, problems


def _built_in(template: str) -> bytes:
    return (built_in_templates() / f"{template}.yaml").read_bytes()


def _has_own_backs(component: Component) -> bool:
    return component.back is not None and component.back.name == PICTURE_TEMPLATE


def _component(component: Component, table: str, template: str, options: TableOptions) -> str:
    # A game guesses less than a bare table does, so what was guessed is written down.
    columns = {
        role: component.headings.get(role, role) if role in component.columns else "none"
        for role in ("name", "count")
        if component.headings.get(role) or component.roles.get(role) == ""
    }
    is_plain = component.header is None or (
        component.header == 1 and columns and not options.header
    )
    header = "" if is_plain else shown(component.header or "none")
    is_tidy = options.tidy is None or as_flag(interpret(shown(options.tidy)))
    is_tidy = is_tidy and not names_faces(table)
    size = _scalar(options.size or _name_of(component.size))
    front, back = (template, f"templates/{template}.yaml"), ("back", "templates/back.yaml")
    if template == PICTURE_TEMPLATE:
        front = _scalar(template), "each picture is a whole face"
        back = (front[0], "") if _has_own_backs(component) else back
    lines = [
        ("rows", _scalar(table), ""),
        ("sheet", _scalar(component.sheet) if component.sheet else "", ""),
        ("header", header, "the row of headings"),
        ("encoding", _scalar(options.encoding) if options.encoding else "", ""),
        ("tidy", "yes" if is_tidy else "", "skips rows that are no cards, and finds pictures"),
        ("columns", _flow(columns), ""),
        ("size", size, "or bridge, mini, tarot, square, [63, 88]..."),
        ("template", *front),
        ("back", *back),
    ]
    return f"  {component.id}:\n" + "".join(
        f"{f'    {key}: {value}':<22}{f' # {comment}' * bool(comment)}".rstrip() + "\n"
        for key, value, comment in lines
        if value
    )


def _pictures(names: list[str], files: Files) -> dict[Path, bytes]:
    """One from outside the table's folder keeps the rest of its path, where `tidy` finds it."""
    found = {}
    for name in names:
        with suppress(Fault, ValueError):  # Those that are missing have had their warning.
            path = files.find(without_layer(name))
            if not HELD_PICTURE.fullmatch(path.name):
                steps = Path(os.path.relpath(path, files.folders.game)).parts
                found[Path(*(step for step in steps if step != ".."))] = files.read(path)
    return found


def _name_of(size: Size | None) -> Value:
    names = {card: name for name, card in PIECE_SIZES.items()}
    return names.get(size, list(size)) if size else "poker"


def _flow(entries: dict[str, str]) -> str:
    pairs = ", ".join(f"{key}: {_scalar(value)}" for key, value in entries.items())
    return f"{{{pairs}}}" if pairs else ""


def _scalar(value: Value) -> str:
    is_plain = (
        isinstance(value, str) and re.fullmatch(r"\w[\w.-]*( [\w.-]+)*", value) and value != "null"
    )
    return value if is_plain else json.dumps(value, ensure_ascii=False)
