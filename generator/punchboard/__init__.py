"""Punchboard: print-and-play files for tabletop games.

The names in `__all__`, and those of `punchboard.playtest`, are the public interface. Everything
else is private.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from punchboard._api import GameError, build, check, load
    from punchboard.analysis.api import stats
    from punchboard.changes.api import diff
    from punchboard.exporters.api import export
    from punchboard.tuning.api import tune

__version__ = "0.1.0"
__all__ = ["GameError", "build", "check", "diff", "export", "load", "stats", "tune"]

_HOMES = {
    "diff": "changes.api",
    "export": "exporters.api",
    "stats": "analysis.api",
    "tune": "tuning.api",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `punchboard --help` does not pay for the engine.
    if name in __all__:
        return getattr(import_module(f"punchboard.{_HOMES.get(name, '_api')}"), name)
    raise AttributeError(f"module 'punchboard' has no attribute {name!r}")
