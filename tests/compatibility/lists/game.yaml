format: 1
title: Pantry
tables:
  jars: {rows: jars.csv, tidy: yes, columns: {stats: [Weight], details: [Shelf], ticks: [Sealed]}}
components:
  cards:
    rows: jars.csv
    tidy: yes
    columns: {stats: [Weight], details: [Shelf], ticks: [Sealed]}
