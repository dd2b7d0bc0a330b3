# Draws any tile from its plan in tiles.yaml. Each side is drawn as if it were north, and turned,
# so every opening is at the same place on its edge.
include: [art/walls, art/traces]
let:
  chambers: "{{ row.rooms | default([]) }}"
draw:
  - use: flagstones
  - group:
      when: not low_ink
      rotate: "{{ 90 * floor(4 * noise(id, 'grime')) }}"
      draw: [use: grime]
  - use:
      when: not role
      part: "{{ ['footprints', 'drag-marks', 'claw-marks', 'litter', 'moss'][floor(5 * noise(id, 'trace'))] }}"
      box: [25.4, "{{ 25.4 if ways > 1 else 50.8 }}", 50.8, 50.8]
      rotate: "{{ 180 * floor(2 * noise(id, 'turn')) }}"
  - use: grid
  - use:
      repeat: row.props | default([])
      part: "{{ item }}"
      view: [40, 40]
      box: "{{ [[29, 29, 23, 23], [52, 52, 21, 21]][(loop.index0 + floor(2 * noise(id))) % 2] }}"
      rotate: "{{ round(360 * noise(id, item)) }}"
  - group:
      repeat: [shadow, rock, wall, room]
      as: layer
      draw:
        - use: {repeat: sides, as: side, rotate: "{{ 90 * loop.index0 }}", part: side, with: {turn: "{{ loop.index0 }}"}}
  - use: {when: role == "home", part: home}
  - use: {when: role == "exit" and item not in openings, repeat: sides, part: exit, rotate: "{{ 90 * loop.index0 }}"}
  - group:
      repeat: 4
      rotate: "{{ 90 * item }}"
      when: ways > 1 or sides[item] in openings or sides[item - 1] in openings
      draw:
        - use: {part: pier, box: [25.4, 25.4, 1, 1]}
        - use: {part: brazier, box: [25.4, 25.4, 1, 1], when: "(item + floor(2 * noise(id))) is even"}
  # Signs go above the torchlight, which would tint their lettering.
  - use: {when: role == "exit" and item not in openings, repeat: sides, part: exit-sign, rotate: "{{ 90 * loop.index0 }}"}
  - group:
      repeat: chambers
      as: room
      let: {turn: "{{ {'north': 0, 'east': 1, 'south': 2, 'west': 3}[room.side] }}"}
      rotate: "{{ 90 * turn }}"
      draw: [use: {part: room-sign, box: [52.5, "{{ 32.3 if openings == [sides[turn - 2]] else 6.9 }}", 20, 12]}]
  - text:
      when: not chambers and not role
      style: stencil
      box: [3.5, 4, 18.5, 16]
      value: "{{ name }}"
      size: 10
      min_size: 7
      align: center

parts:
  side:
    with: {turn: 0}
    draw:
      - use:
          when: layer in ["shadow", "wall"] and side not in room_sides
          part: walls
          with:
            kind: "{{ layer }}"
            lines: "{{ [[opening[0], -0.2, 1.2, 90], [opening[1], -0.2, 1.2, 90]] if side in openings else [[1, 1, 2, 0]] }}"
      - group:
          when: layer == "rock"
          draw:
            - use: {part: rock, box: [-5, -5, 30.4, 30.4]}
            - use: {part: rock, box: [25.4, -5, 50.8, 30.4], when: side not in openings}
      - use:
          when: layer == "room" and room.side == side
          repeat: chambers
          as: room
          part: room
          with:
            wide: "{{ 3 if sides[(turn + 1) % 4] in room_sides else 4 }}"
            deep: "{{ 2 if openings == [sides[turn - 2]] else 1 }}"

  room:
    with: {wide: 4, deep: 1}
    draw:
      - group:
          let:
            gap: "{{ door_widths[room.door] }}"
            locked: "{{ room.door == 'locked' }}"
            inner: "{{ [[0, deep, 1.1, 0], [0.9 + gap, deep, wide - gap - 0.9, 0]] + ([[3, -0.2, 1.2, 90]] if wide == 3 else []) }}"
            ends: "{{ [[0.08, deep, deep + 0.2, -90]] + ([[3.92, -0.2, deep + 0.2, 90]] if wide == 4 else []) }}"
            outer: "{{ [[-0.2, 0.08, 4.4, 0]] if locked else [[-0.2, 0.08, opening[0] + 0.3, 0], [opening[1] - 0.1, 0.08, 1.3 if wide == 4 else 0.2, 0]] }}"
          draw:
            - group:
                clip: {d: "M0-5H{{ wide * space }}V{{ deep * space }}H0Z"}
                draw:
                  - use: {part: "{{ room.floor | default('planks') }}", box: [0, -5, 101.6, 56]}
                  - use: {when: not locked, part: "{{ 'rug' if room.floor is not defined else 'straw' if room.floor == 'cobbles' else 'drain' }}", box: [27, 6, 23, 16], view: [46, 32]}
                  - use: grid
                  - use: {part: walls, with: {kind: shadow, lines: "{{ [[0, deep, wide, 0], [0, 0.08, wide, 0]] + ends + inner[2:] }}"}}
            - use:
                repeat: room.props | default([])
                when: loop.index0 < 2 * deep and (wide == 4 or loop.first)
                part: "{{ item }}"
                view: [40, 40]
                box: ["{{ [5.5, 77.5][loop.index0 % 2] }}", "{{ [4.5, 28][loop.index0 // 2] }}", 18.5, 18.5]
            - use: {part: open-door, when: not locked, box: [27.9, 2, 45.8, 1]}
            - use: {part: walls, with: {lines: "{{ inner }}"}}
            - use: {part: walls, with: {kind: outer-wall, lines: "{{ ends + outer }}"}}
            - group:
                box: [27.9, "{{ deep * space }}", "{{ gap * space - thick }}", 1]
                draw:
                  - use: {when: locked, part: locked-door}
                  - use: {when: not locked, part: open-door, with: {leaves: "{{ gap }}", ajar: 20}}
