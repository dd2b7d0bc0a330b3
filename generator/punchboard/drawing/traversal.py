"""The ways through a display list, which every writer and check shares.

Whatever must understand all kinds of item is a `Visitor`, so mypy names each one that has not been
taught a new kind. Whatever wants only some kinds uses `find` or `rewrite`, and needs no teaching.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar, assert_never

from punchboard.drawing.extents import Extent, common, extent_of, inverse, mapped
from punchboard.drawing.nodes import (
    NO_EFFECTS,
    Effects,
    Group,
    Item,
    Picture,
    Primitive,
    Shape,
    Space,
    Text,
)
from punchboard.drawing.paths import Path
from punchboard.model.geometry import IDENTITY, Matrix
from punchboard.model.problems import Place

T = TypeVar("T")
Kind = TypeVar("Kind", bound=Item)


class Visitor(ABC, Generic[T]):
    """Gives a result for any item. `group` decides whether to visit the items inside."""

    def visit(self, item: Item) -> T:
        if isinstance(item, Group):
            return self.group(item)
        if isinstance(item, Shape):
            return self.shape(item)
        if isinstance(item, Text):
            return self.text(item)
        if isinstance(item, Picture):
            return self.picture(item)
        assert_never(item)

    @abstractmethod
    def group(self, group: Group) -> T: ...

    @abstractmethod
    def shape(self, shape: Shape) -> T: ...

    @abstractmethod
    def text(self, text: Text) -> T: ...

    @abstractmethod
    def picture(self, picture: Picture) -> T: ...


class CachingVisitor(Visitor[T]):
    """Visits an item once, however many faces share it."""

    def __init__(self) -> None:
        self._results: dict[Item, T] = {}

    def visit(self, item: Item) -> T:
        if item not in self._results:
            self._results[item] = Visitor.visit(self, item)
        return self._results[item]


class Placing(NamedTuple):
    """What the groups round an item do to it."""

    matrix: Matrix = IDENTITY  # from its coordinates to the outermost ones
    clips: tuple[tuple[Path, Matrix], ...] = ()  # each with the map back to its own coordinates
    window: Extent | None = None  # holds all that the clips let through
    opacity: float = 1.0
    origin: Place | None = None  # where the innermost element round it was typed
    # Those beyond opacity, outermost first, each with the map back to its own coordinates.
    effects: tuple[tuple[Effects, Matrix], ...] = ()

    def inside(self, group: Group) -> Placing:
        matrix, clips, window, opacity, origin, effects = self
        if group.matrix is not IDENTITY:
            matrix = group.matrix if matrix is IDENTITY else group.matrix.then(matrix)
        if group.clip:
            clips = (*clips, (group.clip, inverse(matrix)))
            window = self.seen(mapped(extent_of(group.clip), matrix))
        if group.source:
            origin = group.source.span.start
        if group.effects is not NO_EFFECTS and not group.effects.is_only_opacity:
            effects = (*effects, (group.effects, inverse(matrix)))
        return Placing(matrix, clips, window, opacity * group.effects.opacity, origin, effects)

    def seen(self, extent: Extent) -> Extent:
        return common(extent, self.window) if self.window else extent


OUTERMOST = Placing()


def walk(
    items: Iterable[Item],
    placing: Placing = OUTERMOST,
    enters: Callable[[Group, Placing], bool] | None = None,
) -> Iterator[tuple[Item, Placing]]:
    """Every item in painting order. A group comes before its items, and has their placing."""
    # A stack, since an item would have to pass through a generator for each group round it.
    levels = [(iter(items), placing)]
    while levels:
        remaining, placing = levels[-1]
        for item in remaining:
            if not isinstance(item, Group):
                yield item, placing
                continue
            inner = placing.inside(item)
            if enters is None or enters(item, inner):
                yield item, inner
                levels.append((iter(item.items), inner))
                break
        else:
            levels.pop()


def find(
    kind: type[Kind],
    item: Item,
    placing: Placing = OUTERMOST,
    enters: Callable[[Group, Placing], bool] | None = None,
) -> Iterator[tuple[Kind, Placing]]:
    """As `walk`, for the items of one kind."""
    return ((found, at) for found, at in walk((item,), placing, enters) if isinstance(found, kind))


class Holds:
    """Whether an item holds a leaf of one kind. A group is asked once, however often it is met."""

    def __init__(
        self, kind: type[Primitive], *, within_faces: bool = True, in_masks: bool = False
    ) -> None:
        self._kind = kind
        self._within_faces = within_faces
        self._in_masks = in_masks
        self._known: dict[Group, bool] = {}

    def __call__(self, item: Item) -> bool:
        if not isinstance(item, Group):
            return isinstance(item, self._kind)
        if item not in self._known:
            is_open = self._within_faces or not item.is_face
            mask = item.effects.mask if self._in_masks else None
            self._known[item] = is_open and (
                any(map(self, item.items)) or bool(mask and self(mask))
            )
        return self._known[item]


class HoldsEffect:
    """Whether an item is or holds a group whose effects pass a test."""

    def __init__(self, test: Callable[[Effects], bool]) -> None:
        self._test = test
        self._known: dict[Group, bool] = {}

    def __call__(self, item: Item) -> bool:
        if not isinstance(item, Group):
            return False
        if item not in self._known:
            is_own = item.effects is not NO_EFFECTS and self._test(item.effects)
            self._known[item] = is_own or any(map(self, item.items))
        return self._known[item]


def pictures_in(item: Item, holds_picture: Holds) -> Iterator[Picture]:
    """With those that are masks. `holds_picture` must look in masks too."""
    for inner, _ in walk([item], enters=lambda group, _: holds_picture(group)):
        if isinstance(inner, Picture):
            yield inner
        elif isinstance(inner, Group) and inner.effects.mask:
            yield from pictures_in(inner.effects.mask, holds_picture)


def rewrite(
    group: Group, change: Callable[[Primitive, Placing], Item | None], placing: Placing = OUTERMOST
) -> Group:
    """With each leaf replaced, or left out for None. A group that nothing changes stays itself."""
    inner = placing.inside(group)
    changed = (
        rewrite(item, change, inner) if isinstance(item, Group) else change(item, inner)
        for item in group.items
    )
    return with_items(group, filter(None, changed))


def with_items(group: Group, items: Iterable[Item]) -> Group:
    """The very same group if they are its own, so that writers know it when they meet it again."""
    items = tuple(items)
    return group if items == group.items else replace(group, items=items)


def unwrapped(item: Item, placing: Placing = OUTERMOST) -> tuple[Item, Placing]:
    """The item without the groups round it that only say where it came from."""
    while isinstance(item, Group) and len(item.items) == 1 and item.is_plain:
        placing, item = placing.inside(item), item.items[0]
    return item, placing


def is_blank(item: Item) -> bool:
    return isinstance(item, Group) and all(map(is_blank, item.items))


def spaces(item: Item) -> list[Space]:
    """The board spaces in the item, each with the upright box that holds it."""
    return [
        Space(group.space.id, placing.matrix.box(group.space.box))
        for group, placing in find(Group, item)
        if group.space
    ]
