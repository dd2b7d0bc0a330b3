"""What a game's own words may ask of any of its templates."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from punchboard.model.game import Game
from punchboard.model.source import Node
from punchboard.model.values import Value
from punchboard.text.terms import styles_named_in
from punchboard.world.world import World


class TextNeeds(NamedTuple):
    styles: frozenset[str] = frozenset()
    parts: tuple[str, ...] = ()  # that draw symbols
    has_keywords: bool = False


def text_needs(game: Game, world: World) -> TextNeeds:
    rows = (row for table in game.collections.values() for row in table.rows)
    entries = world.translator.entries.values() if world.translator else ()
    styles = styles_named_in(
        texts_in(
            [game.values, game.keywords, game.symbols, *(entry.translation for entry in entries)]
            + [row.fields for row in rows]
        )
    )
    styles |= {"keyword", "reminder"} if game.keywords else set()
    parts = (s.source for s in world.vocabulary.declared.values() if s.kind == "part")
    return TextNeeds(frozenset(styles), tuple(dict.fromkeys(parts)), bool(game.keywords))


def texts_in(values: Iterable[Value]) -> Iterator[str]:
    """At any depth, in nodes or in plain values. What an alias repeats is met once."""
    waiting, met = list(values), set()
    for value in waiting:
        content = value.content if isinstance(value, Node) else value
        if isinstance(content, str):
            yield content
        elif isinstance(content, list | dict) and id(content) not in met:
            met.add(id(content))
            # The key `flavour` sets its words in the style of that name.
            waiting += ["]{flavour}"] * (isinstance(value, Node) and "flavour" in content)
            waiting += content.values() if isinstance(content, dict) else content
