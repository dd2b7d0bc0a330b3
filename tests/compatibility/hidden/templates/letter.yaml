draw:
  - text: {box: [5, 40, 53, 8], size: 16, value: "{{ name }}"}
  - circle: {box: [24, 35, 16, 16], fill: firebrick}
