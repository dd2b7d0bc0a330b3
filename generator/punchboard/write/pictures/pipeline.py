"""Makes the renditions that drawings need, on other threads and a little ahead of the writer."""

from __future__ import annotations

import math
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

from punchboard.drawing.extents import Extent, common, extent_of, inverse, mapped
from punchboard.drawing.nodes import Drawing, Group, Item, Picture
from punchboard.drawing.picture_files import PixelSize
from punchboard.drawing.traversal import Holds, with_items
from punchboard.model.geometry import IDENTITY, Box, Matrix
from punchboard.model.lengths import INCH
from punchboard.system.workers import usable_cores
from punchboard.write.pictures import store
from punchboard.write.pictures.planning import cropped, inches_of, on_the_grid, reduced_size
from punchboard.write.pictures.quality import Quality
from punchboard.write.pictures.renditions import Lossy, Recipe, Rendition, rendition_of
from punchboard.write.separation import Separation

_MOST_THREADS = 8
# Of the files that are being decoded at one time. A larger one is decoded alone.
_PIXELS_AT_ONCE = 32_000_000
_BYTES_TO_KEEP = 32_000_000
_MOST_DRAWINGS_AHEAD = 32
# JPEG's blocks would be large enough to see in a picture that is printed coarser than this.
_LEAST_JPEG_DPI = 200
# What lies askew on a grid is sampled again, and stays sharper for having so many times its pixels.
_SPARE_PIXELS = 1.5


