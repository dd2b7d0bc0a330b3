# No frame, so that a back printed a little off centre does not show it.
include: [theme, art/crooks]
background: "{{ paint.teal }}"
draw:
  - use: {part: rays, box: [50% - 80, -42, 160, 160], with: {hue: "{{ mix(inks.teal, ink, 0.2) }}"}}
  - circle: {style: cut, box: [8.75, 13, 46, 46], fill: "{{ 'white' if low_ink else inks.gold }}"}
  - use: {part: burglar, style: picture, box: [8, 11, 48, 48]}
  - polygon: {style: cut, fill: "{{ paint.night }}", points: [[7, 64], [57, 60], [56, 75], [8, 78]]}
  - text: {style: [slab, centred, on-dark], box: [8, 63, 48, 12], rotate: -4, size: 29, value: SCORE}
