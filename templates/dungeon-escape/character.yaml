# An adventurer: portrait, the four targets, and special rules.
include: art/people
draw:
  - use: {part: masonry, box: [-4, -4, 78, 76], with: {light: "{{ colour }}", centre: [58%, 45%]}}
  - group:
      box: [0, 0, 100%, 62]
      clip: yes
      draw: [use: {part: "{{ id }}", box: [5, 3.5, 62, 124], view: [120, 240]}]
  - icon: {box: [3, 3, 11.5, 11.5], name: heart, color: "{{ alarm }}", stroke: "{{ bone }}", stroke_width: 0.4}
  - text: {style: stencil, box: [3, 4.8, 11.5, 7], value: "{{ hp }}", size: 14, color: "{{ on_alarm }}", align: center}
  - rect: {style: alarmed, box: [0, 57.5, 100%, 9.5], bleed: yes}
  - text: {style: stencil, box: [4.5, 57.5, 32, 9.5], value: "{{ name }}", size: 19, min_size: 10, wrap: no, color: "{{ on_alarm }}"}
  - text: {style: label, box: [37, 57.5, 28.3, 9.5], value: "{{ epithet }}", size: 9, min_size: 7, color: "{{ on_alarm }}", align: right}
  - grid:
      box: [4, 68.8, 100% - 8, 14]
      each: attributes
      columns: 4
      gap: 1
      draw:
        - rect: {style: plated}
        - text: {style: label, box: [0, 1, 100%, 4], value: ":{{ item.icon }}: {{ item.name }}", tracking: 0.03, color: "{{ accent }}", align: center}
        - text: {style: stencil, box: [0, 5, 100%, 8], value: "{{ row[item.id] }}+", size: 18, align: center}
  - use: {part: scrap, box: [4, 84.5, 100% - 8, 32]}
  - column:
      box: [6.5, 86.5, 100% - 13, 28]
      gap: 1.5
      justify: center
      draw:
        - text:
            style: prose
            min_size: 8
            icon_color: "{{ blood }}"
            value: ":account-group: **{{ shout }}** {{ bonus | signed }} {{ attributes[helps].name }} for the others who are on your tile."
        - text:
            repeat: quirks.where(character=id)
            style: prose
            min_size: 8
            icon_color: "{{ blood }}"
            value: ":alert: **{{ item.name }}{{ '' if item.name.endswith('!') else '.' }}** {{ item.text }}"
