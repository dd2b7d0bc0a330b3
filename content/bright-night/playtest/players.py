"""How simulated players choose: a square to end on, and what to spend on the way.

They see the board and everyone's brightness, and never signal. The constants here are their habits,
not rules of the game.
"""

from collections.abc import Callable, Iterator

from punchboard.playtest import Content

from .night import Night
from .routes import Routes, cheapest, dearest, nearest

Option = tuple[float, int, int]  # how good it looks, the square, the cost
Player = Callable[[Night, int, Routes], Iterator[Option]]

SURE = 1000  # outweighs anything else
RESERVE = 8  # kept in hand beyond the way to a star, for poor rolls
LEFT_TO_OTHERS = 6  # how much further a star seems when a teammate is nearer to it
HURRY = 0.2  # what a rival will pay to be one step nearer to a star


def choose_route(night: Night, seat: int, roll: int) -> list[int]:
    """Empty if the pawn cannot move."""
    routes = Routes(night, seat, roll)
    if not routes.ends:
        return []
    player: Player = _wander
    if night.match.strategies[seat] == "sensible":
        player = _race if not night.together else _gather if night.stars else _fade
    options = list(player(night, seat, routes))
    best = max(score for score, _, _ in options)
    _, end, cost = night.match.random.choice([option for option in options if option[0] == best])
    return routes.to(end, cost)


def choose_slide(night: Night, seat: int) -> tuple[int, int]:
    """A sensible player draws nearer a star that could go either way."""
    slides, random = night.slides(), night.match.random
    if night.match.strategies[seat] != "sensible":
        return random.choice(slides)
    rivals = night.blocked(seat)

    def appeal(square: int) -> float:
        steps = night.sky.steps[square]
        ours, theirs = steps[night.pawns[seat]], min(steps[rival] for rival in rivals)
        return 1 / (1 + 1.5 ** (ours - theirs)) + 0.3 * 0.8**ours

    random.shuffle(slides)
    return max(slides, key=lambda slide: appeal(slide[1]) - appeal(slide[0]))


def choose_trail(night: Night, seat: int) -> int:
    """To lift. A sensible player takes the one furthest from their own pawn."""
    trails = sorted(night.trails)
    if night.match.strategies[seat] == "sensible":
        night.match.random.shuffle(trails)
        return max(trails, key=night.sky.steps[night.pawns[seat]].__getitem__)
    return night.match.random.choice(trails)


def _wander(night: Night, seat: int, routes: Routes) -> Iterator[Option]:
    """Any star in reach, or else any square, by the cheapest way."""
    return ((end in night.stars, end, cheapest(totals)) for end, totals in routes.ends.items())


def _race(night: Night, seat: int, routes: Routes) -> Iterator[Option]:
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
            if other != seat and steps[star][square] * step_cost <= night.brightness[other]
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


def _gather(night: Night, seat: int, routes: Routes) -> Iterator[Option]:
    """Make for a star that no teammate is nearer to, and spend down to the others' level."""
    needs, held = night.sky.needs, night.brightness[seat]
    others = [other for other in night.pawns if other != seat]
    level = sum(night.brightness[other] for other in others) // max(len(others), 1)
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


def _fade(night: Night, seat: int, routes: Routes) -> Iterator[Option]:
    """Spend down to a glimmer beside dark squares, and go out once the others can follow."""
    sky, held = night.sky, night.brightness[seat]
    glimmer = night.values.last_turns * max(sky.costs)  # what even the lowest rolls can spend
    is_time = night.turns_left is not None or all(
        night.brightness[other] <= glimmer for other in night.pawns if other != seat
    )
    for end, totals in routes.ends.items():
        darkness = max(sky.costs[square] for square in sky.neighbours[end])
        if is_time:
            cost = dearest(totals)
            yield SURE if cost >= held else cost + darkness, end, cost
        else:
            cost = nearest(totals, held - glimmer)
            yield -SURE if cost >= held else darkness / 2 - abs(held - cost - glimmer), end, cost
