"""Counts of copies, each with the rows that it is made of."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from punchboard.model.game import Row


class Bar(NamedTuple):
    value: str | float
    rows: list[Row]

    @property
    def copies(self) -> int:
        return sum(row.count for row in self.rows)

    def as_json(self) -> dict[str, Any]:
        value = self.value if isinstance(self.value, str) else tidy(self.value)
        return {"value": value, "count": self.copies, "ids": [row.id for row in self.rows]}


def bars_of(found: Iterable[tuple[Row, str | float]]) -> list[Bar]:
    """Numbers in order, and then words with the commonest first. A row counts once for each."""
    rows: dict[str | float, dict[Row, None]] = {}
    for row, value in found:
        rows.setdefault(value, {})[row] = None
    bars = [Bar(value, list(own)) for value, own in rows.items()]
    return sorted(
        bars, key=lambda bar: (1, -bar.copies) if isinstance(bar.value, str) else (0, bar.value)
    )


def usual_spellings(words: Iterable[str]) -> dict[str, str]:
    """`Animal` and `animal ` are one word. Each leads to the way that it is most often typed."""
    usual: dict[str, str] = {}
    return {
        word: usual.setdefault(" ".join(word.casefold().split()), " ".join(word.split()))
        for word, _ in Counter(words).most_common()
    }


def tidy(number: float, places: int = 4) -> float:
    rounded = round(number, places)
    return int(rounded) if rounded == int(rounded) else rounded
