# The block that the gavel strikes.
include: wood
draw:
  - circle: {box: [4, 4, 100% - 8, 100% - 8], fill: "{{ brass }}", stroke: "{{ black }}"}
  - circle: {box: [5.6, 5.6, 100% - 11.2, 100% - 11.2], stroke: "{{ bronze }}", stroke_width: 1.4, dash: [0.25, 0.7]}
  - circle: {box: [16, 16, 100% - 32, 100% - 32], fill: "{{ walnut }}", stroke: "{{ black }}"}
  - guilloche: {box: [17, 17, 100% - 34, 100% - 34], seed: plate, petals: 16, hole: 0.55, lines: "{{ 4 if low_ink else 9 }}", color: "{{ gilt }}", stroke_width: 0.14}
  - use: {box: [50% - 12.5, 50% - 11, 25, 21], part: picture}
  - group:
      repeat: [Going, Going, Gone!]
      rotate: "{{ 120 * loop.index }}"
      draw:
        - text: {box: [20, 8, 100% - 40, 7], value: "{{ item }}", style: display, size: 17, case: upper, tracking: 0.15, curve: 33}
        - group: {rotate: 60, draw: [polygon: {box: [50% - 2.5, 9, 5, 5], sides: 4, star: 0.4, fill: "{{ black }}"}]}
