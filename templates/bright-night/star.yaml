include: sky
background: "{{ ground }}"
draw:
  - circle: {when: not low_ink, fill: {radial: ["{{ cream }}", ["#6c9fde", 50%], ["{{ ultramarine }}", 78%], "{{ night }}"]}}
  - use: {part: halo, scale: 0.88, with: {rings: 4, hole: 0.42}}
  - polygon: {sides: 5, star: 0.48, scale: 0.66, fill: "{{ chrome }}", stroke: "{{ night }}", stroke_width: 0.55, join: round}
  - polygon: {sides: 5, star: 0.48, scale: 0.34, fill: "{{ cream }}"}
