# Each face is the dial of a safe.
include: [theme, builtin:pips]
background: "{{ paint.red }}"
draw:
  - circle: {style: cut, box: [1, 1, 100% - 2, 100% - 2], fill: "{{ paint.cream }}"}
  - around: {box: [1, 1, 100% - 2, 100% - 2], each: 24, size: [0.25, 0.9], turn: yes, draw: [rect: {style: solid}]}
  - use: {part: pips, box: [2, 2, 100% - 4, 100% - 4], with: {pips: "{{ piece.face }}", color: "{{ ink }}", size: 0.2}}
