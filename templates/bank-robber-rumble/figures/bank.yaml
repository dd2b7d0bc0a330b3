# The bank's track, as it is on the board.
include: [theme, spaces, halls]
background: "{{ paper }}"
draw:
  - group:
      view: [174, 174]
      draw: [use: {part: bank-hall, box: [5, 2, 164, 170]}]
