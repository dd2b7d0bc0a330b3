# Knuckles helps himself to a card from Doc.
include: [theme, art/crooks]
background: "{{ paper }}"
draw:
  - group:
      clip: {radius: 2}
      draw:
        - rect: {fill: "{{ paint.pink }}"}
        - use: {part: rays, box: [50% - 70, 50% - 70, 140, 140], with: {hue: "{{ mix(inks.pink, inks.cream, 0.4) }}"}}
  - rect: {style: cut, radius: 2}
  - use: {part: knuckles, style: figure, box: [14, 1, 15, 100% - 2]}
  - piece: {of: score, id: detonator, box: [50% - 8, 50% - 11, 16, 22], rotate: -12, radius: 1}
  - path: {style: line, stroke_width: 0.8, arrow: end, arrow_size: 3, d: M42 13Q36 8 31 13}
  - path: {style: line, stroke_width: 0.5, d: M64 10H72M65 14H74M66 18H72}
  - use: {part: doc, style: figure, box: [77, 1, 15, 100% - 2], flip: x, rotate: 8}
