"""manifest.json: every component and piece, for other programs."""

from __future__ import annotations

import json
from collections.abc import Mapping

from punchboard.model.game import Component, Game
from punchboard.model.sizes import Size
from punchboard.model.values import Value, is_empty, to_json

FORMAT = 1


def write_manifest(game: Game, sizes: Mapping[str, Size]) -> bytes:
    """`sizes` has those that only drawing could tell, such as a tuck box's."""
    components = {
        id_: _component(c, c.size or sizes.get(id_)) for id_, c in game.components.items()
    }
    manifest = {"format": FORMAT, "title": game.title, "components": components}
    return (json.dumps(manifest, ensure_ascii=False) + "\n").encode(errors="replace")


def _component(component: Component, size: Size | None) -> dict[str, Value]:
    pieces = [
        {
            "id": row.id,
            "count": row.count,
            "fields": {
                name: to_json(value)
                for name, value in row.fields.items()
                if name not in ("id", "count") and not is_empty(value)
            },
        }
        for row in component.rows
    ]
    return {
        "kind": component.kind,
        "size_mm": size and list(size),
        "stock": component.stock or None,
        "pieces": pieces,
    }
