"""`--tag` and `--skip-tag`: part of a game, such as an expansion or the cards for three players."""

from __future__ import annotations

import re
from collections.abc import Sequence

from punchboard.builder.options import selected_rows
from punchboard.model.game import Game
from punchboard.model.problems import UsageError
from punchboard.model.values import shown
from punchboard.model.wording import quoted, suggestion


def narrowed(
    game: Game, only: Sequence[str], wanted: Sequence[str], skipped: Sequence[str]
) -> tuple[str, ...]:
    """`only`, cut down to the rows that have any of the wanted tags and none of the skipped."""
    keep, drop = _split(",".join(wanted)), _split(",".join(skipped))
    if not keep and not drop:
        return tuple(only)
    tags = {
        row: _split(shown(row.fields.get("tags")))
        for component in game.components.values()
        for row in component.rows
    }
    known = sorted(set().union(*tags.values()))
    for tag in sorted((keep | drop) - set(known)):
        hint = suggestion(tag, known) if known else "; give rows a field called 'tags'"
        raise UsageError(f"no row has the tag {quoted(tag)}{hint}")
    choices: list[str] = []
    for component, rows in selected_rows(game, only).items():
        kept = [row for row in rows if (tags[row] & keep or not keep) and not tags[row] & drop]
        if kept and component.kind != "part":
            is_whole = len(kept) == len(component.rows)
            choices += [component.id] if is_whole else [f"{component.id}:{row.id}" for row in kept]
    if not choices:
        raise UsageError("these tags leave nothing to print")
    return tuple(choices)


def _split(text: str) -> set[str]:
    return {tag.strip().casefold() for tag in re.split("[,;\n]", text)} - {""}
