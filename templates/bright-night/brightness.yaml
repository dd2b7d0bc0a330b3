# A candle's flame on burnt orange: unlike any star, and warmer than any square, so that a trail stands out.
include: sky
background: "{{ 'white' if low_ink else '#a8380c' }}"
draw:
  - circle: {when: not low_ink, scale: 1.1, fill: {radial: ["#ffc23a", ["#e8730f", 55%], "#a8380c"], center: [50%, 55%]}}
  - group:
      view: [20, 20]
      draw:
        - path:
            d: M11 1.8C10.4 6 15 8 14.6 12.6C14.3 16 12 17.6 10 17.6S5.3 16 5.4 12.6C5.5 10.6 6.4 9.4 7 7.8Q7.8 9 8.2 9.6C8 6.4 8.8 3.8 11 1.8Z
            fill: "{{ 'white' if low_ink else chrome }}"
            stroke: "{{ '#d9690f' if low_ink else '#6e2206' }}"
            stroke_width: 0.6
            join: round
        - path:
            d: M10.4 9C10.4 11.4 12.4 12.2 12.2 14.4Q11.8 16.6 10 16.6T7.8 14.4C7.8 12.4 9.6 11.4 10.4 9Z
            fill: "{{ amber if low_ink else '#fffdf0' }}"
        - path:
            when: not low_ink
            d: M3.4 14.6q-.8-2.6.2-5.2M4.4 6.8q.6-1.6 2-2.6M16.6 14.6q.8-2.6-.2-5.2M15.6 6.8q-.4-1.4-1.4-2.4
            stroke: "{{ chrome }}"
            stroke_width: 0.7
            cap: round
  - rect: {when: low_ink, stroke: "{{ amber }}", stroke_width: 0.25}
