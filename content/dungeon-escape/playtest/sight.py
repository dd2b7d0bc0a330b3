"""Range and line of sight."""

from collections.abc import Iterable

from punchboard.playtest import Row

from .maze import Maze, walk
from .plans import ROW


def apart(here: int, there: int) -> int:
    """Side-to-side steps, if no wall is in the way."""
    return abs(here % ROW - there % ROW) + abs(here // ROW - there // ROW)


def clear_line(maze: Maze, here: int, there: int) -> bool:
    """From middle to middle. A line that touches the corner of a wall is blocked."""
    across, down = there % ROW - here % ROW, there // ROW - here // ROW
    step_x, step_y = (1 if across > 0 else -1), (ROW if down > 0 else -ROW)
    lead = abs(down) - abs(across)  # below 0 when the line next leaves a space sideways
    while here != there:
        ways = [step_x] if lead < 0 else [step_y] if lead > 0 else [step_x, step_y]
        onward = here + sum(ways)
        for step in ways:
            if here + step not in maze.links[here]:
                return False
            if lead == 0 and onward not in maze.links[here + step]:
                return False
        lead += 2 * abs(down) * (step_x in ways) - 2 * abs(across) * (step_y in ways)
        here = onward
    return True


def in_range(maze: Maze, weapon: Row, here: int, targets: Iterable[int]) -> bool:
    if weapon.kind == "melee":
        return any(target in maze.links[here] for target in targets)
    near = [target for target in targets if apart(here, target) <= weapon.range]
    return bool(near) and any(
        steps + apart(start, target) <= weapon.range and clear_line(maze, start, target)
        for start, steps in walk(maze.links, [here], (weapon.spread or 1) // 2).items()
        for target in near
    )
