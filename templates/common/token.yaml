# A token of any shape: an icon over a name. Fields, all optional: name, icon, color.
let:
  ink: "{{ row.color | default('#35506b') }}"
  side: "{{ min(piece.width, piece.height) }}"
  symbol: "{{ row.icon | default('') }}"
  words: "{{ row.name | default('' if symbol else id) }}"
background: {radial: ["{{ ink }}", "{{ mix(ink, 'black', 0.35) }}"], radius: 70%}
draw:
  - column:
      box: [17%, 17%, 66%, 66%]
      justify: center
      align: center
      draw:
        - icon:
            when: symbol
            name: "{{ symbol }}"
            height: "{{ side * (0.36 if words else 0.6) }}"
            color: white
        - text:
            value: "{{ words }}"
            size: "{{ min(36, side * (0.36 if symbol else 1.2 if words | length < 3 else 0.45)) }}"
            min_size: 3
            line_height: 1
            weight: bold
            color: white
            align: center
