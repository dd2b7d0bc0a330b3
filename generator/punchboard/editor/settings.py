"""What game.yaml says, as the page's Game view shows it."""

from __future__ import annotations

from punchboard.builder.options import Options
from punchboard.editor.actions.game import COMPONENT_SETTINGS, TERMS
from punchboard.editor.controls import typed
from punchboard.editor.design import colours_in
from punchboard.editor.draft import node_at
from punchboard.editor.ready import ready_components
from punchboard.editor.tables import game_root
from punchboard.exporters.names import TARGETS
from punchboard.exporters.registry import target_named
from punchboard.model.game import Game
from punchboard.model.kinds import KINDS
from punchboard.model.settings import PRINT_KEYS
from punchboard.model.sizes import PAPER_SIZES, PIECE_SIZES
from punchboard.model.source import Choice, Node
from punchboard.model.values import Value
from punchboard.pieces.flat import SHAPES
from punchboard.read.files import Files
from punchboard.read.user_settings import read_user_settings


def settings_view(game: Game, options: Options) -> dict[str, Value]:
    root = game_root(game)

    def keys_at(*path: str) -> dict[str, str]:
        node = node_at(root, path)
        entries = node.content if node and isinstance(node.content, dict) else {}
        return {key: typed(child) for key, child in entries.items()}

    def settings_of(id_: str) -> dict[str, str]:
        own = keys_at("components", id_)
        return {key: own.get(key, "") for key in COMPONENT_SETTINGS}

    values = node_at(root, ("values",)) or Node("", game.place)
    templates = Files(game.folders).listing(game.folders.templates, ".yaml", ".svg")
    choices = {key: p.choices for key, p in PRINT_KEYS.items() if isinstance(p, Choice)}
    return {
        "title": game.title,
        "draft": keys_at().get("draft", ""),
        "folder": str(game.folders.game),
        "components": [
            {
                "id": id_,
                "about": " · ".join(map(str, filter(None, (component.amount, component.size)))),
                "name": component.title,
                "is_flat": "shape" in KINDS[component.kind].keys,
                "settings": settings_of(id_),
            }
            for id_, component in game.components.items()
        ],
        "print": keys_at("print"),
        # These win over the game's own, so a change here would seem to do nothing.
        "overridden": sorted({*read_user_settings(), *options.printing}),
        "colours": [{"path": list(map(str, p)), "colour": c} for p, c in colours_in(values, ())],
        **{group: {name: keys_at(group, name) for name in keys_at(group)} for group in TERMS},
        "choices": {
            **choices,
            "paper": list(PAPER_SIZES),
            "size": list(PIECE_SIZES),
            "shape": SHAPES,
            "back": [
                "none",
                "builtin:card-back",
                *(p.name.removesuffix(".yaml") for p in templates if p.parent.name == "templates"),
            ],
        },
        "ready": {name: ready.title for name, ready in ready_components().items()},
        "targets": {name: target_named(name).title for name in TARGETS},
    }
