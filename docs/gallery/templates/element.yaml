draw:
  - use: {part: "{{ name }}", box: [4, 4, 32, 30]}
  - text: {box: [4, 35.5, 32, 5], value: "{{ name }}", size: 11, weight: bold, align: center}
parts:
  rect:
    - rect: {radius: [8, 1], fill: {linear: ["{{ gold }}", "{{ red }}"], angle: 135}}
  circle:
    - circle: {fill: "{{ pale }}", stroke: "{{ blue }}", stroke_width: 1, dash: [3, 1.5]}
  ellipse:
    - ellipse: {box: [0, 7, 32, 16], fill: "{{ blue }}", rotate: -25}
  hex:
    - hex: {box: [0, 1, 32, 27.7], fill: "{{ pale }}", stroke: "{{ blue }}", stroke_width: 1}
  line:
    - line: {points: [[0, 26], [10, 8], [20, 22], [32, 4]], smooth: yes, arrow: end, stroke_width: 1}
  polygon:
    - polygon: {sides: 6, fill: "{{ blue }}"}
    - polygon: {box: [5, 4, 22, 22], sides: 5, star: 0.45, fill: "{{ gold }}"}
  path:
    - path: {view: [10, 10], d: M1 0 H9 V5 Q9 8.5 5 10 Q1 8.5 1 5 Z, fill: "{{ red }}"}
  sector:
    - sector: {from: 0, to: 230, hole: 0.5, fill: "{{ blue }}"}
    - sector: {from: 235, to: 355, hole: 0.5, fill: "{{ gold }}"}
  text:
    - text: {box: [0, 1, 32, 7], value: Fireball, font: Cinzel, size: 15, weight: bold, curve: 26, align: center}
    - text: {box: [0, 12, 32, 18], value: "Deal **6** :fire: to *every* foe in reach.", size: 11, align: center}
  table:
    - table:
        header: [Rate, Pays]
        each: range(1, 5)
        cells: ["{{ item * 10 }}%", "${{ item * 25 }}"]
        align: [left, right]
        stripe: "{{ pale }}"
  pips:
    - pips: {value: 2WW, size: 10, fill: "{{ gold }}", align: center}
  qr:
    - qr: {value: "https://example.org", color: "{{ blue }}"}
  icon:
    - icon: {name: fire, color: {linear: ["{{ gold }}", "{{ red }}"]}}
  image:
    - image: {file: art/flag.svg, fit: cover, radius: 3}
  piece:
    - piece: {of: shapes, id: polygon, rotate: -8, radius: 3}
  group:
    - group:
        box: [1, 0, 30, 30]
        clip: circle
        fill: "{{ blue }}"
        draw: [rect: {repeat: 3, box: [-9, "{{ item * 11 }}", 50, 5], rotate: -30, fill: white}]
  row:
    - row:
        box: [0, 8, 32, auto]
        gap: 1.5
        padding: 2
        radius: 2
        fill: "{{ pale }}"
        draw: [icon: {name: key, width: 8}, text: Opens a locked door]
  column:
    - column:
        gap: 1
        draw: [text: {value: Title, weight: bold}, rect: {fill: "{{ pale }}"}, text: As long as it needs to be]
  badge:
    with: {number: 0}
    draw:
      - circle: {fill: "{{ red }}"}
      - text: {value: "{{ number }}", size: 14, weight: bold, color: white, align: center, valign: middle}
  use:
    - use: {part: badge, repeat: 3, box: ["{{ item * 11 }}", 10, 10, 10], with: {number: "{{ loop.index }}"}}
  space:
    - circle: {fill: "{{ pale }}", stroke: "{{ blue }}"}
    - text: {value: "{{ item.name }}", align: center, valign: middle}
  ring:
    - ring:
        each: 16
        draw:
          - rect: {fill: "{{ gold if cell.corner else pale }}", stroke: "{{ blue }}"}
          - text: {value: "{{ loop.index }}", size: 7, align: center, valign: middle}
  grid:
    - grid: {each: 16, hex: pointy, gap: 0.6, draw: [hex: {fill: "{{ mix(blue, gold, noise(item)) }}"}]}
  along:
    - along: {each: stops, d: M4 26 C40 28 -8 2 28 4, size: 7, draw: [use: space]}
  around:
    - around: {each: stops, size: 8, turn: yes, draw: [use: space]}
  scatter:
    - scatter:
        each: stops
        at: ["{{ loop.index0 * 4.8 + 4 }}", "{{ [22, 6, 16, 26, 4, 15][loop.index0] }}"]
        size: 7
        draw: [use: space]
  links:
    - around: {each: stops, size: 6, draw: [use: space]}
    - links: {each: stops, closed: yes, under: yes}
    - links: {each: stops, to: item.to, gap: 3.5, bend: 0.2, arrow: end, stroke: "{{ red }}", stroke_width: 0.6}
  guilloche:
    - guilloche: {box: [1, 0, 30, 30], color: "{{ blue }}"}
  fingerprint:
    - fingerprint: {box: [5, 0, 22, 30], kind: whorl}
  stonework:
    - stonework: {size: [10, 6]}
  halftone:
    - halftone: {color: "{{ red }}", radial: yes, from: 0.95, to: 0}
  strokes:
    - rect: {fill: "#14275e"}
    - strokes: {colors: ["#2c55a8", "#6f9be0", "#f3cf45"], swirls: [[16, 15, 10]], length: 4, stroke_width: 0.5}
