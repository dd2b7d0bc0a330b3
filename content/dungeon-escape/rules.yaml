# What must be true of the game. `fixed` marks the designer's facts; the rest keep our choices playable.
- let:
    rooms: tiles.where(room_count > 0).copies | map(attribute="rooms") | flatten
    locked_cards: rooms | selectattr("door", "==", "locked") | sum(attribute="cards")
    weapons: items.where(kind=["melee", "gun"])
    guns: items.where(kind="gun")
    keys: items.where(kind="key")
    plain: tiles.without(role=["home", "exit"])
    warden: monster.monster
    gun_damage: guns.sum(damage * uses) + items.where(kind="ammunition").sum(uses * items[loads].damage)

# The table
- rule: One to four adventurers face one monster
  fixed: yes
  expect:
    - players == [2, 5]
    - characters.total == 4
    - monster.total == 1
- rule: An adventurer carries 6 items, a 1 always fails, and hiding costs a turn
  fixed: yes
  expect: [carry == 6, always_fails == 1, hide_turns == 1]
- rule: The monster arrives after round 1 and first moves after round 2
  fixed: yes
  expect: [arrives == 1, wakes == 2]
- rule: Every roll raises the gate, and so does a Key
  expect:
    - hauls | length == 6
    - min(hauls) >= 1
    - key_notches >= 1
- rule: The gate's tracker has a box for every notch
  expect: gate_notches * characters.total in range(41)
- rule: Blood Moon makes the monster stronger
  expect: blood_moon_damage > warden.damage

# Tiles
- rule: There are 30 tiles, each 4 inches square
  fixed: yes
  expect:
    - tiles.total == 30
    - tiles.width == mm("4in") and tiles.height == mm("4in")
- rule: There is one Home, a crossroad, and one Exit, a T-junction
  fixed: yes
  expect:
    - 'tiles.where(role="home", room_count=0).tally("shape") == {"crossroad": 1}'
    - 'tiles.where(role="exit", room_count=0).tally("shape") == {"T-junction": 1}'
- rule: "{{ lot.copies }} tiles are a {{ lot.shape }} with {{ lot.rooms }} rooms, {{ lot.locks }} of them locked"
  fixed: yes
  each:
    - {copies: 4, shape: straight, rooms: 0, locks: 0}
    - {copies: 2, shape: straight, rooms: 2, locks: 0}
    - {copies: 4, shape: corner, rooms: 0, locks: 0}
    - {copies: 2, shape: corner, rooms: 2, locks: 0}
    - {copies: 4, shape: T-junction, rooms: 0, locks: 0}
    - {copies: 3, shape: T-junction, rooms: 1, locks: 0}
    - {copies: 4, shape: crossroad, rooms: 0, locks: 0}
    - {copies: 5, shape: dead end, rooms: 1, locks: 1}
  as: lot
  expect: plain.where(shape=lot.shape, room_count=lot.rooms, locks=lot.locks).total == lot.copies
- rule: Each side of a tile has one opening, one room or neither
  each: tiles
  expect:
    - (openings + room_sides) is distinct
    - room_sides is subset_of(sides)
- rule: A dead end's room faces its opening
  each: tiles.where(shape="dead end")
  expect: (openings + room_sides) | sort in [["north", "south"], ["east", "west"]]
- rule: Any two corridors join, and so do any two rooms that reach an edge
  # Tiles that face each other read their shared edge from opposite ends.
  expect:
    - opening[0] == 4 - opening[1]
    - opening[1] - opening[0] == door_widths.wide
- rule: "The {{ room.name }} has a known kind of door, and a whole number of cards"
  each: rooms
  as: room
  expect:
    - room.door in door_widths
    - room.cards in range(items.total + 1)
- rule: A wide doorway is two spaces wide
  fixed: yes
  expect: door_widths.wide == 2
- rule: The monster fits a wide doorway, but no other
  expect:
    - warden.footprint == door_widths.wide
    - door_widths.narrow == 1 and door_widths.locked == 1
- rule: There is a key for every locked room
  expect: keys.total >= tiles.sum("locks")
- rule: Rooms ask for no more cards than exist
  expect: tiles.sum("cards") <= items.total

# Items
- rule: There are 21 items, in the designer's mix
  fixed: yes
  expect:
    - items.total == 21
    - >-
      items.tally("id") == {"knife": 1, "pipe": 1, "handgun": 1, "shotgun": 1, "handgun-clip": 4,
      "shotgun-shells": 2, "bandages": 2, "first-aid-kit": 2, "key": 5, "flashlight": 1, "backpack": 1}
