# Write each translation under its source, and leave the source as it is.
# Keep {{ names }}, {% tags %}, :icons: and pictures' addresses; they may move within the text.

# book.json:3
- source: "Spring"
  translation: "Vive-eau"

# book.json:4
- source: "Neap"
  translation: "Morte-eau"

# book.md:1
- source: "# Rules"
  translation: "# Règles"

# book.md:3
- source: "Deal **{{ hand }}** cards."
  translation: "Distribuez **{{ hand }}** cartes."

# book.md:11
- source: "## Pictures"
  translation: "## Images"

# book.md:13
- source: "![Sail](art/sail.svg \"6\") ![Card](piece:cards/net/front \"8\") ![Plan](template:plan \"6x6\")"
  translation: "![Voile](art/sail.svg \"6\") ![Carte](piece:cards/net/front \"8\") ![Plan](template:plan \"6x6\")"

# book.md:15
- source: "### Toll"
  translation: "### Péage"

# book.md:17
- source: "> Pay it."
  translation: "> Payez."

# book.md:19
- source: |-
    | Quay | Toll |
    |---|---|
    | Inn | 2 |
  translation: |-
    | Quai | Péage |
    |---|---|
    | Auberge | 2 |

# book.md:25
- source: "Fair winds."
  translation: "Bon vent."

# cards.yaml:1
- source: "Herring"
  translation: "Hareng"

# cards.yaml:12
- source: "Sell for **{{ cost }}** :hook: or *keep* {{ hand }}."
  translation: "Vendez pour **{{ cost }}** :hook: ou *gardez* {{ hand }}."

# cards.yaml:13
- source: "Old Net"
  translation: "Vieux filet"

# cards.yaml:13
- source: "Mend it."
  translation: "Réparez-le."

# crew.csv:2
- source: "Cook"
  translation: "Coq"

# crew.csv:2
- source: "Feed the crew."
  translation: "Servez le repas."

# crew.csv:2
- source: "Soup again."
  translation: "Encore la soupe."

# crew.csv:2
- source: "Day"
  translation: "Jour"

# crew.csv:3
- source: "Mate"
  translation: "Second"

# crew.csv:3
- source: "Take the wheel."
  translation: "Prenez la barre."

# crew.csv:3
- source: "Steady."
  translation: "Comme ça."

# crew.csv:3
- source: "Night"
  translation: "Nuit"

# game.yaml:20
- source: "Slack"
  translation: "Étale"

# templates/card.yaml:8
- source: "{{ weight }} kg"
  translation: "{{ weight }} kg"

# templates/plain.yaml:4
- source: "reef"
  translation: "récif"

# templates/plain.yaml:4
- source: "flag"
  translation: "drapeau"

# templates/plain.yaml:4
- source: "notes"
  translation: "billets"

# templates/plain.yaml:4
- source: "map"
  translation: "carte"

# templates/plain.yaml:4
- source: "wind"
  translation: "vent"

# templates/plain.yaml:4
- source: "pilot"
  translation: "pilote"

# templates/plain.yaml:4
- source: "N"
  translation: "N"

# templates/plain.yaml:4
- source: "W"
  translation: "O"

# templates/plain.yaml:4
- source: "E"
  translation: "E"

# templates/plain.yaml:4
- source: "S"
  translation: "S"

# templates/plain.yaml:4
- source: "book"
  translation: "livret"

# templates/samples.yaml:24
- source: "Harbour"
  translation: "Port"

# templates/samples.yaml:25
- source: "Tie up :anchor: at the quay, and pay 120 for the night."
  translation: "Amarrez :anchor: au quai, et payez 120 la nuit."

# templates/samples.yaml:26
- source: "WEST"
  translation: "OUEST"

# templates/samples.yaml:27
- source: "East"
  translation: "Est"

# templates/samples.yaml:29
- source: "Tide"
  translation: "Marée"

# templates/samples.yaml:29
- source: "Rise"
  translation: "Montée"
