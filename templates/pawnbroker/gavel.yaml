# The gavel's head: a closed box, with a hole in its front and back for the handle.
include: wood
let:
  hole: "{{ handle.width + 0.8 }}"
draw:
  - use: "{{ 'end-grain' if is_end else 'plank' }}"
  - group:
      when: not is_end
      draw:
        - use: {repeat: ["6", "100% - 10"], box: [0, "{{ item }}", 100%, 4], part: ferrule}
        - use: {box: [0, 50% - 12, 100%, 24], part: "{{ 'socket' if piece.side in ['front', 'back'] else 'badge' }}"}
parts:
  socket:
    - rect: {fill: "{{ brass }}", stroke: "{{ black }}", stroke_width: 0.2}
    - group:
        box: ["50% - {{ hole / 2 }}", "50% - {{ hole / 2 }}", "{{ hole }}", "{{ hole }}"]
        fill: white
        stroke: "{{ black }}"
        draw:
          - text: {value: ":content-cut:\nCut out", style: prose}
  badge:
    - rect: {fill: "{{ brass }}", stroke: "{{ black }}", stroke_width: 0.2}
    - use: {box: [2.5, 2, 100% - 5, 20], part: border, with: {ground: "{{ night }}", edge: "{{ bronze }}", step: 1}}
    - use: {box: [5, 4, 100% - 10, 16], part: picture}
