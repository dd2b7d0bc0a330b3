include: [theme, art/crooks, art/safeguards, art/guards]
background: "{{ paper }}"
draw:
  - use: {part: chase, view: [105, 40]}
parts:
  chase:
    - line: {style: line, stroke_width: 0.5, points: [[0, 39], [105, 39]]}
    - use: {part: strong-security-guard, style: picture, box: [2, 3, 36, 36]}
    - use: {part: guard-dog, style: picture, box: [39, 21, 18, 18]}
    - use: {part: burglar, style: picture, box: [64, 0, 40, 40]}
