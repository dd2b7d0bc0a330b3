# peers/paintings.typ draws the same card.
background: white
draw:
  - image: {file: "{{ image }}", box: [3, 4, 57.5, 45], fit: cover}
  - image: {file: art/frame.png, includes_bleed: 0.125in}
  - rect: {fill: white, box: [5, 52, 53.5, 31]}
  - text: {value: "**{{ name }}** {{ text }}", box: [6, 54, 51, 28]}
