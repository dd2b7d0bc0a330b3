"""Symbols that card lists use and none of the fonts has, with the icon that stands in for each."""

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
