"""The board, and what can be worked out about it before play. A square is a number from 0."""

from itertools import permutations

from punchboard.playtest import Content

Neighbours = list[tuple[int, ...]]

_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Sky:
    def __init__(self, content: Content) -> None:
        lines = content.values.sky
        self.side = side = len(lines)
        self.squares = range(side * side)
        costs = {kind.mark: kind.cost for kind in content["kinds"]}
        self.costs: list[int] = [costs[mark] for line in lines for mark in line]
        far = side - 1
        # Clockwise, which is the way that turns pass.
        self.corners = {
            self.square(0, 0): "Top left",
            self.square(far, 0): "Top right",
            self.square(far, far): "Bottom right",
            self.square(0, far): "Bottom left",
        }
        # In every order, so that a player can pick one at random and favour no direction.
        self.orders = [self._neighbours(steps) for steps in permutations(_STEPS)]
        self.neighbours = self.orders[0]
        spots = [self.spot(square) for square in self.squares]
        self.steps = [[abs(x - a) + abs(y - b) for a, b in spots] for x, y in spots]
        self.needs = [self._needs(goal) for goal in self.squares]

    def square(self, x: int, y: int) -> int:
        return y * self.side + x

    def spot(self, square: int) -> tuple[int, int]:
        return square % self.side, square // self.side

    def patch(self, across: int, down: int, faces: int) -> list[int]:
        """The squares where two rolls meet."""
        return [
            self.square(x, y)
            for y in range((down - 1) * self.side // faces, down * self.side // faces)
            for x in range((across - 1) * self.side // faces, across * self.side // faces)
        ]

    def _neighbours(self, steps: tuple[tuple[int, int], ...]) -> Neighbours:
        inside = range(self.side)
        return [
            tuple(
                self.square(x + a, y + b) for a, b in steps if x + a in inside and y + b in inside
            )
            for x, y in map(self.spot, self.squares)
        ]

    def _needs(self, goal: int) -> list[int]:
        """From each square, the least that the way to `goal` costs in co-operative play."""
        needs, queue = {goal: 0}, [goal]
        for square in queue:
            cost = needs[square] + self.costs[square]
            for before in self.neighbours[square]:
                if cost < needs.get(before, cost + 1):
                    needs[before] = cost
                    queue.append(before)
        return [needs[square] for square in self.squares]
