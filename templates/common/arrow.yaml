# A spinner's arrow. The dot marks where the pin goes.
background: "#222222"
draw:
  - circle: {box: [50% - 1.5, 50% - 1.5, 3, 3], fill: white}
