# The first spaces after Home, with Kitty's move.
include: [theme, spaces, art/crooks]
background: "{{ paper }}"
draw:
  - grid:
      box: [0, 100% - 28.9, 100%, 28.9]
      each: spaces.where(track="outer").rows[:4] | reverse | list
      as: space
      rows: 1
      draw: [use: {part: street-space, view: [43.6, 48]}]
  - use: {part: slim, style: figure, box: [24, 12, 11, 22]}
  - use: {part: kitty, style: figure, box: [93, 12, 11, 22], flip: x}
  - path: {d: M96 11Q82 -1 67 11Q54 -1 41 11, stroke: "{{ inks.red }}", stroke_width: 0.9, arrow: end, arrow_size: 3, join: round}
  - text: {style: [slab, centred], repeat: [78, 50], box: ["{{ item }}", 0, 8, 4.4], size: 10, value: "{{ loop.index }}"}
