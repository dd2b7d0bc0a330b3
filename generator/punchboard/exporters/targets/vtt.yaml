dpi: 200
max_pixels: 4096

steps:
  - Open a room at virtualtabletop.io. It is free, and needs no account.
  - On the Game Shelf, choose to add a game, upload the `.vtt` file, and start it.
  - Send the room's address to the other players.
  - The strip along the bottom is your hand, and nobody else sees what you put in it. Point at a
    piece to enlarge it. Click a card to turn it over, a die to roll it, the spinner to spin it, a
    tile to rotate it, and the rule book to turn a page.
