# The round that "An example round" tells.
include: diagrams/table
draw:
  - group:
      view: [120, 40]
      draw:
        - use: {part: maze, with: {laid: [[home, 0, 0, 0], [wet-walk, 1, 0, 0], [study, 2, 0, 0]]}}
        - line: {style: route, points: [[75, 15], [95, 15], [95, 9.5]]}
        - circle: {box: [72.5, 12.5, 5, 5], fill: "{{ characters.wren.colour }}", stroke: "{{ ink }}"}
        - use: {part: pawn, box: [90.5, 0.5, 9, 9], with: {who: wren}}
        - use: {part: pawn, box: [60.5, 20.5, 9, 9], with: {who: dutch}}
        - use: {part: beast, box: [10.5, 10.5, 19, 19]}
        - line: {style: route, points: [[30, 15], [59, 15]]}
        - line: {style: route, points: [[60, 25], [30, 25]], dash: [1.5, 1]}
        - use: {part: step, repeat: [[82, 17], [43, 27], [43, 7.5]], box: "{{ item + [6, 6] }}", with: {number: "{{ loop.index }}"}}
