# Edit any of these files, then run `punchboard build` in this folder.
format: 1
title: Skirmish
players: [2, 4]

# Constants for templates, rules and card text.
values:
  hand: 5
  health: 12           # these two are for the simulated players of playtest.py
  income: 2
  colours: {attack: "#b3261e", defence: "#1f5f8b", spell: "#5b3fa8"}

# Type these in a card's text, and they print as icons.
symbols:
  "{A}": {icon: sword, color: "#b3261e"}
  "{F}": {icon: fire, color: "#d9480f"}
  "{I}": {icon: snowflake, color: "#1f74b8"}

# A keyword prints in bold, and with its reminder where it stands alone.
keywords:
  Pierce: {reminder: No shield can stop it.}

components:
  cards:
    kind: card
    size: poker
    template: card     # templates/card.yaml
    back: back         # templates/back.yaml
    rows: cards.yaml   # a .csv from your spreadsheet works too

# A build stops if one of these fails.
rules:
  - rule: There are cards enough to deal everyone a hand
    expect: cards.total >= hand * max(players)
  - rule: Damage stays in line with cost
    each: cards
    unless: kind == "defence"
    expect: damage <= 2 * cost
