"""Input past these is refused, so that a slip or a hostile file cannot exhaust the machine."""

COPIES_OF_A_ROW = 10_000
PIECES_IN_A_GAME = 100_000
FILE_BYTES = 50_000_000
UNZIPPED_BYTES = 200_000_000
VALUES_IN_A_FILE = 5_000_000
# Aliases, shared strings and defaults repeat text that is stored once.
CHARACTERS_IN_A_FILE = UNZIPPED_BYTES
ROWS_IN_A_GAME = 250_000  # with those of its tables, and those that have no copies
RULE_BOOK_CHARACTERS = 1_000_000
SVG_CHARACTERS = 10_000_000
NESTING = 64
ELEMENTS_ON_A_FACE = 100_000
IMAGE_PIXELS = 100_000_000
EXPRESSION_ITEMS = 1_000_000
NUMBER_BITS = 10_000
PIECE_SIDE_MM = 5_000
