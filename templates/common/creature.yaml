# A creature with a portrait and two numbers.
# Fields, all optional: name, cost, type, text, flavour, attack, health, image, icon, color.
include: builtin:portrait
background: {linear: ["{{ readable(mix(ink, 'black', 0.15), 'white') }}", "{{ readable(mix(ink, 'black', 0.55), 'white') }}"]}
parts:
  number:
    with: {number: "", symbol: "", ground: black}
    draw:
      - row:
          fill: "{{ ground }}"
          stroke: white
          stroke_width: 0.4
          radius: 4
          justify: center
          draw:
            - text:
                value: ":{{ symbol }}: {{ number }}"
                size: 12
                min_size: 6
                weight: bold
                color: white
                valign: middle
draw:
  - use: {part: portrait, box: [4, 14, 100% - 8, 44%]}
  - row:
      box: [4, 4, 100% - 8, 9]
      gap: 2
      draw:
        - use: {part: cost, when: "row.cost | default('') != ''", width: 9}
        - text:
            value: "{{ row.name | default(id) }}"
            grow: 1
            font: Cinzel
            size: 13
            min_size: 6
            weight: bold
            color: white
            valign: middle
  - column:
      box: [4, 44% + 14, 100% - 8, 56% - 20]
      fill: "#fbf7ec"
      padding: [1.6, 2.5, 6.5, 2.5]
      gap: 1
      draw:
        - text: {value: "{{ row.type | default('') }}", style: kicker}
        - text: {value: "{{ row.text | default('') }}", size: 9.5, min_size: 6, grow: 1}
        - text: {value: "{{ row.flavour | default('') }}", style: flavour}
  - use:
      when: row.attack | default('') != ''
      part: number
      box: [5.5, 100% - 11.5, 15, 7.5]
      with: {number: "{{ row.attack }}", symbol: sword, ground: "#9c2a20"}
  - use:
      when: row.health | default('') != ''
      part: number
      box: [100% - 20.5, 100% - 11.5, 15, 7.5]
      with: {number: "{{ row.health }}", symbol: heart, ground: "#1f5f8b"}
