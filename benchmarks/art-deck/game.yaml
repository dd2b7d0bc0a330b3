format: 1
title: Paintings
components:
  cards:
    rows: cards.csv
    template: card
    back: back
