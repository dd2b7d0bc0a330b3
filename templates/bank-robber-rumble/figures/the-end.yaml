include: poster
draw:
  - line: {style: line, stroke_width: 0.5, points: [[0, 39], [100%, 39]]}
  - use: {part: strong-security-guard, style: picture, box: [2, 3, 36, 36]}
  - use: {part: guard-dog, style: picture, box: [39, 21, 18, 18]}
  - use: {part: burglar, style: picture, box: [64, 0, 40, 40]}
