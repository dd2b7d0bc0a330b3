# A tailpiece for the last page of rules.
include: diagrams/table
draw:
  - use: {part: masonry, with: {light: "#e0261a", stone: 11, reach: 60%}}
  - group:
      clip: yes
      draw: [use: {part: monster, box: [50% - 25, 0, 50, 100], view: [120, 240]}]
