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
  designer: StarHopper
  tagline: Case the town. Bag the gear. Crack the safe.

tables:
  tool_sets:
    # Fixed: the three ways into the safe.
    rows:
      - {name: Blow Torch, symbol: fire}
      - {name: Drill, symbol: screw-lag}
      - {name: Plastic Explosives, symbol: bomb}

components:
  score:
    title: Score cards
    template: score
    rows: score.yaml
    derive:
      shop_asks: shop_pays * shop_markup
  trouble:
    title: Trouble cards
    template: trouble
    rows: trouble.yaml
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
    derive:
      count: max(players)
