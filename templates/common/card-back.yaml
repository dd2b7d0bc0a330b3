# The back of the automatic card. Its white border hides a printer's small shifts.
let:
  colours: ["#2b5278", "#a8392b", "#2f6f4f", "#6b3f8f", "#8f5f0a", "#16707f", "#a02f68"]
  ink: "{{ mix(colours[floor(noise(game.title) * colours | length)], 'black', 0.38) }}"
  gold: "#e8c87a"
  across: "{{ min(piece.width, piece.height) }}"   # the shorter side, in mm
background: white
draw:
  - group:
      box: [3.2, 3.2, 100% - 6.4, 100% - 6.4]
      fill: "{{ ink }}"
      radius: 2.5
      draw:
        - rect:
            box: [1.8, 1.8, 100% - 3.6, 100% - 3.6]
            stroke: "{{ gold }}"
            stroke_width: 0.35
            radius: 1.4
        - guilloche:
            box: [4, 4, 100% - 8, 100% - 8]
            color: "{{ mix(ink, gold, 0.55) }}"
            hole: 0.72
            lines: 5
            petals: 12
            stroke_width: 0.18
        - text:
            box: ["50% - {{ across * 0.25 }}", "50% - {{ across * 0.15 }}", "{{ across * 0.5 }}", "{{ across * 0.3 }}"]
            value: "{{ game.title }}"
            markup: no
            font: Cinzel
            weight: bold
            size: "{{ max(6, across * 0.22) }}"
            min_size: 4
            line_height: 1.1
            color: "{{ gold }}"
            align: center
            valign: middle
