background: "{{ inks[row.kind | default('fish')] }}"
low_ink: auto
draw:
  - icon: {box: [30%, 30%, 40%, 40%], name: "{{ 'anchor' if row.kind | default('') == 'rope' else 'fish' }}", color: white}
