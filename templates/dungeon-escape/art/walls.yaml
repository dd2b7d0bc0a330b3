# What a tile is built from. Each part is drawn for the north side, and tile.yaml turns it.
include: art/props
let:
  space: 25.4
  thick: 5
parts:
  flagstones:
    - rect: {bleed: yes, fill: "{{ 'white' if low_ink else '#7c8a93' }}"}
    - stonework:
        seed: "{{ id }}"
        size: 25.4
        bond: flags
        colors: "{{ ['white'] if low_ink else ['#86939b', '#7c8a93', '#8f9a9e', '#77868f', '#828f8d'] }}"
        mortar: "{{ 'white' if low_ink else '#66727b' }}"
        stroke: "{{ '#dde1e4' if low_ink else '#535e67' }}"
        bevel: "{{ 0 if low_ink else 0.5 }}"
        gap: 0.4
        rough: 0.35
        cracks: 0.3

  # Damp stains, the same on every tile but for how they are turned.
  grime:
    - circle:
        repeat: 9
        box: ["{{ round(10 + 58 * noise('x', item)) }}", "{{ round(10 + 58 * noise('y', item)) }}", 24, 24]
        fill: {radial: ["{{ '#33452c58' if item is odd else '#10161e50' }}", "#10161e00"]}

  # The lines between spaces, over any floor.
  grid:
    - path:
        d: M25.4-5V107M50.8-5V107M76.2-5V107M-5 25.4H107M-5 50.8H107M-5 76.2H107
        stroke: "{{ '#66727b' if low_ink else '#1b2128' }}"
        stroke_width: "{{ 0.45 if low_ink else 0.7 }}"
    - rect: {box: [0, 0, 101.6, 101.6], stroke: "{{ '#66727b' if low_ink else '#1b2128' }}", stroke_width: 0.4}

  rock:
    - stonework:
        size: [8, 5.5]
        rough: 1
        colors: "{{ ['#f1f2f3'] if low_ink else ['#1b2128', '#20272f', '#171c22'] }}"
        mortar: "{{ '#d9dcdf' if low_ink else night }}"
        bevel: 0

  # A room's `floor` is one of these four. All are warm, where corridors are cold.
  lino:
    - stonework:
        box: [0, -1.35, 100%, 57.15]
        size: 6.35
        bond: grid
        colors: "{{ ['white'] if low_ink else ['#c9bd92', '#bfb184', '#d1c7a0', '#ab9c6e'] }}"
        mortar: "{{ '#e6d3b8' if low_ink else '#7d7048' }}"
        gap: 0.3
        bevel: 0
        rough: 0
  cobbles:
    - stonework:
        size: [9, 6.35]
        rough: 1
        bevel: 0
        colors: "{{ ['white'] if low_ink else ['#8d7658', '#7e684c', '#988062', '#756047'] }}"
        mortar: "{{ '#f3e9da' if low_ink else '#54432f' }}"
  carpet:
    - use: planks
    - group:
        box: [29, 13, 43.6, 35]
        draw:
          - rect: {style: fine, fill: "{{ 'white' if low_ink else '#7d2a26' }}", stroke_width: 0.2}
          - rect: {box: [2, 2, 100% - 4, 100% - 4], stroke: "#c2965a", stroke_width: 1.2, dash: [1.2, 0.8]}
          - polygon: {repeat: [0.72, 0.5, 0.2], scale: "{{ item }}", points: [[0, 50%], [50%, 0], [100%, 50%], [50%, 100%]], stroke: "#c2965a", stroke_width: 0.8}
  planks:
    - stonework:
        size: [34, 4.233]
        bond: brick
        colors: "{{ ['white'] if low_ink else ['#87633f', '#7b5837', '#926c45', '#735233'] }}"
        mortar: "{{ '#e6d3b8' if low_ink else '#4a3420' }}"
        gap: 0.3
        bevel: 0
        rough: 0.1

  # Each of `lines` is [column, row, length, angle], in spaces and degrees.
  walls:
    with: {kind: wall, lines: []}
    draw:
      - use:
          repeat: lines
          part: "{{ kind }}"
          box: ["{{ item[0] * space }}", "{{ item[1] * space }}", "{{ item[2] * space }}", 1]
          rotate: "{{ item[3] }}"
          pivot: [0, 0]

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
    - group:
        box: [0, 0, 1, 1]
        repeat: [["#e8641e", 1, 0], ["#ffc14d", 0.68, 35], ["#fff6cc", 0.35, 10]]
        scale: "{{ item[1] }}"
        rotate: "{{ item[2] }}"
        pivot: [0, 0]
        draw: [path: {fill: "{{ item[0] }}", d: "M0-4Q.2-2 1.6-1.8Q2.8-1.6 3.8-1.2Q2-.4 2.2 1Q2.4 2.2 2.4 3.2Q1 1.8-.2 2.4Q-1.4 3-2.4 3.2Q-1.4 1.6-2.4.5Q-3.2-.4-3.8-1.2Q-2-1-1.4-2.2Q-.8-3.4 0-4Z"}]

  # A green door, or a pair in a wide doorway. Those to the corridor stand ajar over a green sill.
  open-door:
    with: {leaves: 2, ajar: 0}
    draw:
      - rect: {when: ajar, box: [0, -2.5, 100%, 5], fill: "{{ mix('#1d5433', 'white', wash) }}", stroke: "{{ ink }}"}
      - rect: {when: not ajar, box: [0, -7, 100%, 5], fill: "{{ mix('#2f8a4f', 'white', wash / 2) }}"}
      - group:
          repeat: leaves
          flip: "{{ 'x' if item else '' }}"
          draw:
            - use:
                part: leaf
                box: [0, -2.1, "{{ parent.width / leaves }}", 4.4]
                rotate: "{{ ajar }}"
                pivot: [0, 50%]
  leaf:
    - rect: {when: not low_ink, box: [0, 1, 100%, 100% + 0.6], fill: "#05080c70"}
    - rect: {fill: "{{ mix('#2f8a4f', 'white', wash / 2) }}", stroke: "#0c2815", stroke_width: 0.35}
    - line: {repeat: [33%, 66%], points: [[0, "{{ item }}"], [100%, "{{ item }}"]], stroke: "#17552d", stroke_width: 0.25}
    - rect: {style: iron, repeat: [2.2, 11], box: ["{{ item }}", -0.2, 1.5, 100% + 0.4], stroke_width: 0.25}
    - circle: {box: [100% - 5, 100% - 1.6, 2.8, 2.8], stroke: "{{ ink }}", stroke_width: 1}
    - circle: {box: [100% - 5, 100% - 1.6, 2.8, 2.8], stroke: "#e0ac3e", stroke_width: 0.5}
  locked-door:
    - rect: {style: fine, box: [0, -3, 100%, 6], fill: "{{ blood }}"}
    - path: {style: fine, d: "M3-3V3M17.4-3V3", stroke_width: 0.9}
    - circle: {box: [50% - 5, -5, 10, 10], fill: "{{ blood }}", stroke: white, stroke_width: 0.6}
    - path: {box: [50%, 0, 1, 1], d: "M-.8 .2A1.8 1.8 0 1 1 .8 .2L1.6 3.2H-1.6Z", fill: white}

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
  # Two spaces of stairs that climb into daylight, where the rock would be, behind a gate.
  exit:
    - group:
        when: not low_ink
        clip: {points: [[28, 25.4], [73.6, 25.4], [88, 76], [13.6, 76]]}
        draw:
          - circle: {box: [8, -18, 85.6, 92], fill: {radial: ["#f2fff0f0", "#f2fff000"]}}
          - path:   # the shadows of the bars
              repeat: 8
              d: "M{{ 30.2 + item * 5.7 }} 25.4h1.4L{{ 19.6 + item * 9.2 }} 72h-2.6Z"
              fill: {linear: ["#10161eb0", "#10161e00"]}
    - group:
        repeat: 6
        box: [27.9, "{{ 2 + item * 3.9 }}", 45.8, 3.9]
        draw:
          - rect: {fill: "{{ mix('#fbfff4', '#9aa7ab', item / 6 * (1 - wash)) }}"}
          - rect: {box: [0, 2.8, 100%, 1.1], fill: "{{ mix('#b9c6bd', '#46525d', item / 6 * (1 - wash)) }}"}
    - path: {d: M50.8 2V25, stroke: "{{ '#66727b' if low_ink else '#1b2128' }}", stroke_width: 0.7}
    - use: {part: walls, with: {lines: [[1, 0.08, 0.85, 90], [3, 0.08, 0.85, 90]]}}
    - use: {part: gate, box: [27.9, 15.5, 45.8, 14]}
    - use: {part: winch, box: [79, 3.5, 19, 19], view: [40, 40]}
  gate:
    - path: {style: iron, repeat: 8, box: ["{{ 2 + item * 5.7 }}", 0, 2, 14], d: M.2 0H1.8V10L2.4 10.4 1 14-.4 10.4.2 10Z, stroke_width: 0.35}
    - rect: {style: black, repeat: [1.6, 6.6], box: [0, "{{ item }}", 100%, 1.9], stroke_width: 0.35}
    - circle: {style: steel, repeat: 16, box: ["{{ 2.5 + item % 8 * 5.7 }}", "{{ 2.05 + item // 8 * 5 }}", 1, 1], stroke_width: 0.15}
  winch:
    - along:
        each: 6
        d: M-12 32 12 30
        size: 5.5
        turn: yes
        draw: [rect: {style: steel, box: [0, "{{ 2 if item is odd else 1 }}", 5.5, "{{ 1.5 if item is odd else 3.5 }}"], radius: 1.7}]
    - polygon: {style: iron, box: [3, 3, 34, 34], sides: 14, star: 0.84}
    - circle: {style: black, box: [9, 9, 22, 22]}
    - rect: {style: wood, repeat: [20, 110], box: [1, 18.2, 38, 3.6], radius: 1.8, rotate: "{{ item }}"}
    - circle: {style: brass, box: [16, 16, 8, 8]}
  exit-sign:
    - rect: {box: [37.8, 4, 26, 9], fill: "#17603a", stroke: white, stroke_width: 0.5, radius: 1}
    - text: {style: stencil, box: [37.8, 4, 26, 9], value: ":exit-run: {{ name }}", color: white, size: 14, min_size: 8, align: center}
    - rect: {style: plated, box: [3.5, 4, 18, 14]}
    - text: {style: label, box: [4, 4, 17, 14], value: "Raise the gate, then climb", tracking: 0.04, line_height: 1.1, align: center}
