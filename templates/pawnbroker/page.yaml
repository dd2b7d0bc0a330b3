# Behind the rule book's text.
include: theme
background: "{{ pale }}"
margin: [11, 11.5, 14, 11.5]
styles:
  body: {font: Alegreya Sans, size: 10.5, line_height: 1.2, features: [lnum], color: "{{ black }}"}
  h1: {font: Cinzel, weight: extrabold, size: 17, align: center, color: "{{ decks.goods.ink }}", stroke: "{{ bronze }}"}
  h2: {font: Cinzel, weight: extrabold, size: 11.5, color: "{{ light }}", icon_color: "{{ gilt }}", fill: "{{ night }}"}
  quote: {fill: "{{ cream }}", stroke: "{{ bronze }}"}
  table: {size: 10, fill: "{{ cream }}", stroke: "{{ gold }}"}
  caption: {italic: yes, size: 8}
draw:
  - use: {box: [5, 5, 100% - 10, 100% - 11.5], part: border, with: {edge: "{{ bronze }}", step: 1.4}}
  - use: {box: [50% - 6, 100% - 10, 12, 6], part: stepped, with: {ground: "{{ pale }}", edge: "{{ bronze }}", step: 0.6}}
  - text: {box: [50% - 5, 100% - 10, 10, 6], value: "{{ piece.page }}", style: figure, size: 9}
