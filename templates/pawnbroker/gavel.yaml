# The gavel's head: a strip that rolls into a drum, with two opposite holes for the handle.
include: wood
let:
  girth: "{{ piece.width - lap }}"
  hole: "{{ (handle.width - lap) / 3.14 + 1 }}"
draw:
  - use: plank
  - use: {repeat: ["2", "100% - 5"], box: [0, "{{ item }}", 100%, 3], part: bead}
  - use: {repeat: ["7", "100% - 11"], box: [0, "{{ item }}", 100%, 4], part: ferrule}
  - rect: {box: [0, 50% - 10, 100%, 20], bleed: yes, fill: "{{ brass }}", stroke: "{{ black }}", stroke_width: 0.2}
  - use:
      repeat: [socket, badge, socket, badge]
      part: "{{ item }}"
      box: ["{{ girth * loop.index0 / 4 }}", 50% - 10, "{{ girth / 4 }}", 20]
  - use: glue-strip
parts:
  socket:
    - circle: {box: [50% - 8, 2, 16, 16], stroke: "{{ bronze }}", stroke_width: 1.4, dash: [0.25, 0.7]}
    - circle: {box: ["50% - {{ hole / 2 }}", "50% - {{ hole / 2 }}", "{{ hole }}", "{{ hole }}"], fill: white, stroke: "{{ black }}"}
    - icon: {box: [50% - 2.5, 50% - 2.5, 5, 5], name: content-cut, color: "{{ black }}"}
  badge:
    - use: {box: [1, 1.5, 100% - 2, 17], part: border, with: {ground: "{{ night }}", edge: "{{ bronze }}", step: 1}}
    - use: {box: [4, 3.5, 100% - 8, 13], part: picture}
