# Each pip is a small star in a turning sky.
include: [sky, builtin:pips]
background: "{{ ground }}"
draw:
  - strokes:
      when: not low_ink
      bleed: yes
      colors: "{{ paints.deep + ['#2247a3'] }}"
      length: 3.5
      stroke_width: 0.5
      density: 1
      swirls: [[9, 9, 16]]
  - use: {part: pips, with: {pips: "{{ piece.face }}", color: "{{ alpha(chrome, 0.35) }}", size: 0.235}}
  - use: {part: pips, with: {pips: "{{ piece.face }}", color: "{{ accent }}", size: 0.17}}
  - use: {when: not low_ink, part: pips, with: {pips: "{{ piece.face }}", color: "{{ cream }}", size: 0.08}}
