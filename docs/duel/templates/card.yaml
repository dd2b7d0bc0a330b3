let:
  ink: "{{ colours[school] }}"
  pale: "{{ mix(ink, 'white', 0.86) }}"
background: "#17140f"
styles:
  plate: {fill: "{{ pale }}", stroke: "{{ mix(ink, 'black', 0.5) }}", radius: 1.6, padding: [0, 1.2, 0, 2]}
  label: {font: Libre Baskerville, weight: bold, min_size: 6.5, wrap: no, valign: middle, grow: 1}
  ability: {features: [smcp], weight: bold, color: "{{ ink }}"}
  flavour: {color: "#4a443c"}
draw:
  - rect: {box: [2.8, 2.8, 57.9, 79], radius: 2, fill: "{{ ink }}"}
  - rect: {box: [5, 11, 53.5, 35], fill: {radial: ["{{ pale }}", "{{ mix(ink, 'white', 0.35) }}"], radius: 75%}}
  - icon: {box: [18.75, 15.5, 26, 26], name: "{{ icon }}", color: "{{ mix(ink, 'black', 0.3) }}"}
  - rect: {box: [5, 50, 53.5, 30], fill: "#fbf7ee"}
  - row:
      box: [4.2, 4.4, 55.1, 7]
      style: plate
      draw:
        - text: {value: "{{ name }}", style: label, size: 9.5, quotes: curly}
        - pips: {value: "{{ cost }}", size: 4.2}
  - row: {box: [4.2, 45, 55.1, 5.6], style: plate, draw: [text: {value: "{{ type }}", style: label, size: 7.5}]}
  - text:
      box: [6.8, 51.8, 49.9, 27.2]
      value: "{{ text }}"
      flavour: "{{ flavour }}"
      size: 9.5
      min_size: 7
      line_height: 1.1
      paragraph_gap: 0.35
      valign: middle
      lists: yes
      even_lines: yes
      quotes: curly
      avoid: ["{{ [46, 76.5, 13.3, 7] if stats }}"]
  - row:
      when: stats
      box: [46, 76.5, 13.3, 7]
      style: plate
      draw: [text: {value: "{{ stats }}", style: label, size: 10.5, align: center}]
  - text: {box: [5, 82.2, 20, 3], value: "{{ piece.number }}/{{ piece.total }}", size: 6.5, color: white, reprint: no}
