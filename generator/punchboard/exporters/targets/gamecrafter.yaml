bleed: 0.125in
safe: 0.125in
picture_dpi: 300
most_pages: 40
box_walls: 8      # how much smaller a box is inside; unconfirmed

# Without `pixels`, an image is the size and the bleed at 300 dpi.
products:
  PokerDeck: {for: [card], size: [2.5in, 3.5in]}
  EuroPokerDeck: {for: [card], size: [63, 88], pixels: [825, 1125]}
  BridgeDeck: {for: [card], size: [2.25in, 3.5in]}
  USGameDeck: {for: [card], size: [56, 87], pixels: [750, 1125]}
  MiniDeck: {for: [card], size: [1.75in, 2.5in]}
  MicroDeck: {for: [card], size: [1.25in, 1.75in]}
  TarotDeck: {for: [card], size: [2.75in, 4.75in]}
  JumboDeck: {for: [card], size: [3.5in, 5.5in]}
  SquareDeck: {for: [card], size: [3.5in, 3.5in]}
  SmallSquareDeck: {for: [card], size: [2.5in, 2.5in]}
  EuroSquareDeck: {for: [card], size: [70, 70], pixels: [900, 900]}
  HexDeck: {for: [card], size: [3.75in, 3.25in], shape: hex}
  PlayMoney: {for: [money], size: [2in, 3.5in], thickness: 0.18}

  LargeHexTile: {for: [tile, token], size: [3.75in, 3.25in], shape: hex, thickness: 1.65}
  MediumHexTile: {for: [tile, token], size: [2.5in, 2.2in], pixels: [825, 750], shape: hex, thickness: 1.65}
  SmallHexTile: {for: [tile, token], size: [2in, 1.75in], shape: hex, thickness: 1.65}
  MiniSquareTile: {for: [tile, token], size: [1.25in, 1.25in], thickness: 1.65}
  SmallSquareTile: {for: [tile, token], size: [2in, 2in], thickness: 1.65}
  MediumSquareTile: {for: [tile, token], size: [2.5in, 2.5in], thickness: 1.65}
  LargeSquareTile: {for: [tile, token], size: [3.5in, 3.5in], thickness: 1.65}
  MiniCircleTile: {for: [tile, token], size: [1.25in, 1.25in], shape: round, thickness: 1.65}
  DominoTile: {for: [tile, token], size: [2in, 4in], thickness: 1.65}
  LargeCircleChit: {for: [tile, token], size: [1in, 1in], shape: round, thickness: 1.65}
  LargeSquareChit: {for: [tile, token], size: [1in, 1in], thickness: 1.65}
  MediumCircleChit: {for: [tile, token], size: [0.75in, 0.75in], shape: round, thickness: 1.65}
  MediumSquareChit: {for: [tile, token], size: [0.75in, 0.75in], thickness: 1.65}
  SmallCircleChit: {for: [tile, token], size: [0.5in, 0.5in], shape: round, thickness: 1.65}
  SmallSquareChit: {for: [tile, token], size: [0.5in, 0.5in], thickness: 1.65}

  SmallSquareBoard: {for: [board, tile, spinner], size: [4in, 4in], thickness: 1.65}
  SmallSquareMat: {for: [board, tile, spinner, card], size: [4in, 4in]}
  SquareBoard: {for: [board, tile, spinner], size: [8in, 8in], thickness: 1.65}
  SquareMat: {for: [board, tile, spinner, card], size: [8in, 8in]}
  LargeSquareBoard: {for: [board, tile, spinner], size: [10in, 10in], thickness: 1.65}
  LargeSquareMat: {for: [board, tile, spinner, card], size: [10in, 10in]}
  SpinnerMat: {for: [spinner], size: [8in, 8in]}
  PostcardMat: {for: [board, tile, spinner, card], size: [6in, 4in]}
  HalfMat: {for: [board, tile, spinner, card], size: [5in, 10in]}
  BigMat: {for: [board, tile, spinner, card], size: [10in, 16in]}
  BiFoldBoard: {for: [board], size: [9in, 18in], thickness: 1.65, folds: half, back: no}
  QuadFoldBoard: {for: [board], size: [18in, 18in], thickness: 1.65, folds: quarter, back: no}
  LargeQuadFoldBoard: {for: [board], size: [20in, 20in], thickness: 1.65, folds: quarter, back: no}
  SixFoldBoard: {for: [board], size: [27in, 18in], thickness: 1.65, folds: six, back: no}

  SmallStandee: {for: [standee], size: [0.5in, 1.125in], pixels: [225, 525], thickness: 1.65}
  MediumStandee: {for: [standee], size: [0.75in, 1.675in], pixels: [300, 750], thickness: 1.65}
  LargeStandee: {for: [standee], size: [1in, 2.25in], pixels: [375, 975], thickness: 1.65}
  CustomColorD6: {for: [die], size: [0.6in, 0.6in], pixels: [180, 180], thickness: 16, safe: 0}
  DiceSticker: {for: [die], size: [0.5in, 0.5in], pixels: [188, 188], safe: 0}
  SmallBooklet: {for: [booklet], size: [2.5in, 3.5in]}
  MediumBooklet: {for: [booklet], size: [3.5in, 5in]}
  LargeBooklet: {for: [booklet], size: [5in, 8in]}
  JumboBooklet: {for: [booklet], size: [8in, 10in]}

  PokerTuckBox36: {for: [box], size: [2.6in, 3.6in, 0.65in], shape: tuck}
  PokerTuckBox54: {for: [box], size: [2.6in, 3.6in, 0.91in], shape: tuck}
  PokerTuckBox72: {for: [box], size: [2.6in, 3.6in, 1.18in], shape: tuck}
  PokerTuckBox90: {for: [box], size: [2.6in, 3.6in, 1.45in], shape: tuck}
  PokerTuckBox108: {for: [box], size: [2.6in, 3.6in, 1.72in], shape: tuck}
  SmallStoutBox: {for: [box], size: [4in, 6in, 2.25in], pixels: [3600, 3000]}
  MediumStoutBox: {for: [box], size: [6.125in, 9in, 2.25in], pixels: [3675, 4575]}
  LargeStoutBox: {for: [box], size: [11in, 11in, 3.23in], pixels: [5925, 5925]}

steps:
  - Make a game at thegamecrafter.com, and add a component for each line above, of the product named.
  - Give each component its folder through the bulk upload. `[face,3]` means three copies, `[back]`
    is that piece's back and `[all]` is both sides. Check the quantities that the site shows.
  - Where a folder has `_back.png`, upload it apart, as the back of the whole deck.
  - Upload a booklet's pages and a die's faces in order, and a box's top and bottom each to its place.
  - Add the stock parts from the site's shop.
  - Go through the site's own proof of every image, and order one copy before you order more.
