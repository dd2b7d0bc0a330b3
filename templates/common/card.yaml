# The front of a card. Lengths are in millimetres, and type sizes in points.
include: builtin:card-parts   # how the heading, the art and the other parts look

let:
  # What the card shows. The automatic card puts each table's own columns here.
  title: "{{ row.name | default('') }}"
  cost: "{{ row.cost | default('') }}"
  kind: "{{ row.type | default('') }}"
  flavour: "{{ row.flavour | default('') }}"
  rules: "{{ row.text | default('') }}"
  more_rules: []
  serial: ""
  names_only: yes
  picture: "{{ row.picture | default('') }}"
  shapes: [1.5, 1.5]
  colour: "#2b5278"
  symbol: star-four-points
  telling_symbols: []
  icon: "{{ row.icon | default('') }}"
  stats: []
  details: []
  ticks: []
  longest: {word: 10, label: 10, value: 3}

  paper: "#fffdf7"

background: white
draw:
  - use: card   # the frame and all that is in it: card-parts.yaml has their sizes and their order

  # What you add here is drawn on top. A box is [x, y, width, height] from the card's top left.
  # For a star on the art, take the # from this line:
  # - icon: {box: [6, 16, 6, 6], name: star, color: goldenrod}
