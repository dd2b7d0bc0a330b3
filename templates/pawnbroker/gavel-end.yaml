# A face of the gavel's head.
include: wood
draw:
  - use: end-grain
  - circle: {box: [2.5, 2.5, 100% - 5, 100% - 5], stroke: "{{ gold }}", stroke_width: 1.2}
