# The drawing as art, with its fields as they were typed.
draw:
  - image: {box: [-3.175, -3.175, 69.85, 95.25], file: templates/card.svg}
