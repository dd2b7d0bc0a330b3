"""How simulated players choose: a square to end on, and what to spend on the way.

They see the board and everyone's brightness, and never signal. The constants here are their habits,
not rules of the game. A fallible player plans as a sensible one does, but misjudges the others'
piles and sometimes miscounts a move.
"""

from collections.abc import Callable, Iterator

from punchboard.playtest import Content

from .night import Night
from .routes import Routes, cheapest, dearest, nearest

Option = tuple[float, int, int]  # how good it looks, the square, the cost
Piles = list[int]  # each seat's brightness, as one player sees it
Player = Callable[[Night, int, Routes, Piles], Iterator[Option]]

SURE = 1000  # outweighs anything else
RESERVE = 8  # kept in hand beyond the way to a star, for poor rolls
LEFT_TO_OTHERS = 6  # how much further a star seems when a teammate is nearer to it
HURRY = 0.2  # what a rival will pay to be one step nearer to a star
MISCOUNT = 3  # the most by which a slip changes what a move costs


def choose_route(night: Night, seat: int, roll: int) -> list[int]:
    """Empty if the pawn cannot move."""
    routes = Routes(night, seat, roll)
    if not routes.ends:
        return []
    strategy, random = night.match.strategies[seat], night.match.random
    player: Player = _wander
    if strategy != "random":
        player = _race if not night.together else _gather if night.stars else _fade
    options = list(player(night, seat, routes, _piles_as_seen(night, seat)))
    best = max(score for score, _, _ in options)
    _, end, cost = random.choice([option for option in options if option[0] == best])
    if strategy == "fallible" and random.random() < night.values.slip_chance:
        end, cost = _slip(night, routes, end, cost)
    return routes.to(end, cost)


def choose_slide(night: Night, seat: int) -> tuple[int, int]:
    """A sensible player draws nearer a star that could go either way."""
    slides, random = night.slides(), night.match.random
    if night.match.strategies[seat] == "random":
        return random.choice(slides)
    rivals = night.blocked(seat)

    def appeal(square: int) -> float:
        steps = night.sky.steps[square]
        ours, theirs = steps[night.pawns[seat]], min(steps[rival] for rival in rivals)
        return 1 / (1 + 1.5 ** (ours - theirs)) + 0.3 * 0.8**ours

    random.shuffle(slides)
    return max(slides, key=lambda slide: appeal(slide[1]) - appeal(slide[0]))


def _piles_as_seen(night: Night, seat: int) -> Piles:
    """A fallible player counts their own pile, and judges each of the others by eye."""
    if night.match.strategies[seat] != "fallible":
        return night.brightness
    random, error = night.match.random, night.values.misjudge
    return [
        held if other == seat else round(held * random.gauss(1, error))
        for other, held in enumerate(night.brightness)
    ]


def _slip(night: Night, routes: Routes, end: int, cost: int) -> tuple[int, int]:
    """A miscounted move: it ends a square away, or costs another sum."""
    nearby = (end, *night.sky.neighbours[end])
    slips = [
        (square, total)
        for square in nearby
        for total in range(max(0, cost - MISCOUNT), cost + MISCOUNT + 1)
        if routes.ends.get(square, 0) >> total & 1 and (square, total) != (end, cost)
    ]
    if end in night.stars:  # nobody misses a star that they were making for
        slips = [slip for slip in slips if slip[0] == end]
    return night.match.random.choice(slips) if slips else (end, cost)


def _wander(night: Night, seat: int, routes: Routes, piles: Piles) -> Iterator[Option]:
    """Any star in reach, or else any square, by the cheapest way."""
    return ((end in night.stars, end, cheapest(totals)) for end, totals in routes.ends.items())


def _race(night: Night, seat: int, routes: Routes, piles: Piles) -> Iterator[Option]:
    """Take a star if one is in reach. Otherwise go where the chance of one is worth the most."""
    values, steps = night.values, night.sky.steps
    race, step_cost = night.match.content.once(_race_odds), values.trail_cost
    # A star is gained, and also kept from a rival.
    worth = 2 * values.star_bonus + values.die_faces + 1
    hopes = []
    for star in night.stars:
        rivals = [
            steps[star][square]
            for other, square in night.pawns.items()
            if other != seat and steps[star][square] * step_cost <= piles[other]
        ]
        hopes.append((star, steps[star], race[min(rivals, default=-1)]))
    for end, totals in routes.ends.items():
        cost = cheapest(totals)
        hope = max(
            (
                odds[far[end]] * (worth - far[end] * step_cost) - HURRY * far[end]
                for star, far, odds in hopes
                if star != end
            ),
            default=0,
        )
        yield SURE * (end in night.stars) + hope - cost, end, cost


def _race_odds(content: Content) -> list[list[float]]:
    """`[theirs][ours]`: our chance to cover our steps first, if they roll first. -1 is no rival."""
    faces, far = content.values.die_faces, 2 * len(content.values.sky)
    odds = [[0.0] * far for _ in range(far)]
    for theirs in range(1, far):
        for ours in range(far):
            odds[theirs][ours] = (
                sum(
                    1 if ours <= our_roll else odds[theirs - their_roll][ours - our_roll]
                    for their_roll in range(1, min(theirs, faces + 1))
                    for our_roll in range(1, faces + 1)
                )
                / faces**2
            )
    return [*odds, [1.0] * far]


def _gather(night: Night, seat: int, routes: Routes, piles: Piles) -> Iterator[Option]:
    """Make for a star that no teammate is nearer to, and spend down to the others' level."""
    needs, held = night.sky.needs, night.brightness[seat]
    others = [other for other in night.pawns if other != seat]
    level = sum(piles[other] for other in others) // max(len(others), 1)
    ways = []
    for star in night.stars:
        way = needs[star]
        is_anothers = any(way[night.pawns[other]] < way[night.pawns[seat]] for other in others)
        ways.append((way, LEFT_TO_OTHERS * is_anothers))
    for end, totals in routes.ends.items():
        if end in night.stars:
            cost = nearest(totals, held + night.values.star_bonus - max(level, 2 * RESERVE))
            yield SURE - cheapest(totals), end, cost
            continue
        further, need = min((way[end] + extra, way[end]) for way, extra in ways)
        cost = nearest(totals, held - max(level, need + RESERVE))
        if cost >= held:
            yield -SURE, end, cost
        elif further > need and held - cost <= need:
            yield -SURE / 2 - cost, end, cost  # it is out of reach: last as long as possible
        else:
            yield -further - max(0, need + RESERVE - held + cost) / 2, end, cost


def _fade(night: Night, seat: int, routes: Routes, piles: Piles) -> Iterator[Option]:
    """Spend down to a glimmer beside dark squares, and go out once the others can follow."""
    sky, held = night.sky, night.brightness[seat]
    glimmer = night.values.last_turns * max(sky.costs)  # what even the lowest rolls can spend
    is_time = night.turns_left is not None or all(
        piles[other] <= glimmer for other in night.pawns if other != seat
    )
    for end, totals in routes.ends.items():
        darkness = max(sky.costs[square] for square in sky.neighbours[end])
        if is_time:
            cost = dearest(totals)
            yield SURE if cost >= held else cost + darkness, end, cost
        else:
            cost = nearest(totals, held - glimmer)
            yield -SURE if cost >= held else darkness / 2 - abs(held - cost - glimmer), end, cost
