# The monster attacks through a wall beside a doorway that is too narrow for it.
include: diagrams/table
draw:
  - group:
      view: [80, 40]
      draw:
        - use: {part: maze, with: {laid: [[workshop, 0, 0, 0], [chapel, 1, 0, 0]]}}
        - use: {part: pawn, box: [30.5, 0.5, 9, 9], with: {who: milo}}
        - use: {part: beast, box: [20.5, 10.5, 19, 19]}
        - line: {style: route, points: [[60, 26], [60, 9]]}
