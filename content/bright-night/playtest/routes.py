"""Every move that a pawn can make with a roll."""

from .night import Night


class Routes:
    """For each square that the move can end on, every total that it can cost.

    A set of totals is kept as the bits of a number: paying 2 more shifts it by 2.
    """

    def __init__(self, night: Night, seat: int, roll: int) -> None:
        self._night = night
        self._neighbours = neighbours = night.match.random.choice(night.sky.orders)
        self._least = night.values.least_move
        held, blocked = night.brightness[seat], night.blocked(seat)
        if night.together:
            self._prices = night.sky.costs
            # The last step may cost more than is left, but no step can follow it.
            self._to_go_on, to_enter = (1 << held) - 1, -1
        else:
            self._prices = [night.values.trail_cost] * len(night.sky.squares)
            for square in night.trails:
                self._prices[square] = 0
            self._to_go_on = to_enter = (2 << held) - 1
        prices = self._prices
        self._layers = [{night.pawns[seat]: 1}]
        self.ends: dict[int, int] = {}
        for step in range(1, roll + 1):
            layer: dict[int, int] = {}
            for square, totals in self._layers[-1].items():
                if totals := totals & self._to_go_on:
                    for onward in neighbours[square]:
                        if onward not in blocked and (paid := totals << prices[onward] & to_enter):
                            layer[onward] = layer.get(onward, 0) | paid
            self._layers.append(layer)
            for square, totals in layer.items():
                if totals := self._may_stop(step, totals):
                    self.ends[square] = self.ends.get(square, 0) | totals

    def to(self, end: int, total: int) -> list[int]:
        """The shortest route that ends there at that cost."""
        steps = next(
            step
            for step, layer in enumerate(self._layers)
            if step and self._may_stop(step, layer.get(end, 0)) >> total & 1
        )
        route = [end]
        for layer in reversed(self._layers[1:steps]):
            total -= self._prices[route[-1]]
            before = self._neighbours[route[-1]]
            route.append(next(s for s in before if (layer.get(s, 0) & self._to_go_on) >> total & 1))
        return route[::-1]

    def _may_stop(self, step: int, totals: int) -> int:
        return totals if step >= self._least else totals & ~self._to_go_on


def cheapest(totals: int) -> int:
    return (totals & -totals).bit_length() - 1


def dearest(totals: int) -> int:
    return totals.bit_length() - 1


def nearest(totals: int, wanted: int) -> int:
    """The dearest that is no more than `wanted`, or else the cheapest."""
    within = totals & ((2 << wanted) - 1) if wanted >= 0 else 0
    return dearest(within) if within else cheapest(totals)
