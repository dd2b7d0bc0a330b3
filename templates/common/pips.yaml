# A part to include: `use: {part: pips, with: {pips: 5, color: black}}` fills its box with a die's face.
parts:
  pips:
    with: {pips: 1, color: black, size: 0.19}
    draw:
      - circle:
          repeat: "[[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][pips]"
          box:
            - "{{ parent.width * (0.26 + 0.24 * (item % 3) - size / 2) }}"
            - "{{ parent.height * (0.26 + 0.24 * (item // 3) - size / 2) }}"
            - "{{ parent.width * size }}"
            - "{{ parent.height * size }}"
          fill: "{{ color }}"
