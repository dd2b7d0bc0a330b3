# Every space on the board. The board is drawn from this table, and it is also the movement graph
# (`town` in rules.yaml):
#   - on a track, each row is followed by the next; the outer track also runs backwards;
#   - `leads_to` is a further step, one way;
#   - `sends_to` is where stopping there can put you, with no step.
# Fixed: the three tracks and the kinds of space.
# Open: lengths, order, the shortcuts' routes and the jump points' places.

# The outer track, clockwise from the bottom right corner.
- {track: outer, kind: home, name: Home}
- {track: outer, kind: score, name: S}
- {track: outer, kind: score, name: SS}
- {track: outer, kind: jump, name: Jump Point}
- {track: outer, kind: shop, name: Pawn Shop}
- {track: outer, kind: score, name: S}
- {track: outer, kind: bus, name: Bus Stop}
- {track: outer, kind: score, name: SSS}
- {track: outer, kind: score, name: S}
- {track: outer, kind: sanatorium, name: Sanatorium}
- {track: outer, kind: score, name: S}
- {track: outer, kind: jump, name: Jump Point}
- {track: outer, kind: score, name: S}
- {track: outer, kind: bank, name: Bank, sends_to: [bank-go]}
- {track: outer, kind: score, name: S}
- {track: outer, kind: bus, name: Bus Stop}
- {track: outer, kind: score, name: S}
- {track: outer, kind: score, name: S}
- {track: outer, kind: park, name: Park}
- {track: outer, kind: score, name: SS}
- {track: outer, kind: jump, name: Jump Point}
- {track: outer, kind: score, name: S}
- {track: outer, kind: dojo, name: Dojo}
- {track: outer, kind: score, name: S, leads_to: [north-alley]}
- {track: outer, kind: bus, name: Bus Stop}
- {track: outer, kind: score, name: SSS}
- {track: outer, kind: score, name: S}
- {track: outer, kind: jail, name: Jail}
- {track: outer, kind: score, name: S}
- {track: outer, kind: jump, name: Jump Point}
- {track: outer, kind: score, name: S}
- {track: outer, kind: score, name: S}
- {track: outer, kind: score, name: S, leads_to: [east-alley]}
- {track: outer, kind: bus, name: Bus Stop}
- {track: outer, kind: score, name: SS}
- {track: outer, kind: score, name: S}

# The outer track's two shortcuts, which share a crossroads. `at` is in millimetres.
# A crook who stops on one may dash on to any outer space that its arrows lead to.
- {track: shortcut, kind: alley, name: Alley, id: north-alley, at: [250.4, 108], leads_to: [court-alley, dojo]}
- {track: shortcut, kind: alley, name: Alley, id: court-alley, at: [250.4, 180], leads_to: [crossroads]}
- {track: shortcut, kind: alley, name: Alley, id: east-alley, at: [338, 250.4], leads_to: [crossroads]}
- {track: shortcut, kind: alley, name: Crossroads, at: [250.4, 250.4], leads_to: [south-alley, west-alley]}
- {track: shortcut, kind: alley, name: Alley, id: south-alley, at: [250.4, 346], leads_to: [pawn-shop]}
- {track: shortcut, kind: alley, name: Alley, id: west-alley, at: [182, 250.4], leads_to: [bank-alley]}
- {track: shortcut, kind: alley, name: Alley, id: bank-alley, at: [108, 250.4], leads_to: [bank]}

# The bank: a loop. CRACK is one space past the best roll, so nobody gets there without Trouble.
- {track: bank, kind: go, name: GO, id: bank-go, sends_to: [bank]}
- {track: bank, kind: trouble, name: T}
- {track: bank, kind: trouble, name: T}
- {track: bank, kind: trouble, name: T}
- {track: bank, kind: trouble, name: T}
- {track: bank, kind: trouble, name: T}
- {track: bank, kind: trouble, name: T}
- {track: bank, kind: crack, name: CRACK}

# The Courthouse: a loop.
- {track: court, kind: go, name: GO, id: court-go}
- {track: court, kind: verdict, name: Verdict}
- {track: court, kind: hall, name: Corridor}
- {track: court, kind: verdict, name: Verdict}

# Sentences: one space for each turn lost.
- {track: jail, kind: sentence, name: Jail 3}
- {track: jail, kind: sentence, name: Jail 2}
- {track: jail, kind: sentence, name: Jail 1, leads_to: [jail]}
- {track: sanatorium, kind: sentence, name: Sanatorium 2}
- {track: sanatorium, kind: sentence, name: Sanatorium 1, leads_to: [sanatorium]}
