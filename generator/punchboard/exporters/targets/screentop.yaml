dpi: 200
max_pixels: 4096   # unconfirmed

steps:
  - Make a game at screentop.gg.
  - Upload each picture as an asset, and type in its columns and rows from the table above.
  - Add a component for each line of the first table, with a variant for each of its lines in
    `cells.csv`. That file gives the cell of every face and back, counted from 1 and row by row.
  - Put as many copies of each variant on the table as `cells.csv` says.
