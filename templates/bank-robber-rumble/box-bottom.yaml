# The back of the box: the pitch, the real pieces, and what is inside.
include: poster
background: "{{ paint.teal }}"
draw:
  - use: {part: rays, box: [-53%, -45%, 180%, 180%], with: {hue: "{{ mix(inks.teal, ink, 0.18) }}", spokes: 16}}
  - use: {part: pitch, view: [245, 245]}
  - rect: {style: cut, box: [0, 100% - 19, 100%, 19], bleed: yes, fill: "{{ paint.night }}"}
  - use: {part: facts, box: [36, 100% - 14.5, 100% - 72, 8]}
parts:
  pitch:
    - polygon: {style: cut, fill: "{{ paint.night }}", points: [[10, 13], [100% - 10, 9], [100% - 13, 35], [12, 38]]}
    - text: {style: [script, centred, on-dark], box: [16, 13, 100% - 32, 22], rotate: -1, size: 40, min_size: 24, wrap: no, value: "{{ tagline }}"}
    - piece: {of: board, box: [14, 47, 122, 122], rotate: -3}
    - piece:
        repeat: [[score, power-pack], [score, drugged-meat], [trouble, guard-dog]]
        of: "{{ item[0] }}"
        id: "{{ item[1] }}"
        box: ["{{ 15 + loop.index0 * 42 }}", 156, 42, 58.8]
        rotate: "{{ loop.index0 * 7 - 7 }}"
        radius: 2
    - column:
        style: cut
        box: [146, 48, 82, 166]
        fill: "{{ paint.cream }}"
        padding: 6
        justify: between
        draw:
          - text: {style: slab, size: 25, color: "{{ inks.red }}", value: One bank. Too many crooks.}
          - text:
              style: prose
              size: 17
              line_height: 1.15
              value: >-
                Race round town for a blow torch, a drill or something louder. Mug your friends.
                Take up karate. Then tiptoe into the vault, and hope that you packed a steak.
          - row:   # an identity parade
              height: 46
              fill: "{{ paint.sky }}"
              justify: center
              align: end
              gap: -3.5
              draw: [use: {repeat: pawns, part: "{{ item.id }}", style: figure, width: 20, height: 40}]
          - text:
              style: prose
              size: 13
              value: "**In the box:** {% for part in parts if part.kind != 'box' %}{{ part.title }}{{ ' (' ~ part.count ~ ')' if part.count > 1 }}{{ '.' if loop.last else ', ' }}{% endfor %}"
