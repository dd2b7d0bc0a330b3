# Bank Robber Rumble, a game by StarHopper.
# "Fixed" marks what the designer laid down. "Open" marks our choices, which are yours to tune.
format: 1
title: Bank Robber Rumble
players: [2, 4]        # Fixed: it plays with 2 and with 4. Open: whether more can join.

values:
  carry_limit: 10      # Fixed: active items.
  shop_stock: 10       # Fixed: Score cards at the Pawn Shop.
  set_size: 3          # Fixed: parts in a tool set.
  die_sides: 6         # Fixed: one ordinary die.
  mugging_takes: 1     # Open: cards that a mugger takes.
  burglary_takes: 1    # Open: cards stolen from a stash, on Home.
  jump_reach: 3        # Open: spaces that a jump point reaches, each way.
  shop_markup: 2       # Open: the shop sells at this many times what it pays.
  turn_seconds: 30     # Open: how long a turn takes. Only the playtest model uses it.
  minutes: [20, 55]    # Fixed: the shortest and longest games that the designer recorded.
  # Fixed: the kinds of space, and the tracks, where nobody is mugged.
  no_mugging: [home, park, sanatorium, jail, dojo, court]
  # The inks of templates/theme.yaml that a row's `hue` may name.
  hues: [red, orange, gold, lime, green, teal, sky, blue, purple, pink]
  designer: StarHopper
  tagline: Case the town. Bag the gear. Crack the safe.

tables:
  tool_sets:
    # Fixed: the three ways into the safe.
    rows:
      - {name: Blow Torch, symbol: fire}
      - {name: Drill, symbol: screw-lag}
      - {name: Plastic Explosives, symbol: bomb}
    fields:
      name: {type: text, unique: yes}
      symbol: {type: text, unique: yes}
  spaces:
    rows: spaces.yaml
    fields:
      name: text
      track: {one_of: [outer, shortcut, bank, court, jail, sanatorium], all_used: yes}
      kind:
        one_of: [home, score, bus, jump, dojo, shop, bank, park, jail, sanatorium, alley,
                 go, trouble, crack, verdict, hall, sentence]
      leads_to: {refers_to: spaces, many: yes, optional: yes}
      sends_to: {refers_to: spaces, many: yes, optional: yes}
      at: {type: list, optional: yes}
    derive:
      # A space's name says how many cards it draws (SS) or turns it costs (Jail 3).
      draws: name | length if kind == "score" else 0
      turns: name.split() | last | int if kind == "sentence" else 0
      safe: kind in no_mugging or track in no_mugging
      sends_to: >-
        ["court-go"] if kind == "trouble" else verdicts.column("goes_to") if kind == "verdict" else []
  verdicts:
    # Fixed: the three verdicts and where they lead. Open: their shares of the spinner.
    rows:
      - {name: Guilty, degrees: 150, goes_to: jail-3, hue: red}
      - {name: Insanity, degrees: 120, goes_to: sanatorium-2, hue: purple}
      - {name: Innocent, degrees: 90, goes_to: park, hue: green}
    fields:
      name: text
      degrees: {type: integer, min: 1, max: 360}
      goes_to: {refers_to: spaces}
      hue: {one_of: hues, unique: yes}

