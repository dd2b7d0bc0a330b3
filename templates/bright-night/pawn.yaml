# A wanderer under a halo of their own colour. The back is the same figure, facing the other way.
include: sky
background: "{{ 'white' if low_ink else colour }}"
draw:
  - group:
      box: [0, 0, 100%, 34]
      draw:
        - rect: {when: not low_ink, bleed: yes, fill: {linear: ["{{ night }}", "{{ ultramarine }}"]}}
        - group:
            clip: yes
            draw:
              - use:
                  part: halo
                  box: [-11, -7, 41, 41]
                  with: {rings: 15, hole: 0.15, colours: "{{ [colour] if low_ink else paints.sky }}"}
        - use: {part: halo, box: [2, 2.5, 100% - 4, 15], with: {rings: 2, hole: 0.74, colours: ["{{ colour }}"]}}
        - image:
            file: "art/{{ id }}.svg"
            box: [0.8, 7.5, 100% - 1.6, 26.8]
            color: "{{ colour }}"
            flip: "{{ 'x' if piece.side == 'back' }}"
  - text: {value: "{{ name }}", box: [1, 35, 100% - 2, 4], size: 8, weight: bold, color: "{{ night }}", style: centred}
