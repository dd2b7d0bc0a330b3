# The table, ready to play.
include: diagrams/callout
draw:
  - group:
      box: [0, 1, 76, 76]
      draw:
        - piece: board
        - group:
            repeat: [goods, interest, police, dispose]
            rotate: "{{ 90 * loop.index0 }}"
            draw:
              - piece: {of: "{{ item }}", side: back, box: [50.3, 48.2, 11, 15.4], rotate: -45, radius: 0.6, stroke: white}
        - piece: {of: plate, box: [30.6, 30.6, 14.8, 14.8]}
        - use: {box: [32, 28, 19, 14], part: picture, with: {file: dispose, tint: "#b5703f"}}
        - use:
            repeat: pawns.rows[:3]
            box: ["{{ 65 + 3.2 * loop.index0 }}", 63.5, 4.4, 11]
            part: picture
            with: {file: "pawns/{{ item.id }}", tint: "{{ item.ink }}"}
  - use:
      repeat:
        - [[58, 18], 5, Each deck on its place]
        - [[47, 36], 18, The gavel and its plate]
        - [[75, 72], 70, Pawns on START]
      part: callout
      with: {to: "{{ item[0] }}", at: [81, "{{ item[1] }}"], words: "{{ item[2] }}", width: 22}
  - piece: {repeat: money, of: money, id: "{{ item.id }}", box: [81, "{{ 31 + 3.2 * loop.index0 }}", 21, 12]}
  - text: {box: [81, 60, 22, 8], value: "{{ starting_notes }} of each note for every player", size: 8.5, line_height: 1.1, features: [lnum]}
