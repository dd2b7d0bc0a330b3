# A playing card. Fields: rank, and suit (spades, hearts, diamonds, clubs, or any icon's name).
# Optional: color.
let:
  suits: {spades: cards-spade, hearts: cards-heart, diamonds: cards-diamond, clubs: cards-club}
  symbol: "{{ suits[suit | lower] | default(suit) }}"
  ink: "{{ row.color | default('#c1272d' if suit | lower in ['hearts', 'diamonds'] else '#1b1b22') }}"
  # A short rank is set large, and so needs less contrast.
  lettering: "{{ readable(ink, 'white', 3 if rank | string | length < 3 else 4.5) }}"
  # The pips of each rank, as [column of 0 to 2, row of 0 to 12].
  layouts:
    2: [[1, 0], [1, 12]]
    3: [[1, 0], [1, 6], [1, 12]]
    4: [[0, 0], [2, 0], [0, 12], [2, 12]]
    5: [[0, 0], [2, 0], [1, 6], [0, 12], [2, 12]]
    6: [[0, 0], [2, 0], [0, 6], [2, 6], [0, 12], [2, 12]]
    7: [[0, 0], [2, 0], [1, 3], [0, 6], [2, 6], [0, 12], [2, 12]]
    8: [[0, 0], [2, 0], [1, 3], [0, 6], [2, 6], [1, 9], [0, 12], [2, 12]]
    9: [[0, 0], [2, 0], [0, 4], [2, 4], [1, 6], [0, 8], [2, 8], [0, 12], [2, 12]]
    10: [[0, 0], [2, 0], [1, 2], [0, 4], [2, 4], [0, 8], [2, 8], [1, 10], [0, 12], [2, 12]]
  pips: "{{ layouts[rank] | default([]) }}"
  court: "{{ {'J': 'chess-knight', 'Q': 'chess-queen', 'K': 'chess-king'}[rank] | default('') }}"
draw:
  - group:
      repeat: [0, 180]
      rotate: "{{ item }}"
      draw:
        - column:
            box: [3.6, 4.5, 9, 17]
            align: center
            draw:
              - text: {value: "{{ rank }}", size: 22, min_size: 6, wrap: no, weight: bold, color: "{{ lettering }}"}
              - icon: {name: "{{ symbol }}", width: 7, color: "{{ ink }}"}
  - scatter:
      box: [31%, 22%, 38%, 56%]
      each: pips
      at: ["{{ item[0] * 50 }}%", "{{ item[1] * 100 / 12 }}%"]
      size: "{{ piece.width * 0.22 }}"
      draw:
        - icon: {name: "{{ symbol }}", color: "{{ ink }}", rotate: "{{ 180 if item[1] > 6 else 0 }}"}
  - group:
      when: court
      box: [21%, 14%, 58%, 72%]
      fill: "{{ mix(ink, 'white', 0.92) }}"
      stroke: "{{ ink }}"
      radius: 2
      draw:
        - icon:
            repeat: [0, 180]
            box: [8%, 6%, 84%, 46%]
            name: "{{ court }}"
            color: "{{ ink }}"
            rotate: "{{ item }}"
            pivot: [50%, 95.65%]
  - icon:
      when: not pips and not court
      box: [22%, 22%, 56%, 56%]
      name: "{{ symbol }}"
      color: "{{ ink }}"
