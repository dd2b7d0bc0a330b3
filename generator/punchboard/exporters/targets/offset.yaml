# LongPack's and Boda's figures, where they give one.
bleed: 3
safe: 3
picture_dpi: 300

condition: FOGRA39             # unconfirmed for these makers
ink_limit: 300
rich_black: [40, 0, 0, 100]
overprint: yes
flatten_dpi: 400

wrap: 20                       # with the bleed; Boda asks for 18
back_inset: 3
thickness: 2
clearance: 15
largest_board: [680, 950]
largest_flat: [280, 280]       # our own: a punchboard or a folded board, in a game with no box

cut_name: die-cut
crease_name: crease
die_gap: 6
smallest_token: 8
shortest_edge: 3
pivot: 4                       # our own: the hole in a spinner and its arrow

card_stock: 300 gsm card       # our own suggestions, for the parts list
paper_stock: 128 gsm paper

steps:
  - Send `parts-list.csv` for a quote. Its stocks are suggestions, so ask what the factory advises.
  - Ask for their colour profile, ink limit, wrap and the name that they want for die lines. Put any
    that differ under `export` in game.yaml, and export again.
  - Send `print/` and `punchboards/`. Die lines are in files of their own, on pages of the same size
    as the art. A punchboard's back is mirrored left to right.
  - The factory may redraw a box's corner cuts for its own machines. Ask for a digital proof and a
    sample before the run.
