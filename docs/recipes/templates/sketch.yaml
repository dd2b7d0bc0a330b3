background: "#f8f2e4"
draw:
  - image:
      box: [2, 6, 59.5, 56]
      file: "{{ image }}"
      fit: cover
      grey: yes
      tint: "{{ colour }}"
      mask: art/brush.png
  - text: {box: [5, 66, 53.5, 16], value: "**{{ name }}**\n{{ text }}", size: 11, align: center}
