"""Characters that card lists use and the fonts cannot print, with the icon that stands in."""

from punchboard.model.colours import Colour, parse_colour

SYMBOL_ICONS = {
    "★": "star", "☆": "star-outline", "✦": "star-four-points", "✧": "star-four-points-outline",
    "✪": "star-circle", "✶": "hexagram", "✱": "asterisk",
    "♡": "cards-heart-outline", "♢": "cards-diamond-outline",
    "♤": "cards-spade-outline", "♧": "cards-club-outline",
    "●": "circle", "○": "circle-outline", "⬤": "circle", "◯": "circle-outline",
    "◉": "record-circle", "⬢": "hexagon", "⬡": "hexagon-outline", "⬟": "pentagon",
    "►": "menu-right", "◄": "menu-left", "➔": "arrow-right-thick", "➜": "arrow-right-thick",
    "⇒": "arrow-right-bold-outline", "⇐": "arrow-left-bold-outline", "⇄": "swap-horizontal",
    "↻": "rotate-right", "↺": "rotate-left", "⟳": "rotate-right", "⟲": "rotate-left",
    "✓": "check-bold", "✗": "close-thick", "✘": "close-thick", "✕": "close",
    "☐": "checkbox-blank-outline", "☒": "close-box-outline",
    "⚀": "dice-1", "⚁": "dice-2", "⚂": "dice-3", "⚃": "dice-4", "⚄": "dice-5", "⚅": "dice-6",
    "♔": "chess-king", "♕": "chess-queen", "♖": "chess-rook",
    "♗": "chess-bishop", "♘": "chess-knight", "♙": "chess-pawn",
    "♚": "chess-king", "♛": "chess-queen", "♜": "chess-rook",
    "♝": "chess-bishop", "♞": "chess-knight",
}  # fmt: skip

# Emoji whose colour is their meaning, which a font of outlines would print all alike.
_EMOJI_BY_COLOUR = {
    "#dc2f2f": {"🔴": "circle", "🟥": "square", "❤\ufe0f": "heart", "🔺": "triangle",
                "🔻": "triangle-down"},
    "#f28a1e": {"🟠": "circle", "🟧": "square", "🧡": "heart", "🔶": "rhombus",
                "🔸": "rhombus-medium"},
    "#f9cf2c": {"🟡": "circle", "🟨": "square", "💛": "heart"},
    "#43a447": {"🟢": "circle", "🟩": "square", "💚": "heart"},
    "#1f74d4": {"🔵": "circle", "🟦": "square", "💙": "heart", "🔷": "rhombus",
                "🔹": "rhombus-medium"},
    "#9747c2": {"🟣": "circle", "🟪": "square", "💜": "heart"},
    "#8a5636": {"🟤": "circle", "🟫": "square", "🤎": "heart"},
    "#222222": {"⚫": "circle", "⬛": "square", "🖤": "heart"},
    "#ffffff": {"⚪": "circle", "⬜": "square", "🤍": "heart"},
    "#f584b4": {"🩷": "heart"},
    "#7fd0f2": {"🩵": "heart"},
    "#9a9a9a": {"🩶": "heart"},
}  # fmt: skip
_COLOURED = {
    emoji: (icon, colour)
    for colour, all_ in _EMOJI_BY_COLOUR.items()
    for emoji, icon in all_.items()
}


def coloured_icon(cluster: str) -> tuple[str, Colour] | None:
    found = _COLOURED.get(cluster) or _COLOURED.get(cluster.removesuffix("\ufe0f"))
    return found and (found[0], parse_colour(found[1]))
