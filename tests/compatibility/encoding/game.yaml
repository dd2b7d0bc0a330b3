format: 1
title: Gods
tables:
  words: {rows: gods.csv, encoding: windows-1252}
components:
  cards: {rows: gods.csv, encoding: windows-1252}
