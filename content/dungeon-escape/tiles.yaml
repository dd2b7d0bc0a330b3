# A tile is 4 by 4 spaces. The middle four are corridor, and each side is one of three things:
#
#   an opening  the corridor runs out through the side's middle two spaces
#   a room      it takes the whole side, and opens to the next tile at the same two spaces
#   rock        anything else
#
# Of two rooms that meet at a corner, the one further clockwise has the corner. A dead end's room
# faces the opening and is two spaces deep. A room's `door` leads to the corridor and is `wide`
# (two spaces), `narrow` or `locked` (one space: the left of the two, with the room at the top).
# The Exit's stairs are the middle two spaces of its side of rock.
# A locked room has no other way in. `props` are only scenery, from the templates' art/props.yaml,
# and so is a room's `floor`: planks (the default), lino, cobbles or carpet.
#
# Fixed by the designer: how many tiles have each shape, and their rooms and locks.
# Ours: the plans, names and scenery, each door's width and each room's cards.

- {name: Home, role: home, openings: [north, east, south, west]}
- {name: Exit, role: exit, openings: [east, south, west]}

# Straight corridors
- {name: Long Walk, openings: [north, south], props: [blood]}
- {name: The Gutter, openings: [north, south], props: [grate, rats]}
- {name: Chain Run, openings: [north, south], props: [chain]}
- {name: Cave-in, openings: [north, south], props: [rubble, bones]}
- name: Cell Block
  openings: [north, south]
  props: [rats]
  rooms:
    - {name: Cell, side: west, door: narrow, cards: 1, floor: cobbles, props: [cot, bones]}
    - {name: Guardroom, side: east, door: wide, cards: 1, props: [table, barrels]}
- name: Cellars
  openings: [north, south]
  props: [puddle]
  rooms:
    - {name: Larder, side: west, door: wide, cards: 1, props: [barrels, crates]}
    - {name: Store, side: east, door: narrow, cards: 1, props: [crates, rats]}

# Corners
- {name: Blind Bend, openings: [south, east], props: [blood]}
- {name: Rat Run, openings: [south, east], props: [rats, bones]}
- {name: The Sump, openings: [south, east], props: [puddle, grate]}
- {name: The Hook, openings: [south, east], props: [chain, rubble]}
- name: Sick Bay
  openings: [south, east]
  props: [blood]
  rooms:
    - {name: Ward, side: west, door: narrow, cards: 1, floor: lino, props: [cot, cot]}
    - {name: Morgue, side: north, door: wide, cards: 1, floor: lino, props: [coffin, bones]}
- name: Quarters
  openings: [south, east]
  props: [grate]
  rooms:
    - {name: Kitchen, side: west, door: wide, cards: 1, props: [barrels, table]}
    - {name: Bunks, side: north, door: narrow, cards: 1, props: [cot, crates]}

# T-junctions
- {name: Bone Fork, openings: [east, south, west], props: [bones, rats]}
- {name: Wet Walk, openings: [east, south, west], props: [puddle]}
- {name: Last Stand, openings: [east, south, west], props: [blood, bones]}
- {name: Old Works, openings: [east, south, west], props: [rubble, grate]}
- name: Chapel
  openings: [east, south, west]
  props: [rubble]
  rooms: [{name: Chapel, side: north, door: wide, cards: 1, floor: cobbles, props: [candles, coffin]}]
- name: Study
  openings: [east, south, west]
  props: [rats]
  rooms: [{name: Study, side: north, door: narrow, cards: 1, props: [table, candles]}]
- name: Workshop
  openings: [east, south, west]
  props: [chain]
  rooms: [{name: Workshop, side: north, door: narrow, cards: 1, props: [crates, table]}]

# Crossroads
- {name: Great Drain, openings: [north, east, south, west], props: [grate, puddle]}
- {name: Red Crossing, openings: [north, east, south, west], props: [blood, chain]}
- {name: Four Ways, openings: [north, east, south, west], props: [rubble]}
- {name: The Vigil, openings: [north, east, south, west], props: [candles, bones]}

# Dead ends
- name: Armoury
  openings: [south]
  rooms: [{name: Armoury, side: north, door: locked, cards: 2, props: [crates, barrels, table, crates]}]
- name: Crypt
  openings: [south]
  rooms: [{name: Crypt, side: north, door: locked, cards: 2, floor: cobbles, props: [coffin, coffin, candles, bones]}]
- name: Surgery
  openings: [south]
  rooms: [{name: Surgery, side: north, door: locked, cards: 2, floor: lino, props: [cot, table, blood, grate]}]
- name: Oubliette
  openings: [south]
  rooms: [{name: Oubliette, side: north, door: locked, cards: 2, floor: cobbles, props: [bones, chain, rats, grate]}]
- name: Lair
  openings: [south]
  rooms: [{name: Lair, side: north, door: locked, cards: 2, floor: carpet, props: [candles, cot, bones, blood]}]
