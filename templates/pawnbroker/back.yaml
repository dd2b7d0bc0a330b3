# The back of all four decks. It reads only `deck`, so a deck's backs are identical.
include: emblem
draw:
  - use: emblem
