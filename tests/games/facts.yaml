# What each game's designer fixed, what refers to what, and what was left open. test_mutations.py
# makes every slip that these lines allow, whatever the games' rules say.
#
# A place is FILE:PATH. In a path, `*` is every item, `a|b` is either key, and `key=value` is the
# rows that have that value. A list at the end stands for each of its items.
#
#   rows        each is deleted
#   counts      each row gains a copy
#   numbers     each goes up by one, and down by one
#   references  each is misspelt
#   ladders     each goes up by a tenth, which is off its ladder
#   choices     each becomes another value that is real, but wrong there
#   flags       each yes becomes no
#   names       each is misspelt
#   open        each goes up by one, which must pass
#   mixes       one moves from each number to the next, which must pass
#   rungs       each becomes another value that the field has, which must pass

bank-robber-rumble:
  rows:
    - score:*
    - trouble:*
    - game:tables.tool_sets|verdicts.rows.*
    - game:components.belts|pawns.rows.*
    - spaces:kind=home|dojo|shop|bank|park|jail|sanatorium|go|crack|verdict
    - spaces:track=shortcut
  counts: ["game:components.board|spinner|die"]
  numbers:
    - game:values.carry_limit|shop_stock|set_size|die_sides|minutes
    - game:components.belts.rows.*.rank
    - game:tables.verdicts.rows.*.degrees
    - score:*.part
  references:
    - score:*.kind|tool_set
    - trouble:*.kind|needs|belt|breaks
    - spaces:*.track|kind|leads_to|sends_to
    - game:tables.verdicts.rows.*.goes_to
    - game:values.no_mugging
  choices:
    - score:*.kind|tool_set
    - trouble:*.kind|needs|belt
    - game:tables.verdicts.rows.*.goes_to
    - spaces:kind=home|dojo|shop|bank|park|jail|sanatorium|go|crack|verdict.kind
  flags: ["score:*.spent", "trouble:*.unbeatable"]
  names:
    - spaces:kind=home|dojo|shop|bank|park|jail|sanatorium|go|crack|verdict.name
    - trouble:kind=safeguard.name
    - score:kind=item.name
    - game:tables.tool_sets|verdicts.rows.*.name
  open:
    - game:values.mugging_takes|burglary_takes|jump_reach|shop_markup
    - game:components.vouchers.rows.*.count
    - score:*.count|shop_pays
    - trouble:*.count
  mixes: ["game:tables.verdicts.rows.*.degrees"]

bright-night:
  rows: ["kinds:*", "pawns:*"]
  counts: ["pawns:*", "game:components.board|die"]
  numbers:
    - game:players
    - game:values.age|minutes|starting_brightness|star_bonus|least_move|trail_cost|last_turns|die_faces
    - game:components.brightness|stars.count
    - kinds:*.cost
  references: ["examples:*.pawn|rival", "kinds:*.mark", "game:values.sky"]
  choices: ["kinds:*.cost"]
  names: ["kinds:*.name"]
  open: ["examples:id=together.roll", "game:values.first_stars.*", "game:values.slides"]

dungeon-escape:
  rows:
    - tiles:*
    - tiles:*.rooms.*
    - tiles:*.openings.0
    - items:*
    - characters:*
    - quirks:*
    - game:tables.attributes.rows.*
    - game:components.monster|standees|monster_standee.rows.*
  counts: ["tiles:*", "items:*", "characters:*", "game:components.monster.rows.*", "game:components.die"]
  numbers:
    - game:players
    - game:values.carry|always_fails|hide_turns|arrives|wakes
    - game:components.monster.rows.*.hp|hit|damage
    - items:*.damage|range|spread|uses|heals|bonus|capacity
    - characters:*.hp|hit|aim|dodge|hide|bonus
    - quirks:*.amount
  references:
    - tiles:*.role|openings
    - tiles:*.rooms.*.side|door
    - items:*.kind|rolls|boosts|loads
    - characters:*.helps
    - quirks:*.character|effect
    - game:components.trackers.rows.*.tracks|gun
    - game:components.standees|monster_standee.rows.*.id
  choices:
    - items:*.kind|rolls|loads
    - characters:*.hit|aim|dodge|hide|helps
    - quirks:*.character
    - tiles:*.role
  names: ["items:*.name", "quirks:*.name", "characters:*.shout"]
  open:
    - game:values.key_notches
    - tokens:kind=hp|uses|gate|door|turn.count
  mixes: ["tiles:*.rooms.*.cards"]
  rungs: ["tiles:*.rooms.door=wide|narrow.door"]

pawnbroker:
  rows: ["goods:*", "dispose:*", "police:*", "interest:*", "squares:*", "decks:*", "actions:*", "types:*", "pawns:*"]
  counts: ["goods:*", "dispose:*", "police:*", "interest:*", "pawns:*", "game:components.board|die|gavel|plate"]
  numbers:
    - game:players
    - game:values.secured_value|advance_share|starting_notes|gavel_strokes
    - game:values.fines.*
    - game:components.die.faces
    - interest:*.rate
  references: ["goods:*.type|mark", "dispose:*.action|type", "squares:*.deck"]
  ladders: ["goods:*.value", "dispose:*.value"]
  choices: ["squares:*.deck", "decks:*.colour", "police:*.digit"]
  flags: ["goods:*.secured"]
  names: ["decks:*.name", "police:*.name", "types:*.name", "interest:*.name", "squares:*.name"]
  open: ["game:values.capone_factor|minutes", "money:*.bank"]
  mixes: ["police:*.count", "interest:*.count", "dispose:action=trade|sell.count"]
  rungs: ["goods:value=1000|4000.value"]
