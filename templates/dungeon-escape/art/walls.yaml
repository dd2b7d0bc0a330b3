# What a tile is built from. Each part is drawn for the north side, and tile.yaml turns it.
include: art/props
let:
  space: 25.4
  thick: 5
parts:
  flagstones:
    - stonework:
        box: [-25.4, -25.4, 152.4, 152.4]
        seed: "{{ id }}"
        size: 25.4
        bond: flags
        colors: "{{ ['white'] if low_ink else ['#8d99a1', '#84919a', '#97a1a6', '#7e8c96'] }}"
        mortar: "{{ 'white' if low_ink else '#66727b' }}"
        stroke: "{{ '#dde1e4' if low_ink else '#5a656e' }}"
        bevel: "{{ 0 if low_ink else 0.5 }}"
        gap: 0.4
        rough: 0.35
        cracks: 0.3

  # The lines between spaces, over any floor.
  grid:
    - path:
        d: M25.4-5V107M50.8-5V107M76.2-5V107M-5 25.4H107M-5 50.8H107M-5 76.2H107
        stroke: "{{ '#66727b' if low_ink else '#1b2128' }}"
        stroke_width: "{{ 0.3 if low_ink else 0.7 }}"

  rock:
    - stonework:
        size: [8, 5.5]
        rough: 1
        colors: "{{ ['#f1f2f3'] if low_ink else ['#1b2128', '#20272f', '#171c22'] }}"
        mortar: "{{ '#d9dcdf' if low_ink else night }}"
        bevel: 0

  planks:
    - stonework:
        size: [34, 4.233]
        bond: brick
        colors: "{{ ['white'] if low_ink else ['#87633f', '#7b5837', '#926c45', '#735233'] }}"
        mortar: "{{ '#e6d3b8' if low_ink else '#4a3420' }}"
        gap: 0.3
        bevel: 0
        rough: 0.1

  # A wall lies along the middle of its box, and its shadow falls to either side.
  shadow:
    - rect:
        when: not low_ink
        box: [0, -8, 100%, 16]
        fill: {linear: ["#080c1200", ["#080c12b0", 38%], ["#080c12b0", 62%], "#080c1200"]}
  wall:
    - rect: {box: [0, -2.5, 100%, 5], fill: "{{ '#c4c9cd' if low_ink else '#12161b' }}", stroke: "{{ ink }}"}
    - stonework:
        when: not low_ink
        box: [0, -2, 100%, 4]
        size: [6.5, 4]
        colors: ["#46525d", "#3c4752", "#4d5862"]
        mortar: "#12161b"
        rough: 0.7
  # At the tile's edge a second course lies outside, in the bleed.
  outer-wall:
    - use: {part: wall, box: [0, -4.5, 100%, 1]}
    - use: wall
  pier:
    - rect: {style: black, box: [-3.6, -3.6, 7.2, 7.2], stroke_width: 0.4, radius: 0.6}
    - rect: {style: iron, box: [-2.5, -2.5, 5, 5], stroke_width: 0.2}
    - path: {style: shine, d: "M-2.2 2.2V-2.2H2.2", stroke_width: 0.3}
  brazier:
    - circle: {style: glow, box: [-23, -23, 46, 46], opacity: 0.55}
    - circle: {style: glow, box: [-8, -8, 16, 16]}
    - circle: {style: black, box: [-3, -3, 6, 6], stroke_width: 0.3}
    - path: {fill: "#ee7a22", d: "M-2.2 .6Q-2.8-1.5-1.2-3Q-1-1.5-.3-1.6Q-.5-3.5 1.2-5Q1-3 2.2-1.5Q3.2 2 0 2.4Q-1.8 2.4-2.2 .6Z"}
    - path: {fill: "#ffe9a0", d: "M-1 1Q-1-.5 .5-2Q.5-.8 1.2 .2Q1.2 1.8 0 1.8Z"}

  open-door:
    with: {above: 2}
    draw:
      - rect: {box: [0, "{{ -above }}", 100%, "{{ above + 2.4 }}"], fill: "{{ mix('#3a9457', 'white', wash / 2) }}", stroke: "#123a20"}
      - path: {box: [50% - 6, -1.2, 12, 3], d: "M0 2.8 2 0 4 2.8ZM4 0 6 2.8 8 0ZM8 2.8 10 0 12 2.8Z", fill: "#123a20", when: above == 2}
  locked-door:
    - rect: {style: red, box: [0, -3, 100%, 6], stroke_width: 0.4}
    - path: {style: fine, d: "M3-3V3M17.4-3V3", stroke_width: 0.9}
    - circle: {style: red, box: [50% - 5, -5, 10, 10], stroke: "{{ bone }}", stroke_width: 0.6}
    - path: {box: [50%, 0, 1, 1], d: "M-.8 .2A1.8 1.8 0 1 1 .8 .2L1.6 3.2H-1.6Z", fill: "{{ bone }}"}

  # A room's name, and how many cards it holds.
  room-sign:
    - rect: {style: plated, box: [0, 0, 20, 12]}
    - text: {style: label, box: [0.5, 0.6, 19, 4], value: "{{ room.name }}", min_size: 7, tracking: 0.04, align: center}
    - icon: {box: [3.5, 5, 6, 6], name: cards, color: "{{ accent }}"}
    - text: {style: stencil, box: [10, 4.8, 7, 6.4], value: "{{ room.cards }}", size: 15, align: center}

  home:
    - circle: {style: glow, box: [20, 20, 61.6, 61.6]}
    - circle: {box: [31, 31, 39.6, 39.6], stroke: "{{ blood }}", stroke_width: 2, dash: [13, 2.55]}
    - circle: {box: [34.5, 34.5, 32.6, 32.6], stroke: "{{ blood }}", stroke_width: 0.5}
    - rect: {style: plated, box: [38.8, 46.3, 24, 9]}
    - text: {style: stencil, box: [38.8, 46.3, 24, 9], value: "{{ name }}", size: 17, min_size: 8, align: center}
  exit:
    - circle: {box: [20, 0, 61.6, 58], fill: {radial: ["#f2fff0d0", "#f2fff000"]}, clip: {points: [[7, 6], [55, 6], [61, 58], [0, 58]]}}
    - rect:
        repeat: 6
        box: [27.9, "{{ 5 + item * 3.6 }}", 45.8, 3.6]
        fill: "{{ mix('#f4fbef', '#8d99a1', item / 7 * (1 - wash)) }}"
        stroke: "#46525d"
    - rect: {box: [36.8, 9, 28, 10], fill: "#17603a", stroke: white, stroke_width: 0.5, radius: 1}
    - text: {style: stencil, box: [36.8, 9, 28, 10], value: ":exit-run: {{ name }}", color: white, size: 15, min_size: 8, align: center}
