"""The `export` function. `docs/exports.md` is its contract."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from punchboard.builder.options import Options
from punchboard.exporters.run import Export, run_export
from punchboard.model.game import Game
from punchboard.read.game_file import read_game

Source = str | os.PathLike[str]


def export(
    game: Source | Game,
    target: str,
    output: Source = "output",
    *,
    to: str | Iterable[str] | None = None,
    dpi: int | None = None,
    profile: Source | None = None,
    paper: str | Sequence[float] | None = None,
    base_url: str | None = None,
    lang: str | None = None,
    strict: bool = False,
) -> Export:
    """Check a game and write a target's files. The keywords are those of `punchboard export`.

    Raises GameError, with every problem, if the game or its preflight has errors; no file is
    changed then. Raises ValueError for an unknown target, or a keyword that it has no use for.
    """
    given = {
        "to": to if to is None or isinstance(to, str) else list(to),
        "dpi": dpi,
        "profile": None if profile is None else Path(profile),
        "paper": paper,
        "base_url": base_url,
    }
    loaded = game if isinstance(game, Game) else read_game(game)
    return run_export(loaded, target, Path(output), Options(lang=lang, strict=strict), given)
