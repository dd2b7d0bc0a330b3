include: figures/table
draw:
  - grid:
      each: kinds
      rows: 1
      draw:
        - use: {part: square, box: [50% - 12, 0.5, 24, 24], view: [20, 20], with: {kind: "{{ item }}"}}
        - text: {value: "**{{ item.name }}**{{ ', with glowing sides' if item.id == 'bright' }}", box: [-2, 26, 100% + 4, 5], style: note, size: 8.5}
