# A pointed star on the dark, in a halo: unlike the round ones painted on the board.
include: sky
background: "{{ ground }}"
draw:
  - circle:
      when: not low_ink
      fill: {radial: ["{{ cream }}", ["#3562bc", 36%], ["{{ night }}", 62%]]}
  - use: {part: halo, scale: 0.92, with: {rings: 2, hole: 0.76, colours: ["{{ chrome }}", "{{ lettering }}"]}}
  - path:
      repeat: [[45, 0.72], [0, 0.92]]
      view: [20, 20]
      rotate: "{{ item[0] }}"
      scale: "{{ item[1] }}"
      d: M10 0Q11.4 8.6 20 10Q11.4 11.4 10 20Q8.6 11.4 0 10Q8.6 8.6 10 0Z
      fill: {radial: ["{{ cream }}", ["{{ chrome }}", 40%], "{{ amber }}"]}
      stroke: "{{ night }}"
      stroke_width: 0.3
      join: round
  - circle: {scale: 0.16, fill: white}
