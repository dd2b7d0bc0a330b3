# Bright Night was designed by team HHHAM. FIXED marks what the designers set, and rules.yaml
# guards it. OPEN marks what they left unsaid: our choices, and yours to tune.
format: 1
title: Bright Night
players: [2, 4]                # FIXED

values:
  # FIXED
  age: 13
  minutes: [2, 8]
  starting_brightness: 15
  star_bonus: 7                # a star pays this, plus the roll
  least_move: 1
  trail_cost: 1                # a competitive step onto a square with no trail
  last_turns: 2                # after the first light goes out; OPEN: that is so many each
  die_faces: 6

  # OPEN: the board, one character a square, in the marks of kinds.yaml. The cypress stands on
  # the left, the wind curls in the middle, the moon is top right and the village is at the foot.
  # The board's template paints them over these squares, so a large change needs new art too.
  sky:
    - "+++O++++#+++"
    - "+O#+OOO+#OO+"
    - "++#O+++O#OO+"
    - "++#++O++O###"
    - "OO#+O+O+O+++"
    - "+##+O+++O+O+"
    - "+##++OOO++++"
    - "+##+++++++OO"
    - "O###OOOOOO++"
    - "+###++++++++"
    - "+###+######+"
    - "+++++######+"
  square_mm: 19.6
  # OPEN, and only for the playtest model: how long a turn takes, and how its fallible player errs.
  turn_seconds: 10
  misjudge: 0.2                # the typical error in judging another's pile, as a share of it
  slip_chance: 0.2             # of miscounting a move
  # OPEN: before competitive play, how often each player in turn order may slide a star one square.
  # With none, the first of three players wins far more often than the last.
  slides: [0, 1, 2, 2]
  slides_for_two: 2            # what the second player has instead, in a game for two
  # OPEN: where the rule book suggests putting the stars, as [column, row] from 0. One square
  # can favour a corner: try a change with `playtest --mode competitive-pictured`.
  first_stars: [[3, 2], [9, 3], [8, 9], [2, 9], [6, 1], [10, 5], [5, 10], [1, 5], [6, 6]]

tables:
  kinds:
    rows: kinds.yaml
    fields:
      name: {one_of: [Darkest, Dim, Bright], unique: yes, all_used: yes, fixed: yes}
      cost: {type: integer, min: 1}
      mark: {type: text, unique: yes}
  examples:
    rows: examples.yaml
    fields:
      pawn: {refers_to: pawns}
      rival: {refers_to: pawns}
      roll: {type: integer, min: 1, max: die_faces}
      start: list
      rival_at: list
      route: list
      trail: {type: list, optional: yes}

components:
  board:
    kind: board
    size: 10in
    template: board
    note: Cut it into quarters along the middle lines and hinge them with tape, to fold into the box.
  brightness:
    kind: token
    title: Brightness pieces
    size: 0.5in
    template: brightness
    count: 140                 # FIXED
  stars:
    kind: token
    shape: round
    size: 15                   # small enough to leave a square's dots in view
    template: star
    export: {gamecrafter: {product: SmallCircleChit}}
    count: 9                   # FIXED
  pawns:
    kind: standee
    size: [14, 31.5]
    base: 13
    export: {gamecrafter: {product: SmallStandee}}
    template: pawn
    rows: pawns.yaml
    fields:
      name: {type: text, unique: yes}
      colour: {type: colour, unique: yes}
  aids:
    title: Player aids
    template: aid
    back: aid
    derive:
      count: max(players)
    note: Co-operative play on one side, competitive on the other.
  die:
    kind: die
    optional: yes
    size: 18
    template: die
  rulebook:
    kind: booklet
    title: Rule book
    size: digest
    text: rulebook.md
    cover: cover
    template: page
    back: back-cover
  box:
    kind: box
    optional: yes
    style: two-piece
    size: [207, 133, 24]
    template: box
    note: The rule book lies flat in the bottom, with the folded board on it and the pieces beside that.
    export: {offset: {size: [220, 145, 30]}, gamecrafter: {product: LargeStoutBox}}

export: {mpc: {other_kinds: skip}, drivethru: {other_kinds: skip}}

rules: rules.yaml

figures:
  The competitive supply runs out, 2 players: (star_pay + 2 * starting_brightness).above(brightness.total)
  The competitive supply runs out, 3 players: (star_pay + 3 * starting_brightness).above(brightness.total)
  The competitive supply runs out, 4 players: (star_pay + 4 * starting_brightness).above(brightness.total)
  Pieces that would never run out: most_needed
  What one star pays: star_bonus + dice(1, die_faces)
  What all the stars pay, on average: star_pay.mean
  Squares of each kind: squares.tally(kinds.where(mark=symbol).rows[0].name)
  Mean cost of a co-operative step: mean_cost
  Co-operative steps on the starting brightness: starting_brightness / mean_cost
  Cheapest way from each corner to the centre: corner_costs
