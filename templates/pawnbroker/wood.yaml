# Turned walnut and brass, for the gavel and its plate.
include: theme
let:
  walnut: "{{ mix('white', '#6d3a1e', wash) }}"
  grain: "{{ '#b79a84' if low_ink else '#47220f' }}"
  brass: "{{ mix('white', gold, wash) }}"
  lap: 8 # of a rolled strip, for glue
background: "{{ walnut }}"
parts:
  plank:
    - rect: {when: not low_ink, fill: {linear: ["{{ walnut }}", "#a3622f", "{{ walnut }}"], angle: 180}}
    - strokes:
        colors: ["{{ grain }}"]
        angle: 0
        length: 22
        stroke_width: 0.2
        density: 0.12
        wave: 0.12
        rough: 0.02
  end-grain:
    - circle:
        repeat: range(8, 50, 7)
        box: ["{{ item }}%", "{{ item }}%", "{{ 100 - 2 * item }}%", "{{ 100 - 2 * item }}%"]
        stroke: "{{ grain }}"
  # A ring that the turner left standing.
  bead:
    - rect: {when: not low_ink, bleed: yes, fill: {linear: ["{{ grain }}", "#c98548", "{{ grain }}"], angle: 180}}
  glue-strip:
    - rect: {box: ["100% - {{ lap }}", 0, "{{ lap }}", 100%], bleed: yes, fill: white}
    - text: {box: ["100% - {{ lap + 7.5 }}", 50% - 2, 20, 4], rotate: 90, value: Glue, style: label}
  ferrule:
    - rect: {fill: "{{ brass }}", stroke: "{{ black }}", stroke_width: 0.2}
    - line: {points: [[0, 50%], [100%, 50%]], stroke: "{{ bronze }}", stroke_width: "{{ parent.height / 2 }}", dash: [0.2, 0.6]}
