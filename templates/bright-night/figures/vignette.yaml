# The village asleep, to close the book.
include: scene
draw:
  - group:
      clip: {radius: 2}
      draw:
        - use:
            part: scene
            with: {unit: 0.5, horizon: 0.42, coil: [0.4, -0.9], moon_at: [0.9, -1], far_stars: [[0.3, 0.17, 16], [0.72, 0.13, 12]]}
        - use: {part: cypress, box: [8, 2, 11, 34]}
