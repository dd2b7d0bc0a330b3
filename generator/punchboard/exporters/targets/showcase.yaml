width: 1600
ground: "#d9d3c4"

steps:
  - Use `table.jpg` at the top of a page. `hand.png`, `box.png` and the pictures in `cards/` have a
    clear ground, so they can lie on any colour. A game with no cards or no box has no picture of them.
  - Send `gallery.html` to playtesters. It is one file, and opens in any browser with no connection.
