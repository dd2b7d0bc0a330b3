# Uses every key of rules text: symbols, keywords, styled words, paragraphs, pips and codes.
format: 1
title: Rules text
language: en-GB
symbols:
  "{F}": {icon: fire, color: orangered, meaning: One fire.}
  "{W}": {icon: water, fill: skyblue, size: 110%}
  "{#}": {part: generic, view: [5, 5]}
  "{X}": {text: X, fill: silver}
  "{{GRASS}}": {image: art/grass.svg}
  "(ATK)": sword
  wood: {icon: tree, color: saddlebrown}
keywords:
  Flying: {reminder: Only flyers can block it.}
  Swift: It can attack at once.
  "Armour #": {reminder: "Prevent {{ number }} damage."}
  "Equip @": {reminder: "Pay {{ word }} to attach it."}
components:
  cards:
    template: card
    rows:
      - name: Flying Carpet
        cost: 2FW
        text: "Flying, Armour 2\n{F}: Gain +1 (ATK) and {{GRASS}}.\n- Draw a [rare]{rare} card.\n- Pay {X} or {3}."
        flavour: '"It''s mostly safe."'
      - name: Longbow
        cost: wood wood
        text: "Equip {1}\nSwift. The bearer [simultaneously]{teal} strikes each unprotected opponent, for the 2[nd]{up} time."
  pads: {template: pad, rows: [name: Score]}
  book: {kind: booklet, text: book.md, template: page, size: [100, 140]}
rules:
  - expect: cards.having("Flying").ids == ["flying-carpet"]
  - expect: cards.mentioning("Swift").total == 1
