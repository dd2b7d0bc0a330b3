"""Marks for the few fields of the display list that put no ink on paper.

Every other field counts towards a drawing's digest, so a new one cannot be left out by mistake.
"""

from __future__ import annotations

from dataclasses import Field
from typing import Any

LABEL = {"purpose": "label"}  # written into files, for whoever cannot read glyphs
NOTE = {"purpose": "note"}  # for our own code alone


def counts(field: Field[Any], *, with_labels: bool) -> bool:
    return field.metadata != NOTE and (with_labels or field.metadata != LABEL)
