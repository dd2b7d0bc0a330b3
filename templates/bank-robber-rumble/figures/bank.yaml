# The bank's track, as it is on the board.
include: [theme, spaces, halls]
draw:
  - group:
      view: [170, 170]
      draw: [use: {part: bank-hall, box: [3, 0, 164, 170]}]
