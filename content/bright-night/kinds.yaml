# The kinds of square. FIXED: these three, and what each costs to enter in co-operative play.
# OPEN: `mark`, the character that stands for the kind in the `sky` of game.yaml.
- {name: Darkest, cost: 3, mark: "#"}
- {name: Dim, cost: 2, mark: "+"}
- {name: Bright, cost: 1, mark: "O"}
