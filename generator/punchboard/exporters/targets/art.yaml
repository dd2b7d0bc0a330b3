to: [svg, pdf, eps, png]
dpi: 300
bleed: 0.125in
safe: 0.125in
picture_dpi: 300

steps:
  - For an illustrator, send `svg/`. Each file has the layers Art and Text, and two hidden ones,
    Text as outlines and Guides. Without the fonts, hide Text and show its outlines.
  - For a printer, send `pdf/`, with a page for each face and the counts above. A file of die lines
    has the same pages, with the cuts and folds alone.
  - The files in `eps/` and `png/` need no fonts. All four formats are sRGB, and include the bleed.
