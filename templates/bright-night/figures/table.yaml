# What the rule book's pictures share.
include: squares
background: "{{ paper }}"
styles:
  note: {size: 9, color: "{{ night }}", align: center, features: [lnum]}
parts:
  die-face:
    with: {roll: 1}
    draw:
      - rect: {fill: "{{ ground }}", stroke: "{{ night }}", radius: "{{ parent.width / 7 }}"}
      - use: {part: pips, with: {pips: "{{ roll }}", color: "{{ accent }}"}}

  # Brightness pieces, spilt evenly over the box.
  heap:
    with: {pieces: 1, size: 5}
    draw:
      - piece:
          repeat: pieces
          of: brightness
          let: {reach: "{{ sqrt(item / pieces) }}"}
          box:
            - "{{ (parent.width - size) / 2 * (1 + reach * cos(item * 137)) }}"
            - "{{ (parent.height - size) / 2 * (1 + reach * sin(item * 137)) }}"
            - "{{ size }}"
            - "{{ size }}"
          rotate: "{{ item * 23 }}"

  # A turn from examples.yaml, on the top left of the real board. A square is 20 units.
  example:
    with: {turn: "{{ examples.together }}"}
    draw:
      - group:
          view: [100, 60]
          clip: {radius: 2}
          let:
            zoom: "{{ 20 / square_mm }}"
            rim: "{{ (board.width * zoom - 20 * (sky | length)) / 2 }}"
            trail: "{{ turn.trail or [] }}"
          draw:
            - piece: {of: board, box: ["{{ -rim }}", "{{ -rim }}", "{{ board.width * zoom }}", "{{ board.height * zoom }}"]}
            - piece:
                repeat: trail
                of: brightness
                box: ["{{ 20 * item[0] + 4 }}", "{{ 20 * item[1] + 4 }}", 12, 12]
                rotate: "{{ loop.index * 7 - 15 }}"
            - piece: {of: stars, box: ["{{ 20 * turn.route[-1][0] + 2.5 }}", "{{ 20 * turn.route[-1][1] + 2.5 }}", 15, 15]}
            - path:
                repeat: "[[night, 1.7], ['white', 0.8]]"
                d: >-
                  M{{ 20 * turn.start[0] + 10 }} {{ 20 * turn.start[1] + 10 }}
                  {% for step in turn.route %}L{{ 20 * step[0] + (2 if loop.last else 10) }} {{ 20 * step[1] + 10 }}{% endfor %}
                stroke: "{{ item[0] }}"
                stroke_width: "{{ item[1] }}"
                join: round
                cap: round
            - use:
                repeat: turn.route
                part: price
                box: ["{{ 20 * item[0] + (0.5 if loop.last else 6.75) }}", "{{ 20 * item[1] + 6.75 }}", 6.5, 6.5]
            - piece:
                repeat: "[[turn.pawn, turn.start], [turn.rival, turn.rival_at]]"
                of: pawns
                id: "{{ item[0] }}"
                box: ["{{ 20 * item[1][0] + 2 }}", "{{ 20 * item[1][1] + 0.5 }}", 16, 19]
                stroke: "{{ lettering }}"

  price:
    - circle: {fill: white, stroke: "{{ night }}", stroke_width: 0.45}
    - text:
        let:
          dots: "{{ kinds.where(mark=sky[item[1]][item[0]]).sum('cost') }}"
          cost: "{{ dots if not trail else 0 if item in trail else trail_cost }}"
        value: "{{ '−' if cost }}{{ cost }}"
        style: [note, centred]
        weight: bold
