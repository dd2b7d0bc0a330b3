"""The functions that Python programs call. `docs/python.md` is their contract."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from punchboard.builder.cache.store import Stores
from punchboard.builder.options import Options, parse_formats, parse_printing
from punchboard.builder.proof import make_proof
from punchboard.builder.tagged import narrowed
from punchboard.builder.writing import Build, write_proof
from punchboard.changes.reprint import write_reprint
from punchboard.model.game import Game
from punchboard.model.problems import GameError, Problem
from punchboard.model.values import Value
from punchboard.read.game_file import read_game

__all__ = ["GameError", "build", "check", "load"]

Source = str | os.PathLike[str]


def load(
    game: Source = ".",
    *,
    set: Mapping[str, object] | None = None,
    allow: Iterable[Source] = (),
    draft: bool = False,
    sheet: str | None = None,
    header: int | str | None = None,
    columns: Mapping[str, str | Sequence[str]] | None = None,
    size: str | Sequence[float] | None = None,
    encoding: str | None = None,
    tidy: bool | None = None,
) -> Game:
    """Read a game: a folder, its game.yaml, a bundled game's name, or a bare table of cards.

    Raises GameError if its content cannot be read, and ValueError if there is no such game.
    """
    folders = [allow] if isinstance(allow, str | os.PathLike) else allow
    table: dict[str, Value] = {"sheet": sheet, "header": header, "columns": columns, "size": size}
    table |= {"encoding": encoding, "tidy": tidy}
    loaded = read_game(game, changes=set, allow=folders, draft=draft, **table)
    if any(problem.level == "error" for problem in loaded.problems):
        raise GameError(loaded.problems)
    return loaded


def check(
    game: Source | Game = ".", *, low_ink: bool = False, lang: str | None = None
) -> list[Problem]:
    """Every error and warning that `build` would give. Nothing is written."""
    try:
        problems: Iterable[Problem] = make_proof(
            _read(game), Options(low_ink=low_ink, lang=lang)
        ).problems
    except GameError as error:
        problems = error.problems
    return [problem for problem in problems if problem.level != "note"]


def build(
    game: Source | Game = ".",
    output: Source = "output",
    *,
    to: str | Iterable[str] = ("pdf", "svg"),
    paper: str | Sequence[float] | None = None,
    layout: str | None = None,
    flip: str | None = None,
    back_offset: str | Sequence[float] | None = None,
    margin: float | str | None = None,
    bleed: float | str | None = None,
    gap: float | str | None = None,
    stamp: str | None = None,
    max_dpi: float | str | None = None,
    separate: bool | None = None,
    essentials: bool = False,
    low_ink: bool = False,
    only: str | Iterable[str] = (),
    tag: str | Iterable[str] = (),
    skip_tag: str | Iterable[str] = (),
    lang: str | None = None,
    since: Source | None = None,
    strict: bool = False,
) -> Build:
    """Check a game and write its files. The keywords are the options of `punchboard build`.

    Raises GameError, with every problem, if the game has errors; no file is changed then.
    """
    loaded = _read(game)
    printing: dict[str, Value] = {
        "paper": paper,
        "layout": layout,
        "flip": flip,
        "back_offset": back_offset,
        "separate": separate,
    }
    printing |= {"margin": margin, "bleed": bleed, "gap": gap, "stamp": stamp, "max_dpi": max_dpi}
    options = Options(
        formats=parse_formats(to),
        printing=parse_printing(printing),
        only=narrowed(loaded, _several(only), _several(tag), _several(skip_tag)),
        essentials=essentials,
        low_ink=low_ink,
        lang=lang,
        strict=strict,
        stores=Stores(Path(output)),
    )
    proof = make_proof(loaded, options)
    if since is None:
        return write_proof(proof)
    return write_reprint(proof, since, Path(output))


def _several(given: str | Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def _read(game: Source | Game) -> Game:
    return game if isinstance(game, Game) else read_game(game)
