# A stash's letter on a crate, or a picture over its word. All are lit, to stand out on the tiles.
include: art/weapons
let:
  lights: {hp: "#d9573f", uses: "#d9902a", door: "#3a9457", turn: "#5b86b5", gate: "#8a98a3", stash: "#8c5730"}
  light: "{{ mix(lights[kind], 'white', wash) }}"
background: {radial: ["{{ 'white' if low_ink else '#fff3d6' }}", "{{ light }}"], radius: 70%}
draw:
  - use: {part: "{{ kind }}-token", view: [40, 40], scale: "{{ 1 if kind == 'stash' else 0.88 }}", pivot: [50%, 3]}
  - group:
      when: kind != "stash"
      box: [2.2, 7.2, 100% - 4.4, 3.1]
      style: plated
      stroke_width: 0.15
      draw: [text: {style: label, value: "{{ name }}", size: 7, tracking: 0.02, align: center}]

parts:
  hp-token:
    - path: {style: red, d: M20 25Q8 17 9 9.5C10 3 18 3 20 8C22 3 30 3 31 9.5Q32 17 20 25Z}
    - path: {style: shade, d: M20 25Q29 14 27 5Q31 6 31 9.5Q32 17 20 25Z}
    - path: {style: shine, d: M12 11Q12 7 15.5 7.2, stroke_width: 1.3}
  uses-token:
    - use: {repeat: 3, part: cartridge, box: ["{{ 8.5 + 8 * item }}", 3.5, 7, 22]}
  door-token:
    - path: {style: steel, d: M19 14V9C19 1.5 32 1.5 32 9V11H29V9C29 5.5 22 5.5 22 9V14Z}
    - rect: {style: brass, box: [9, 12.5, 16.5, 12.5], radius: 1.5}
    - path: {style: solid, d: M16.4 18.6A2 2 0 1 1 18.1 18.6L18.8 22.5H15.7Z}
  gate-token:
    - path: {style: black, repeat: 5, box: ["{{ 8.5 + 5 * item }}", 3.5, 3, 22], d: M.3 0H2.7V17L1.5 22 .3 17Z}
    - rect: {style: iron, repeat: [7, 14], box: [6.5, "{{ item }}", 27, 2.6]}
  turn-token:
    - path: {style: line, fill: white, d: M6 15Q20 -1 34 15Q20 30 6 15Z}
    - circle: {style: teal, box: [14.5, 9.3, 11, 11]}
    - circle: {style: solid, box: [17.5, 12.3, 5, 5]}
    - path: {style: red, d: M9 6.5 11 4 31 22.5 29 25Z}
  stash-token:
    - rect: {style: wood, box: [2, 2, 36, 36]}
    - rect: {style: fine, box: [6.5, 6.5, 27, 27], fill: "{{ mix('#e2c48e', 'white', wash) }}"}
    - path: {d: M6.5 15.5H33.5M6.5 24.5H33.5, stroke: "#8c573090", stroke_width: 0.5}
    - circle: {style: steel, repeat: 4, box: ["{{ 3.3 + item % 2 * 31.4 }}", "{{ 3.3 + item // 2 * 31.4 }}", 2, 2], stroke_width: 0.3}
    - text: {style: stencil, box: [6.5, 6.5, 27, 27], value: "{{ name }}", size: 66, color: "{{ ink }}", align: center}