- rule: The Knife does 1 damage and the Pipe 2, by rolling Hit, and they never run out
  fixed: yes
  expect:
    - items.where(kind="melee", rolls="hit").ids is same_set_as(["knife", "pipe"])
    - items.knife.damage == 1
    - items.pipe.damage == 2
    - items.where(kind="melee").distinct("uses") is empty
- rule: The guns roll Aim, and have the designer's range, damage and uses
  fixed: yes
  expect:
    - guns.where(rolls="aim").ids is same_set_as(["handgun", "shotgun"])
    - items.handgun.range == 10 and items.handgun.damage == 1 and items.handgun.uses == 7
    - items.shotgun.range == 5 and items.shotgun.damage == 2 and items.shotgun.uses == 6
    - items.shotgun.spread == 3
- rule: All ammunition has its weapon, and is one full load for it
  fixed: yes
  each: items.where(kind="ammunition")
  expect: loads in guns.ids and uses == items[loads].uses
- rule: Every gun has ammunition and a tracker
  each: guns
  expect:
    - id in items.where(kind="ammunition").distinct("loads")
    - id in trackers.distinct("gun")
- rule: Bandages heal 1 and a First Aid Kit 3
  fixed: yes
  expect:
    - items.where(kind="healing").ids is same_set_as(["bandages", "first-aid-kit"])
    - items.bandages.heals == 1
    - items["first-aid-kit"].heals == 3
- rule: The Flashlight adds 2 to Aim, and the Backpack carries 2 more
  fixed: yes
  expect:
    - items.where(kind="gear").ids is same_set_as(["flashlight", "backpack"])
    - items.flashlight.boosts == "aim" and items.flashlight.bonus == 2
    - items.backpack.capacity == 2

# Characters and the monster
- rule: Each character has 3 HP, two targets of 3+ and two of 5+, a bonus of 1 and two special rules
  fixed: yes
  each: characters
  expect:
    - hp == 3
    - "[hit, aim, dodge, hide] | tally == {3: 2, 5: 2}"
    - bonus == 1
    - quirks.where(character=row.id).total == 2
- rule: The four tile bonuses cover the four attributes
  fixed: yes
  expect:
    - attributes.ids is same_set_as(["hit", "aim", "dodge", "hide"])
    - characters.distinct("helps") is same_set_as(attributes.ids)
- rule: "Whoever helps with {{ role.helps }} has the designer's targets and special rules"
  fixed: yes
  each:
    - {helps: aim, good: [dodge, hide], effects: [takes-everything, hides-longer]}
    - {helps: hide, good: [hit, aim], effects: [stays-to-fight, never-trades]}
    - {helps: dodge, good: [aim, hide], effects: [finds-when-hiding, helps-friends-only]}
    - {helps: hit, good: [hit, dodge], effects: [shuns-dropped-items, ignores-left]}
  as: role
  let:
    who: characters.where(helps=role.helps)
  expect:
    - who.sum(it[role.good[0]] + it[role.good[1]]) == 3 + 3
    - quirks.where(character=who.ids).distinct("effect") is same_set_as(role.effects)
- rule: Coward! costs 2 turns, Die Already! takes 2 attacks, and Ah-ha! needs 4+
  fixed: yes
  expect:
    - quirks.coward.amount == 2
    - quirks["die-already"].amount == 2
    - quirks["ah-ha"].amount == 4
- rule: The monster has 30 HP, hits on 4+ and does 1 damage
  fixed: yes
  expect: [warden.hp == 30, warden.hit == 4, warden.damage == 1]
- rule: One pass through the deck holds enough gunfire to kill the monster
  level: warning
  expect: gun_damage >= warden.hp

# Pieces to play with
- rule: Everyone has a standee, and the monster's base covers its spaces
  expect:
    - standees.ids is same_set_as(characters.ids)
    - standees.total + monster_standee.total == max(players)
    - monster_standee.width <= base.width
    - base.width == warden.footprint * tiles.width / 4
- rule: Everyone's HP, every gun and the gate has a track and a marker
  expect:
    - trackers.distinct("tracks") is same_set_as(["party", "monster", "gun", "gate"])
    - tokens.where(kind="hp").total >= characters.total + monster.total
    - tokens.where(kind="uses").total >= guns.total
    - tokens.where(kind="gate").total >= 1
- rule: Stash tokens come in pairs
  each: tokens.where(kind="stash")
  expect: count == 2
- rule: There are tokens for every room's cards, every lock, and everyone hiding at once
  expect:
    - tokens.where(kind="stash").total >= 2 * tiles.sum("room_count")
    - tokens.where(kind="door").total >= tiles.sum("locks")
    - tokens.where(kind="turn").total >= quirks.coward.amount + hide_turns * (characters.total - 1)
