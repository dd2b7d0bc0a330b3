# A dab of lamplight, warmer than any square so that a trail stands out.
include: sky
background: "{{ 'white' if low_ink else '#d9690f' }}"
draw:
  - circle: {when: not low_ink, scale: 1.15, fill: {radial: ["{{ cream }}", ["{{ chrome }}", 40%], "#d9690f"]}}
  - use:
      part: halo
      scale: 0.86
      with: {rings: 3, hole: 0.4, colours: "{{ [amber] if low_ink else [cream, '#ffe680', chrome] }}"}
  - circle: {scale: "{{ 0.4 if low_ink else 0.24 }}", fill: "{{ amber if low_ink else 'white' }}"}
  - rect: {when: low_ink, stroke: "{{ amber }}", stroke_width: 0.25}
