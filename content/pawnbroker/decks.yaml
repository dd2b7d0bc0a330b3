# The four kinds of square, each with the id of the deck that it draws from.
# Fixed: the names and colours. Open: the exact inks, the symbols, the pictures and the wording.
- id: goods
  name: Receive Goods
  colour: green
  ink: "#17513c"
  symbol: balls
  picture: sign
  tint: "#e6bd58"
  summary: Pay the advance, or auction the goods unseen for the bank.
- id: dispose
  name: Dispose Goods
  colour: yellow
  ink: "#e3ac25"
  deep: "#694608"
  lettering: "#20211f"
  ornament: "#694608"
  symbol: gavel
  picture: dispose
  tint: "#b5703f"
  summary: Auction, trade or sell, if you hold what the card names.
- id: police
  name: Police Records
  colour: blue
  ink: "#1c3c6b"
  symbol: police-badge
  picture: police
  tint: "#4a6fa8"
  summary: Lose all your goods with this mark, and roll for a fine.
- id: interest
  name: Collect Interest
  colour: red
  ink: "#932329"
  symbol: percent-circle
  picture: interest
  tint: "#c8655a"
  summary: The bank pays on all your goods at the rate drawn.
