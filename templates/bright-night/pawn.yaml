# A wanderer under a star, on a base of their own colour. The back is the same figure, facing the other way.
# The name stands clear of the foot, where a manufacturer cuts a slot or fits a stand.
include: sky
background: "{{ mix(colour, 'white', 0.6) if low_ink else colour }}"
draw:
  - group:
      box: [0, 0, 100%, 29.7]
      draw:
        - rect: {bleed: yes, fill: {linear: ["{{ ground }}", "{{ ground if low_ink else ultramarine }}"]}}
        - group:
            clip: yes
            draw:
              - use:
                  part: halo
                  box: [-20.5, -25.2, 60, 60]
                  with: {rings: 24, hole: 0.14, colours: "{{ [mix(colour, 'white', 0.6)] if low_ink else paints.sky }}"}
        - use: {part: far-star, box: [50% - 3.5, 1.3, 7, 7], view: [20, 20]}
        - image:
            file: "art/{{ id }}.svg"
            box: [0.8, 6.6, 100% - 1.6, 23.4]
            color: "{{ colour }}"
            flip: "{{ 'x' if piece.side == 'back' }}"
  - text: {value: "{{ name }}", box: [1, 30.3, 100% - 2, 4], size: 8, weight: bold, color: "{{ night }}", style: centred}
