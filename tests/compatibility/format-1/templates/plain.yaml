include: [base]
low_ink: own
draw:
  - text: {value: "{{ piece.face | default(row.name) | default(id) }}", style: middle, markup: no}
