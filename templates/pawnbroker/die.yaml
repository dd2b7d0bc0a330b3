# Ivory pips, with the pawnbroker's three balls for the three.
include: [theme, "builtin:pips"]
background: "{{ cream }}"
draw:
  - use: {box: [1.3, 1.3, 100% - 2.6, 100% - 2.6], part: stepped, with: {edge: "{{ bronze }}", step: 0.7}}
  - use:
      when: piece.face != 3
      box: [1, 1, 100% - 2, 100% - 2]
      part: pips
      with: {pips: "{{ piece.face }}", color: "{{ decks.goods.ink }}"}
  - icon: {when: piece.face == 3, box: [4, 4, 100% - 8, 100% - 8], name: balls, color: "{{ decks.goods.ink }}"}
