"""The kit for a game's model. `docs/playtests.md` is its contract.

The names in `__all__` are public. Every submodule is private.
"""

from punchboard.playtest.kit.content import Content, Row, Rows
from punchboard.playtest.kit.deck import Deck
from punchboard.playtest.kit.match import Match
from punchboard.playtest.kit.model import Model
from punchboard.playtest.kit.track import Track

__all__ = ["Content", "Deck", "Match", "Model", "Row", "Rows", "Track"]
