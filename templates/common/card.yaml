# The card of a component that names no template.
draw:
  - rect: {box: [3.5, 3.5, 100% - 7, 100% - 7], stroke: black, stroke_width: 0.5, radius: 2.5}
  - column:
      box: [6, 6, 100% - 12, 100% - 12]
      gap: 3
      draw:
        - text:
            value: "{{ row.name | default(id) }}"
            size: 14
            min_size: 7
            weight: bold
        - text:
            value: "{{ row.text | default('') }}"
            grow: 1
            size: 10
            min_size: 6
