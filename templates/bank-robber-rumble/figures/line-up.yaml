# The crooks, against the wall of the police station.
include: [theme, art/crooks]
background: "{{ paper }}"
draw:
  - rect: {style: cut, fill: "{{ paint.sky }}", radius: 2}
  - line: {repeat: 6, points: [[0, "{{ 4 + item * 6 }}"], [100%, "{{ 4 + item * 6 }}"]], stroke: "{{ inks.teal }}", stroke_width: 0.2}
  - rect: {style: cut, box: [0, 100% - 6.5, 100%, 6.5], radius: [0, 0, 2, 2], fill: "{{ paint.navy }}"}
  - grid:
      box: [5, 0, 100% - 10, 100%]
      each: pawns
      rows: 1
      draw:
        - use: {part: "{{ item.id }}", style: figure, box: [0, 1.5, 100%, 100% - 7.5]}
        - text: {style: [label, centred, on-dark], box: [0, 100% - 6, 100%, 5.5], size: 10, value: "{{ item.name }}"}
