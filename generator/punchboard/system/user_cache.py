"""Where Punchboard keeps what it could make or fetch again."""

from __future__ import annotations

import os
from pathlib import Path


def cache_folder() -> Path:
    if chosen := os.environ.get("PUNCHBOARD_CACHE"):
        return Path(chosen)

    from platformdirs import user_cache_path

    return user_cache_path("punchboard", appauthor=False)
