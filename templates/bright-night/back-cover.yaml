# The four wanderers, and the credits.
include: scene
background: "{{ ground }}"
draw:
  - use: darkness
  - use: {part: moon, box: [50% - 21, 17, 42, 42], view: [40, 40]}
  - use:
      repeat: [[16, 20, 13], [26, 47, 9], [98, 16, 10], [101, 42, 15]]
      part: far-star
      box: ["{{ item[0] }}", "{{ item[1] }}", "{{ item[2] }}", "{{ item[2] }}"]
      view: [20, 20]
  - text: {value: "Gather the stars.\nSay nothing.", box: [12, 68, 100% - 24, 26], style: [title, centred], size: 30, line_height: 1.05}
  - grid:
      box: [13, 101, 100% - 26, 42]
      each: pawns
      rows: 1
      draw:
        - piece: {of: pawns, id: "{{ item.id }}", stroke: "{{ accent }}", radius: 1.5}
        - text: {value: "{{ item.name }}", box: [0, 100% + 1.5, 100%, 4], style: [label, centred], size: 7}
  - text:
      box: [17, 154, 100% - 34, 38]
      style: words
      size: 9
      line_height: 1.3
      align: center
      value: |
        **{{ game.title }} was designed by team HHHAM.**
        This edition was made with Punchboard.
        Its pictures are after Vincent van Gogh’s *The Starry Night.*

        Punchboard’s licence covers the code, wording and art of this edition. It does not cover the game’s design, which belongs to its designers.
