"""What a file wants of its pictures."""

from __future__ import annotations

import math
from typing import NamedTuple

from punchboard.model.settings import BUILD_DPI, EXPORT_DPI


class Quality(NamedTuple):
    max_dpi: float  # infinite to keep every pixel
    is_lossy: bool = False  # whether a photograph may become a JPEG

    @classmethod
    def of_a_build(cls, max_dpi: float) -> Quality:
        return cls(max_dpi, is_lossy=max_dpi < math.inf)


BUILD = Quality.of_a_build(BUILD_DPI)
EXPORT = Quality(EXPORT_DPI)
EVERY_PIXEL = Quality(math.inf)
