# The spaces that the monster covers, with a place for its standee.
include: art/props
draw:
  - use: {part: masonry, box: [-4, -4, 100% + 8, 100% + 8], with: {light: "#ff3a22", stone: 12, reach: 85%}}
  - use: {part: spatter, when: not low_ink, box: [-4, -4, 100% + 8, 100% + 8], view: [40, 40]}
  - path: {d: M25.4-5V56M-5 25.4H56, stroke: "{{ edge if low_ink else night }}", stroke_width: 0.7}
  - around:
      box: [2.5, 2.5, 100% - 5, 100% - 5]
      each: 26
      size: 6
      turn: yes
      draw:
        - rect: {box: [0, 1.2, 6, 3.6], radius: 1.8, stroke: "{{ ink }}", stroke_width: 1.5, when: item is even}
        - rect: {box: [0, 1.2, 6, 3.6], radius: 1.8, stroke: "{{ 'white' if low_ink else '#aab7c0' }}", stroke_width: 0.9, when: item is even}
        - rect: {style: steel, box: [-1, 2.3, 8, 1.4], radius: 0.7, stroke_width: 0.3, when: item is odd}
  - rect: {box: [50% - 16, 50% - 13, 32, 26], fill: "{{ plate }}", stroke: "{{ accent }}", dash: [1.5, 1]}
  - text: {style: stencil, box: [50% - 11, 50% - 8, 22, 11], value: "{{ monster.monster.name }}", size: 11, min_size: 7, align: center}
  - text: {style: label, box: [50% - 11, 50% + 3.5, 22, 4], value: Stands here, color: "{{ accent }}", align: center}
