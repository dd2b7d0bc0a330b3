# The town. Every space is placed from spaces.yaml: add or reorder a row there and the board follows.
# The board folds in four, so nothing that matters lies on its two middle lines.
include: [theme, spaces, blocks, art/troubles]
background: "{{ paint.night }}"
draw:
  - use: {part: town-centre}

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
      draw: [use: manhole]
  - around:
      box: [75, 88, 134, 134]
      each: spaces.where(track="bank")
      as: space
      from: 225
      size: 28
      draw: [use: inner-space]
  - around:
      box: [285, 123, 99, 99]
      each: spaces.where(track="court")
      as: space
      from: 270
      size: 28
      draw: [use: inner-space]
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

  - links: {style: arrow, each: 'spaces.where(track="bank")', closed: yes, gap: 13}
  - links: {style: arrow, each: 'spaces.where(track="court")', closed: yes, gap: 14}
  - links: {style: arrow, each: 'spaces.where(track="jail")', gap: 14.5, stroke: "{{ chalk }}"}
  - links: {style: arrow, each: 'spaces.where(track="sanatorium")', gap: 14.5, stroke: "{{ chalk }}"}
  - links: {style: signpost, each: spaces, to: item.leads_to, gap: 23}
  - links: {style: signpost, each: 'spaces.where(kind="bank")', to: item.sends_to, gap: 21, arrow: both}

styles:
  arrow: {arrow: end, arrow_size: 4.6, stroke: "{{ ink }}", stroke_width: 1.6}
  signpost: {arrow: end, arrow_size: 8, stroke: "{{ inks.orange if low_ink else inks.gold }}", stroke_width: 2.6}
