"""Where Punchboard keeps what it could make or fetch again."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    if chosen := os.environ.get("PUNCHBOARD_CACHE"):
        return Path(chosen)

    return user_cache_path("punchboard", appauthor=False)
