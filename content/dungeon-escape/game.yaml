# Dungeon Escape. The design is another's, whose description names neither a designer nor a title.
# The title, wording and art are ours. Comments say which facts are fixed and which are ours.
format: 1
title: Dungeon Escape
players: [2, 5]

values:
  # Fixed by the designer.
  carry: 6            # items that an adventurer may hold
  always_fails: 1     # this roll fails, whatever is added to it
  hide_turns: 1       # turns lost by hiding
  arrives: 1          # the monster is placed at the end of this round
  wakes: 2            # and first moves at the end of this one
  # Ours.
  gate_notches: 10    # the Exit's gate must be raised so many notches for each adventurer
  hauls: [1, 1, 2, 2, 3, 3]   # the notches that each roll gives, from 1 to 6
  key_notches: 3      # and that a Key gives
  minutes: {short: [15, 30], long: [20, 40]}   # from one adventurer to four, as the model plays it
  turn_seconds: 20    # how long a turn takes. Only the playtest model uses it.
  sides: [north, east, south, west]
  opening: [1, 3]     # the grid lines between which every corridor and room meets an edge
  door_widths: {narrow: 1, wide: 2, locked: 1}   # in spaces
  # Blood Moon is our variant, which overrides the designer's damage.
  blood_moon_damage: 2

tables:
  attributes:
    rows:
      - {name: Hit, icon: knife-military, text: Attack with a melee weapon.}
      - {name: Aim, icon: crosshairs, text: Attack with a gun.}
      - {name: Dodge, icon: run-fast, text: Avoid a hit from the monster.}
      - {name: Hide, icon: eye-off, text: "In a room, block an attack through the wall."}
    fields: {name: {unique: yes}, icon: text, text: text}
  quirks:
    rows: quirks.yaml
    fields:
      name: {unique: yes}
      character: {refers_to: characters, all_used: yes}
      effect: {type: text, unique: yes}
      amount: {type: integer, min: 1, max: 6, optional: yes}
      text: text

components:
  tiles:
    kind: tile
    size: 4in
    template: tile
    rows: tiles.yaml
    note: Use plain board of up to 1 mm.
    fields:
      name: {unique: yes}
      role: {one_of: [home, exit], optional: yes}
      openings: {one_of: sides, many: yes}
      rooms: {type: list, optional: yes}
      props: {type: list, optional: yes}
    derive:
      ways: openings | length
      shape: >-
        "straight" if openings | sort in [["north", "south"], ["east", "west"]]
        else ["closed", "dead end", "corner", "T-junction", "crossroad"][min(ways, 4)]
      room_sides: row.rooms | default([]) | map(attribute="side") | list
      room_count: room_sides | length
      locks: row.rooms | default([]) | selectattr("door", "==", "locked") | list | length
      cards: row.rooms | default([]) | sum(attribute="cards")

  items:
    title: Item cards
    template: item
    back: item-back
    rows: items.yaml
    fields:
      name: {unique: yes}
      kind: {one_of: [melee, gun, ammunition, healing, key, gear], all_used: yes}
      rolls: {refers_to: attributes, optional: yes}
      boosts: {refers_to: attributes, optional: yes}
      loads: {refers_to: items, optional: yes}
      damage: &amount {type: integer, min: 1, optional: yes}
      range: *amount
      spread: *amount
      uses: *amount
      heals: *amount
      bonus: *amount
      capacity: *amount
      text: text

  characters:
    title: Character cards
    size: tarot
    template: character
    back: turn-aid
    rows: characters.yaml
    fields:
      name: {unique: yes}
      epithet: text
      colour: {type: colour, unique: yes}
      hp: &positive {type: integer, min: 1}
      hit: &target {type: integer, min: 2, max: 6, fixed: yes}
      aim: *target
      dodge: *target
      hide: *target
      shout: text
      helps: {refers_to: attributes, unique: yes}
      bonus: *positive

  monster:
    title: Monster card
    size: tarot
    template: monster
    back: turn-aid
    # Fixed: hp, hit and damage. Ours: the name, and a footprint of 2 by 2 spaces.
    rows: [{id: monster, name: The Warden, hp: 30, hit: 4, damage: 1, footprint: 2}]
    fields: {name: text, hp: *positive, hit: *target, damage: *positive, footprint: *positive}

  standees:
    kind: standee
    size: [0.75in, 1.675in]
    base: 18
    template: standee
    rows: [{id: milo}, {id: dutch}, {id: wren}, {id: blair}]
    fields:
      id: {refers_to: characters}

  monster_standee:
    title: Monster's standee
    kind: standee
    size: [40, 90]
    base: 30
    template: standee
    rows: [{id: monster}]
    fields:
      id: {refers_to: monster}
    note: Crease its floor along the middle too, so that it folds flat for the box.
    export: {gamecrafter: {product: LargeStandee}}

  base:
    title: Monster's base
    kind: token
    size: 2in
    template: base
    note: It shows the spaces that the monster covers. Hold the standee on with sticky tack, so that they part for the box.

  trackers:
    kind: tile
    size: 4in
    template: tracker
    rows:
      - {id: party, name: Survivors, tracks: party}
      - {id: monster, name: The Warden, tracks: monster}
      - {id: handgun, name: Handgun, tracks: gun, gun: handgun}
      - {id: shotgun, name: Shotgun, tracks: gun, gun: shotgun}
      - {id: gate, name: Gate, tracks: gate}
    fields:
      name: text
      tracks: {one_of: [party, monster, gun, gate]}
      gun: {refers_to: items, optional: yes}

  tokens:
    kind: token
    size: 0.5in
    template: token
    rows: tokens.yaml
    fields:
      name: {unique: yes}
      kind: {one_of: [hp, uses, gate, door, turn, stash], all_used: yes}
    note: Markers for the trackers, open doors, lost turns, and pairs of stash tokens.

  die:
    kind: die
    optional: yes
    template: die

  rulebook:
    title: Rule book
    kind: booklet
    text: rulebook.md
    cover: cover
    template: page
    back: back-cover

  box:
    kind: box
    optional: yes
    style: two-piece
    size: [130, 206, 28]
    template: box
    back: box-back
    note: >-
      Tiles and trackers lie in two stacks, with the standees on their sides along them. Cards, the
      folded monster and the rule book go on top.
    export: {offset: {size: [245, 245, 40]}, gamecrafter: {product: LargeStoutBox}}

export: {mpc: {other_kinds: skip}, drivethru: {other_kinds: skip}}

rules: rules.yaml

figures:
  Corridor openings (an odd number, so no map closes): tiles.sum("ways")
  Rooms: tiles.sum("room_count")
  Cards in rooms: tiles.sum("cards")
  A weapon among 3 cards: items.chance(3, weapons)
  All five keys behind locked doors: items.chance(locked_cards, keys, at_least=keys.total)
  Gun damage in one pass through the deck: gun_damage
  Expected gun damage at Aim 3+: gun_damage * dice(1).at_least(3)
  Expected gun damage at Aim 5+: gun_damage * dice(1).at_least(5)
  The monster's HP: warden.hp
  An attack wounds at Dodge 3+: dice(1).at_least(warden.hit) * dice(1).below(3)
  An attack wounds at Dodge 5+: dice(1).at_least(warden.hit) * dice(1).below(5)
  Cards turned to find a weapon: items.draws_until(weapons)
  Hauls to raise the gate, for each adventurer: gate_notches * (hauls | length) / (hauls | sum)
  Keys in open rooms: items.how_many(tiles.sum("cards") - locked_cards, keys)
