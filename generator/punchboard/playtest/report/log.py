"""One game, as a log to read."""

from __future__ import annotations

from collections.abc import Iterator

from punchboard.model.wording import counted, listed
from punchboard.playtest.running.playing import PlaySetting
from punchboard.playtest.running.worker import Played


def log_of(title: str, setting: PlaySetting, seed: int, played: Played) -> Iterator[str]:
    """Up to the fault, if there was one."""
    yield ", ".join(filter(None, [title, setting.mode, f"game {seed}"]))
    teams = played.records[0].teams if played.records else [""] * setting.players
    for seat, facts in enumerate(zip(setting.seated(seed), teams, strict=True), 1):
        yield f"  Seat {seat}: {', '.join(filter(None, facts))}"
    yield from played.log
    for record in played.records:
        length = f"{counted(record.rounds, 'round')} ({counted(record.turns, 'turn')})"
        if record.ending is None:
            yield f"Stopped after {length}: the game had not ended."
            continue
        seats = listed(str(seat + 1) for seat in record.winners)
        outcome = {0: "Nobody wins", 1: f"Seat {seats} wins"}.get(len(record.winners))
        yield f"The end, after {length}: {record.ending}. {outcome or f'Seats {seats} win'}."
