include: theme
background: "{{ paint.gold }}"
draw:
  - path: {style: solid, view: [20, 62], d: M10 5L14 12H6ZM7 44L10 41L13 44V47L10 44L7 47ZM7 50L10 47L13 50V53L10 50L7 53Z}
  - line: {style: line, stroke_width: 0.8, points: [[50%, 12], [50%, 26]]}
  - circle: {style: white, stroke_width: 0.5, box: [50% - 3, 50% - 3, 6, 6]}
  - circle: {style: solid, box: [50% - 1, 50% - 1, 2, 2]}
