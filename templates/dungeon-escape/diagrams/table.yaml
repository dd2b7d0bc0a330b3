# Parts for the rule book's diagrams, in which a space is 10 by 10.
include: [art/people, art/warden]
background: none
parts:
  # Each of `laid` is [tile, column, row, quarter turns].
  maze:
    with: {laid: []}
    draw:
      - piece: {repeat: laid, of: tiles, id: "{{ item[0] }}", box: ["{{ item[1] * 40 }}", "{{ item[2] * 40 }}", 40, 40], rotate: "{{ item[3] * 90 }}"}
  pawn:
    with: {who: milo}
    draw:
      - group:
          clip: circle
          view: [10, 10]
          fill: "{{ mix(characters[who].colour, 'white', wash) }}"
          draw: [use: {part: "{{ who }}", box: [-5, -1, 20, 40], view: [120, 240]}]
      - circle: {stroke: "{{ bone }}", stroke_width: 0.6}
  beast:
    - rect: {style: alarmed, radius: 2, stroke: "{{ bone }}"}
    - use: {part: mask, box: [8%, 8%, 84%, 84%], view: [40, 48]}
  step:
    with: {number: 1}
    draw:
      - circle: {style: alarmed, box: [0, 0, 5.5, 5.5], stroke: "{{ bone }}"}
      - text: {style: stencil, box: [0, 0, 5.5, 5.5], value: "{{ number }}", size: 10, color: "{{ on_alarm }}", align: center}
styles:
  route: {stroke: "{{ blood if low_ink else '#ffe08a' }}", stroke_width: 1, arrow: end, arrow_size: 3, join: round}
