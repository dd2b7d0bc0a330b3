background: {radial: ["#3d4566", "#1c2033"], radius: 75%}
draw:
  - icon: {box: [16.75, 24, 30, 30], name: sword-cross, color: "#e9c46a"}
  - text:
      box: [6, 56, 51.5, 12]
      value: "{{ game.title }}"
      font: Cinzel
      size: 20
      min_size: 8
      weight: bold
      color: "#e9c46a"
      align: center
