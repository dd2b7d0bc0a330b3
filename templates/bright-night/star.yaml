# A pointed star in a white halo, unlike the painted ones on the board.
include: sky
background: "{{ ground }}"
draw:
  - circle:
      when: not low_ink
      fill: {radial: ["#6c9fde", ["{{ ultramarine }}", 45%], ["{{ night }}", 75%]]}
  - use: {part: halo, scale: 0.88, with: {rings: 2, hole: 0.76, colours: ["{{ chrome }}", "{{ lettering }}"]}}
  - polygon: {sides: 5, star: 0.5, scale: 0.76, fill: "{{ chrome }}", stroke: "{{ night }}", stroke_width: 0.6, join: round}
  # One side of each point catches the light.
  - polygon:
      repeat: 5
      rotate: "{{ item * 72 }}"
      points: [[50%, 50%], [50%, 16%], [40%, 36%]]
      fill: "{{ cream }}"
