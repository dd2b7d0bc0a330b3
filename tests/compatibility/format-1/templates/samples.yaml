include: base
background: {linear: [white, [ivory, 30%], white], angle: 90}
styles:
  dashed: {stroke: black, stroke_width: 0.8, dash: [3, 1]}
draw:
  - use: {part: "{{ id }}", box: [2, 2, 36, 36], view: [36, 36]}
parts:
  shapes:
    - rect: {box: [0, 0, 11, 11], fill: {radial: [orange, navy], center: [30%, 30%], radius: 70%}, stroke: black, stroke_width: 0.6, dash: [2, 1], cap: butt, join: miter, radius: [0, 4, 0, 4]}
    - circle: {box: [12, 0, 11, 11], fill: gold, stroke: black, stroke_width: 0.6, dash: [2, 1], cap: round, join: round}
    - ellipse: {box: [24, 3, 11, 5], fill: "#a00", stroke: black, stroke_width: 0.6, dash: [2, 1], cap: square, join: bevel, rotate: 30, pivot: [50%, 50%]}
    - hex: {box: [0, 12, 11, 9.5], fill: "#00808080", stroke: black, stroke_width: 0.6, dash: [2, 1], cap: butt, join: miter}
    - polygon: {box: [12, 12, 11, 11], sides: 5, star: 0.5, fill: navy, stroke: red, stroke_width: 0.6, dash: [2, 1], cap: butt, join: miter}
    - polygon: {box: [24, 12, 11, 11], points: [[0, 0], [100%, 0], [0, 100%]], smooth: yes, flip: x, scale: 0.8}
    - sector: {box: [0, 24, 11, 11], from: 30, to: 270, hole: 0.5, fill: green, stroke: black, stroke_width: 0.6, dash: [2, 1], cap: butt, join: miter}
    - rect: {repeat: 3, as: step, when: step != 1, let: {left: "{{ 12 + 8 * step }}"}, box: ["{{ left }}", 24, 7, 11], opacity: 0.5, clip: circle}
  paths:
    - line: {box: [2, 0, 32, 10], points: [[0, 8], [16, 2], [32, 8]], smooth: yes, stroke: navy, stroke_width: 1, dash: [4, 1], cap: round, join: round, arrow: both, arrow_size: 4}
    - line: {box: [2, 12, 14, 6], style: dashed, arrow: start}
    - line: {box: [20, 12, 14, 6], style: [dashed], arrow: none, flip: y}
    - path: {box: [2, 22, 14, 14], d: M0 0H4V4H0Z M1 1H3V3H1Z, view: [4, 4], even_odd: yes, fill: maroon}
    - path: {box: [20, 22, 14, 14], d: M0 12 Q0 2 13 2, stroke: green, stroke_width: 1, dash: [4, 1], cap: butt, join: miter, arrow: end, arrow_size: 4}
  text:
    - text: {box: [0, 0, 36, 9], value: Harbour, font: Cinzel, size: 14pt, weight: bold, case: upper, tracking: 0.05, curve: 30, align: center, valign: top, color: white, stroke: navy, stroke_width: 0.5}
    - text: {box: [0, 11, 36, 13], value: "Tie up :anchor: at the quay, and pay 120 for the night.", size: 9, min_size: 7, italic: yes, line_height: 1.1, features: [tnum], icon_color: red, markup: yes, align: justify, valign: middle}
    - text: {box: [0, 25, 36, 5], value: WEST, case: lower, wrap: no, align: left, valign: bottom}
    - text: {box: [0, 31, 36, auto], value: East, weight: 700, align: right}
  table:
    - table: {box: [0, 0, 36, 22], header: [Tide, Rise], header_fill: navy, header_color: white, each: tides, cells: ["{{ item.name }}", "{{ item.rise }}"], columns: [22, 14], align: [left, right], padding: 0.5, stripe: silver, stroke: black, stroke_width: 0.2, size: 8, min_size: 6, color: black, font: Oswald, weight: regular, italic: no, line_height: 1, tracking: 0.02, case: upper, features: [-liga], icon_color: red, markup: yes}
    - table: {box: [0, 25, 36, 10], rows: [[1, 2], [3, 4]]}
  pictures:
    - icon: {box: [0, 0, 11, 11], name: anchor, color: {linear: [red, navy]}, stroke: gold, stroke_width: 0.5}
    - icon: {box: [12, 0, 11, 11], name: hook, color: green}
    - image: {box: [0, 12, 11, 11], file: art/sail.svg, fit: cover, focus: [0%, 50%], radius: 3, color: red}
    - image: {box: [12, 12, 11, 11], file: art/sail.svg, fit: contain}
    - image: {box: [0, 24, 11, 11], file: art/sail.svg, fit: stretch}
    - piece: {box: [24, 0, 12, 18], of: cards, id: net, side: back, radius: 2, stroke: black}
  groups:
    - group: {box: [0, 0, 17, 17], view: [2, 2], fill: gold, stroke: black, stroke_width: 0.5, dash: [2, 1], cap: butt, join: miter, radius: 2, draw: [circle: {box: [1, 1, 1, 1]}]}
    - rect: {box: [19, 0, 17, 8], clip: hex, fill: teal}
    - rect: {box: [19, 9, 17, 8], clip: {radius: 4}, fill: teal}
    - rect: {box: [0, 19, 11, 11], clip: {points: [[0, 0], [100%, 0], [0, 100%]]}}
    - rect: {box: [12, 19, 11, 11], clip: {d: M0 11 L5 0 L11 11 Z}}
    - group: {box: [24, 19, 11, 11], clip: yes, draw: [circle: {box: [0, 0, 22, 22], fill: maroon}]}
  stacks:
    - column:
        gap: 1
        padding: [1, 2]
        align: stretch
        justify: between
        fill: lavender
        stroke: black
        stroke_width: 0.4
        dash: [2, 1]
        cap: butt
        join: miter
        radius: 2
        draw:
          - row: {height: 10, gap: 1, padding: 1, align: start, justify: start, fill: white, stroke: navy, stroke_width: 0.4, dash: [2, 1], cap: butt, join: miter, radius: 1, draw: [rect: {width: 4, height: 4}, rect: {grow: 1, height: 6, fill: red}]}
          - row: {height: 10, align: center, justify: center, draw: [rect: {width: 8, height: 4}]}
          - row: {height: 10, align: end, justify: end, draw: [rect: {width: 8, height: 4}]}
  rings:
    - ring: {box: [0, 0, 17, 17], each: 8, depth: 5, start: top-left, clockwise: no, gap: 0.5, turn: yes, draw: [use: space]}
    - ring: {box: [19, 0, 17, 17], each: 8, start: top-right, turn: no, draw: [use: space]}
    - ring: {box: [0, 19, 17, 17], each: 8, start: bottom-left, draw: [use: space]}
    - ring: {box: [19, 19, 17, 17], each: 8, start: bottom-right, draw: [use: space]}
  grids:
    - grid: {box: [0, 0, 17, 17], each: quay, hex: pointy, at: ["{{ item.x }}", "{{ item.y }}"], gap: 0.5, draw: [hex: {fill: teal}]}
    - grid: {box: [19, 0, 17, 17], each: 5, hex: flat, columns: 3, draw: [hex: {fill: maroon, stroke: white}]}
    - grid: {box: [0, 19, 36, 17], each: 7, rows: 2, gap: 1, draw: [use: space]}
  trails:
    - along: {box: [3, 0, 30, 8], each: 4, d: M0 3 H30, size: 5, turn: yes, draw: [use: space]}
    - along: {box: [3, 10, 12, 10], each: 3, points: [[0, 0], [12, 0], [6, 9]], smooth: yes, closed: yes, size: [4, 3], draw: [use: space]}
    - around: {box: [20, 8, 16, 16], each: 3, size: 4, from: 270, sweep: 180, turn: yes, draw: [use: space]}
    - scatter: {box: [3, 26, 30, 8], each: quay, at: ["{{ 30 * item.x }}", "{{ 7 * item.y }}"], size: 4, draw: [use: space]}
    - links: {each: quay, closed: yes, gap: 2, bend: 0.1, under: yes, stroke: red, stroke_width: 0.8, dash: [3, 1], cap: round, join: round, arrow: end, arrow_size: 2}
    - links: {each: quay, to: item.next}
  engraving:
    - guilloche: {box: [0, 0, 17, 17], seed: a, shape: rosette, color: navy, stroke_width: 0.2, lines: 2, petals: 5, hole: 0.5}
    - guilloche: {box: [19, 4, 17, 8], shape: band, lines: 2}
    - fingerprint: {box: [0, 20, 9, 12], seed: a, kind: loop, color: maroon, ridges: 6, ink: 0.5}
    - fingerprint: {box: [9, 20, 9, 12], kind: whorl, ridges: 6}
    - fingerprint: {box: [18, 20, 9, 12], kind: arch, ridges: 6}
    - fingerprint: {box: [27, 20, 9, 12], kind: double-loop, ridges: 6}
  stones:
    - stonework: {box: [0, 0, 17, 17], seed: a, size: [8, 5], bond: rubble, colors: [tan, gray], mortar: black, stroke: white, gap: 0.8, bevel: 0.5, rough: 0.3, cracks: 0.5}
    - stonework: {box: [19, 0, 17, 17], bond: brick}
    - stonework: {box: [0, 19, 17, 17], bond: grid}
    - stonework: {box: [19, 19, 17, 17], bond: flags}
  textures:
    - halftone: {box: [0, 0, 17, 17], seed: a, color: navy, spacing: 3, from: 0.2, to: 1, angle: 90, rough: 0.2}
    - halftone: {box: [19, 0, 17, 17], spacing: 3, radial: yes}
    - strokes: {box: [1, 20, 34, 15], seed: a, colors: [navy, gold], length: 8, stroke_width: 1.5, density: 0.5, angle: 80, wave: 0.5, wavelength: 40, swirls: [[17, 7, 6]], offset: [5, 5], rough: 0.1, spill: 1}
