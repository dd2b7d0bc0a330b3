# The front of every card is a ticket. Its stub can be read in a fanned hand.
include: deck
parts:
  stub:
    with: {sign: "", words: ""}
    draw:
      - circle: {box: [3.4, 3.8, 7.6, 7.6], fill: "{{ pale }}", stroke: "{{ ornament }}", stroke_width: 0.35}
      - text: {box: [3.9, 4.3, 6.6, 6.6], value: "{{ sign }}", style: figure, size: 13, color: "{{ deep }}"}
      - text:
          box: [-23.8, 41.5, 62, 6]
          rotate: -90
          value: "{{ words }}"
          style: display
          size: 10.5
          tracking: 0.05
          align: right
          color: "{{ on_ground }}"
draw:
  - use:
      box: [12, 3.4, 48.1, 82.1]
      part: border
      with: {ground: "{{ cream }}", edge: "{{ hue if low_ink else cream }}", step: 1.1}
  - rect: {when: not low_ink, box: [13.3, 4.7, 45.5, 79.5], stroke: "{{ deep }}", stroke_width: 0.15}
  - icon: {box: [4.2, 78.6, 6, 6], name: "{{ decks[deck].symbol }}", color: "{{ ornament }}"}
