# One of each kind of space on the outer track, and what it does.
include: [theme, spaces]
let:
  does:
    score: "**Draw 1, 2 or 3.** Take that many Score cards, as on the shop's sign."
    bus: "**Bus Stop.** You may ride at once to any other Bus Stop. That ends your turn."
    home: "**Home.** Swap cards freely between your stash and what you carry. You may also steal {{ burglary_takes }} card{{ 's' if burglary_takes > 1 }} from another player's stash: name your victim *before* you look."
    shop: "**Pawn Shop.** Sell cards for vouchers, and buy others with them."
    dojo: "**Dojo.** Earn your next karate belt."
    jump: "**Jump Point.** The yellow sign lets you mug a crook up to {{ jump_reach }} spaces away."
    bank: "**Bank.** With a complete tool set, you may go in."
    park: "**Park, Jail and Sanatorium.** Nothing happens, and nobody can mug you."
background: "{{ paper }}"
draw:
  - grid:
      each: does | list
      as: place
      columns: 1
      gap: 1.4
      draw:
        - rect: {style: cut, radius: 1.5, fill: "{{ 'white' if low_ink else mix(inks[skies[place]], inks.cream, 0.75) }}"}
        - rect: {style: cut, box: [0, 0, 22, 100%], radius: [1.5, 0, 0, 1.5], fill: "{{ paint.gold if place == 'score' else paint[skies[place]] }}"}
        - use: {part: "{{ place }}-building", style: picture, box: [2, 1.2, 18, 100% - 2]}
        - text: {style: prose, box: [25, 1, 100% - 28, 100% - 2], size: 10, line_height: 1.15, valign: middle, value: "{{ does[place] }}"}
