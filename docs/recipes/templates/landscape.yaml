background: white
parts:
  face:
    - image: {box: [0, 0, 100%, 100% - 20], file: "{{ image }}", fit: cover, bleed: mirror}
    - rect: {box: [0, 100% - 20, 100%, 20], fill: "{{ colour }}", bleed: yes}
    - text: {box: [5, 100% - 17, 100% - 10, 12], value: "**{{ name }}**\n{{ text }}", size: 11}
draw:
  - use: {when: kind != "place", part: face}
  - use: {when: kind == "place", part: face, box: [-12.7, 12.7, 88.9, 63.5], rotate: 90}
