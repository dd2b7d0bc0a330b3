# One card for both ways to play: co-operative on the front, competitive on the back.
include: squares
let:
  together: "{{ piece.side == 'front' }}"
draw:
  - use: darkness
  - use: {part: moon, box: [45.5, 3.5, 14, 14], view: [40, 40]}
  - text: {value: "{{ game.title }}", box: [5, 5, 40, 3.5], style: label, size: 7}
  - text: {value: "{{ 'Co-operative' if together else 'Competitive' }}", box: [5, 8, 42, 9], style: title, size: 21}
  - text:
      box: [5, 19.5, 100% - 10, 12]
      style: words
      value: >-
        **Roll,** then move from {{ least_move }} square up to your roll. No diagonals, and never
        onto or through another pawn.
  - use: {part: "{{ 'costs' if together else 'trail' }}", box: [5, 33, 100% - 10, 19]}
  - piece: {of: stars, box: [5, 55, 10, 10], stroke: "{{ accent }}"}
  - text:
      box: [17.5, 55, 41, 10]
      style: words
      valign: middle
      value: "**Stop on a star** to take it.\nGain **{{ star_bonus }} + your roll.**"
  - line: {points: [[5, 68], [58.5, 68]], stroke: "{{ accent }}", dash: [3, 1, 5, 1.2], cap: round}
  - text:
      box: [5, 70.5, 100% - 10, 14]
      style: words
      value: >-
        {% if together %}When one light goes out, the others have **{{ last_turns }} turns each.** You all
        win if every star is taken and every light is out.
        {% else %}Leave what you pay on the square. The brightest rival makes up an empty supply. After the last star, the
        **most brightness wins.**{% endif %}

parts:
  costs:
    - grid:
        each: kinds
        rows: 1
        draw:
          - use: {part: square, box: [50% - 7, 0, 14, 14], view: [20, 20], with: {kind: "{{ item }}"}}
          - text: {value: "{{ item.name }} **{{ item.cost }}**", box: [0, 15, 100%, 4], style: [words, centred]}
  trail:
    - grid:
        each: "['Any square **' ~ trail_cost ~ '**', 'On a trail **free**']"
        rows: 1
        draw:
          - use: {part: square, box: [50% - 7, 0, 14, 14], view: [20, 20]}
          - piece: {when: loop.last, of: brightness, box: [50% - 4, 3.5, 8.5, 8.5], rotate: 8}
          - text: {value: "{{ item }}", box: [0, 15, 100%, 4], style: [words, centred]}
