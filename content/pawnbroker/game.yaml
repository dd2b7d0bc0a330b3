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
  ladder: [200, 600, 1000, 2000, 4000, 6000, 10000, 20000] # its two ends are fixed
  capone_factor: 2 # his goods pay so many times the usual interest
  minutes: 45 # the time that the rule book suggests
  least_bid: 100

tables:
  decks:
    rows: decks.yaml
    derive: # the inks that suit a dark deck; the yellow one has its own
      deep: ink
      lettering: '"#f8efd6"'
      ornament: '"#ecc866"'
  types:
    rows: types.yaml
  actions:
    rows: actions.yaml
  squares:
    rows: squares.yaml

components:
  goods:
    title: Receive Goods cards
    template: goods
    back: back
    rows: goods.yaml
    derive:
      deck: '"goods"'
      name: types[type].name
      value: secured_value if secured else none
      advance: value * advance_share
      # Interest is this sum times the rate drawn. Open: it is reckoned on the advance.
      principal: advance * (capone_factor if mark == "capone" else 1)
  dispose:
    title: Dispose Goods cards
    template: dispose
    back: back
    rows: dispose.yaml
    derive:
      deck: '"dispose"'
      name: actions[action].name
      value: secured_value if action == "secured" else none
  police:
    title: Police Records cards
    template: police
    back: back
    rows: police.yaml
    derive:
      deck: '"police"'
      fine: fines.capone if id == "capone" else fines.letter
  interest:
    title: Collect Interest cards
    template: interest
    back: back
    rows: interest.yaml
    derive:
      deck: '"interest"'
      name: rate ~ "%"
  money:
    kind: money
    title: Banknotes
    template: note
    rows: money.yaml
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
  gavel:
    kind: box
    style: tuck
    title: Gavel head
    size: [30, 62, 30]
    template: gavel
    note: Cut out the two marked squares, fold, push the handle through both, and glue the ends shut.
  handle:
    kind: box
    style: tuck
    title: Gavel handle
    size: [13, 150, 13]
    template: handle
    note: Fill it with a tight roll of scrap paper, and glue it into the head.
  plate:
    kind: tile
    title: Gavel plate
    shape: round
    size: 3.5in
    template: plate
    note: Mount it on two layers of board, for a better knock.
  die:
    kind: die
    faces: 6
    template: die
  aids:
    title: Player aids
    template: aid
    count: 6
  tucks:
    kind: box
    title: Tuck boxes
    holds: goods
    template: tuck
    rows: [{id: goods}, {id: dispose}, {id: police}, {id: interest}]
    derive:
      deck: id
  rulebook:
    kind: booklet
    title: Rule book
    text: rulebook.md
    cover: cover
    template: page
    back: back-cover
  box:
    kind: box
    size: [245, 245, 45]
    template: box
    note: The board, folded in four, lies at the bottom with everything else on top.
