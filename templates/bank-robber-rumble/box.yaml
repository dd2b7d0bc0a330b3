# The lid's top is the poster; every wall carries the title.
include: poster
background: "{{ paint.night if piece.side != 'top' else 'white' if low_ink else inks.orange }}"
draw:
  - group:
      when: piece.side == "top"
      draw:
        - use: {part: getaway, style: picture}
        - use: {part: logo, box: [9, 8, 126, 83], view: [100, 66]}
        - group:
            box: [148, 17, 82, 46]
            rotate: 5
            draw:
              - polygon: {style: cut, fill: "{{ paint.night }}", points: [[2, 2], [100%, 0], [100% - 3, 100%], [0, 100% - 2]]}
              - text: {style: [script, centred, on-dark], box: [6, 3, 70, 40], size: 30, min_size: 20, value: "{{ tagline | replace('. ', '.\n') }}"}
        - use: {part: facts, box: [26, 100% - 20, 100% - 52, 9]}
  - use: {when: piece.side != "top", part: wall}
parts:
  wall:
    - polygon: {style: cut, fill: "{{ paint.red }}", points: [[42, 8], [100% - 40, 6], [100% - 43, 100% - 8], [40, 100% - 6]]}
    - text: {style: [slab, centred, on-dark], box: [47, 8, 100% - 94, 100% - 16], size: 38, min_size: 20, wrap: no, case: upper, value: "{{ game.title }}"}
    - circle: {style: cut, repeat: [7, 100% - 35], box: ["{{ item }}", 50% - 14, 28, 28], fill: "{{ paint.gold }}"}
    - use: {part: burglar, style: picture, box: [8, 50% - 13, 26, 26]}
    - use: {part: guard-dog, style: picture, box: [100% - 31, 50% - 11, 20, 20]}
