"""A new game: from a ready component, a bundled game, or files that were dropped on the page."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from punchboard.authoring.new_game import new_game
from punchboard.builder.proof import PNG_BLEED
from punchboard.edit.text_file import TextFile
from punchboard.edit.yaml_document import YamlDocument
from punchboard.edit.yaml_writing import block_entry, content_of
from punchboard.editor.easel import sides_of
from punchboard.editor.folder import PICTURE_SUFFIXES
from punchboard.editor.order import Order
from punchboard.editor.ready import ready_components, ready_named
from punchboard.editor.specimens import data_address
from punchboard.editor.uploads import checked_picture, safe_name
from punchboard.model.game import Game
from punchboard.model.ids import slug
from punchboard.model.lengths import INCH
from punchboard.model.problems import Fault, Problems
from punchboard.model.sizes import PIECE_SIZES
from punchboard.model.values import Value, shown
from punchboard.model.wording import quoted
from punchboard.pieces.automatic.plan import plan_card
from punchboard.pieces.renderer import PieceRenderer
from punchboard.preview.shapes import Shapes
from punchboard.read.bundled import bundled_games
from punchboard.read.game_file import read_game
from punchboard.read.headings import ROLES
from punchboard.read.tables.links import is_link
from punchboard.read.tables.source import TABLE_SUFFIXES
from punchboard.world.world import RenderSettings
from punchboard.write.png import write_pngs

_MOST_FILES = 1000
_MOST_BYTES = 1_000_000_000
_SAMPLE_PIXELS = 420
_SAMPLE_CARDS = 3
_SAMPLE_CELLS = 3
_INTRODUCTION = "# Edit these files with `punchboard edit`, or in any text editor.\nformat: 1\n"


class Starter:
    """Dropped files wait in `scratch`. Nothing else is written until the game is made."""

    def __init__(
        self, target: Path, scratch: Path, offered: str, reading: Mapping[str, Value]
    ) -> None:
        """`offered` is what the command named, if that cannot be edited where it is.

        `reading` has its options for a bare table. A `target` that is in use gets a new folder.
        """
        self._target, self._dropped = target, scratch / "dropped"
        self._offered, self._reading = offered, dict(reading)

    def choices(self, _: Order) -> dict[str, Value]:
        is_bundled = self._offered in bundled_games()
        return {
            "folder": str(self._target),
            "is_empty": _is_free(self._target),
            "ready": {name: ready.title for name, ready in ready_components().items()},
            "bundled": [name.replace("-", " ").title() for name in bundled_games()],
            "bundled_names": list(bundled_games()),
            "offered": {"bundled": self._offered} if is_bundled else {},
            "has_source": bool(self._offered) and not is_bundled,
            "sizes": list(PIECE_SIZES),
        }

    def clear(self, _: Order) -> dict[str, Value]:
        shutil.rmtree(self._dropped, ignore_errors=True)
        self._offered, self._reading = "", {}
        return {}

    def drop(self, order: Order, data: bytes) -> dict[str, Value]:
        name = safe_name(order.text("name"), (*TABLE_SUFFIXES, *PICTURE_SUFFIXES))
        if name.lower().endswith(PICTURE_SUFFIXES):
            checked_picture(name, data)
        self._dropped.mkdir(exist_ok=True)
        sizes = [len(data), *(path.stat().st_size for path in self._dropped.iterdir())]
        if len(sizes) > _MOST_FILES or sum(sizes) > _MOST_BYTES:
            raise Fault(f"this passes the limit of {_MOST_FILES:,} files and 1 GB in all")
        (self._dropped / name).write_bytes(data)
        return {}

    def plan(self, order: Order) -> dict[str, Value]:
        """What the dropped files would make. For a table, which column becomes what."""
        source = self._source()
        if not _is_table(source):
            with self._made(order) as folder:
                title = Path(source).stem if source.lower().endswith(".svg") else "Cards"
                return {"title": title, "cards": samples(read_game(folder), _SAMPLE_CARDS)}
        game = read_game(source, **self._table_options(order))
        table = next(iter(game.components.values()))
        plan = plan_card(table)
        roles = {name: role for role, name in plan.parts.items()}
        roles |= dict.fromkeys(plan.left_off, "hide")
        columns = [
            {
                "heading": table.headings.get(name) or name,
                "role": roles.get(name, ""),
                "cells": [c for row in table.rows if (c := shown(row.fields[name]))][
                    :_SAMPLE_CELLS
                ],
            }
            for name in table.columns
        ]
        return {
            "title": game.title,
            "amount": table.amount,
            "columns": columns,
            "roles": ROLES,
            "cards": samples(game, _SAMPLE_CARDS),
        }

    def make(self, order: Order) -> Path:
        title, target = " ".join(order.text("title").split()), self._target
        if not title:
            raise Fault("give the game a name")
        if not _is_free(target):
            target /= slug(title) or "game"
        if not _is_free(target):
            raise Fault(f"there is a folder {quoted(target.name)} already; choose another name")
        with self._made(order) as folder:
            main = folder / "game.yaml"
            document = YamlDocument(TextFile(main.read_bytes(), main.name))
            document.set(("title",), title).save(main)
            new_game(target, str(folder))
        return target

    @contextmanager
    def _made(self, order: Order) -> Iterator[Path]:
        """The game that the order asks for, in a folder that lasts as long as the block."""
        with tempfile.TemporaryDirectory(dir=self._dropped.parent) as scratch:
            folder = Path(scratch, "game")
            if "ready" in order:
                write_ready_game(order.text("ready"), folder)
            elif "bundled" in order:
                new_game(folder, str(bundled_named(order.text("bundled"))))
            elif _is_table(source := self._source()):
                new_game(folder, source, **self._table_options(order))
            else:
                new_game(folder, source, size=order.text("size", "") or None)
            yield folder

    def _source(self) -> str:
        """A table if there is one, else a lone SVG, else the folder of pictures."""
        files = sorted(self._dropped.iterdir()) if self._dropped.exists() else []
        if not (files or self._offered):
            raise Fault("drop a spreadsheet, some pictures or an SVG first")
        tables = [path for path in files if _is_table(path.name)]
        drawings = [path for path in files if path.suffix.lower() == ".svg"]
        if len(tables) > 1:
            raise Fault("drop one spreadsheet to start with; more components can be added later")
        return self._offered or str(
            next(iter(tables + drawings * (len(drawings) == 1)), self._dropped)
        )

    def _table_options(self, order: Order) -> dict[str, Value]:
        """Once the page has changed any column's part, it names them all."""
        options = self._reading | ({"size": size} if (size := order.text("size", "")) else {})
        if roles := order.mapping("roles"):
            columns: dict[str, Value] = dict.fromkeys(ROLES, "none")
            columns |= {role: heading for heading, role in roles.items() if role in ROLES}
            hidden = [heading for heading, role in roles.items() if role == "hide"]
            options["columns"] = columns | ({"hide": hidden} if hidden else {})
        return options


