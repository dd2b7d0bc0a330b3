# What must be true of the game. `fixed: yes` marks what its designer laid down.
- let:
    items: score.where(kind="item")
    tools: score.where(kind="tool")
    safeguards: trouble.where(kind="safeguard")
    malfunctions: trouble.where(kind="malfunction")
    # For the figures: the Trouble cards that apply to a crook whose only tools are a drill.
    drill_faults: malfunctions.where(breaks=tools.where(tool_set="drill").ids).total
    troubles_met: safeguards.total + drill_faults
    outer: spaces.where(track="outer")
    vault: spaces.where(track="bank")
    court: spaces.where(track="court")
    roll: dice(1, die_sides)
    # Where a crook can walk, and then also where one can be sent.
    streets: outer.track(both_ways=yes) + spaces.links("leads_to")
    town: >-
      streets + vault.track() + court.track() + spaces.links("sends_to")
      + spaces.where(track="jail").track(loop=no) + spaces.where(track="sanatorium").track(loop=no)

# The table
- rule: It plays with two and with four
  fixed: yes
  expect: "[2, 4] is subset_of(player_counts)"
- rule: Crooks carry 10 cards, the shop stocks 10, a set has three parts, and the die has six sides
  fixed: yes
  expect: [carry_limit == 10, shop_stock == 10, set_size == 3, die_sides == 6]
- rule: There is one board, one spinner and one die, with the faces that the rules roll
  fixed: yes
  expect:
    - board.total == 1
    - spinner.total == 1
    - die.total == 1
    - die.faces == range(1, die_sides + 1) | list
- rule: The box gives the length of the designer's recorded games
  fixed: yes
  expect: minutes == [20, 55]
- rule: Nobody is mugged at Home, the Park, the Sanatorium, the Jail, the Dojo or the Courthouse
  fixed: yes
  expect: no_mugging is same_set_as(["home", "park", "sanatorium", "jail", "dojo", "court"])
- rule: Muggers, thieves and jump points all get something, and the shop sells at no loss
  expect: min(mugging_takes, burglary_takes, jump_reach, shop_markup) >= 1
- rule: Every player has a crook
  expect: pawns.total >= max(players)

# The Score deck
- rule: The deck covers the shop's stock with full hands all round
  each: player_counts
  as: n
  expect: score.total >= shop_stock + n * carry_limit
- rule: The ways in are the blow torch, the drill and plastic explosives
  fixed: yes
  expect: tool_sets.ids is same_set_as(["blow-torch", "drill", "plastic-explosives"])
- rule: Every tool set is complete
  each: tool_sets
  as: way
  expect: tools.where(tool_set=way.id).column("part") | sort == range(1, set_size + 1) | list
- rule: Tools belong to a set, and items do not
  each: score
  expect: (kind == "tool") == (tool_set is not empty)
- rule: Every item answers something
  each: items
  expect: id in safeguards.distinct("needs")
- rule: Of the designer's items, only the Drugged Meat is spent
  fixed: yes
  expect: items.where(spent).ids == ["drugged-meat"]
- rule: A full kit, of one set and every item, can be carried
  expect: set_size + items.rows | length <= carry_limit
- rule: Every price can be paid in vouchers
  each: score
  expect: payable([shop_pays, shop_asks], vouchers.tally("value"))

# The Trouble deck
- rule: Every safeguard is answered by items or by a belt, or is marked unbeatable
  each: safeguards
  expect: "[needs, belt, unbeatable] | select | list | length == 1 and not breaks"
- rule: The safeguards have the designer's answers
  fixed: yes
  expect:
    - trouble.lost.needs == ["bank-blueprint"]
    - trouble.alarm.needs == ["alarm-code"]
    - trouble["guard-dog"].needs == ["drugged-meat"]
    - trouble.fingerprints.needs | unique | list | length == 2
    - trouble["fear-of-the-dark"].needs is same_set_as(["flashlight", "batteries"])
    - trouble["scrawny-security-guard"].belt == "yellow"
    - trouble["normal-security-guard"].belt == "blue"
    - trouble["strong-security-guard"].unbeatable
