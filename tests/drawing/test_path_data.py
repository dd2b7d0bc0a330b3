import math

import pytest

from punchboard.art.svg.values import transform
from punchboard.drawing.path_data import parse_path
from punchboard.model.problems import Fault


@pytest.mark.parametrize(
    ("data", "steps", "points"),
    [
        ("M05 010L2.05 00.5", "ML", [(5, 10), (2.05, 0.5)]),
        ("m1 1 2 0v2z m1 1h1", "MLLZML", [(1, 1), (3, 1), (3, 3), (2, 2), (3, 2)]),
        ("M1 1H3V3Z l0 5Z", "MLLZMLZ", [(1, 1), (3, 1), (3, 3), (1, 1), (1, 6)]),
        ("M0 0 Q3 3 6 0", "MC", [(0, 0), (2, 2), (4, 2), (6, 0)]),
        ("M0 0 A0 5 0 0 1\n6 0", "ML", [(0, 0), (6, 0)]),
    ],
)
def test_path_data_is_read_as_svg_says(data, steps, points):
    path = parse_path(data)
    assert (path.steps, path.points) == (steps, tuple(map(pytest.approx, points)))


@pytest.mark.parametrize(
    ("arc", "centre", "radius", "degrees"),
    [
        ("a5 5 0 015 5", (0, 5), 5, 90), ("a5 5 0 005 5", (5, 0), 5, 90),
        ("a5 5 30 1 1 5 5", (5, 0), 5, 270), ("a1 1 0 0 0 8 0", (4, 0), 4, 180),
    ],
)  # fmt: skip
def test_an_arc_keeps_to_its_circle(arc, centre, radius, degrees):
    (line,) = parse_path(f"M0 0{arc}").polylines
    assert [math.dist(point, centre) for point in line] == pytest.approx(
        [radius] * len(line), 0.003
    )
    assert sum(map(math.dist, line, line[1:])) == pytest.approx(
        radius * math.radians(degrees), 0.005
    )


@pytest.mark.parametrize("data", ["", "L1 1", "M1", "M0 0 L1", "M0 0 Z 5", "M0 0 A1 1 0 2 0 1 1", "M0 0L1e9 0"])  # fmt: skip
def test_a_slip_in_path_data_is_a_fault(data):
    with pytest.raises(Fault):
        parse_path(data)


@pytest.mark.parametrize(
    ("text", "point"),
    [
        ("translate(10-5) scale(2)", (12, -1)), ("rotate (90, 1 1)", (0, 1)), ("skewX(45)", (3, 2)),
        ("translate(1in),rotate(0.5turn)", (95, -2)), ("matrix(1 0 0 1 3 4)", (4, 6)), ("none", (1, 2)),
    ],
)  # fmt: skip
def test_svg_transforms(text, point):
    assert transform(text).point(1, 2) == pytest.approx(point)
