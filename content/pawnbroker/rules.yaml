# What must be true of Pawnbroker. `fixed` marks the designer's own facts.
- let:
    track: squares.track()
    capones: goods.where(mark="capone")
    lettered: goods.where(mark).without(mark="capone")
    notes: money.tally("value")
    starting_cash: starting_notes * money.column("value") | sum
    # For the figures. Each draw is taken to be from a full, shuffled deck.
    # A yield is the interest on each dollar advanced.
    paydays_per_raid: squares.where(deck="interest").total / squares.where(deck="police").total
    capone_risk: police.chance(1, police.where(id="capone"))
    letter_risk: police.without(id="capone").total / police.total / police.without(id="capone").rows | length
    mean_rate: interest.mean("rate") / 100
    capone_yield: capone_factor * mean_rate * paydays_per_raid / capone_risk / advance_share
    letter_yield: mean_rate * paydays_per_raid / letter_risk / advance_share
    capone_fine: dice(1).mean * fines.capone
    letter_fine: dice(1).mean * fines.letter

# The parts
- rule: The game is for 3 to 6 players, with six pawns, one six-sided die, and a gavel with its plate
  fixed: yes
  expect:
    - players == [3, 6]
    - pawns.total == 6
    - die.faces == [1, 2, 3, 4, 5, 6]
    - "[board.total, die.total, gavel.total, handle.total, plate.total] == [1, 1, 1, 1, 1]"
- rule: There is an aid for every player, and a tuck box for every deck
  expect:
    - aids.total >= max(players)
    - tucks.ids is same_set_as(decks.ids)
- rule: The four decks are green, yellow, blue and red
  fixed: yes
  expect:
    - decks.column("name") == ["Receive Goods", "Dispose Goods", "Police Records", "Collect Interest"]
    - decks.column("colour") == ["green", "yellow", "blue", "red"]
- rule: Each deck has 50 cards
  fixed: yes
  expect:
    - goods.total == 50
    - dispose.total == 50
    - police.total == 50
    - interest.total == 50

# The board
- rule: The board has 44 squares, 11 for each deck
  fixed: yes
  expect: 'squares.tally("deck") == {"goods": 11, "dispose": 11, "police": 11, "interest": 11}'
- rule: START is the first corner, and a Receive Goods square
  fixed: yes
  expect:
    - squares.where(name="START").ids == ["start"]
    - squares.position("start") == 0
    - squares.start.deck == "goods"
- rule: A pawn fits a square
  expect: pawns.width <= board.width / (squares.total / 4 + 3)

# Receive Goods
- rule: Bone China, Art Works and Silverware are among the goods
  fixed: yes
  expect: '["Bone China", "Art Works", "Silverware"] is subset_of(goods.distinct("name"))'
- rule: Values run from $200 to $20,000, and reach both ends
  fixed: yes
  expect:
    - goods.min("value") == 200 and ladder | min == 200
    - goods.max("value") == 20000 and ladder | max == 20000
- rule: The advance is half the value
  fixed: yes
  each: goods
  expect: advance == value / 2
- rule: Interest is reckoned on the value, and never typed
  each: goods
  expect: principal == value * (capone_factor if mark == "capone" else 1)
- rule: Secured goods are worth $2,000, and have no mark
  fixed: yes
  each: goods.where(secured)
  expect:
    - value == 2000
    - not mark
- rule: Goods that are not secured have a mark
  fixed: yes
  each: goods
  unless: secured
  expect: mark is not empty
- rule: Capone's goods pay more than others of equal value
  fixed: yes
  each: capones
  expect:
    - principal > value
    - not goods.without(mark="capone").where(value == row.value, principal >= row.principal)

# Dispose Goods
- rule: The actions are two kinds of auction, a trade and a sale
  fixed: yes
  expect: actions.ids is same_set_as(["pledge", "secured", "trade", "sell"])
- rule: An auction names a value, and a trade or a sale names a type
  fixed: yes
  each: dispose
  expect: (value and not type) if action in ["pledge", "secured"] else (type and not value)
- rule: A pledge's value is that of some unsecured goods
  each: dispose.where(action="pledge")
  expect: value in goods.where(mark).distinct("value")
- rule: An auction of secured goods names their value
  fixed: yes
  each: dispose.where(action="secured")
  expect: goods.where(secured).distinct("value") == [value]
- rule: A traded type exists at two values or more
  each: dispose.where(action="trade")
  expect: goods.where(type=type).distinct("value") | length >= 2
- rule: Every type of goods can be sold
  level: warning
  expect: types.ids is subset_of(dispose.where(action="sell").distinct("type"))
- rule: Three strokes of the gavel close a sale
  fixed: yes
  expect: gavel_strokes == 3

# Police Records. A criminal is one row, and its id seeds his print.
- rule: The criminals are A to F and Al Capone, each on one row, so with one print of his own
  fixed: yes
  expect:
    - police.column("name") | sort == ["A", "Al Capone", "B", "C", "D", "E", "F"]
    - police.capone.name == "Al Capone"
- rule: Capone leaves a thumbprint, and the others a fingerprint
  fixed: yes
  each: police
  expect: digit == ("thumb" if id == "capone" else "finger")
- rule: The fine is $100 a pip for a letter, and $1,000 for Capone
  fixed: yes
  each: police
  expect: fine == (1000 if id == "capone" else 100)

# Collect Interest
- rule: The cards are 10% to 60% and DEFAULT, which pays nothing
  fixed: yes
  expect:
    - interest.distinct("rate") is same_set_as([0, 10, 20, 30, 40, 50, 60])
    - interest.where(rate=0).column("name") == ["DEFAULT"]
- rule: A card is named for its rate
  each: interest.where(rate > 0)
  expect: name == rate ~ "%"

# Money
- rule: Every player starts with four notes of each value
  fixed: yes
  expect: starting_notes == 4
- rule: There are notes of each value for a full table, and more for the bank
  each: money
  expect: count > starting_notes * max(players)
- rule: Every amount on a goods card can be paid in notes
  each: goods
  expect:
    - payable([value, advance], notes)
    - not interest.where(rate > 0, not payable(row.principal * rate / 100, notes))
- rule: Fines and bids can be paid in notes
  expect: payable([fines.letter, fines.capone, least_bid], notes)
- rule: Starting cash covers the largest advance
  expect: starting_cash > goods.max("advance")
