# The two ways in which tiles join.
include: diagrams/table
draw:
  - group:
      view: [120, 40]
      draw:
        - use: {part: maze, with: {laid: [[rat-run, 0, 0, 0], [chapel, 1, 0, 1], [cell-block, 2, 0, 0]]}}
        - use: {part: step, repeat: [37.2, 77.2], box: ["{{ item }}", 17.2, 6, 6], with: {number: "{{ 'AB'[loop.index0] }}"}}
