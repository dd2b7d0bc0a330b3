# A page of the rule book: a strip of sky above the text, and the page's number in a star.
include: sky
margin: [21, 11, 16, 11]
background: "{{ paper }}"
styles:
  body: {size: 10, color: "{{ night }}", features: [lnum]}
  h1: {font: Cormorant Garamond, size: 25, italic: yes, color: "{{ ultramarine }}"}
  h2: {font: Cormorant Garamond, size: 16, italic: yes, color: "{{ ultramarine }}"}
  quote: {fill: "{{ 'white' if low_ink else '#fdefb8' }}", stroke: "{{ amber }}"}
  table: {fill: "{{ 'white' if low_ink else '#dbe6f7' }}", stroke: "#b4c8ec"}
draw:
  - group:
      clip: {d: M-30 -30H160V12C110 18 95 9 65 13S20 17 -30 11Z}
      draw:
        - rect: {when: not low_ink, box: [0, 0, 100%, 18], bleed: yes, fill: "{{ ultramarine }}"}
        - strokes:
            box: [0, 0, 100%, 18]
            bleed: yes
            colors: "{{ paints.sky + ['#8fb9e8'] }}"
            length: 5
            stroke_width: "{{ 0.7 * line }}"
            density: "{{ 0.9 * brush * line }}"
            wavelength: 50
            swirls: [[22, 7, 8], [62, 6, -7], [106, 7, 8]]
  - use: {part: far-star, repeat: [17, 101], box: ["{{ item }}", 2, 10, 10], view: [20, 20]}
  - use:
      part: halo
      box: [50% - 4.5, 100% - 13.5, 9, 9]
      with: {rings: 2, hole: 0.58, colours: ["{{ amber }}", "{{ chrome }}"]}
  - text: {value: "{{ piece.page }}", box: [50% - 4, 100% - 13, 8, 8], style: [body, centred], size: 8, weight: bold}
