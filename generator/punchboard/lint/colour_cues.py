"""Kinds of piece that only their colours tell apart, where those colours can be confused."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Group, Picture, Shape, Text
from punchboard.drawing.traversal import find, walk
from punchboard.lint.decks import BOOKKEEPING, DrawnDeck
from punchboard.lint.findings import Flaw
from punchboard.lint.looks import ElementColours
from punchboard.lint.paints import over
from punchboard.lint.vision import confused_by, difference
from punchboard.model.cache import Cache
from punchboard.model.colours import WHITE, Colour
from punchboard.model.game import Row
from punchboard.model.problems import Place
from punchboard.model.values import shown
from punchboard.model.wording import quoted

# Any field whose values repeat may sort pieces into kinds. These do even where none repeats.
_KIND_FIELDS = ("kind", "type", "suit", "category", "class", "faction", "team", "element")
_MOST_KINDS = 12
_PIECES_OF_A_KIND = 6
_WORDS_IN_A_CUE = 3

# The colours of each template element, in the order that it paints them.
_Palette = dict[Place | None, tuple[Colour, ...]]


class ColourCues:
    def __init__(self, known: Cache) -> None:
        self._known = known
        self._verdicts: dict[Hashable, str] = {}
        self._features = cache(_features)

    def __call__(self, deck: DrawnDeck) -> Iterator[tuple[Row, Flaw]]:
        for field in deck.component.columns:
            kinds = _kinds(deck.cutouts, field)
            samples = {kind: _spread(cutouts) for kind, cutouts in kinds.items()}
            palettes = {kind: self._shared_palette(sample) for kind, sample in samples.items()}
            for one, other in combinations(kinds, 2):
                what = f"the {field} {quoted(one)} from {quoted(other)}"
                flaw = self._confusion(palettes[one], palettes[other], what)
                if flaw and not (
                    self._has_cue(one, samples[one], samples[other])
                    or self._has_cue(other, samples[other], samples[one])
                ):
                    yield from ((cutout.row, flaw) for cutout in kinds[one] + kinds[other])
        for alike in deck.alike:
            distinct = list({deck.digests.of(c.front): c for c in alike}.values())
            for a, b in combinations(distinct[:_MOST_KINDS], 2):
                what = f"{a.row.label} from {b.row.label}"
                if flaw := self._confusion(self._palette(a), self._palette(b), what):
                    yield from ((a.row, flaw), (b.row, flaw))

    def _confusion(self, one: _Palette, other: _Palette, what: str) -> Flaw | None:
        pairs: dict[tuple[Colour, Colour], Place | None] = {}
        for origin, colours in one.items():
            if colours != other.get(origin, colours):
                for a, b in zip(colours, other[origin], strict=False):
                    if a != b:
                        pairs.setdefault((over(a, WHITE), over(b, WHITE)), origin)
        key = tuple(pairs)
        if key not in self._verdicts:
            deficiency = confused_by(pairs)
            self._verdicts[key] = deficiency.name if deficiency else ""
        if not self._verdicts[key]:
            return None
        a, b = max(pairs, key=lambda pair: difference(*pair))
        return Flaw(
            pairs[a, b],
            f"only colour tells {what}, and {a.hex} and {b.hex} look alike "
            f"with {self._verdicts[key]}",
            "give each its own symbol or word, or make one colour much darker",
        )

    def _has_cue(self, kind: str, members: list[Cutout], others: list[Cutout]) -> bool:
        sides = (tuple([(c.front.art, _own_words(c)) for c in some]) for some in (members, others))
        return self._known.of(
            ("cue", kind, *sides), partial(self._finds_cue, kind, members, others)
        )

    def _finds_cue(self, kind: str, members: list[Cutout], others: list[Cutout]) -> bool:
        """Whether all of a kind show its name, or some word or symbol that the others never do."""
        if all(any(kind.casefold() in label.casefold() for label in _labels(c)) for c in members):
            return True
        shared = set.intersection(*map(self._features, members))
        return bool(shared.difference(*map(self._features, others)))

    def _shared_palette(self, cutouts: Sequence[Cutout]) -> _Palette:
        first, *others = map(self._palette, cutouts)
        return {
            origin: colours
            for origin, colours in first.items()
            if all(other.get(origin) == colours for other in others)
        }

    def _palette(self, cutout: Cutout) -> _Palette:
        art = cutout.front.art
        return self._known.of(("palette", art), partial(_palette_of, art))


def _palette_of(art: Group) -> _Palette:
    found: dict[Place | None, dict[Colour, None]] = defaultdict(dict)
    for origin, colour in ElementColours().visit(art):
        found[origin][colour] = None
    return {origin: tuple(each) for origin, each in found.items()}


def _kinds(cutouts: Sequence[Cutout], field: str) -> dict[str, list[Cutout]]:
    kinds: dict[str, list[Cutout]] = defaultdict(list)
    if field in BOOKKEEPING:
        return {}
    for cutout in cutouts:
        value = cutout.row.fields.get(field)
        # Numbers are amounts, and a colour that follows one is seldom all that shows it.
        if isinstance(value, str) and value:
            kinds[value].append(cutout)
            if len(kinds) > _MOST_KINDS:
                return {}
    if field.lower() in _KIND_FIELDS:
        return kinds
    return {kind: members for kind, members in kinds.items() if len(members) > 1}


def _spread(cutouts: list[Cutout]) -> list[Cutout]:
    return cutouts[:: max(1, len(cutouts) // _PIECES_OF_A_KIND)]


def _labels(cutout: Cutout) -> list[str]:
    labels = [text.label for text, _ in find(Text, cutout.front.art)]
    return [*labels, "".join(labels)]  # curved text comes a letter at a time


def _own_words(cutout: Cutout) -> tuple[str, ...]:
    return tuple([shown(cutout.row.fields.get(name, "")).casefold() for name in ("name", "text")])


def _features(cutout: Cutout) -> set[Hashable]:
    """Its words, its symbols and where those stand, but not the piece's own name and text."""
    own = _own_words(cutout)
    found: set[Hashable] = set()
    for item, placing in walk([cutout.front.art]):
        if isinstance(item, Text):
            words = item.label.split()
            if item.label.casefold() not in own:
                cues = words if len(words) <= _WORDS_IN_A_CUE else [item.label]
                found.update((placing.origin, cue) for cue in cues)
        elif isinstance(item, Picture):
            found.add(item.bitmap.name)
        elif isinstance(item, Shape) and item.role != "lettering" and item.path.points:
            points = [placing.matrix.point(*point) for point in item.path.points[:8]]
            shape = [(round(x - points[0][0], 1), round(y - points[0][1], 1)) for x, y in points]
            dash = item.stroke and item.stroke.dash
            found.add((placing.origin, item.path.steps, item.fill is None, dash, *shape))
            found.add((placing.origin, round(points[0][0]), round(points[0][1])))
    return found
