# The pawns in a row.
include: street
background: "{{ pale }}"
draw:
  - grid:
      each: pawns
      rows: 1
      draw:
        - use: {box: [0, 0, 100%, 100% - 4], part: passer-by, with: {who: "{{ item.id }}"}}
        - text: {box: [0, 100% - 3.6, 100%, 3.6], value: "{{ item.name }}", style: aside}
