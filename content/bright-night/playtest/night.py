"""The pieces on the table, and the rules for moving them."""

from collections.abc import Sequence

from punchboard.playtest import Match

from .sky import Sky


class Night:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.values = values = match.content.values
        self.sky = match.content.once(Sky)
        self.together = match.mode.startswith("cooperative")
        self.starts = self._corners()
        self.pawns = dict(enumerate(self.starts))  # of the lights that are not out
        self.brightness: list[int] = [values.starting_brightness for _ in match.seats]
        self.supply = match.content["brightness"].total - sum(self.brightness)
        self.given = [0 for _ in match.seats]  # to stars that the supply could not pay for
        self.trails: set[int] = set()
        self.taken = [0 for _ in match.seats]
        self.stars: list[int] = []
        if match.mode.endswith("pictured"):
            self.stars = [self.sky.square(x, y) for x, y in values.first_stars]
        else:
            self._scatter_stars()
        # Once the first light is out, the turns that each seat still has.
        self.turns_left: dict[int, int] | None = None

    def blocked(self, seat: int) -> set[int]:
        return {square for other, square in self.pawns.items() if other != seat}

    def price(self, square: int) -> int:
        if self.together:
            return self.sky.costs[square]
        return 0 if square in self.trails else self.values.trail_cost

    def slides(self) -> list[tuple[int, int]]:
        """Each way to slide a star one square: from where, and to where."""
        return [
            (star, square)
            for star in self.stars
            for square in self.sky.neighbours[star]
            if square not in self.stars and square not in self.sky.corners
        ]

    def walk(self, seat: int, route: Sequence[int], roll: int) -> None:
        """Move and pay. A player's route is not trusted."""
        blocked = self.blocked(seat)
        for square in route:
            assert square in self.sky.neighbours[self.pawns[seat]], "a step is to a neighbour"
            assert square not in blocked, "nobody enters another pawn's square"
            price, held = self.price(square), self.brightness[seat]
            if self.together:
                assert held, "a square that takes all that you have stops you"
                price = min(price, held)
                self.supply += price
            else:
                assert price <= held, "a step off the trails must be paid for"
                self.trails.add(square)
            self.brightness[seat] -= price
            self.pawns[seat] = square
        was_stopped = self.together and not self.brightness[seat]
        assert len(route) <= roll, "a move is at most the roll"
        assert len(route) >= self.values.least_move or was_stopped, "a move is not too short"

    def take_star(self, seat: int, roll: int) -> None:
        """What the supply cannot pay is drawn from the other players."""
        self.stars.remove(self.pawns[seat])
        self.taken[seat] += 1
        pay: int = self.values.star_bonus + roll
        supplied = min(pay, self.supply)
        self.supply -= supplied
        self.brightness[seat] += supplied
        for _ in range(pay - supplied):
            self._draw_from_the_brightest(seat)

    def _draw_from_the_brightest(self, seat: int) -> None:
        """One piece, but never a player's last. The taker settles a tie, here by chance."""
        others = [other for other in self.match.seats if other != seat]
        most = max(self.brightness[other] for other in others)
        if most > 1:
            giver = self.match.random.choice([o for o in others if self.brightness[o] == most])
            self.brightness[giver] -= 1
            self.brightness[seat] += 1
            self.given[giver] += 1
            self.match.count("Pieces drawn from other players")

    def can_afford_a_star(self, seat: int) -> bool:
        """In competitive play, by any way and in any number of turns. Pawns may move aside."""
        start, held = self.pawns[seat], self.brightness[seat]
        if any(self.sky.steps[start][s] * self.values.trail_cost <= held for s in self.stars):
            return True
        costs, queue = {start: 0}, [start]
        for square in queue:
            for onward in self.sky.neighbours[square]:
                cost = costs[square] + self.price(onward)
                if cost < costs.get(onward, held + 1):
                    costs[onward] = cost
                    queue.append(onward)
        return any(star in costs for star in self.stars)

    def _corners(self) -> list[int]:
        """Any corner may roll highest, and with three players any may be the empty one."""
        corners, random = list(self.sky.corners), self.match.random
        if self.match.players == 2:
            corners = corners[random.randrange(2) :: 2]
        else:
            corners = [corners[n] for n in sorted(random.sample(range(4), self.match.players))]
        first = random.randrange(len(corners))
        return corners[first:] + corners[:first]

    def _scatter_stars(self) -> None:
        match, sky, faces = self.match, self.sky, self.values.die_faces
        wanted = match.content["stars"].total
        assert wanted <= len(sky.squares) - len(sky.corners), "there is room for the stars"
        while len(self.stars) < wanted:
            patch = sky.patch(match.roll(faces), match.roll(faces), faces)
            if free := [s for s in patch if s not in sky.corners and s not in self.stars]:
                self.stars.append(match.random.choice(free))
