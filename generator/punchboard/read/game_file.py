"""game.yaml, and everything that it names, to a Game."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from punchboard.model.cache import Cache
from punchboard.model.game import Game
from punchboard.model.problems import Fault, GameError, Place, Problems, UsageError, located
from punchboard.model.settings import PRINT_KEYS
from punchboard.model.source import Node, Section
from punchboard.model.values import Value, as_flag, as_integer, as_list, as_text, shown
from punchboard.model.wording import quoted
from punchboard.read.bare_table import (
    TableOptions,
    game_of_table,
    is_bare_table,
    name_of_table,
    option_of,
)
from punchboard.read.changes import apply_changes
from punchboard.read.components import read_component, read_table
from punchboard.read.derive import resolve_rows
from punchboard.read.files import Files
from punchboard.read.locate import EVERY_PICTURE, locate
from punchboard.read.tables.face_files import THIS_FOLDER
from punchboard.read.tables.links import is_link
from punchboard.read.tables.reading import Fetch, Reading
from punchboard.read.tokens import note_tokens
from punchboard.read.yaml_file import read_yaml

FORMAT = 1
GAME_KEYS = (
    "format", "title", "players", "values", "tables", "components", "rules", "figures", "print",
    "checks", "export", "draft", "language", "symbols", "keywords",
)  # fmt: skip


def read_game(
    game: str | os.PathLike[str],
    *,
    changes: Mapping[str, Value] | None = None,
    allow: Iterable[str | os.PathLike[str]] = (),
    draft: bool = False,
    fetch: Fetch | None = None,
    parsed: Cache | None = None,
    **table_options: Value,
) -> Game:
    """The game, with the problems met on the way. Raises GameError if they leave none to check.

    `table_options` are those of `TableOptions`.
    """
    folders, main = locate(game, allow)
    options = TableOptions(**table_options)
    problems = Problems()
    reading = Reading(Files(folders, parsed), problems, draft, fetch=fetch)
    result = None
    with problems.catching(Place(main.name)):
        if is_link(link := os.fspath(game)) or is_bare_table(main, reading):
            reading.draft = reading.is_bare = True
            table = link if is_link(link) else main.name
            table = THIS_FOLDER if table == EVERY_PICTURE else table
            read, is_whole = _read(game_of_table(table, options, reading), table, reading)
            read.name, read.table = name_of_table(table, folders), table
        else:
            for key in options.given:
                message = f"is for a bare table; in a game, give the component the key '{key}'"
                raise UsageError(f"{option_of(key)} {message}")
            read, is_whole = _read(read_yaml(reading.files, main, problems), main.name, reading)
        # With rows missing, every later check would only echo that one fault.
        if is_whole:
            apply_changes(read, changes or {})
            resolve_rows(read, reading.tally, problems)
            if read.table:
                note_tokens(read, problems)
            result = read
    for problem in problems:
        if problem.file in map(option_of, options.given):
            raise UsageError(
                f"{problem.file}: {problem.message.removeprefix(problem.file[2:] + ': ')}"
            )
    if result is None:
        raise GameError(problems)
    result.problems, result.folders = tuple(problems), reading.files.folders
    result.sources, result.table_options = frozenset(reading.files.opened), options.given
    return result


def read_print_settings(node: Node, what: str, problems: Problems) -> dict[str, Value]:
    section = Section(node, what, PRINT_KEYS, problems)
    given = {key: section.get(key, PRINT_KEYS[key], None) for key in section.nodes}
    return {key: value for key, value in given.items() if value is not None}


def _read(root: Node, file: str, reading: Reading) -> tuple[Game, bool]:
    files, problems = reading.files, reading.problems
    _require_known_format(root)
    section = Section(root, file, GAME_KEYS, problems)
    for key, example in (("format", str(FORMAT)), ("title", "My Game")):
        with problems.catching(section.place):
            section.require(key, example)
    game = Game(
        name=files.folders.game.name or "game",
        title=section.get("title", as_text, ""),
        place=section.place,
        folders=files.folders,
        players=section.get("players", _players, None),
        values={name: node.value() for name, node in section.entries("values").items()},
        figures=section.entries("figures"),
        checks=section.nodes.get("checks"),
        export=section.nodes.get("export"),
        language=section.nodes.get("language"),
        symbols=section.entries("symbols"),
        keywords=section.entries("keywords"),
        draft=section.get("draft", as_flag, False) or reading.draft,
    )
    reading.values, reading.draft = game.values, game.draft
    with problems.catching(section.place):
        if "print" in section:
            game.print_defaults = read_print_settings(section.nodes["print"], "'print'", problems)
    with problems.catching(section.place_of("rules")):
        if "rules" in section:
            game.rules = _rules(section.nodes["rules"], files, problems)

    tables = section.entries("tables")
    for id_, node in tables.items():
        with problems.catching(node.place):
            game.tables[id_] = read_table(id_, node, reading)
    components = section.require("components", "{cards: {rows: cards.csv}}").entries("'components'")
    for id_, node in components.items():
        with problems.catching(node.place):
            if id_ in tables:
                raise Fault(f"a table is called '{id_}' too; rename one", node.key_place)
            game.components[id_] = read_component(id_, node, reading)
    return game, len(game.tables) == len(tables) and len(game.components) == len(components)


def _require_known_format(root: Node) -> None:
    """First of all: a newer game's other keys would only give misleading errors."""
    node = root.entries("game.yaml").get("format")
    if node and not node.is_empty and (number := node.parsed(as_integer)) != FORMAT:
        advice = "upgrade Punchboard" if number > FORMAT else f"write `format: {FORMAT}`"
        raise Fault(f"this Punchboard reads format {FORMAT}, not {number}; {advice}", node.place)


def _players(value: Value) -> tuple[int, int]:
    given = value.replace("–", "-").split("-") if isinstance(value, str) else as_list(value)
    counts = [as_integer(count) for count in given]
    if len(counts) not in (1, 2) or not 1 <= counts[0] <= counts[-1] <= 1000:
        raise Fault(f"expected [fewest, most], such as [2, 4], not {quoted(shown(value))}")
    return counts[0], counts[-1]


def _rules(node: Node, files: Files, problems: Problems) -> list[Node]:
    if isinstance(node.content, str):
        with located(node.place):
            node = read_yaml(files, files.find(node.content), problems)
    return node.items("rules")
