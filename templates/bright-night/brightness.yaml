# A candle on burnt orange: unlike any star, and warmer than any square, so that a trail stands out.
include: sky
background: "{{ 'white' if low_ink else '#a8380c' }}"
draw:
  - circle: {when: not low_ink, scale: 1.1, fill: {radial: ["#ffd86a", ["#e8730f", 55%], "#a8380c"], center: [50%, 42%]}}
  - group:
      view: [20, 20]
      let: {outline: "{{ '#d9690f' if low_ink else '#6e2206' }}"}
      draw:
        - path:
            d: M10.6 1.8C10.4 4.8 13.2 6.4 13 9.2Q12.6 12 10 12T7 9.2C7 6.4 9 4.6 10.6 1.8Z
            fill: "{{ 'white' if low_ink else '#fff3b0' }}"
            stroke: "{{ outline }}"
            stroke_width: 0.5
            join: round
        - path: {d: M10.2 6.4Q12 9 11.2 10.6Q10 11.8 8.8 10.6Q8.2 9 10.2 6.4Z, fill: "{{ amber }}"}
        - path:
            d: M10 10.4V13.4M6.8 13Q10 14.2 13.2 13V18.4H6.8ZM8.4 13.6V15.8
            fill: "{{ 'white' if low_ink else cream }}"
            stroke: "{{ outline }}"
            stroke_width: 0.55
            join: round
            cap: round
        - path:
            d: M4.6 11.6q-1-2.4-.2-4.8M5.4 4.8q.8-1.2 2-2M15.4 11.6q1-2.4.2-4.8M14.6 4.8q-.5-.9-1.4-1.6
            stroke: "{{ chrome }}"
            stroke_width: 0.8
            cap: round
  - rect: {when: low_ink, stroke: "{{ amber }}", stroke_width: 0.25}
