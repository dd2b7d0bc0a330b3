include: [theme, art/safeguards]
background: "{{ paint.night }}"
draw:
  - use: {part: rays, box: [50% - 80, -42, 160, 160], with: {hue: "{{ inks.navy }}"}}
  - polygon: {style: cut, box: [3.75, 10.5, 56, 56], sides: 12, star: 0.8, fill: "{{ paint.sky }}"}
  - use: {part: guard-dog, style: picture, box: [7.75, 18.5, 48, 48]}
  - polygon: {style: cut, fill: "{{ paint.red }}", points: [[6, 62], [58, 65], [57, 79], [7, 76]]}
  - text: {style: [slab, centred, on-dark], box: [7, 64.5, 50, 12], rotate: 3.5, size: 23, value: TROUBLE}
