bleed: 0.125in
safe: 0.125in
picture_dpi: 300
most_pages: 40
most_copies: 99   # of one image; unconfirmed for chits and tiles
box_walls: 8      # how much smaller a box is inside; unconfirmed

# Without `pixels`, an image is the size and the bleed at 300 dpi. Without `panels`, the piece is
# centred on it. Panels, notches and creases are in pixels, as the vendor's templates have them.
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

  SmallStandee:
    for: [standee]
    size: [0.5in, 1.125in]
    thickness: 1.65
    pixels: [225, 525]
    panels: {face: [37, 37, 188, 375, round-top], stand: [37, 413, 188, 488, round-top]}
    notches: [[100, 337, 120, 375], [103, 413, 122, 450]]
  MediumStandee:
    for: [standee]
    size: [0.75in, 1.675in]
    thickness: 1.65
    pixels: [300, 750]
    panels: {face: [37, 30, 262, 532, round-top], stand: [37, 608, 262, 720, round-top]}
    notches: [[140, 476, 160, 532], [140, 608, 160, 664]]
  LargeStandee:
    for: [standee]
    size: [1in, 2.25in]
    thickness: 1.65
    pixels: [375, 975]
    panels: {face: [37, 40, 336, 711, round-top], stand: [37, 786, 336, 935, round-top]}
    notches: [[177, 637, 196, 711], [177, 786, 196, 860]]

  CustomColorD6: {for: [die], size: [0.6in, 0.6in], pixels: [180, 180], thickness: 16, safe: 0}
  DiceSticker: {for: [die], size: [0.5in, 0.5in], pixels: [188, 188], safe: 0}
  SmallBooklet: {for: [booklet], size: [2.5in, 3.5in]}
  MediumBooklet: {for: [booklet], size: [3.5in, 5in]}
  LargeBooklet: {for: [booklet], size: [5in, 8in]}
  JumboBooklet: {for: [booklet], size: [8in, 10in]}

  # Which large panel the vendor calls the front is unconfirmed. Ours is the one with the thumb
  # notch, as on a box that is folded at home, so both ends hinge on the back.
  PokerTuckBox36:
    for: [box]
    shape: tuck
    size: [2.6in, 3.6in, 0.65in]
    pixels: [2100, 1800]
    panels:
      right: [37, 351, 202, 1409]
      back: [202, 351, 961, 1409]
      left: [961, 351, 1126, 1409]
      front: [1126, 351, 1884, 1409]
      glue: [1884, 351, 2019, 1409]
      top: [202, 186, 961, 351, upside-down]
      bottom: [202, 1409, 961, 1574, upside-down]
      tongue: [202, 36, 961, 186]
      lower-tongue: [202, 1574, 961, 1724]
    notches: [[1430, 351, 1580, 421, round-bottom]]
    creases: [[202, 471, 961, 471]]
  PokerTuckBox54:
    for: [box]
    shape: tuck
    size: [2.6in, 3.6in, 0.91in]
    pixels: [2325, 1950]
    panels:
      right: [36, 429, 279, 1488]
      back: [279, 429, 1038, 1488]
      left: [1038, 429, 1281, 1488]
      front: [1281, 429, 2039, 1488]
      glue: [2039, 429, 2252, 1488]
      top: [279, 186, 1038, 429, upside-down]
      bottom: [279, 1488, 1038, 1731, upside-down]
      tongue: [279, 36, 1038, 186]
      lower-tongue: [279, 1731, 1038, 1881]
    notches: [[1585, 429, 1735, 499, round-bottom]]
    creases: [[279, 549, 1038, 549]]
  PokerTuckBox72:
    for: [box]
    shape: tuck
    size: [2.6in, 3.6in, 1.18in]
    pixels: [2550, 1950]
    panels:
      right: [37, 512, 361, 1571]
      back: [361, 512, 1120, 1571]
      left: [1120, 512, 1444, 1571]
      front: [1444, 512, 2202, 1571]
      glue: [2202, 512, 2496, 1571]
      top: [361, 188, 1120, 512, upside-down]
      bottom: [361, 1571, 1120, 1895, upside-down]
      tongue: [361, 38, 1120, 188]
      lower-flap: [1444, 1571, 2202, 1895]
    notches: [[1748, 512, 1898, 582, round-bottom]]
    creases: [[361, 632, 1120, 632]]
  PokerTuckBox90:
    for: [box]
    shape: tuck
    size: [2.6in, 3.6in, 1.45in]
    pixels: [2775, 2100]
    panels:
      right: [37, 596, 442, 1654]
      back: [442, 596, 1200, 1654]
      left: [1200, 596, 1605, 1654]
      front: [1605, 596, 2363, 1654]
      glue: [2363, 596, 2738, 1654]
      top: [442, 191, 1200, 596, upside-down]
      bottom: [442, 1654, 1200, 2059, upside-down]
      tongue: [442, 41, 1200, 191]
      lower-flap: [1605, 1654, 2363, 2059]
    notches: [[1909, 596, 2059, 666, round-bottom]]
    creases: [[442, 716, 1200, 716]]
  PokerTuckBox108:
    for: [box]
    shape: tuck
    size: [2.6in, 3.6in, 1.72in]
    pixels: [3075, 2250]
    panels:
      right: [75, 671, 555, 1729]
      back: [555, 671, 1313, 1729]
      left: [1313, 671, 1793, 1729]
      front: [1793, 671, 2552, 1729]
      glue: [2552, 671, 3002, 1729]
      top: [555, 191, 1313, 671, upside-down]
      bottom: [555, 1729, 1313, 2209, upside-down]
      tongue: [555, 41, 1313, 191]
      lower-flap: [1793, 1729, 2552, 2209]
    notches: [[2097, 671, 2247, 741, round-bottom]]
    creases: [[555, 791, 1313, 791]]

  SmallStoutBox:
    for: [box]
    size: [4in, 6in, 2.25in]
    pixels: [3600, 3000]
    panels: {top: [894, 906, 2706, 2094], bottom: [937, 940, 2663, 2060]}
  MediumStoutBox:
    for: [box]
    size: [6.125in, 9in, 2.25in]
    pixels: [3675, 4575]
    panels: {top: [941, 938, 2734, 3638], bottom: [979, 979, 2696, 3596]}
  LargeStoutBox:
    for: [box]
    size: [11in, 11in, 3.23in]
    pixels: [5925, 5925]
    panels: {top: [1294, 1296, 4630, 4630], bottom: [1329, 1329, 4596, 4596]}

steps:
  - Make a game at thegamecrafter.com, and add a component for each line above, of the product named.
  - Give each component its folder through the bulk upload. `[face,3]` means three copies, `[back]`
    is that piece's back and `[all]` is both sides. Check the quantities that the site shows. A piece
    with more copies than the site takes at once has further files, named `NAME.2` and so on.
  - Where a folder has `_back.png`, upload it apart, as the back of the whole deck.
  - Upload a booklet's pages and a die's faces in order, and a box's top and bottom each to its place.
  - A tuck box is one image. Add a component for each image in its folder.
  - Add the stock parts from the site's shop.
  - Go through the site's own proof of every image, and order one copy before you order more.
