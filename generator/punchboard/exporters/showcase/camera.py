"""Solids seen in perspective, as a picture with a clear ground."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from punchboard.exporters.screen.pictures import Pixels, pictures_of
from punchboard.exporters.showcase.solids import CastShadow, Edge, Print, Surface, Vector
from punchboard.model.geometry import Box, Matrix, Point, fitted
from punchboard.write.pictures.quality import Quality

# Everything is painted this much larger and then reduced, which smooths the edges.
_OVERSAMPLING = 2
_AMBIENT = 0.6
# A surface whose normal has this much of the light's direction shows its true colours.
_FULL_LIGHT = 0.72


class Camera(NamedTuple):
    elevation: float  # in degrees; 90 looks straight down
    distance: float  # as a multiple of the scene's longest side
    margin: float = 0.04  # as a share of the picture's width
    light: Vector = (-0.3, 0.58, 0.76)  # the way to it


def photograph(
    scene: Sequence[Surface], camera: Camera, size: Pixels, quality: Quality
) -> Image.Image:
    """The scene fills the picture, less the margin."""
    canvas = Image.new("RGBA", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
    lens = _Lens(scene, camera, Box(0, 0, *canvas.size).grown(-camera.margin * canvas.width))
    seen = [part for part in scene if isinstance(part, CastShadow) or lens.faces(part.points)]
    for part in seen:
        points = [lens.point(point) for point in part.points]
        if isinstance(part, CastShadow):
            _paint_shadow(canvas, points, part.blur * lens.scale_at(part.points[0]), part.darkness)
        elif isinstance(part, Edge):
            light = _light_on(part.points, camera.light)
            colour = tuple(round(channel * light) for channel in part.colour[:3])
            ImageDraw.Draw(canvas).polygon(points, colour)
        else:
            _paint_print(canvas, part, lens, _light_on(part.points, camera.light), quality)
    return canvas.reduce(_OVERSAMPLING)


class _Lens:
    def __init__(self, scene: Sequence[Surface], camera: Camera, frame: Box) -> None:
        points = [point for part in scene for point in part.points]
        ranges = [(min(axis), max(axis)) for axis in zip(*points, strict=True)]
        self._middle = [(low + high) / 2 for low, high in ranges]
        self._distance = camera.distance * max(high - low for low, high in ranges)
        angle = math.radians(camera.elevation)
        self._sin, self._cos = math.sin(angle), math.cos(angle)
        self._framing = Matrix()
        bounds = Box.around(map(self.point, points))
        self._framing = Matrix.between(bounds, fitted(bounds.width, bounds.height, frame))

    def homogeneous(self, point: Vector) -> Vector:
        """Pixels, once the first two are divided by the third, which is the distance."""
        x, y, z = (length - middle for length, middle in zip(point, self._middle, strict=True))
        depth, to = self._distance - y * self._cos - z * self._sin, self._framing
        return to.a * x + to.e * depth, to.d * (y * self._sin - z * self._cos) + to.f * depth, depth

    def point(self, point: Vector) -> Point:
        x, y, depth = self.homogeneous(point)
        return x / depth, y / depth

    def scale_at(self, point: Vector) -> float:
        """Pixels to the millimetre."""
        return self._framing.a / self.homogeneous(point)[2]

    def faces(self, points: Sequence[Vector]) -> bool:
        """Whether a surface shows its outside, and is more than a line."""
        (x, y), (x2, y2), (x3, y3) = map(self.point, points[:3])
        return (x2 - x) * (y3 - y2) - (y2 - y) * (x3 - x2) > 1e-3


def _paint_print(
    canvas: Image.Image, part: Print, lens: _Lens, light: float, quality: Quality
) -> None:
    corners = [lens.point(point) for point in part.points]
    lengths = [math.dist(corners[n - 1], corners[n]) for n in range(4)]
    # Drawn at the size at which it shows, since a transform does not smooth what it shrinks.
    width, height = math.ceil(max(lengths[1::2])), math.ceil(max(lengths[::2]))
    (picture,) = pictures_of(
        [part.face], [(width, height)], quality, clear=True, corner=part.corner
    )
    if light < 1:
        picture = picture.point([round(n * light) for n in range(256)] * 3 + list(range(256)))
    left, top, size = _region(corners, 1)

    # The map from the picture's pixels to the region's is linear in homogeneous coordinates.
    origin, right, _, below = (
        (x - left * w, y - top * w, w) for x, y, w in map(lens.homogeneous, part.points)
    )
    across, down = _step(origin, right, width), _step(origin, below, height)
    inverse = (*_cross(down, origin), *_cross(origin, across), *_cross(across, down))
    coefficients = [entry / inverse[-1] for entry in inverse[:-1]]
    warped = picture.transform(
        size, Image.Transform.PERSPECTIVE, coefficients, Image.Resampling.BICUBIC
    )
    canvas.alpha_composite(warped, (left, top))


def _paint_shadow(canvas: Image.Image, points: list[Point], blur: float, darkness: float) -> None:
    left, top, size = _region(points, 3 * blur)
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in points], round(255 * darkness))
    shadow = Image.new("RGBA", size)
    shadow.putalpha(mask.filter(ImageFilter.GaussianBlur(blur)))
    canvas.alpha_composite(shadow, (left, top))


def _region(points: Sequence[Point], margin: float) -> tuple[int, int, Pixels]:
    box = Box.around(points).grown(margin)
    left, top = max(0, math.floor(box.x)), max(0, math.floor(box.y))
    return left, top, (math.ceil(box.right) - left, math.ceil(box.bottom) - top)


def _light_on(points: Sequence[Vector], light: Vector) -> float:
    normal = _cross(_step(points[0], points[1], 1), _step(points[1], points[2], 1))
    lit = sum(a * b for a, b in zip(normal, light, strict=True)) / math.hypot(*normal)
    return min(1.0, _AMBIENT + (1 - _AMBIENT) * max(0.0, lit) / _FULL_LIGHT)


def _step(start: Vector, end: Vector, steps: float) -> Vector:
    return (end[0] - start[0]) / steps, (end[1] - start[1]) / steps, (end[2] - start[2]) / steps


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
