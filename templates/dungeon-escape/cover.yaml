# The rule book's cover.
include: art/scene
draw:
  - use: {part: scene, view: [130, 206]}
  - text: {style: label, box: [20, 3.6, 100% - 40, 4], value: The rules, size: 9, tracking: 0.5, align: center}
