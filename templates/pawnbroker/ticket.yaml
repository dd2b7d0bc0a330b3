# The front of every card is a ticket. Its stub can be read in a fanned hand.
include: deck
parts:
  stub:
    with: {sign: "", words: ""}
    draw:
      - circle: {box: [3.4, 3.8, 7.2, 7.2], fill: "{{ pale }}", stroke: "{{ ornament }}", stroke_width: 0.35}
      - text: {box: [3.8, 4.2, 6.4, 6.4], value: "{{ sign }}", style: figure, size: 13, color: "{{ deep }}"}
      - text:
          box: [-18.5, 35.5, 51, 6]
          rotate: 90
          value: "{{ words }}"
          style: display
          size: 10.5
          tracking: 0.05
          align: left
          color: "{{ on_ground }}"
draw:
  - use: {box: [12, 3.4, 48.1, 82.1], part: stepped, with: {ground: "{{ cream }}", edge: "{{ ornament }}", step: 1.1, weight: 0.5}}
  - use: {box: [13, 4.4, 46.1, 80.1], part: stepped, with: {edge: "{{ deep }}", step: 1.1, weight: 0.15}}
  - line:
      points: [[7, 66], [7, 76]]
      stroke: "{{ ornament }}"
      stroke_width: 0.9
      cap: round
      dash: [0.01, 2.4]
  - icon: {box: [4, 78.6, 6, 6], name: "{{ decks[deck].symbol }}", color: "{{ ornament }}"}
