# The sample in docs/text.md.
format: 1
title: Duel
symbols:
  "{F}": {icon: fire, fill: "#f0906a", size: 110%, meaning: One fire.}
  "{W}": {icon: water, fill: "#9fcdf0", size: 110%, meaning: One water.}
  "{G}": {icon: leaf, fill: "#9ccb8f", size: 110%, meaning: One growth.}
  "{#}": {fill: "#d5cec8", size: 110%, meaning: So many of any kind.}
  "{T}": {icon: arrow-u-right-bottom-bold, fill: "#d5cec8", size: 110%, meaning: Turn this card sideways.}
  "(ATK)": {icon: sword, color: "#a32c1e", meaning: Attack.}
  "(HP)": {icon: heart, color: "#1f5f8b", meaning: Health.}
keywords:
  Flying: {reminder: Only flyers can block it.}
  Swift: {reminder: It can attack at once.}
  "Armour #": {reminder: "Prevent {{ number }} damage from each attack."}
  "Equip @": {reminder: "{{ word }}: Attach this to a creature of yours."}
values:
  colours: {fire: "#9c3521", water: "#1f5684", growth: "#2f6339", relic: "#57534e"}
components:
  cards: {template: card, rows: cards.yaml, shape: rounded}
rules:
  - rule: No more than a third of the cards fly
    expect: cards.having("Flying").total <= cards.total / 3
