# The spaces that the monster covers, with a place for its standee.
include: art/props
draw:
  - use: {part: masonry, box: [-4, -4, 100% + 8, 100% + 8], with: {light: "#e0261a", stone: 12, reach: 75%}}
  - use: {part: chain, repeat: 4, box: [2, 2, 23.4, 23.4], view: [40, 40], rotate: "{{ 90 * item }}", pivot: [23.4, 23.4]}
  - rect: {box: [50% - 12.7, 50% - 10, 25.4, 20], fill: "{{ plate }}", stroke: "{{ accent }}", dash: [1.5, 1]}
  - text: {style: label, box: [50% - 11, 50% - 8, 22, 16], value: "{{ monster.monster.name }}", align: center}
