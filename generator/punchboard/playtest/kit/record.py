"""What one game leaves behind."""

from __future__ import annotations

from dataclasses import dataclass, field

CardKey = tuple[str, str]  # a component and an id


@dataclass(slots=True)
class Record:
    seed: int
    strategies: tuple[str, ...]
    teams: tuple[str, ...] = ()
    rounds: int = 0
    turns: int = 0
    ending: str | None = None  # None if the game was stopped
    winners: tuple[int, ...] = ()
    counts: dict[str, float] = field(default_factory=dict)
    measures: dict[str, list[float]] = field(default_factory=dict)
    labels: dict[str, list[str]] = field(default_factory=dict)
    drawn: dict[CardKey, int] = field(default_factory=dict)
    used: dict[CardKey, int] = field(default_factory=dict)
    held: tuple[CardKey, ...] = ()  # by any winner, at the end
