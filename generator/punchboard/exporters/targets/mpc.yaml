bleed: 0.12in
safe: 0.12in      # unconfirmed
picture_dpi: 300
other_kinds: warn

# Without `pixels`, an image is the size and the bleed at 300 dpi.
products:
  Poker: {for: [card], size: [2.5in, 3.5in]}
  Standard63x88: {for: [card], size: [63, 88], pixels: [816, 1110]}
  Bridge: {for: [card], size: [2.25in, 3.5in]}
  Mini: {for: [card], size: [1.75in, 2.5in]}
  Tarot: {for: [card], size: [2.75in, 4.75in]}
  Square: {for: [card], size: [3.5in, 3.5in]}

steps:
  - At makeplayingcards.com, start a deck of blank cards for each line above, at that size and with
    room for that many cards.
  - Choose different images for the fronts, and upload `fronts/`. Put each image in as many slots as
    its name says, so three for `-x3`.
  - Where there is a `back.png`, choose the same image for all backs. Otherwise upload `backs/`, and
    place them in the same order as the fronts.
  - Check the site's preview, and order one copy before you order more.
