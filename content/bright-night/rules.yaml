- let:
    squares: cells(sky)
    # The board as a graph, and what its squares cost to enter in co-operative play.
    paths: squares.grid()
    mean_cost: squares.mean(kinds.where(mark=symbol).sum("cost"))
    corner_costs: >-
      squares.where(corner).column(
        paths.distance(it, squares.where(centre), cost=kinds.where(mark=symbol).sum("cost")))
    # What all the stars pay together, with fair rolls.
    star_pay: stars.total * star_bonus + dice(stars.total, die_faces)
    most_needed: max(players) * starting_brightness + star_pay.max

# What the designers fixed

- rule: The game is for 2 to 4 players of 13 and up, and takes 2 to 8 minutes
  fixed: yes
  expect:
    - players == [2, 4]
    - age == 13
    - minutes == [2, 8]
- rule: There are 140 brightness pieces, 9 stars and 4 pawns
  fixed: yes
  expect:
    - brightness.total == 140
    - stars.total == 9
    - pawns.total == 4
- rule: There is one board and one six-sided die
  fixed: yes
  expect:
    - board.total == 1
    - die.total == 1
    - die_faces == 6
    - die.faces == range(1, die_faces + 1)
- rule: Each player starts with 15 brightness
  fixed: yes
  expect: starting_brightness == 15
- rule: A move is at least 1 square
  fixed: yes
  expect: least_move == 1
- rule: A star gives 7 brightness plus the roll
  fixed: yes
  expect: star_bonus == 7
- rule: In co-operative play a darkest square costs 3, a dim one 2 and a bright one 1
  fixed: yes
  expect:
    - kinds.darkest.cost == 3
    - kinds.dim.cost == 2
    - kinds.bright.cost == 1
- rule: In co-operative play every light must be out within 2 turns of the first
  fixed: yes
  expect: last_turns == 2
- rule: In competitive play a step costs 1
  fixed: yes
  expect: trail_cost == 1
- rule: The board has only the three kinds of square, and some of each
  fixed: yes
  expect:
    - kinds.total == 3
    - squares.distinct("symbol") is same_set_as(kinds.column("mark"))

# The board

- rule: The sky is square
  each: sky
  as: line
  expect: line | length == sky | length
- rule: Every player has a corner, a pawn and an aid
  expect:
    - squares.where(corner).total >= max(players)
    - pawns.total >= max(players)
    - aids.total >= max(players)
- rule: The corners' cheapest ways to the centre differ by no more than one dim square
  expect: max(corner_costs) - min(corner_costs) <= kinds.dim.cost
- rule: There is room for the stars away from the corners
  expect: squares.where(not corner).total >= stars.total
- rule: Each place in the turn order has a number of slides
  expect:
    - slides | length == max(players)
    - min(slides) >= 0
    - slides_for_two >= 0
- rule: Two rolls of the die can pick any patch of the sky for a star
  expect: sky | length is divisibleby(die_faces)
- rule: The squares leave a rim of 9 mm on the board, for the die faces
  expect: (sky | length) * square_mm + 2 * 9 <= min(board.width, board.height)
- rule: A brightness piece, a star and a pawn each fit a square with 2 mm to spare all round
  expect:
    - max(brightness.width, brightness.height) + 4 <= square_mm
    - max(stars.width, stars.height) + 4 <= square_mm
    - pawns.width + 4 <= square_mm

# The supply

- rule: The supply covers the starting brightness of {{ n }} players
  each: player_counts
  as: n
  expect: brightness.total >= n * starting_brightness
- rule: >-
    In competitive play no piece returns to the supply, so it can run out. With fair rolls the chance is
    {% for n in player_counts %}{{ (star_pay + n * starting_brightness).above(brightness.total) | fixed(5) }}
    for {{ n }} players{{ '' if loop.last else ', ' }}{% endfor %}
    (rolls that reach a star run higher, so real play is worse)
  level: warning
  expect: brightness.total >= most_needed
  accept: the designers fixed the number of pieces, and the rule book makes running out a part of the game

# The rule book's pictures

- rule: The suggested sky gives every star a square of its own
  expect:
    - first_stars | length == stars.total
    - first_stars is distinct
- rule: A suggested star is on the board, and not in a corner
  each: first_stars
  as: spot
  expect: squares.where(not corner, x=spot[0], y=spot[1]).total == 1
- rule: The rule book has an example for each way to play
  expect: examples.ids is same_set_as(["together", "rivals"])
- rule: An example is a legal move
  each: examples
  expect:
    - least_move <= route | length <= roll
    - paths.distance(start, route | last) == route | length
    - rival_at not in route
    - pawn != rival