components:
  score:
    title: Score cards
    template: score
    back: score-back
    note: Much handled, so worth putting in sleeves.
    rows: score.yaml
    fields:
      name: {type: text, unique: yes}
      kind: {one_of: [item, tool], all_used: yes}
      tool_set: {refers_to: tool_sets, optional: yes}
      part: {type: integer, min: 1, max: set_size, optional: yes}
      shop_pays: {type: integer, min: 1}
      spent: {type: boolean, optional: yes}
      symbol: {type: text, optional: yes}
      quip: {type: text, optional: yes}
    derive:
      shop_asks: shop_pays * shop_markup
  trouble:
    title: Trouble cards
    template: trouble
    back: trouble-back
    rows: trouble.yaml
    fields:
      name: {type: text, unique: yes}
      kind: {one_of: [safeguard, malfunction], all_used: yes}
      needs: {refers_to: score.where(kind="item"), many: yes, optional: yes}
      belt: {refers_to: belts, optional: yes}
      unbeatable: {type: boolean, optional: yes}
      breaks: {refers_to: score.where(kind="tool"), optional: yes}
      quip: text
  belts:
    title: Karate belts
    kind: token
    size: 2in
    stock: card
    template: belt
    # Fixed: the five colours, in this order.
    rows:
      - {id: yellow, name: Yellow Belt, rank: 1, cloth: "#f6c81e"}
      - {id: green, name: Green Belt, rank: 2, cloth: "#35a05f"}
      - {id: blue, name: Blue Belt, rank: 3, cloth: "#3380cf"}
      - {id: brown, name: Brown Belt, rank: 4, cloth: "#96562b"}
      - {id: black, name: Black Belt, rank: 5, cloth: "#3a3747"}
    fields:
      name: {type: text, unique: yes}
      rank: {type: integer, min: 1, unique: yes}
      cloth: colour
    derive:
      count: max(players)
  vouchers:
    title: Vouchers
    kind: money
    template: voucher
    note: The low-ink vouchers look best on coloured paper.
    # Open: the values, and how many.
    rows:
      - {name: One, value: 1, count: 12, hue: lime}
      - {name: Two, value: 2, count: 10, hue: pink}
      - {name: Five, value: 5, count: 8, hue: sky}
    fields:
      name: text
      value: {type: integer, min: 1, unique: yes}
      hue: {one_of: hues, unique: yes}
  board:
    title: Board
    kind: board
    size: 18in
    template: board
    note: Then cut it into quarters, and hinge them with tape so that it folds to fit the box.
  spinner:
    title: Verdict spinner
    kind: spinner
    size: 4in
    template: spinner
    arrow: spinner-arrow
    export: {gamecrafter: {product: SmallSquareBoard, part: spinner arrow}}
  pin:
    title: Split pin
    kind: part
    note: Holds the spinner's arrow. A pencil point through the arrow will do instead.
  pawns:
    title: Crooks
    kind: standee
    size: [0.75in, 1.675in]
    template: pawn
    # Open: who they are. Each is drawn by the part of that name in art/crooks.yaml.
    rows:
      - {name: Slim, hue: red}
      - {name: Kitty, hue: purple}
      - {name: Knuckles, hue: blue}
      - {name: Doc, hue: gold}
    fields:
      name: {type: text, unique: yes}
      hue: {one_of: hues, unique: yes}
  die:
    title: Die
    kind: die
    optional: yes
    template: die
  rulebook:
    title: Rule book
    kind: booklet
    text: rulebook.md
    cover: cover
    template: page
    back: reference
  card-box:
    title: Card box
    kind: box
    optional: yes
    holds: [score, trouble]
    template: card-box
  box:
    title: Game box
    kind: box
    optional: yes
    size: [245, 245, 45]
    template: box
    back: box-bottom
    note: The board goes in folded in four, and everything else on top of it.
    export: {gamecrafter: {product: LargeStoutBox}}

export: {mpc: {other_kinds: skip}, drivethru: {other_kinds: skip}}

rules: rules.yaml

figures:
  Draws to complete any tool set: score.draws_to_complete(tools.group_by("tool_set"))
  Mean draws to complete the drill: score.draws_to_complete(tools.where(tool_set="drill")).mean
  A tool set in the first full hand: score.draws_to_complete(tools.group_by("tool_set")).at_most(carry_limit)
  # A kit meets every safeguard, and only the malfunctions of its own set. Those catch nobody.
  Not caught by a Trouble card, with only a drill: drill_faults / troubles_met
  Not caught with a drill, the blueprint, the code and a yellow belt: >-
    (drill_faults + safeguards.where(belt="yellow").total
    + safeguards.where(needs and needs is subset_of(["bank-blueprint", "alarm-code"])).total) / troubles_met
  Not caught with a drill, every item and no belt: (drill_faults + safeguards.where(needs).total) / troubles_met
  Not caught with a drill, every item and a blue belt: 1 - safeguards.where(unbeatable).total / troubles_met
  A Trouble card breaks the drill: drill_faults / troubles_met
  Mean rolls from GO to CRACK: vault.track().mean_moves("bank-go", "crack", roll)
  Mean rolls to a verdict: court.track().mean_moves("court-go", court.where(kind="verdict"), roll)
  Turns lost to a verdict: verdicts.distribution(spaces[goes_to].turns, weight="degrees")
  Score cards drawn at an average outer space: outer.mean("draws")
