# Behind every page of the rule book: a strip of cut paper at the head, and rooftops at the foot.
include: theme
margin: [14, 11, 16, 11]
background: "{{ paper }}"
styles:
  body: {size: 10.5, line_height: 1.24, color: "{{ ink }}"}
  h1: {font: Alfa Slab One, weight: regular, size: 23, color: "{{ inks.red }}"}
  h2: {font: Oleo Script, weight: regular, size: 17, color: "{{ inks.teal }}"}
  h3: {font: Barlow Condensed, size: 12, case: upper, tracking: 0.05}
  quote: {fill: "{{ 'white' if low_ink else '#fde6a6' }}", stroke: "{{ inks.red }}"}
  table: {size: 9.5, fill: "{{ 'white' if low_ink else ink }}", stroke: "{{ inks.sand }}"}
  caption: {font: Barlow Condensed, weight: semibold, italic: no, size: 9}
draw:
  - group:
      flip: "{{ 'x' if piece.page is odd else '' }}"
      draw:
        - path: {when: not low_ink, fill: "{{ inks.gold }}", d: M-10 -10H137V8L-10 5Z}
        - path: {style: cut, fill: "{{ paint.red }}", d: M-10 -10H137V3L-10 8.5Z}
        - path:
            style: cut
            fill: "{{ paint.navy }}"
            d: M-10 215V191H22V196H30V193H38V197H47L51 193L55 197H66V195H72V198H84V194H87V191H89V194H95V197H104V193H114V196H137V215Z
  - text:
      style: [slab, centred, on-dark]
      box: ["{{ 110 if piece.page is odd else 7 }}", 193.5, 10, 6]
      size: 11
      value: "{{ piece.page }}"
