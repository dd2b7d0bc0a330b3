"""Editing game.yaml: its title, paper, values, symbols, keywords and components."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count

from punchboard.edit.yaml_writing import content_of
from punchboard.editor.actions.context import Context
from punchboard.editor.controls import untyped
from punchboard.editor.design import colours_in
from punchboard.editor.draft import node_at
from punchboard.editor.ready import ready_named
from punchboard.editor.tables import game_root
from punchboard.model.colours import parse_colour
from punchboard.model.ids import slug
from punchboard.model.problems import Fault
from punchboard.model.settings import PRINT_KEYS
from punchboard.model.sizes import parse_sides, parse_size
from punchboard.model.source import one_of
from punchboard.model.values import Value, as_flag, as_text
from punchboard.model.wording import quoted
from punchboard.pieces.flat import SHAPES

COMPONENT_SETTINGS = ("title", "size", "shape", "back")
TERMS = ("symbols", "keywords")


def set_setting(context: Context) -> str:
    """An empty value removes the key."""
    path, text = tuple(context.order.texts("path")), context.order.text("value").strip()
    file, parse = context.game.place.file, _parser_of(context, path)
    if not text and path != ("title",):
        context.draft.unset(file, path)
        _remove_if_empty(context, path[:1])
    else:
        node = untyped(text, is_words=parse is as_text)
        if not as_text(text) or parse(node.value()) is None:
            raise Fault(f"{path[-1]} needs a value")
        context.draft.set(file, path, content_of(node))
    return f"Change {path[-1]}"


def set_game_colour(context: Context) -> str:
    """A colour among the game's `values`."""
    wanted, colour = context.order.texts("path"), context.order.text("value").strip()
    parse_colour(colour)
    values = node_at(game_root(context.game), ("values",))
    for path, _ in colours_in(values, ()) if values else ():
        if list(map(str, path)) == wanted:
            context.draft.set(context.game.place.file, ("values", *path), colour)
            return "Change a colour"
    raise Fault("that colour is not among the game's values")


def set_term(context: Context) -> str:
    """Some `keys` of a symbol or a keyword, which is added if it is new."""
    path, file = _term_path(context), context.game.place.file
    keys = context.order.mapping("keys")
    if keys.get("color"):
        parse_colour(keys["color"])
    old = node_at(context.draft.yaml(file).root, path)
    if old is None or not isinstance(old.content, dict):
        context.draft.set(file, path, {key: text for key, text in keys.items() if text})
        return f"Set {path[1]}"
    for key, text in keys.items():
        if text:
            context.draft.set(file, (*path, key), text)
        else:
            context.draft.unset(file, (*path, key))
    return f"Change {path[1]}"


def remove_term(context: Context) -> str:
    path = _term_path(context)
    context.draft.unset(context.game.place.file, path)
    _remove_if_empty(context, path[:1])
    return f"Remove {path[1]}"


def add_component(context: Context) -> str:
    ready, game = ready_named(context.order.text("ready")), context.game
    title = " ".join(context.order.text("title", "").split()) or ready.title
    # With no hyphens, an expression can name it.
    stem = slug(title).replace("-", "_") or "pieces"
    ids = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    id_ = next(one for one in ids if one not in (*game.collections, *game.values))
    keys: dict[str, Value] = {} if title == id_.replace("_", " ").capitalize() else {"title": title}
    keys |= ready.keys
    if ready.rows:
        keys["rows"] = context.draft.create(f"{id_}.csv", ready.rows.encode())
    context.draft.set(game.place.file, ("components", id_), keys)
    context.outcome |= {"component": id_, "row": 0}
    return f"Add {title}"


def remove_component(context: Context) -> str:
    """Its rows and its templates stay in the folder."""
    id_ = context.order.text("id")
    if id_ not in context.game.components or len(context.game.components) == 1:
        raise Fault("a game needs one component at least")
    context.draft.unset(context.game.place.file, ("components", id_))
    return f"Remove {id_}"


def _parser_of(context: Context, path: tuple[str, ...]) -> Callable[[Value], Value]:
    match path:
        case ("title",):
            return as_text
        case ("draft",):
            return as_flag
        case ("print", key) if key in PRINT_KEYS:
            return PRINT_KEYS[key]
        case ("components", id_, key) if id_ in context.game.components:
            size = parse_sides if context.game.components[id_].kind == "box" else parse_size
            parsers = as_text, size, one_of(*SHAPES), as_text
            if key in COMPONENT_SETTINGS:
                return dict(zip(COMPONENT_SETTINGS, parsers, strict=True))[key]
    raise Fault(f"{quoted('.'.join(path))} is not a setting that the page changes")


def _term_path(context: Context) -> tuple[str, str]:
    group, name = context.order.text("group"), context.order.text("name").strip()
    if group not in TERMS or not name:
        raise Fault("a symbol or a keyword needs a name")
    return group, name


def _remove_if_empty(context: Context, path: tuple[str, ...]) -> None:
    node = node_at(context.draft.yaml(context.game.place.file).root, path)
    if node and not node.content:
        context.draft.unset(context.game.place.file, path)
