# "Fixed" marks what the game's designer laid down; rules.yaml guards it. "Open" is ours to tune.
format: 1
title: Pawnbroker
players: [3, 6] # fixed

values:
  # Fixed
  secured_value: 2000
  advance_share: 0.5 # of the value
  fines: {letter: 100, capone: 1000} # for each pip of the die
  starting_notes: 4 # of each value, for each player
  gavel_strokes: 3
  # Open
  ladder: [200, 1000, 2000, 4000, 10000, 20000] # its two ends are fixed
  capone_factor: 1.5 # his goods pay so many times the usual interest
  minutes: 45 # the time that the rule book suggests
  least_bid: 100
  # How long people take, which nobody has timed. Only the playtest model uses these.
  turn_seconds: 20
  auction_seconds: 30 # on top of its turn

tables:
  decks:
    rows: decks.yaml
    fields:
      name: {type: text, unique: yes}
      colour: {one_of: [green, yellow, blue, red], unique: yes}
      ink: colour
      tint: colour
      symbol: {type: text, unique: yes}
      picture: text
      summary: text
    derive: # the inks that suit a dark deck; the yellow one has its own
      deep: ink
      lettering: '"#f8efd6"'
      ornament: '"#ecc866"'
  types:
    rows: types.yaml
    fields:
      name: {type: text, unique: yes}
      tint: colour
  actions:
    rows: actions.yaml
    fields:
      name: {type: text, unique: yes}
      verb: {one_of: [Auction, Trade, Sell]}
      text: text
  squares:
    rows: squares.yaml
    fields:
      deck: {refers_to: decks, all_used: yes}
      name: {type: text, optional: yes}

components:
  goods:
    title: Receive Goods cards
    template: goods
    back: back
    rows: goods.yaml
    fields:
      type: {refers_to: types, all_used: yes}
      value: {type: integer, one_of: ladder}
      mark: {refers_to: police, all_used: yes, optional: yes, fixed: yes}
      secured: boolean
      picture: text
      tint: colour
      story: text
    derive:
      deck: '"goods"'
      name: types[type].name
      value: secured_value if secured else none
      advance: value * advance_share
      # Interest is this sum times the rate drawn. Open: it is reckoned on the value.
      principal: value * (capone_factor if mark == "capone" else 1)
  dispose:
    title: Dispose Goods cards
    template: dispose
    back: back
    rows: dispose.yaml
    fields:
      action: {refers_to: actions, all_used: yes, fixed: yes}
      type: {refers_to: types, optional: yes}
      value: {type: integer, one_of: ladder, optional: yes}
    derive:
      deck: '"dispose"'
      name: actions[action].name
      value: secured_value if action == "secured" else none
  police:
    title: Police Records cards
    template: police
    back: back
    rows: police.yaml
    fields:
      name: {type: text, unique: yes}
      digit: {one_of: [finger, thumb]}
      pattern: {one_of: [loop, whorl, arch, double-loop]}
      alias: {type: text, unique: yes}
      trade: text
    derive:
      deck: '"police"'
      fine: fines.capone if id == "capone" else fines.letter
  interest:
    title: Collect Interest cards
    template: interest
    back: back
    rows: interest.yaml
    fields:
      rate: {type: integer, min: 0, max: 100, unique: yes}
      remark: text
    derive:
      deck: '"interest"'
      name: rate ~ "%"
  money:
    kind: money
    title: Banknotes
    size: [66.5, 38] # 21 fit a sheet of A4. A vendor prints them at its own size, which has this shape.
    template: banknote
    export: {gamecrafter: {product: PlayMoney}}
    rows: money.yaml
    fields:
      value: {type: integer, min: 1, unique: yes}
      bank: {type: integer, min: 1}
      words: {type: text, unique: yes}
      ink: {type: colour, unique: yes}
      picture: text
    derive:
      name: '"$" ~ value | thousands'
      count: starting_notes * max(players) + bank
  board:
    kind: board
    size: 18in
    template: board
    note: Cut the mounted board into quarters and hinge them with tape, so that it folds into the box.
  pawns:
    kind: standee
    size: [0.75in, 1.675in]
    base: 13
    template: pawn
    rows: pawns.yaml
    fields:
      name: {type: text, unique: yes}
      ink: {type: colour, unique: yes}
  gavel:
    kind: tile
    optional: yes
    stock: card
    title: Gavel head
    size: [104, 62]
    template: gavel
    note: >-
      A spoon knocks as well. Cut out the two marked holes, roll it into a drum, and glue it over its
      white strip. Push the handle through, and pack the drum with scrap paper.
    export: {gamecrafter: {part: wooden gavel}}
  gavel-ends:
    kind: tile
    optional: yes
    stock: card
    title: Gavel ends
    shape: round
    size: 1.25in
    count: 2
    template: gavel-end
    note: Glue one on each end of the head.
    export: {gamecrafter: skip}
  handle:
    kind: tile
    optional: yes
    stock: card
    title: Gavel handle
    size: [39, 150]
    template: handle
    note: Roll it round a pencil wrapped in scrap paper, and glue it over its white strip.
    export: {gamecrafter: skip}
  plate:
    kind: tile
    optional: yes
    title: Gavel plate
    shape: round
    size: 3.5in
    template: plate
    note: Two layers give a better knock, and so does a coaster.
    export: {gamecrafter: {product: LargeSquareTile}}
  die:
    kind: die
    optional: yes
    faces: 6
    template: die
  aids:
    title: Player aids
    template: aid
    count: 6
  tucks:
    kind: box
    optional: yes
    title: Tuck boxes
    holds: goods
    template: tuck
    rows: [{id: goods}, {id: dispose}, {id: police}, {id: interest}]
    derive:
      deck: id
    fields:
      deck: {refers_to: decks}
  rulebook:
    kind: booklet
    title: Rule book
    text: rulebook.md
    cover: cover
    template: page
    back: back-cover
  box:
    kind: box
    optional: yes
    size: [245, 245, 45]
    template: box
    note: The board, folded in four, lies at the bottom with everything else on top.
    export: {gamecrafter: {product: LargeStoutBox}}

export: {mpc: {other_kinds: skip}, drivethru: {other_kinds: skip}}

rules: rules.yaml

# The names in these come from the top of rules.yaml. A "return" is what one card earns in interest,
# less its advance and the fine, if it is held until the police find it.
figures:
  Starting cash: starting_cash
  Mean advance: goods.mean("advance")
  Mean interest rate, in percent: interest.mean("rate")
  A Collect Interest card pays nothing: interest.chance(1, interest.where(rate=0))
  A police card names Capone: capone_risk
  Capone's fine: dice(1) * fines.capone
  Interest cards drawn before Capone's goods are found: paydays_per_raid / capone_risk
  Mean interest on one of Capone's goods until then: capone_yield * capones.mean("advance")
  Mean fine for Capone's goods: capone_fine
  Mean return on Capone's goods, after the fine: (capone_yield - 1) * capones.mean("advance") - capone_fine
  Return on his cheapest: (capone_yield - 1) * capones.min("advance") - capone_fine
  Return on his dearest: (capone_yield - 1) * capones.max("advance") - capone_fine
  Mean return on lettered goods, after the fine: (letter_yield - 1) * lettered.mean("advance") - letter_fine
  A player's first goods are Capone's: goods.chance(1, capones)
  A Dispose Goods card lets you sell: dispose.chance(1, dispose.where(action="sell"))
  Where moves end: track.shares(dice(1), by="deck")
