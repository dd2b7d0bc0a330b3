# The lid's picture, the walls, and the underside that tells what the game is.
include: scene
let:
  facts: "{{ players | join('–') }} players  ·  ages {{ age }}+  ·  {{ minutes | join('–') }} minutes"
  # A manufacturer's box may be deeper than ours, or square.
  wall_scale: "{{ min(piece.height / 24, piece.width / 133) }}"
  is_square: "{{ piece.height > 0.85 * piece.width }}"
background: "{{ ground }}"
draw:
  - use: {part: "{{ piece.side if piece.side in ['top', 'bottom'] else 'wall' }}"}

parts:
  top:
    - use:
        part: scene
        with:
          unit: "{{ piece.width / 207 }}"
          horizon: 0.52
          coil: [0.47, 0.29]
          moon_at: [0.88, 0.17]
          far_stars: [[0.08, 0.07, 12], [0.25, 0.09, 17], [0.69, 0.09, 15], [0.29, 0.45, 19], [0.05, 0.43, 13]]
    - use: {part: cypress, box: [6%, 4%, 19%, 84%]}
    - use: {part: foreground, box: [0, 76%, 100%, 24%]}
    - use: {part: heading, box: [0, 76%, 100%, 24%], view: [207, 32]}

  heading:
    - text: {value: "{{ game.title }}", box: [9, 100% - 26, 112, 22], style: title, size: 54, valign: middle}
    - text:
        value: "A silent game by team HHHAM\n{{ facts }}"
        box: [100% - 89, 100% - 19, 80, 12]
        style: words
        size: 11
        align: right
        line_height: 1.3

  wall:
    - use: darkness
    - use: {part: spine, view: ["{{ piece.width / wall_scale }}", "{{ piece.height / wall_scale }}"]}

  spine:
    - use: {part: far-star, repeat: [6, 100% - 20], box: ["{{ item }}", 50% - 7, 14, 14], view: [20, 20]}
    - text: {value: "{{ game.title }}", box: [22, 50% - 8.5, 100% - 44, 11], style: [title, centred], size: 27}
    - text: {value: "{{ facts }}", box: [22, 50% + 3.5, 100% - 44, 4], style: [label, centred], size: 7}

  bottom:
    - use: darkness
    - use: {part: blurb, view: [207, 133]}
    - use: {when: is_square, part: banner, view: [207, 207]}

  banner:
    - use: {part: far-star, repeat: [14, 100% - 40], box: ["{{ item }}", 15, 26, 26], view: [20, 20]}
    - text: {value: "{{ game.title }}", box: [42, 14, 100% - 84, 28], style: [title, centred], size: 58}
    - text: {value: "{{ facts }}", box: [10, 100% - 32, 100% - 20, 10], style: [label, centred], size: 15}

  blurb:
    - piece: {of: board, box: [10, 50% - 48, 96, 96], rotate: -3, stroke: "{{ accent }}"}
    - column:
        box: [116, 12, 100% - 126, 100% - 24]
        gap: 3.5
        justify: center
        draw:
          - text: {value: "Gather the stars.\nSay nothing.", style: title, size: 27, line_height: 1}
          - text:
              style: words
              size: 10
              value: >-
                Walk a painted sky with only the light that you carry. Play together, and let every
                light fade as one. Or race for the stars, and leave a shining trail that rivals
                can follow.
          - row:
              height: 28
              gap: 3
              draw:
                - piece: {repeat: pawns, of: pawns, id: "{{ item.id }}", width: 12.5, stroke: "{{ accent }}"}
                - piece: {of: stars, width: 15, stroke: "{{ accent }}"}
          - text:
              style: words
              value: >-
                **Inside:** {% for part in parts if part.id != 'box' %}{{ part.count }}{{ '\u00a0' }}{{ part.title | lower }}{{ '.' if loop.last else ', ' }}{% endfor %}
          - text:
              style: words
              size: 7.5
              value: "Game design by team HHHAM.\nPictures after Vincent van Gogh’s *The Starry Night.*"
