"""Bright Night for `punchboard playtest`: a turn, the ways to end, and what is counted.

Stars are placed by chance, or as the rule book's picture has them in the `pictured` modes.
Left out: stars placed by agreement, and rivals who block a way or put off the last star on purpose.
"""

from collections.abc import Iterator
from typing import NoReturn

from punchboard.playtest import Match, Model

from .night import Night
from .players import choose_route, choose_slide


class BrightNight(Model):
    strategies = ("sensible", "fallible", "random")
    modes = ("competitive", "cooperative", "competitive-pictured", "cooperative-pictured")

    def __init__(self, match: Match) -> None:
        self.match = match
        self.night = night = Night(match)
        if match.logging:
            match.log("squares are (column, row), from (0, 0) at the top left")
            match.log("pawns on {}", [night.sky.spot(square) for square in night.starts])
            match.log("stars on {}", [night.sky.spot(square) for square in night.stars])
        if not night.together:
            self._slide_stars()

    def order(self) -> Iterator[int]:
        return (seat for seat in self.match.seats if seat in self.night.pawns)

    def turn(self, seat: int) -> None:
        roll = self.match.roll(self.night.values.die_faces)
        self.match.measure("Roll", roll)
        self.move(seat, roll, choose_route(self.night, seat, roll))

    def move(self, seat: int, roll: int, route: list[int]) -> None:
        match, night = self.match, self.night
        if route:
            before = night.brightness[seat]
            night.walk(seat, route, roll)
            if match.logging:
                spots, paid = list(map(night.sky.spot, route)), before - night.brightness[seat]
                match.log("rolls {}, walks {}, pays {} of {}", roll, spots, paid, before)
            if route[-1] in night.stars:
                night.take_star(seat, roll)
                match.log("takes a star, and the players have {}", night.brightness)
                match.label("Stars taken, by corner", self._corner(seat))
        else:
            match.log("rolls {}, and cannot move", roll)
            match.count("Turns missed")
        if night.together:
            self._count_down(seat)
        elif not night.stars:
            self._score("The last star was taken")
        elif not (any(night.brightness) and any(map(night.can_afford_a_star, match.seats))):
            self._score("Nobody could pay their way")

    def check(self) -> None:
        night, content = self.night, self.match.content
        on_trails = len(night.trails) * night.values.trail_cost
        pieces = night.supply + sum(night.brightness) + on_trails
        assert pieces == content["brightness"].total
        assert min(night.brightness) >= 0
        assert len(set(night.stars)) + sum(night.taken) == content["stars"].total
        assert len(set(night.pawns.values())) == len(night.pawns)
        assert not set(night.pawns.values()) & set(night.stars)
        if night.together:
            assert not night.trails
            assert set(night.pawns) == {s for s in self.match.seats if night.brightness[s]}

    def _slide_stars(self) -> None:
        night, values = self.night, self.night.values
        slides = (0, values.slides_for_two) if self.match.players == 2 else values.slides
        for seat in self.match.seats:
            for _ in range(slides[seat] if night.slides() else 0):
                star, square = choose_slide(night, seat)
                night.stars[night.stars.index(star)] = square
                spots = map(night.sky.spot, (star, square))
                self.match.log("seat {} slides the star on {} to {}", seat + 1, *spots)

    def _count_down(self, seat: int) -> None:
        match, night = self.match, self.night
        if night.turns_left is not None:
            night.turns_left[seat] -= 1
        if not night.brightness[seat]:
            match.log("the light is out")
            del night.pawns[seat]
            if night.turns_left is None:
                match.label("First light out, by corner", self._corner(seat))
                night.turns_left = dict.fromkeys(night.pawns, night.values.last_turns)
        if night.turns_left is None or any(night.turns_left[other] for other in night.pawns):
            return
        if night.stars:
            self._end("Lost: stars were left")
        if night.pawns:
            self._end("Lost: a light still shone")
        self._end("Won: every light faded in time", *match.seats)

    def _score(self, how: str) -> NoReturn:
        night = self.night
        scores = list(zip(night.brightness, night.taken, strict=True))
        winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
        for seat in winners:
            self.match.label("Wins, by corner", self._corner(seat))
        # Would others have won, had nobody lost pieces to an empty supply?
        whole = [
            (held + given, taken) for (held, taken), given in zip(scores, night.given, strict=True)
        ]
        if winners != [seat for seat, score in enumerate(whole) if score == max(whole)]:
            self.match.count("The empty supply changed who won")
        self.match.measure("The winner's brightness", max(scores)[0])
        self._end(how, *winners)

    def _end(self, how: str, *winners: int) -> NoReturn:
        self.match.measure("Minutes", self.match.turns * self.night.values.turn_seconds / 60)
        self.match.end(how, *winners)

    def _corner(self, seat: int) -> str:
        return self.night.sky.corners[self.night.starts[seat]]
