# The name stands clear of the foot, where a manufacturer cuts a slot or fits a stand.
include: [theme, art/crooks]
background: "{{ paint[hue] }}"
draw:
  - polygon: {when: not low_ink, fill: "{{ mix(inks[hue], inks.cream, 0.6) }}", points: [[6, 1.5], [13, 1.5], [18, 29.4], [1, 29.4]]}
  - use: {part: "{{ id }}", style: figure, box: [2.65, 2.3, 13.75, 27.5]}
  - rect: {box: [0, 29.7, 100%, 100% - 29.7], bleed: yes, fill: "{{ inks[hue] if low_ink else ink }}"}
  - text: {style: [label, centred], box: [3.2, 30.6, 100% - 6.4, 3.8], tracking: 0, color: "{{ ink if low_ink and hue == 'gold' else 'white' }}", value: "{{ name }}"}
