# A trading card: a cost in pips, rules with symbols and keywords, flavour, and numbers in a corner.
# Fields, all optional: name, cost, type, text, flavour, attack, health, image, icon, color.
include: builtin:portrait
let:
  dark: "{{ mix(ink, 'black', 0.7) }}"
  pale: "{{ mix(ink, '#fffaf0', 0.82) }}"
  numbers: "{{ [row.attack | default(''), row.health | default('')] | reject('empty') | join('/') }}"
background: "#14110d"
styles:
  plate:
    fill: {linear: ["#fffaf0", "{{ pale }}"]}
    stroke: "{{ dark }}"
    radius: 1.6
    padding: [0, 1.4, 0, 2.2]
    gap: 1
  label: {font: Libre Baskerville, weight: bold, min_size: 6, line_height: 1, valign: middle, grow: 1, quotes: curly}
  flavour: {color: "#4a443c"}
draw:
  - rect:
      box: [2.8, 2.8, 100% - 5.6, 100% - 10.5]
      radius: 2
      fill: {linear: ["{{ ink }}", "{{ mix(ink, 'black', 0.3) }}"]}
  - use: {part: portrait, box: [5, 11, 100% - 10, 50% - 10], with: {otherwise: star-four-points}}
  - rect:
      box: [5, 50% + 4, 100% - 10, 50% - 13.3]
      fill: {linear: ["#fffaf0", "{{ mix(pale, '#fffaf0', 0.4) }}"]}
  - rect: {box: [5, 10, 100% - 10, 100% - 19.3], stroke: "{{ dark }}"}
  - row:
      box: [4.2, 4.4, 100% - 8.4, 7]
      style: plate
      draw:
        - text: {value: "{{ row.name | default(id) }}", style: label, size: 9.5, keywords: no}
        - pips: {value: "{{ row.cost | default('') }}", size: 4.2, fill: "#d5cec8"}
  - row:
      box: [4.2, 50% + 0.5, 100% - 8.4, 5.6]
      style: plate
      draw:
        - text: {value: "{{ row.type | default('') }}", style: label, size: 7.5, keywords: no}
  - text:
      box: [6.8, 50% + 7.5, 100% - 13.6, 50% - 18]
      value: "{{ row.text | default('') }}"
      flavour: "{{ row.flavour | default('') }}"
      size: 9.5
      min_size: 6
      line_height: 1.1
      paragraph_gap: 0.35
      valign: middle
      lists: yes
      even_lines: yes
      quotes: curly
      reminders: fit
      avoid: ["{{ [piece.width - 18, piece.height - 12.9, 13.8, 6.6] if numbers is not empty }}"]
  - row:
      when: numbers is not empty
      box: [100% - 18, 100% - 12.9, 13.8, 6.6]
      style: plate
      padding: 0.8
      draw:
        - text: {value: "{{ numbers }}", style: label, size: 10, wrap: no, align: center}
  - text:
      box: [5, 100% - 6.9, 20, 3]
      value: "{{ piece.number }}/{{ piece.total }}"
      size: 6.5
      color: white
      reprint: no