def sample_of(order: Order) -> dict[str, Value]:
    """A picture of a ready component, or of a bundled game's first card."""
    if "bundled" in order:
        return {"cards": samples(read_game(bundled_named(order.text("bundled"))), 1)}
    with tempfile.TemporaryDirectory(prefix="punchboard-") as scratch:
        write_ready_game(order.text("ready"), Path(scratch, "Game"))
        return {"cards": samples(read_game(Path(scratch, "Game")), 1)}


def samples(game: Game, most: int) -> list[dict[str, Value]]:
    """For the thread that renders PDFs."""
    component = min(game.components.values(), key=lambda one: (one.kind != "card", -len(one.rows)))
    renderer = PieceRenderer(game, RenderSettings(PNG_BLEED), Problems())
    cards = []
    for row in component.rows[:most]:
        for side in list(sides_of(component, renderer.cutouts(component, row)))[:1]:
            face = replace(side.drawing, bleed=0.0, guides=None)
            (png,) = write_pngs([face], round(_SAMPLE_PIXELS * INCH / max(face.size)))
            shapes = Shapes()
            name = shapes.name_of(side.drawing)
            mask = shapes.by_name[name]["cut-mask"]
            cards.append({"picture": data_address(png, "image/png"), "mask": mask})
    return cards


def bundled_named(name: str) -> Path:
    if name not in bundled_games():
        raise Fault(f"there is no bundled game {quoted(name)}")
    return bundled_games()[name]


def write_ready_game(name: str, folder: Path) -> None:
    ready = ready_named(name)
    id_ = slug(ready.title).replace("-", "_")
    keys = ready.keys | ({"rows": f"{id_}.csv"} if ready.rows else {})
    components = block_entry("components", content_of({id_: keys}))
    folder.mkdir()
    (folder / "game.yaml").write_bytes(f"{_INTRODUCTION}title: My Game\n\n{components}\n".encode())
    if ready.rows:
        (folder / f"{id_}.csv").write_bytes(ready.rows.encode())


def _is_table(source: str) -> bool:
    return source.lower().endswith(TABLE_SUFFIXES) or is_link(source)


def _is_free(folder: Path) -> bool:
    return not folder.exists() or all(path.name.startswith(".") for path in folder.iterdir())
