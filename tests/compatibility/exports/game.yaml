format: 1
title: Ferry
players: [2, 2]
export:
  gamecrafter:
    most_copies: 50
    products:
      Sail:
        for: [standee]
        size: [1in, 1.5in]
        pixels: [375, 750]
        panels: {face: [37, 37, 337, 487, round-top], stand: [37, 562, 337, 712, round-bottom]}
        notches: [[177, 450, 197, 487]]
        creases: [[37, 637, 337, 637]]
  mpc: {other_kinds: skip}
  drivethru: {other_kinds: warn}
  tts: {seats: {Teal: [0, -20, 0], Brown: [0, 20, 180]}}
  vtt: {dpi: 50, max_pixels: 512}
  screentop: {dpi: 50, max_pixels: 512}
  showcase: {width: 400, ground: tan, hand: [tickets/return, tickets/single]}
components:
  tickets:
    rows: [{name: Single, count: 60}, {name: Return}]
  boat:
    kind: standee
    size: [1in, 1.5in]
  die:
    kind: die
    export: {vtt: {part: a die}, screentop: {part: a die}, showcase: {part: a die}}
