format: 1
title: Market Day
keywords:
  Flying: {reminder: Only flyers can block it.}
components:
  cards: {rows: cards.csv}
