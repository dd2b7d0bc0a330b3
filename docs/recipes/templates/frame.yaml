draw:
  - image: {box: [5, 5, 53.5, 47], file: "{{ image }}", fit: cover}
  - image: {file: art/frame.png, includes_bleed: 0.125in}
  - text: {box: [100px, 680px, 550px, 270px], value: "**{{ name }}**\n{{ text }}", size: 11}
