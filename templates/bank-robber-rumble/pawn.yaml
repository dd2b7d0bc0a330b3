include: [theme, art/crooks]
background: "{{ paint[hue] }}"
draw:
  - polygon: {when: not low_ink, fill: "{{ mix(inks[hue], inks.cream, 0.6) }}", points: [[6, 1.5], [13, 1.5], [18, 34], [1, 34]]}
  - use: {part: "{{ id }}", style: figure, box: [1.5, 2.5, 16, 32]}
  - rect: {box: [0, 34.4, 100%, 100% - 34.4], bleed: yes, fill: "{{ inks[hue] if low_ink else ink }}"}
  - text: {style: [label, centred], box: [3.2, 35.4, 100% - 6.4, 3.8], tracking: 0, color: "{{ ink if low_ink and hue == 'gold' else 'white' }}", value: "{{ name }}"}
