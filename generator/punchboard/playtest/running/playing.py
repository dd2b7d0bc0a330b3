"""Plays one game."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from punchboard.model.problems import Fault
from punchboard.playtest.kit.content import Content
from punchboard.playtest.kit.match import GameOver, Match, key_of
from punchboard.playtest.kit.model import Model
from punchboard.playtest.kit.record import Record
from punchboard.playtest.running.methods import cards_held, seats_in_order


class PlaySetting(NamedTuple):
    """With a seed and the content, this decides a game."""

    players: int
    strategies: tuple[str, ...]  # dealt round the seats, starting one further on in each game
    mode: str
    max_turns: int
    check: bool = False

    def seated(self, seed: int) -> tuple[str, ...]:
        mix = self.strategies
        return tuple(mix[(seed + seat) % len(mix)] for seat in range(self.players))

    def match(self, content: Content, seed: int, *, logging: bool = False) -> Match:
        return Match(content, seed, self.seated(seed), self.mode, logging)


def set_up(model_type: type[Model], match: Match) -> Model:
    """`self.match` is there from the first line of `__init__`, whether or not that sets it."""
    model = model_type.__new__(model_type)
    model.match = match
    model_type.__init__(model, match)
    return model


def play(model_type: type[Model], match: Match, setting: PlaySetting) -> Record:
    record = match._record
    if match.logging:
        match._lines.append("Set-up")
    try:
        model = set_up(model_type, match)
    except GameOver:
        raise Fault("the game ended during set-up; end it in its first turn instead") from None
    record.teams = tuple(str(model.team(seat)) for seat in match.seats)
    with suppress(GameOver):
        _take_turns(model, match, setting)
    if setting.check:
        model.check()
    held = {key_of(card) for seat in record.winners for card in cards_held(model, seat)}
    record.held = tuple(sorted(held))
    # A model may have used a row as a name.
    record.counts = {str(name): total for name, total in record.counts.items()}
    record.measures = {str(name): values for name, values in record.measures.items()}
    record.labels = {str(name): values for name, values in record.labels.items()}
    return record


def _take_turns(model: Model, match: Match, setting: PlaySetting) -> None:
    record = match._record
    # Rounds are capped too, for a game in which nobody is left to take a turn.
    while record.rounds < setting.max_turns:
        record.rounds += 1
        before = record.turns
        try:
            for seat in seats_in_order(model):
                if record.turns == setting.max_turns:
                    return
                if setting.check:
                    model.check()
                record.turns += 1
                if match.logging:
                    match._lines.append(f"Round {record.rounds}, seat {seat + 1}")
                model.turn(seat)
        finally:
            if record.turns == before and (record.ending or before == setting.max_turns):
                record.rounds -= 1  # nobody played in it