- rule: A malfunction breaks a tool, and has no answer
  each: malfunctions
  expect: breaks and not (needs or belt or unbeatable)
- rule: Every tool set has a malfunction
  each: tool_sets
  as: way
  expect: malfunctions.where(breaks=tools.where(tool_set=way.id).ids).total > 0

# Karate
- rule: The belts rise from yellow through green, blue and brown to black
  fixed: yes
  expect:
    - belts.ids == ["yellow", "green", "blue", "brown", "black"]
    - belts.column("rank") == [1, 2, 3, 4, 5]
- rule: There is a belt of each colour for every player
  each: belts
  expect: count >= max(players)

# The board
- rule: The outer track has one {{ place }} space
  fixed: yes
  each: [home, dojo, shop, bank, park, jail, sanatorium]
  as: place
  expect: outer.where(kind=place).total == 1
- rule: The outer track has S, SS and SSS, several Bus Stops, and jump points
  fixed: yes
  expect:
    - outer.where(kind="score").distinct("name") is same_set_as(["S", "SS", "SSS"])
    - outer.where(kind="bus").total >= 2
    - outer.where(kind="jump").total >= 1
- rule: Shortcuts lead to the Bank and to the Pawn Shop
  fixed: yes
  expect: '["bank", "pawn-shop"] is subset_of(spaces.where(track="shortcut").distinct("leads_to"))'
- rule: No shortcut is a dead end
  each: spaces.where(track="shortcut")
  expect: [at is not empty, '"home" in streets.reachable(id)']
- rule: The bank has GO, spaces marked T, and CRACK within 12 spaces of GO
  fixed: yes
  expect:
    - vault.distinct("kind") | without(["hall"]) is same_set_as(["go", "trouble", "crack"])
    - vault.where(kind="go").ids == ["bank-go"]
    - vault.where(kind="crack").ids == ["crack"]
    - vault.track().distance("bank-go", "crack") <= 12
- rule: Nobody can reach CRACK without meeting Trouble
  expect:
    - vault.track().distance("bank-go", "crack") > die_sides
    - vault.where(kind="trouble").total >= die_sides
- rule: The Bank space and the bank's GO lead to each other
  fixed: yes
  expect:
    - spaces.bank.sends_to == ["bank-go"]
    - spaces["bank-go"].sends_to == ["bank"]
- rule: The Courthouse has GO and two Verdict spaces
  fixed: yes
  expect:
    - court.where(kind="go").ids == ["court-go"]
    - court.without(kind=["go", "hall"]).column("kind") == ["verdict", "verdict"]
- rule: The numbered spaces of the {{ place }} count down to its corner
  each: [jail, sanatorium]
  as: place
  let:
    run: spaces.where(track=place)
  expect:
    - run.column("turns") == range(run.total, 0, -1) | list
    - run.distinct("leads_to") == [place]
- rule: Every space can be reached from Home
  expect: town.unreachable("home") is empty
- rule: CRACK can be landed on, and so can GO for a getaway
  expect: '["crack", "bank-go"] is subset_of(vault.track().landable("bank-go", roll))'

# The spinner
- rule: Guilty leads to Jail, Insanity to the Sanatorium, and Innocent to the Park
  fixed: yes
  expect:
    - verdicts.total == 3
    - spaces[verdicts.guilty.goes_to].track == "jail"
    - spaces[verdicts.insanity.goes_to].track == "sanatorium"
    - verdicts.innocent.goes_to == "park"
- rule: The verdicts' shares make a full circle
  expect: verdicts.sum("degrees") == 360

# The box
- rule: The board, folded in four, fits the box
  expect: board.width / 2 < box.width and board.height / 2 < box.height
