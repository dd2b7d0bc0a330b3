# A figure in a lit doorway of the pawn's own colour.
# The name stands clear of the foot, where a manufacturer cuts a slot or fits a stand.
include: theme
background: "{{ 'white' if low_ink else ink }}"
draw:
  - rect: {box: [1.5, 1.8, 100% - 3, 28.4], radius: [8, 8, 0, 0], fill: "{{ cream }}", stroke: "{{ ink if low_ink else gilt }}", stroke_width: 0.5}
  # The clothes keep their colour in low ink too, so that a pawn is known across the table.
  - image: {box: [3.2, 3.4, 100% - 6.4, 26.6], file: "art/pawns/{{ id }}.svg", color: "{{ mix(ink, 'white', 0.2) }}"}
  - text:
      box: [3.2, 30.8, 100% - 6.4, 3.5]
      value: "{{ name }}"
      style: figure
      size: 8
      color: "{{ ink if low_ink else light }}"
