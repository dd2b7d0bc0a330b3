"""Rectangles, circles, lines, polygons, paths and sectors."""

from __future__ import annotations

from punchboard.drawing.nodes import Item, Shape
from punchboard.drawing.path_data import parse_path
from punchboard.drawing.paths import (
    Path,
    Pen,
    ellipse,
    hexagon,
    polygon,
    polyline,
    rectangle,
    smooth,
)
from punchboard.elements.arrows import ARROW, arrowed
from punchboard.layout.element import ElementType, Job
from punchboard.layout.paints import FILL_AND_STROKE, STROKE, paint_over, stroke_of
from punchboard.layout.properties import (
    Property,
    four_sides,
    integer,
    list_of,
    number,
    pair,
    point_in,
    point_spec,
)
from punchboard.model.colours import BLACK
from punchboard.model.geometry import Box, Matrix, fitted, polar
from punchboard.model.problems import Fault
from punchboard.model.values import as_flag, as_text

POINTS = {"points": Property(list_of(point_spec), ()), "smooth": Property(as_flag, False)}
PANEL = {**FILL_AND_STROKE, "radius": Property(four_sides, ())}


def painted(job: Job, path: Path, over: Box, even_odd: bool = False) -> list[Item]:
    """With neither a fill nor a stroke given, a shape is filled black."""
    spec = job["fill"] if job.has("fill") or job.has("stroke") else BLACK
    fill, stroke = paint_over(spec, over), stroke_of(job.values)
    return [Shape(path, fill, stroke, even_odd)] if fill or stroke else []


def panel(job: Job) -> list[Item]:
    """The ground of a group, a row or a column, if it was given one."""
    return _rect(job) if job["fill"] or job["stroke"] else []


def through_points(job: Job, *, closed: bool) -> Path:
    points = [point_in(point, job.box) for point in job["points"]]
    if len(points) < 2 + closed:
        raise Fault(f"'{job.element.kind}' needs at least {2 + closed} points, each as [x, y]")
    if job["smooth"]:
        return smooth(points, closed=closed)
    return polygon(points) if closed else polyline(points)


def _rect(job: Job) -> list[Item]:
    # A gradient keeps to the trim, so that it looks the same with any bleed.
    over = (job["bleed"] and job.box.overlap(job.frame.trim)) or job.box
    return painted(job, rectangle(job.box, job["radius"]), over)


def _circle(job: Job) -> list[Item]:
    square = fitted(1, 1, job.box)
    return painted(job, ellipse(square), square)


def _line(job: Job) -> list[Item]:
    path = (
        through_points(job, closed=False) if job.has("points") else polyline(job.box.corners[::2])
    )
    stroke = stroke_of(job.values, BLACK)
    return arrowed(path, stroke, job["arrow"], job["arrow_size"]) if stroke else []


def _polygon(job: Job) -> list[Item]:
    if not job["sides"]:
        path = through_points(job, closed=True)
        return painted(job, path, path.bounds)
    radii = ([1.0, job["star"]] if job["star"] else [1.0]) * job["sides"]
    corners = [polar((0, 0), radius, 360 * n / len(radii)) for n, radius in enumerate(radii)]
    square = fitted(1, 1, job.box)
    path = smooth(corners, closed=True) if job["smooth"] else polygon(corners)
    return painted(job, path.transformed(Matrix.between(Box(-1, -1, 2, 2), square)), square)


def _path(job: Job) -> list[Item]:
    if job["d"] is None:
        return []
    matrix = Matrix.move(job.box.x, job.box.y)
    if job["view"]:
        matrix = Matrix.between(Box(0, 0, *job["view"]), job.box)
    path = job["d"].transformed(matrix)
    if job["arrow"] != "none" and (stroke := stroke_of(job.values, BLACK)):
        return arrowed(path, stroke, job["arrow"], job["arrow_size"])
    return painted(job, path, path.bounds, job["even_odd"])


def _sector(job: Job) -> list[Item]:
    square = fitted(1, 1, job.box)
    start, end, radius = job["from"], job["to"], square.width / 2
    end = start + max(-360, min(end - start, 360))
    pen = Pen()
    pen.arc(square.centre, radius, start, end)
    if job["hole"]:
        pen.arc(square.centre, radius * job["hole"], end, start)
    else:
        pen.line(square.centre)
    pen.close()
    return painted(job, pen.path(), square)


RECT = ElementType(PANEL, _rect)
CIRCLE = ElementType(FILL_AND_STROKE, _circle, is_square=True)
ELLIPSE = ElementType(FILL_AND_STROKE, lambda job: painted(job, ellipse(job.box), job.box))
HEX = ElementType(FILL_AND_STROKE, lambda job: painted(job, hexagon(job.box), job.box))
LINE = ElementType({**POINTS, **STROKE, **ARROW}, _line)
POLYGON = ElementType(
    {
        **POINTS,
        "sides": Property(integer(3, 1000)),
        "star": Property(number(0, 1)),
        **FILL_AND_STROKE,
    },
    _polygon,
    is_square=True,
)
PATH = ElementType(
    {
        "d": Property(lambda value: parse_path(as_text(value)), required=True),
        "view": Property(pair),
        "even_odd": Property(as_flag, False),
        **FILL_AND_STROKE,
        **ARROW,
    },
    _path,
)
SECTOR = ElementType(
    {
        "from": Property(number(), 0.0),
        "to": Property(number(), 360.0),
        "hole": Property(number(0, 1), 0.0),
        **FILL_AND_STROKE,
    },
    _sector,
    is_square=True,
)
