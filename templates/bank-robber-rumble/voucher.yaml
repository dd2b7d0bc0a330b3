# A Pawn Shop voucher: a ticket with a stub. The designer's were on coloured paper, so each value has its ink.
include: [theme, art/town]
background: "{{ 'white' if low_ink else mix(inks[hue], inks.cream, 0.2) }}"
draw:
  - use: {part: rays, box: [-52, -66, 190, 190], with: {hue: "{{ mix(inks[hue], inks.cream, 0.45) }}", spokes: 18}}
  - halftone: {when: not low_ink, box: [0, 33, 66, 12], bleed: yes, to: 0.6, color: "{{ mix(inks[hue], ink, 0.12) }}"}
  - path: {style: cut, fill: "{{ paint.night }}", d: M66 -10H99V61H62Z}
  - line: {style: chalk, stroke_width: 0.5, dash: [0.1, 1.5], points: [[67.2, 0], [64.4, 50.8]]}
  - use: {part: shop-building, style: picture, box: [4, 15, 29, 29]}
  - path: {style: cut, fill: "{{ paint.navy }}", d: M-10 44H63.1L62 61H-10Z}
  - text: {style: slab, box: [4.5, 4, 13, 8], size: 17, min_size: 10, wrap: no, value: "{{ value }}:ticket:"}
  - text: {style: [script, centred], box: [18, 4, 45, 12], size: 26, rotate: -4, value: Pawn Shop}
  - text: {style: [slab, centred], box: [33, 19, 29, 7], size: 13.5, rotate: -4, value: VOUCHER}
  - polygon: {style: cut, fill: "{{ paint.cream }}", points: [[34.5, 29.3], [61.8, 28], [61, 41], [35, 41.8]]}
  - text: {style: [prose, centred], size: 8, rotate: -2, box: [35, 28.5, 26, 13], value: "Safe from muggers\nand judges.\n**No questions asked.**"}
  - polygon: {style: cut, box: [67.2, 14, 18.5, 18.5], sides: 14, star: 0.86, fill: "{{ inks[hue] }}"}
  - text: {style: [slab, centred], box: [67.2, 14, 18.5, 18.5], size: 30, value: "{{ value }}"}
  - text: {style: [label, centred, on-dark], box: [68, 7, 17, 5], size: 10, value: Good for}
  - text: {style: [slab, centred, on-dark], box: [67, 35, 18.5, 6], size: 12, value: "{{ name }}"}
