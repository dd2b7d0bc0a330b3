# A pointed star in a blazing halo, unlike the round ones painted on the board.
include: sky
background: "{{ ground }}"
draw:
  - circle:
      when: not low_ink
      fill: {radial: ["{{ cream }}", ["#9cc4ee", 38%], ["#3562bc", 66%], "{{ night }}"]}
  - use: {part: halo, scale: 0.92, with: {rings: 4, hole: 0.5, colours: "{{ paints.wind }}"}}
  - path:
      repeat: [[45, 0.7], [0, 0.9]]
      view: [20, 20]
      rotate: "{{ item[0] }}"
      scale: "{{ item[1] }}"
      d: M10 0Q11.4 8.6 20 10Q11.4 11.4 10 20Q8.6 11.4 0 10Q8.6 8.6 10 0Z
      fill: {radial: ["{{ cream }}", ["{{ chrome }}", 40%], "{{ amber }}"]}
      stroke: "{{ night }}"
      stroke_width: 0.3
      join: round
  - circle: {scale: 0.16, fill: white}
