# What a star gives for each roll.
include: figures/table
draw:
  - piece: {of: stars, box: [0, 50% - 9.5, 19, 19]}
  - grid:
      box: [23, 50% - 9, 100% - 23, 18]
      each: range(1, die_faces + 1)
      rows: 1
      draw:
        - use: {part: die-face, box: [50% - 4.5, 0, 9, 9], with: {roll: "{{ item }}"}}
        - text: {value: "+{{ star_bonus + item }}", box: [0, 11, 100%, 6], style: note, size: 13, weight: bold}
