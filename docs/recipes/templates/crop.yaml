background: white
draw:
  - image:
      box: [4, 4, 55.5, 62]
      file: "{{ image }}"
      fit: cover
      zoom: "{{ zoom }}"
      focus: ["{{ across or '50%' }}", "{{ down or '50%' }}"]
      radius: 2
  - text: {box: [5, 69, 53.5, 15], value: "**{{ name }}**\n{{ text }}", size: 11}
