"""Reading one game over and over, with other changes each time."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

from punchboard.model.cache import Cache
from punchboard.model.game import Game
from punchboard.model.problems import Problems, UsageError
from punchboard.model.values import Value
from punchboard.playtest.running.plain import plain_game
from punchboard.read.game_file import read_game
from punchboard.read.tables.links import is_link


class Rereader:
    """A YAML file is parsed once, and a linked sheet is fetched once."""

    def __init__(
        self, source: str | os.PathLike[str], changes: Mapping[str, Value], **options: Any
    ) -> None:
        self.source, self.changes, self._options = source, changes, options
        self._parsed = Cache()
        self._fetched: dict[tuple[str, bool], tuple[str, bytes]] = {}

    @classmethod
    def of(cls, game: Game) -> Rereader:
        """For a game that has been loaded already."""
        source = (
            game.table
            if is_link(game.table)
            else game.folders.game / (game.table or game.place.file)
        )
        changes = {name: value for name, _, value in (c.partition("=") for c in game.changes)}
        options = {"allow": game.folders.allowed, "draft": game.draft, **game.table_options}
        reader = cls(source, changes, **options)
        if plain_game(reader.read({})) != plain_game(game):
            raise UsageError(
                "this game no longer reads as it did when it was loaded; load it again"
            )
        return reader

    def read(self, changes: Mapping[str, Value]) -> Game:
        return read_game(
            self.source,
            changes={**self.changes, **changes},
            fetch=self._fetch,
            parsed=self._parsed,
            **self._options,
        )

    def _fetch(self, link: str, problems: Problems, every_tab: bool) -> tuple[str, bytes]:
        # A game with no link need not wait for the network's libraries.
        from punchboard.read.tables.google_sheets import fetch_sheet

        if (link, every_tab) not in self._fetched:
            self._fetched[link, every_tab] = fetch_sheet(link, problems, every_tab=every_tab)
        return self._fetched[link, every_tab]
