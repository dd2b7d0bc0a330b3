# The colour of the table in each of the README's pictures.
bank-robber-rumble: "#e9dcc3"
dungeon-escape: "#6b7078"
pawnbroker: "#5b4230"
bright-night: "#d9d3c4"
