# The shop's wares, as a tailpiece.
include: theme
background: "{{ pale }}"
draw:
  - grid:
      each: displayed | list
      rows: 1
      draw:
        - use: {part: picture, with: {file: "{{ item }}", tint: "{{ displayed[item] }}"}}
