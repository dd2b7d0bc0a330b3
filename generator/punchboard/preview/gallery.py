"""A game's pieces and problems, as the page shows them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from punchboard.builder.proof import Proof
from punchboard.changes.sides import part_names
from punchboard.changes.versions import drawing_errors
from punchboard.drawing.cutout import Cutout
from punchboard.drawing.digest import Digests
from punchboard.drawing.nodes import Drawing, Group, Text
from punchboard.drawing.traversal import find
from punchboard.model.cache import Cache
from punchboard.model.game import Component, Game, Row
from punchboard.model.problems import Problem
from punchboard.model.values import Value, is_empty, shown
from punchboard.preview.bulletin import Topics
from punchboard.preview.concerns import Concerns, key_of
from punchboard.preview.pictures import Pictures
from punchboard.preview.shapes import Shapes

_LEVELS = ("error", "warning", "note")


class Gallery:
    """Remembers the last good picture of each piece, to show while an error spoils the new one."""

    def __init__(self, pictures: Pictures) -> None:
        self.is_true = False  # whether every picture is of the files as they are
        self._pictures = pictures
        self._shapes = Shapes()
        self._pieces: dict[str, Value] = {}
        self._good: dict[str, Value] = {}

    def edited(self, game: Game) -> list[str]:
        """The pieces on show whose rows now say something else."""
        return [
            key
            for key, component, row in _pieces_of(game)
            if key in self._pieces and self._pieces[key]["fields"] != _fields(component, row)
        ]

    def early(self, proof: Proof, digests: Digests) -> Topics:
        """Of a sound proof of a few pieces."""
        drawn = self._drawn(proof, digests, proof.options.only)
        self._pieces = self._pieces | drawn
        self._good |= {key: piece["parts"] for key, piece in drawn.items()}
        return {"pieces": self._pieces, "shapes": self._shapes.by_name}

    def whole(self, proof: Proof, digests: Digests) -> Topics:
        game, problems = proof.game, list(proof.problems)
        concerns = Concerns(game) if problems else None
        spoilt = [concerns.located(error) for error in drawing_errors(proof)] if concerns else []
        self.is_true = not spoilt
        if not all(spoilt) and self._good:
            return self.broken(problems, concerns)

        pieces = self._drawn(proof, digests)
        held = {key for keys in spoilt for key in keys}
        for key in held & self._good.keys():
            pieces[key] |= {"parts": self._good[key], "held": True}
        if all(spoilt):
            self._good = {
                key: piece["parts"]
                for key, piece in pieces.items()
                if key not in held or key in self._good
            }
        self._pieces = pieces
        return {
            "title": game.title or game.name,
            "components": list(map(_component, game.components.values())),
            "pieces": pieces,
            "shapes": self._shapes.by_name,
            "problems": _problems(problems, concerns),
            "held": False,
        }

    def broken(self, problems: Iterable[Problem], concerns: Concerns | None = None) -> Topics:
        """Every piece stays as it was."""
        return {"problems": _problems(problems, concerns), "held": bool(self._pieces)}

    def _drawn(self, proof: Proof, digests: Digests, only: Iterable[str] = ()) -> dict[str, Value]:
        made, wanted = defaultdict(list), set(only)
        for cutouts in proof.cutouts.values():
            for cutout in cutouts:
                made[cutout.row].append(cutout)
        return {
            key: {
                "name": _name_of(component, row),
                "count": row.count,
                "place": f"{row.place.file}:{row.place.line}",
                "fields": _fields(component, row),
                "words": " ".join(_words_on(c.front.art, proof.cache) for c in made[row][:1]),
                "parts": self._parts(component, made[row], digests),
            }
            for key, component, row in _pieces_of(proof.game)
            if not wanted or key in wanted
        }

    def _parts(self, component: Component, cutouts: list[Cutout], digests: Digests) -> list[Value]:
        return [
            {"name": name, "sides": [self.side(s, digests) for s in (part.front, part.back) if s]}
            for name, part in zip(part_names(component, cutouts), cutouts, strict=True)
        ]

    def side(self, face: Drawing, digests: Digests) -> list[Value]:
        """Its picture and its shape, by name."""
        return [self._pictures.exhibit(face, digests), self._shapes.name_of(face)]

    @property
    def shapes(self) -> dict[str, Value]:
        return self._shapes.by_name


def _words_on(art: Group, cache: Cache) -> str:
    """For the search, since a piece may print `$200` where its row says 200."""
    return cache.of(("words", art), lambda: " ".join(text.label for text, _ in find(Text, art)))


def _name_of(component: Component, row: Row) -> str:
    return shown(row.fields.get("name")) or (component.title if row.id == component.id else row.id)


def _pieces_of(game: Game) -> Iterator[tuple[str, Component, Row]]:
    return ((key_of(c, row), c, row) for c in game.components.values() for row in c.rows)


def _fields(component: Component, row: Row) -> list[list[str]]:
    return [
        [component.headings.get(name) or name, shown(value)]
        for name, value in row.fields.items()
        if not is_empty(value)
    ]


def _component(component: Component) -> dict[str, Value]:
    about = [component.amount, component.size and str(component.size), component.note]
    return {
        "id": component.id,
        "title": component.title,
        "bought": component.kind == "part",
        "about": " · ".join(filter(None, about)),
        "pieces": [key_of(component, row) for row in component.rows],
    }


def _problems(problems: Iterable[Problem], concerns: Concerns | None) -> list[dict[str, Value]]:
    return [
        {
            "level": problem.level,
            "message": problem.message,
            "place": f"{problem.file}:{problem.line}:{problem.column}",
            "pieces": concerns.pieces(problem) if concerns else [],
        }
        for problem in sorted(problems, key=lambda problem: _LEVELS.index(problem.level))
    ]
