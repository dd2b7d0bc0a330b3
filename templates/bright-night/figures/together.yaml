include: figures/table
draw:
  - use: {part: example, with: {turn: "{{ examples.together }}"}}
