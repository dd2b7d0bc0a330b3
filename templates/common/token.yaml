# A token of any shape: an icon over a name. Fields, all optional: name, icon, color.
let:
  ink: "{{ row.color | default('#35506b') }}"
  side: "{{ min(piece.width, piece.height) }}"
  symbol: "{{ row.icon | default('') }}"
  words: "{{ row.name | default('' if symbol else id) }}"
  # A pale token has dark lettering and a lighter middle, and any other has white lettering.
  is_pale: "{{ contrast(ink, 'white') < 3 }}"
  middle: "{{ mix(ink, 'white', 0.3) if is_pale else readable(ink, 'white') }}"
  rim: "{{ ink if is_pale else mix(middle, 'black', 0.35) }}"
  lettering: "{{ readable(mix(ink, 'black', 0.8), ink) if is_pale else 'white' }}"
background: {radial: ["{{ middle }}", "{{ rim }}"], radius: 70%}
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
            color: "{{ lettering }}"
        - text:
            value: "{{ words }}"
            size: "{{ min(36, side * (0.36 if symbol else 1.2 if words | length < 3 else 0.45)) }}"
            min_size: 3
            line_height: 1
            weight: bold
            color: "{{ lettering }}"
            align: center
