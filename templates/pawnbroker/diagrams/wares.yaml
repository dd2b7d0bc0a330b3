# Every type of goods, as a tailpiece.
include: theme
background: "{{ pale }}"
draw:
  - grid:
      each: types
      rows: 1
      draw:
        - use: {part: picture, with: {file: "{{ item.id }}", tint: "{{ item.tint }}"}}
