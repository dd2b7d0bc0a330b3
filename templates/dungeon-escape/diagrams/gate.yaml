# A last stand at the gate, beside its tracker.
include: diagrams/table
draw:
  - group:
      view: [126, 40]
      draw:
        - use: {part: maze, with: {laid: [[long-walk, 0, 0, 1], [exit, 1, 0, 0]]}}
        - use: {part: beast, box: [30.5, 10.5, 19, 19]}
        - use: {part: pawn, repeat: [[blair, 50.5, 10.5], [wren, 70.5, 20.5]], box: "{{ item[1:] + [9, 9] }}", with: {who: "{{ item[0] }}"}}
        - piece: {of: trackers, id: gate, box: [86, 0, 40, 40]}
