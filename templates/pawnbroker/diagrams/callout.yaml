# A label with a line to the thing that it names.
include: theme
background: "{{ pale }}"
parts:
  callout:
    with: {words: "", at: [0, 0], to: [0, 0], width: 40}
    draw:
      - line: {points: ["{{ to }}", ["{{ at[0] - 1 }}", "{{ at[1] + 1.8 }}"]], stroke: "{{ bronze }}", stroke_width: 0.3}
      - circle: {box: ["{{ to[0] - 0.7 }}", "{{ to[1] - 0.7 }}", 1.4, 1.4], fill: "{{ gold }}", stroke: "{{ black }}", stroke_width: 0.15}
      - text: {box: ["{{ at[0] }}", "{{ at[1] }}", "{{ width }}", auto], value: "{{ words }}", size: 9, line_height: 1.1, features: [lnum], color: "{{ black }}"}
