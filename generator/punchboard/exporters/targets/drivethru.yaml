bleed: 0.125in
safe: 0.125in
picture_dpi: 300
other_kinds: warn

condition: CGATS TR 001        # US Web Coated (SWOP) v2
ink_limit: 240                 # unconfirmed
rich_black: [60, 40, 40, 100]  # unconfirmed
overprint: no                  # black over a colour would pass so low an ink limit
flatten_dpi: 400

products:
  USPoker: {for: [card], size: [2.5in, 3.5in]}
  EuroPoker: {for: [card], size: [2.48in, 3.46in]}
  Mini: {for: [card], size: [1.625in, 2.5in]}
  Tarot: {for: [card], size: [2.75in, 4.75in]}
  Tile6: {for: [card, tile], size: [6in, 6in]}

steps:
  - In your publisher's account at drivethrucards.com, set up a printed card title for each line
    above, at that size and with that many cards.
  - Upload its PDF as it is. The pages run back, face, back, face, with a pair for every copy.
  - Order a proof, and approve it before the title goes on sale.
