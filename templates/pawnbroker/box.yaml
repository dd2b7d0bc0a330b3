# The lid's picture, the base's sales talk, and the title on every wall.
include: poster
let:
  facts: "{{ players[0] }} to {{ players[1] }} players  ·  about {{ minutes }} minutes"
draw:
  - use: "{{ piece.side if piece.side in ['top', 'bottom'] else 'wall' }}"
parts:
  top:
    - group:
        box: [8, 8, 100% - 16, 100% - 16]
        clip: yes
        draw:
          - use: sky
          - use: {box: [0, 100% - 168, 100%, 145], view: [240, 150], part: scene}
          - rect: {box: [0, 100% - 16, 100%, 16], fill: "{{ night }}"}
          - use: {box: [0, 100% - 94, 100%, 77], view: [240, 80], part: pledges}
    - use: {box: [6, 6, 100% - 12, 100% - 12], part: border, with: {edge: "{{ gilt }}", step: 3.6}}
    - use: {box: [50% - 104, 18, 208, 54], view: [200, 52], part: masthead}
    - text: {box: [30, 100% - 19, 100% - 60, 9], value: "{{ facts }}", style: label, size: 16, color: "{{ light }}"}
  bottom:
    - use: {box: [6, 6, 100% - 12, 100% - 12], part: border, with: {edge: "{{ gilt }}", step: 3.6}}
    - use: {part: pitch, view: [245, 245]}
  pitch:
    - text: {box: [20, 20, 100% - 40, 16], value: "{{ tagline }}", style: display, size: 28, color: "{{ gilt }}"}
    - text:
        box: [30, 39, 100% - 60, 32]
        value: >-
          A violin, a string of pearls, a watch that was meant for an alderman: lend on them all and
          watch the interest roll in. When the police come round with their fingerprints, hope that you
          have already talked a rival into buying the wrong one, face down, on the third stroke of the gavel.
        style: prose
        size: 12.5
        line_height: 1.5
        color: "{{ light }}"
    - piece: {of: board, box: [20, 80, 112, 112], stroke: "{{ gilt }}"}
    - use: {box: [134, 82, 96, 54], view: [100, 56], part: fan}
    - piece:
        repeat: money
        of: money
        id: "{{ item.id }}"
        box: ["{{ 141 + 7 * loop.index0 }}", "{{ 142 + 4.4 * loop.index0 }}", 49, 28]
    - use: {box: [70, 199, 100% - 140, 3], part: divider, with: {colour: "{{ gilt }}"}}
    - text:
        box: [24, 205, 100% - 48, 22]
        value: >-
          {{ squares.total }}-square board · {{ goods.total + dispose.total + police.total + interest.total }} cards ·
          {{ money.total }} banknotes · {{ pawns.total }} pawns · gavel and plate · die · rule book

          {{ facts }}
        style: prose
        size: 10.5
        line_height: 1.7
        color: "{{ light }}"
  wall:
    - use: {box: [5, 5, 100% - 10, 100% - 10], part: border, with: {edge: "{{ gilt }}", step: 2}}
    - use: {repeat: ["14", "100% - 46"], box: ["{{ item }}", 50% - 12.5, 32, 25], part: picture}
    - text: {box: [50, 50% - 13.5, 100% - 100, 20], value: "{{ game.title }}", style: display, weight: black, size: 46, color: "{{ gilt }}"}
    - text: {box: [50, 50% + 6.5, 100% - 100, 6], value: "{{ facts }}", style: label, size: 10, color: "{{ light }}"}
