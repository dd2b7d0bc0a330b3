include: poster
background: "{{ 'white' if low_ink else inks.orange }}"
draw:
  - use: {part: getaway, style: picture, box: [0, 56, 127, 127]}
  - use: {part: logo, box: [9, 12, 108, 71], view: [100, 66]}
  - text: {style: [script, centred], box: [10, 173, 107, 14], size: 30, color: "{{ inks.red if low_ink else inks.gold }}", value: How to play}
  - use: {part: facts, box: [12, 189, 103, 6]}
