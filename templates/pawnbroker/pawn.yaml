# A figure in a lit doorway of the pawn's own colour.
include: theme
background: "{{ 'white' if low_ink else ink }}"
draw:
  - rect: {box: [1.5, 1.8, 100% - 3, 33.4], radius: [8, 8, 0, 0], fill: "{{ cream }}", stroke: "{{ ink if low_ink else gilt }}", stroke_width: 0.5}
  # The clothes keep their colour in low ink too, so that a pawn is known across the table.
  - image: {box: [3.2, 3.6, 100% - 6.4, 31.4], file: "art/pawns/{{ id }}.svg", color: "{{ mix(ink, 'white', 0.2) }}"}
  - text:
      box: [3.2, 35.8, 100% - 6.4, 3.5]
      value: "{{ name }}"
      style: figure
      size: 8
      color: "{{ ink if low_ink else light }}"
