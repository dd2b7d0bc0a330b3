# A banknote, in its own ink and with its own rosettes.
include: theme
let:
  paper: "{{ mix(pale, ink, 0.13 * wash) }}"
  solid: "{{ 'white' if low_ink else ink }}"
  numeral: "{{ ink if low_ink else light }}"
background: "{{ paper }}"
draw:
  - guilloche:
      repeat: [3.6, 42.2]
      box: [17, "{{ item }}", 54.9, 5]
      shape: band
      seed: "{{ id }}"
      petals: 12
      lines: "{{ 2 if low_ink else 7 }}"
      color: "{{ ink }}"
  - rect: {box: [3.4, 3.4, 82.1, 44], stroke: "{{ ink }}", stroke_width: 0.5}
  - rect: {box: [4.6, 8.9, 79.7, 33], stroke: "{{ ink }}", stroke_width: 0.15}
  - group:
      repeat: [5.4, 58.5]
      box: ["{{ item }}", 12.9, 25, 25]
      draw:
        - guilloche: {seed: "{{ id }}", hole: 0.42, lines: "{{ 3 if low_ink else 9 }}", color: "{{ ink }}", stroke_width: 0.09}
        - circle: {box: [6.5, 6.5, 12, 12], fill: "{{ solid }}", stroke: "{{ ink }}", stroke_width: 0.2}
        - icon: {when: loop.first, box: [8.5, 8.8, 8, 8], name: balls, color: "{{ ink if low_ink else gilt }}"}
        - text: {when: loop.last, box: [7.5, 7.5, 10, 10], value: $, style: figure, size: 19, color: "{{ ink if low_ink else gilt }}"}
  - group:
      box: [28.95, 14, 31, 22.4]
      draw:
        - ellipse: {fill: "{{ pale }}", stroke: "{{ ink }}", stroke_width: 0.6}
        - ellipse: {when: not low_ink, box: [1, 1, 29, 20.4], stroke: "{{ ink }}", stroke_width: 1.2, dash: [0.12, 0.3]}
        - use: {box: [3.5, 1.8, 24, 18.4], part: picture, with: {file: "{{ picture }}", tint: "{{ mix('white', ink, 0.5) }}"}}
  - text: {box: [22, 9.5, 44.9, 4], value: The Pawnbrokers’ Bank, style: label, size: 8, color: "{{ ink }}"}
  - text: {box: [21, 37, 46.9, 4.5], value: "{{ words }} Dollars", style: display, size: 9, color: "{{ ink }}"}
  - group:
      repeat: [[3.4, 3.4], [68, 3.4], [3.4, 38.9], [68, 38.9]]
      box: ["{{ item[0] }}", "{{ item[1] }}", 17.5, 8.5]
      draw:
        - use: {part: stepped, with: {ground: "{{ solid }}", edge: "{{ ink }}", step: 0.6}}
        - text: {box: [1, 0.5, 15.5, 7.5], value: "{{ value | thousands }}", style: figure, size: 16, color: "{{ numeral }}"}