class PicturePipeline:
    """A writer takes its drawings from `prepared`, and their pixels from `rendition`."""

    def __init__(
        self, quality: Quality, separation: Separation | None = None, *, is_raster: bool = False
    ) -> None:
        """`is_raster` says that the file is ours to rasterise at once, and so need not be small."""
        self._quality = quality
        self._separation = separation
        self._is_raster = is_raster
        self._holds_picture = Holds(Picture, in_masks=True)
        self._planned: dict[tuple[Item, Matrix, Extent | None, float], Item | None] = {}
        self._keys: dict[Picture, str] = {}
        self._recipes: dict[str, Recipe] = {}
        self._fresh: list[str] = []  # the keys that the last drawing was the first to need
        self._under_way: dict[str, Future[Rendition]] = {}
        self._kept: dict[str, Rendition] = {}  # the last to be used comes last
        self._allowance = _Allowance(_PIXELS_AT_ONCE)
        self._has_saved = False

    def prepared(
        self, drawings: Iterable[Drawing], grids: Iterable[PixelSize] = ()
    ) -> Iterator[Drawing]:
        """`grids` has the size in pixels that each will be rasterised at, with its bleed."""
        threads, sizes = min(usable_cores(), _MOST_THREADS), iter(grids)
        waiting: deque[tuple[Drawing, int]] = deque()
        pool = ThreadPoolExecutor(threads)
        try:
            for drawing in drawings:
                planned = self._drawing(drawing, next(sizes, None))
                self._under_way |= {key: pool.submit(self._made, key) for key in self._fresh}
                waiting.append((planned, len(self._fresh)))
                self._fresh.clear()
                while waiting and _is_due(waiting, 2 * threads):
                    yield waiting.popleft()[0]
            yield from (planned for planned, _ in waiting)
            pool.shutdown()
        finally:
            pool.shutdown(cancel_futures=True)
            if self._has_saved:
                store.remove_the_longest_unused()

    def key_of(self, picture: Picture) -> str:
        """The same for all pictures that have the same rendition."""
        return self._keys[picture]

    def rendition(self, picture: Picture) -> Rendition:
        key = self._keys[picture]
        if key in self._under_way:
            rendition = self._under_way.pop(key).result()
        else:
            rendition = self._kept.pop(key) if key in self._kept else self._made(key)
        self._kept[key] = rendition
        while len(self._kept) > 1 and sum(map(_weight, self._kept.values())) > _BYTES_TO_KEEP:
            del self._kept[next(iter(self._kept))]
        return rendition

    def release(self) -> None:
        """Lets go of the renditions in memory. Any that is wanted again is fetched again."""
        self._kept.clear()

    def _made(self, key: str) -> Rendition:
        recipe = self._recipes[key]
        bitmap = recipe.bitmap
        is_a_file = isinstance(bitmap.location, str)
        if is_a_file and (rendition := store.load(key)):
            return rendition
        with self._allowance.taking(bitmap.width * bitmap.height):
            rendition = rendition_of(recipe)
        if is_a_file:
            store.save(key, rendition)
            self._has_saved = True
        return rendition

    def _drawing(self, drawing: Drawing, grid: PixelSize | None) -> Drawing:
        if not self._holds_picture(drawing.art):
            return drawing
        page = drawing.trim.grown(drawing.bleed)
        matrix = Matrix.between(page, Box(0, 0, *grid)) if grid else IDENTITY
        art = self._item(drawing.art, matrix, None, matrix.magnification if grid else 0.0)
        assert isinstance(art, Group)
        return replace(drawing, art=art)

    def _item(
        self, item: Item, matrix: Matrix, window: Extent | None, density: float
    ) -> Item | None:
        """`window` is in the item's coordinates, and `matrix` leads from them to the paper.

        If there is a grid, `matrix` leads to that, and `density` is its pixels to the millimetre.
        """
        if not self._holds_picture(item):
            return item
        if isinstance(item, Group) and item.is_face:
            window = None  # Its copies have bleed on different sides, but share their pictures.
        key = item, matrix if density else matrix._replace(e=0.0, f=0.0), window, density
        if key not in self._planned:
            if isinstance(item, Group):
                self._planned[key] = self._group(item, matrix, window, density)
            else:
                assert isinstance(item, Picture)
                self._planned[key] = self._picture(item, matrix, window, density)
        return self._planned[key]

    def _group(self, group: Group, matrix: Matrix, window: Extent | None, density: float) -> Group:
        matrix = group.matrix.then(matrix)
        window = window and mapped(window, inverse(group.matrix))
        if group.clip:
            clip = extent_of(group.clip)
            window = common(window, clip) if window else clip
        items = (self._item(item, matrix, window, density) for item in group.items)
        group = with_items(group, filter(None, items))
        if group.effects.mask:
            mask = self._item(group.effects.mask, matrix, window, density)
            effects = group.effects._replace(mask=mask)
            return replace(group, items=group.items if mask else (), effects=effects)
        return group

    def _picture(
        self, whole: Picture, matrix: Matrix, window: Extent | None, density: float
    ) -> Picture | None:
        if (picture := cropped(whole, window)) is None:
            return None
        max_dpi = self._quality.max_dpi / (density or 1)
        if density and max_dpi > 0.99 * INCH and (placed := on_the_grid(picture, matrix)):
            picture, (across, down) = placed
            size = min(picture.pixel_size[0], across), min(picture.pixel_size[1], down)
        else:
            max_dpi = min(max_dpi, _SPARE_PIXELS * INCH) if density else max_dpi
            size = reduced_size(picture, matrix, max_dpi)
        crop = picture.crop or picture.bitmap.whole
        lossy = self._lossy(picture, matrix)
        recipe = Recipe(picture.bitmap, crop, size, picture.tone, lossy, self._separation)
        picture = replace(picture)  # The same item may stand elsewhere at another size.
        self._keys[picture] = key = recipe.key
        if key not in self._recipes:
            self._recipes[key] = recipe
            self._fresh.append(key)
        return picture

    def _lossy(self, picture: Picture, matrix: Matrix) -> Lossy:
        if self._is_raster or self._quality.max_dpi == math.inf:
            return "nothing"
        is_fine = picture.pixel_size[0] >= _LEAST_JPEG_DPI * inches_of(picture, matrix)[0]
        return "photographs" if self._quality.is_lossy and is_fine else "jpegs"


def _is_due(waiting: deque[tuple[Drawing, int]], enough: int) -> bool:
    """Whether the first can go to the writer, and leave the threads with work to do."""
    first, *others = (pictures for _, pictures in waiting)
    return not first or sum(others) >= enough or len(waiting) > _MOST_DRAWINGS_AHEAD


def _weight(rendition: Rendition) -> int:
    return len(rendition.colours) + len(rendition.alpha)


class _Allowance:
    """Makes a thread wait until the others have left it enough."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._taken = 0
        self._changed = threading.Condition()

    @contextmanager
    def taking(self, amount: int) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: not self._taken or self._taken + amount <= self._total)
            self._taken += amount
        try:
            yield
        finally:
            with self._changed:
                self._taken -= amount
                self._changed.notify_all()
