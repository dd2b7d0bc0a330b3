"""Every action, by the name that the page asks for. Each gives the words for its undo."""

from collections.abc import Callable, Mapping

from punchboard.editor.actions import arranging, art, game, keys, rows
from punchboard.editor.actions.context import Context

ACTIONS: Mapping[str, Callable[[Context], str]] = {
    action.__name__: action
    for action in (
        keys.set_key, keys.set_side, keys.place, keys.hide, keys.set_style_key,
        keys.set_background, keys.set_swatch,
        arranging.add, arranging.remove, arranging.reorder, arranging.group, arranging.ungroup,
        arranging.paste,
        rows.set_cells, rows.add_row, rows.duplicate_rows, rows.remove_rows, rows.add_column,
        art.add_picture, art.add_font, art.give_picture, art.frame_picture,
        game.set_setting, game.set_game_colour, game.set_term, game.remove_term,
        game.add_component, game.remove_component,
    )
}  # fmt: skip
