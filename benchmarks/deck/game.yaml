# The same design as peers/cards.typ. The benchmark adds cards.csv, and the peers' icons.
format: 1
title: Bench
values:
  colours: {attack: "#b03a2e", defence: "#2874a6", spell: "#7d3c98", event: "#b9770e", item: "#1e8449"}
components:
  cards: {template: card, back: back, rows: cards.csv}
