# The table, ready to play.
include: figures/table
let:
  s: "{{ square_mm * 74 / board.width }}"
  rim: "{{ (74 - s * (sky | length)) / 2 }}"
draw:
  - use: {part: setup, box: [50% - 43, 0, 86, 62], view: [105, 76]}

parts:
  setup:
    - group:
        box: [15.5, 1, 74, 74]
        draw:
          - piece: {of: board}
          - piece:
              repeat: first_stars
              of: stars
              box: ["{{ rim + s * item[0] }}", "{{ rim + s * item[1] }}", "{{ s }}", "{{ s }}"]
              scale: 1.1
    - group:
        repeat: pawns
        let:
          right: "{{ loop.index0 % 2 }}"
          low: "{{ loop.index0 // 2 }}"
        draw:
          - piece:
              of: pawns
              id: "{{ item.id }}"
              box: ["{{ 18.3 + 63 * right }}", "{{ 61.5 * low }}", 5.4, 11]
              stroke: "{{ lettering }}"
          - use:
              part: heap
              box: ["{{ 91.5 * right }}", "{{ 1 + 56 * low }}", 13.5, 13.5]
              with: {pieces: "{{ starting_brightness }}", size: 3.2}
          - text: {value: "{{ starting_brightness }}", box: ["{{ 91.5 * right }}", "{{ 15.5 + 56 * low }}", 13.5, 4], style: note}
    - use: {part: heap, box: [0, 25, 14, 22], with: {pieces: 40, size: 3.2}}
    - text: {value: Supply, box: [0, 47.5, 14, 4], style: note}
    - use: {part: die-face, box: [95, 35, 6.5, 6.5], rotate: 14, with: {roll: 3}}
