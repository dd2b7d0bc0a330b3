include: scene
background: "{{ ground }}"
draw:
  - use:
      part: scene
      with:
        unit: 0.95
        horizon: 0.56
        coil: [0.47, 0.33]
        moon_at: [0.79, 0.12]
        far_stars: [[0.1, 0.07, 17], [0.4, 0.08, 21], [0.35, 0.51, 22], [0.93, 0.43, 11], [0.06, 0.4, 13]]
  - use: {part: cypress, box: [2, 26, 42, 142]}
  - use: {part: foreground, box: [0, 152, 100%, 100% - 152]}
  - text: {value: "{{ game.title }}", box: [8, 162, 100% - 16, 24], style: [title, centred], size: 56}
  - text: {value: How to play, box: [8, 188, 100% - 16, 6], style: [label, centred], size: 10}
