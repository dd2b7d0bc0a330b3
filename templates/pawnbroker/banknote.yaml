# A banknote, in its own ink and with its own rosettes.
include: theme
let:
  paper: "{{ mix(pale, ink, 0.1 * wash) }}"
  solid: "{{ 'white' if low_ink else ink }}"
  lace: "{{ ink if low_ink else mix(pale, ink, 0.2) }}"   # fine lines on the solid
  numeral: "{{ ink if low_ink else light }}"
background: "{{ paper }}"
draw:
  - group:
      view: [88.9, 50.8]   # drawn at a vendor's size, and scaled to the note's
      draw:
        # The frame is solid ink, with lathe work cut out of it.
        - rect: {box: [3.4, 3.4, 82.1, 44], fill: "{{ solid }}", stroke: "{{ ink }}", radius: 2}
        - guilloche:
            repeat: [4, 42.6]
            box: [18, "{{ item }}", 52.9, 4.2]
            shape: band
            seed: "{{ id }}"
            petals: 14
            lines: "{{ 2 if low_ink else 5 }}"
            color: "{{ lace }}"
        - rect: {box: [4.4, 8, 80.1, 34.8], stroke: "{{ lace }}", stroke_width: 0.7, dash: [0.15, 0.45], when: not low_ink}
        - rect: {box: [5.4, 8.8, 78.1, 33.2], fill: "{{ paper }}", stroke: "{{ ink }}", stroke_width: 0.15}
        - guilloche:
            when: not low_ink
            box: [5.6, 13.5, 77.7, 23.8]
            shape: band
            petals: 5
            lines: 12
            color: "{{ mix(paper, gold, 0.75) }}"
        - group:
            repeat: [6.2, 60.7]
            box: ["{{ item }}", 14.4, 22, 22]
            draw:
              - guilloche: {seed: "{{ id }}", hole: 0.42, lines: "{{ 3 if low_ink else 8 }}", color: "{{ ink }}", stroke_width: 0.09}
              - circle: {scale: 0.5, fill: "{{ solid }}", stroke: "{{ ink }}"}
              - circle: {scale: 0.45, stroke: "{{ gilt }}"}
              - icon: {when: loop.first, box: [7.5, 7.8, 7, 7], name: balls, color: "{{ ink if low_ink else gilt }}"}
              - text: {when: loop.last, box: [7, 7, 8, 8], value: $, style: figure, size: 17, color: "{{ ink if low_ink else gilt }}"}
        - group:
            box: [28.45, 13.6, 32, 23.6]
            draw:
              - ellipse: {fill: "{{ solid }}", stroke: "{{ ink }}"}
              - ellipse: {box: [0.75, 0.75, 30.5, 22.1], stroke: "{{ gilt }}", stroke_width: 0.7, cap: round, dash: [0.01, 1.1]}
              - ellipse: {box: [1.5, 1.5, 29, 20.6], fill: "{{ pale }}", stroke: "{{ ink }}", stroke_width: 0.15}
              - use: {box: [4.8, 3, 22.4, 17], part: picture, with: {file: "{{ picture }}", tint: "{{ mix('white', ink, 0.5) }}"}}
        - text: {box: [22.5, 9.2, 43.9, 4.3], value: Pawnbrokers’ Bank, style: label, size: 9.4, color: "{{ ink }}"}
        - text: {box: [22.5, 37.4, 43.9, 4.3], value: "{{ words }}", style: display, size: 9.4, color: "{{ ink }}"}
        # The value, in a scalloped cartouche at each corner.
        - group:
            repeat: [[3.4, 3.4], [66.5, 3.4], [3.4, 36.4], [66.5, 36.4]]
            box: ["{{ item[0] }}", "{{ item[1] }}", 19, 11]
            draw:
              - rect: {fill: "{{ solid }}", radius: 4.5, stroke: "{{ ink }}", stroke_width: 1.5, cap: round, dash: [0.01, 1.305], when: not low_ink}
              - rect: {box: [0.7, 0.7, 17.6, 9.6], radius: 3.9, fill: "{{ solid }}", stroke: "{{ gilt }}", stroke_width: 0.25}
              - text: {box: [2.2, 1.5, 14.6, 8], value: "{{ value | thousands }}", style: figure, size: 19, color: "{{ numeral }}"}
