# A wanderer under a star, on a base of their own colour. The back is the same figure, facing the other way.
# The figure stands clear of the foot, where a manufacturer cuts a slot or fits a stand.
include: sky
background: "{{ mix(colour, 'white', 0.6) if low_ink else colour }}"
draw:
  - group:
      box: [0, 0, 100%, 82%]
      draw:
        - rect: {bleed: yes, fill: {linear: ["{{ ground }}", "{{ ground if low_ink else ultramarine }}"]}}
        - group:
            clip: yes
            view: [19, 35]
            draw:
              - use:
                  part: halo
                  box: [-23.5, -28, 66, 66]
                  with: {rings: 24, hole: 0.14, colours: "{{ [mix(colour, 'white', 0.6)] if low_ink else paints.sky }}"}
              - use: {part: far-star, box: [5.5, 1.3, 8, 8], view: [20, 20]}
              - image:
                  file: "art/{{ id }}.svg"
                  box: [0.6, 7.6, 17.8, 27.6]
                  color: "{{ colour }}"
                  flip: "{{ 'x' if piece.side == 'back' }}"
