// The cards of art-deck/, as A4 sheets with their backs or as one page each with bleed.
#set text(font: "Alegreya Sans", size: 9pt)
#set page(margin: 0pt)

#let (card-width, card-height, bleed) = (63.5mm, 88.9mm, 3.175mm)
#let cards = csv("/cards.csv", row-type: dictionary)

#let face(card, trimmed: true) = box(width: card-width, height: card-height, clip: trimmed)[
  #place(dx: 3mm, dy: 4mm, image("/" + card.image, width: 57.5mm, height: 45mm, fit: "cover"))
  #place(dx: -bleed, dy: -bleed, image(
    "/art/frame.png", width: card-width + 2 * bleed, height: card-height + 2 * bleed,
  ))
  #place(dx: 5mm, dy: 52mm, box(width: 53.5mm, height: 31mm, fill: white))
  #place(dx: 6mm, dy: 54mm, box(width: 51mm, [#strong(card.name) #card.text]))
]

#if sys.inputs.format == "png" {
  set page(width: card-width + 2 * bleed, height: card-height + 2 * bleed, margin: bleed)
  cards.map(card => page(face(card, trimmed: false))).join()
} else {
  let reverse = box(width: card-width, height: card-height, fill: navy)
  for nine in cards.chunks(9) {
    for cells in (nine.map(face), (reverse,) * nine.len()) {
      page(paper: "a4", align(center + horizon, grid(columns: 3, ..cells)))
    }
  }
}
