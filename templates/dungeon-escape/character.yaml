# An adventurer: portrait, the four targets, and special rules.
include: art/people
draw:
  - use: {part: masonry, box: [-4, -4, 78, 76], with: {light: "{{ colour }}", centre: [58%, 45%]}}
  - group:
      box: [0, 0, 100%, 62]
      clip: yes
      draw:
        - use: {part: looming, when: not low_ink}
        - use: {part: "{{ id }}", box: [7, 5, 60, 120], view: [120, 240]}
  - rect: {when: not low_ink, box: [0, 40, 100%, 18], bleed: yes, fill: {linear: ["#0d111600", "#0d1116a8"]}}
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
            value: ":account-group: **{{ shout }}** {{ bonus | signed }} {{ attributes[helps].name }} for everyone on your tile, you too."
        - text:
            repeat: quirks.where(character=id)
            style: prose
            min_size: 8
            icon_color: "{{ blood }}"
            value: ":alert: **{{ item.name }}{{ '' if item.name.endswith('!') else '.' }}** {{ item.text }}"

parts:
  # The monster's shadow on the wall, over the adventurer's shoulder.
  looming:
    - path:
        fill: "#04060ad8"
        d: >-
          M34 62V40Q35 29 45 26L43 19 49 24 51 23Q49 15 51 9Q53 3 59 1.5Q65 3 67 9Q69 15 67 22L75 25V62Z
    - circle: {repeat: [55.7, 62.3], box: ["{{ item - 4 }}", 8.6, 8, 8], fill: {radial: ["#e0261ab0", "#e0261a00"]}}
    - path: {fill: "#ff6a3c", d: M53.6 11.2 57.8 12.8Q55 14.4 53.6 11.2ZM64.4 11.2 60.2 12.8Q63 14.4 64.4 11.2Z}
