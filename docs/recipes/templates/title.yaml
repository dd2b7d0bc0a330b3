draw:
  - image: {file: "{{ image }}", fit: cover, focus: ["{{ across }}", 50%], bleed: mirror}
  - text:
      box: [5, 7, 53.5, 14]
      value: "{{ name }}"
      font: Cinzel
      weight: bold
      size: 20
      align: center
      color: {linear: [white, gold]}
      shadow: {x: 0.3, y: 0.5, blur: 1, color: black}
  - rect: {box: [0, 60, 100%, 28.9], fill: "#446", blend: multiply, bleed: yes, mask: {linear: [black, white]}}
  - text: {box: [5, 76, 53.5, 8], value: "{{ text }}", color: white, size: 11, align: center}
