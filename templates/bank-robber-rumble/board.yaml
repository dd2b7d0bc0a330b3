# The town. Every space is placed from spaces.yaml: add or reorder a row there and the board follows.
# The board folds in four, so nothing that matters lies on its two middle lines.
include: [theme, spaces, halls, blocks]
background: "{{ paint.night }}"
draw:
  - use: town-centre
  - use: {part: bank-hall, box: [60, 57, 164, 170]}
  - use: {part: court-hall, box: [271, 95, 127, 132]}

  - ring:
      box: [6, 6, 100% - 12, 100% - 12]
      each: spaces.where(track="outer")
      as: space
      depth: 48
      draw: [use: street-space]
  - scatter:
      each: spaces.where(track="shortcut")
      as: space
      at: "{{ space.at }}"
      size: 27
      draw: [use: alley-space]
  - grid:
      box: [300, 61, 97, 27]
      each: spaces.where(track="jail")
      as: space
      rows: 1
      gap: 7
      draw: [use: sentence-space]
  - grid:
      box: [60, 369, 62, 27]
      each: spaces.where(track="sanatorium") | reverse | list
      as: space
      rows: 1
      gap: 7
      draw: [use: sentence-space]

  - links: {style: arrow, each: 'spaces.where(track="jail")', gap: 14.2, arrow_size: 4, stroke: "{{ chalk }}"}
  - links: {style: arrow, each: 'spaces.where(track="sanatorium")', gap: 14.2, arrow_size: 4, stroke: "{{ chalk }}"}
  - links: {style: signpost, each: 'spaces.without(kind="sentence")', to: '(item.leads_to or []) | without(["dojo"])', gap: 23}
  - path: {style: signpost, d: M238 98L213 55}
  # The way in and out of the bank crosses four grounds, so it has an edge of its own.
  - path: {style: gold, stroke_width: 0.8, fill: "{{ inks.gold }}", d: M47 237L52.6 226.3L54.3 228.9L82 206.7L80.2 204.3L92.4 200.6L86.4 211.8L84.6 209.7L56.9 231.9L58.8 234.4Z}
  - links: {style: signpost, each: 'spaces.where(kind="sentence")', to: item.leads_to, gap: 19, arrow_size: 7}

styles:
  signpost: {arrow: end, arrow_size: 8, stroke: "{{ inks.orange if low_ink else inks.gold }}", stroke_width: 2.6}
