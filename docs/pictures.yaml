# The README's pictures, on a table 180 by 120.
# Each piece is [COMPONENT/ID/SIDE, x and y of its middle, its height, degrees].
bank-robber-rumble:
  ground: "#e9dcc3"
  pieces:
    - [board, 124, 58, 104, 3]
    - [box, 35, 34, 56, -6]
    - [spinner, 163, 102, 30, 12]
    - [score/power-pack, 19, 94, 42, -7]
    - [score/drill-motor, 44, 92, 42, -1]
    - [score/diamond-bit, 69, 93, 42, 4]
    - [trouble/guard-dog, 97, 96, 42, 10]
dungeon-escape:
  ground: "#4a4e55"
  pieces:
    - [tiles/home, 124, 57, 35, 0]
    - [tiles/cell-block, 124, 22, 35, 0]
    - [tiles/exit, 159, 57, 35, 90]
    - [tiles/sick-bay, 89, 57, 35, 0]
    - [tiles/quarters, 159, 22, 35, 180]
    - [tiles/cave-in, 124, 92, 35, 0]
    - [box, 33, 42, 72, -5]
    - [characters/wren, 20, 90, 52, -7]
    - [monster, 50, 90, 52, 1]
    - [items/shotgun, 80, 96, 40, 7]
    - [standees/milo, 68, 20, 30, -5]
    - [standees/dutch, 82, 19, 30, 2]
    - [standees/blair, 96, 20, 30, 7]
    - [items/key, 161, 97, 38, -6]
pawnbroker:
  ground: "#4b3626"
  pieces:
    - [board, 124, 58, 104, -3]
    - [box, 35, 33, 56, 4]
    - [money/note-100, 152, 104, 23, -9]
    - [money/note-1000, 156, 108, 23, 3]
    - [goods/silver-capone, 19, 93, 44, -8]
    - [police/capone, 47, 91, 44, -1]
    - [dispose/pledge-2000, 75, 93, 44, 5]
    - [interest/rate-40, 103, 96, 42, 11]
bright-night:
  ground: "#d9d3c4"
  pieces:
    - [board, 124, 60, 102, 2]
    - [box, 39, 30, 44, -5]
    - [rulebook, 23, 88, 54, -6]
    - [aids, 53, 94, 40, 6]
    - [stars, 105.2, 31.8, 7, 0]
    - [stars, 150.8, 88.5, 7, 20]
    - [stars, 135.9, 56.5, 7, 10]
    - [pawns/painter, 76, 100, 28, 8]
    - [pawns/fiddler, 168, 100, 28, -8]
