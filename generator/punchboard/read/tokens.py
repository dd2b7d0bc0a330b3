"""What another tool would have replaced with a symbol: `{{REED}}`, `{W}`, `[coin]`, `@[Coin]`."""

from __future__ import annotations

import re
from itertools import islice

from punchboard.model.game import Game
from punchboard.model.problems import Place, Problems
from punchboard.model.wording import quoted

_NAME = r"\w[\w:./+-]{0,39}"
TOKEN_NAME = re.compile(_NAME)

_TOKEN = re.compile(rf"\{{\{{ ?{_NAME} ?\}}\}}|\{{{_NAME}\}}|@?\[{_NAME}\](?![({{])")
_NUMBER = re.compile(r"(?<=[{\[])\d+(?=[}\]])")
_MOST = 200


def tokens_in(game: Game) -> dict[str, Place]:
    """Each different one as `symbols` would spell it, and where it first comes."""
    found: dict[str, Place] = {}
    for row in (row for component in game.components.values() for row in component.rows):
        for name, value in row.fields.items():
            if type(value) is str and ("{" in value or "[" in value):
                for token in _TOKEN.findall(value):
                    found.setdefault(_NUMBER.sub("#", token), row.place_of(name))
    return dict(islice(found.items(), _MOST))


def note_tokens(game: Game, problems: Problems) -> None:
    for token, place in tokens_in(game).items():
        if not token.startswith("{{"):  # Those have had their note as placeholders.
            message = "prints as typed; `new --from` lists it under `symbols`, to be given an icon"
            problems.note(place, f"{quoted(token)} {message}")
