"""What the readers of one game share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from punchboard.model.problems import Place, Problems
from punchboard.model.values import Value
from punchboard.read.files import Files
from punchboard.read.tables.grid import Sheets
from punchboard.read.tally import Tally

# From a link, and whether every tab is wanted, to what messages call the sheet and its bytes.
Fetch = Callable[[str, Problems, bool], tuple[str, bytes]]


@dataclass
class Reading:
    """What the readers of one game's files share."""

    files: Files
    problems: Problems
    draft: bool = False
    is_bare: bool = False  # a table with no game.yaml, about which more must be guessed
    fetch: Fetch | None = None  # in place of the network
    values: dict[str, Value] = field(default_factory=dict)
    pictures: dict[str, list[Path]] | None = None  # those to be found nearby, by their stems
    tally: Tally = field(default_factory=Tally)
    # So that a workbook which serves several components is opened or fetched once.
    opened: dict[tuple[str, str | None, bool], tuple[str, Sheets]] = field(default_factory=dict)

    def slip(self, place: Place, message: str) -> None:
        """An error that a draft can live with."""
        self.problems.add("warning" if self.draft else "error", place, message)

    @property
    def untidy(self) -> str:
        """How this user would have a table read cell for cell."""
        return "--tidy no" if self.is_bare else "`tidy: no`"

    def setting(self, key: str, value: str) -> str:
        """How this user would give a table's key: as an option, or in game.yaml."""
        if self.is_bare:
            return f'--{key} "{value}"' if " " in value else f"--{key} {value}"
        return f"`{key}: {value}`"
