# OPEN: the rule book's example turns. Squares are [column, row] from 0, near the top left corner.
# The pictures and the sums in the text both come from here.
- id: together
  pawn: painter
  roll: 4
  start: [0, 0]
  route: [[0, 1], [1, 1], [2, 1]]      # it ends on a star
  rival: stargazer
  rival_at: [1, 0]
- id: rivals
  pawn: fiddler
  roll: 6
  start: [0, 0]
  route: [[1, 0], [1, 1], [2, 1], [3, 1], [4, 1]]
  trail: [[1, 2], [1, 1], [2, 1], [3, 1], [3, 0]]
  rival: shepherd
  rival_at: [3, 0]
