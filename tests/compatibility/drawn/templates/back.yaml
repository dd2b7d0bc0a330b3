include: back-frame.svg
draw:
  - text: {box: [8, 36, 47.5, 17], value: "{{ title }}", font: Cinzel, size: 16pt, color: "#f6eedb", align: center, valign: middle}
