format: 1
title: Tides and Embers
components:
  cards: {rows: cards.csv, template: card.svg, back: back}
  layout: {template: layout, back: none}
