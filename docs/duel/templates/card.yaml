let:
  ink: "{{ colours[school] }}"
  dark: "{{ mix(ink, 'black', 0.7) }}"
  pale: "{{ mix(ink, '#fffaf0', 0.82) }}"
background: "#14110d"
styles:
  plate: {fill: {linear: ["#fffaf0", "{{ pale }}"]}, stroke: "{{ dark }}", radius: 1.6, padding: [0, 1.4, 0, 2.2]}
  label: {font: Libre Baskerville, weight: bold, min_size: 6.5, wrap: no, valign: middle, grow: 1, quotes: curly}
  ability: {italic: yes, weight: bold, color: "{{ ink }}"}
  flavour: {color: "#4a443c"}
draw:
  - rect: {box: [2.8, 2.8, 57.9, 78.4], radius: 2, fill: {linear: ["{{ ink }}", "{{ mix(ink, 'black', 0.3) }}"]}}
  - image: {box: [5, 11, 53.5, 35], file: "art/{{ school }}.svg", fit: cover}
  - icon: {box: [19.75, 16.5, 24, 24], name: "{{ icon }}", color: {linear: ["{{ ink }}", "{{ dark }}"]}}
  - rect: {box: [5, 49, 53.5, 30.6], fill: {linear: ["#fffaf0", "{{ mix(pale, '#fffaf0', 0.4) }}"]}}
  - rect: {box: [5, 10, 53.5, 69.6], stroke: "{{ dark }}"}
  - row:
      box: [4.2, 4.4, 55.1, 7]
      style: plate
      draw:
        - text: {value: "{{ name }}", style: label, size: 9.5}
        - pips: {value: "{{ cost }}", size: 4.2}
  - row: {box: [4.2, 45, 55.1, 5.6], style: plate, draw: [text: {value: "{{ type }}", style: label, size: 7.5}]}
  - text:
      box: [6.8, 52, 49.9, 26.4]
      value: "{{ text }}"
      flavour: "{{ flavour }}"
      font: Libre Baskerville
      size: 8
      min_size: 6.5
      paragraph_gap: 0.45
      valign: middle
      lists: yes
      even_lines: yes
      quotes: curly
      avoid: ["{{ [45.5, 76, 13.8, 6.6] if stats }}"]
  - row: {when: stats, box: [45.5, 76, 13.8, 6.6], style: plate, padding: 0.8,
          draw: [text: {value: "{{ stats }}", style: label, size: 10, align: center}]}
  - text: {box: [5, 82, 30, 3], value: "{{ piece.number }}/{{ piece.total }} · {{ game.title }}", size: 6.5, color: white, reprint: no}
