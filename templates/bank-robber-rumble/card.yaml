# What Score and Trouble cards have in common. A `hue` is the name of an ink.
include: theme
parts:
  # The coloured ground, with a spotlight of cut paper for the picture.
  stage:
    with: {hue: red, spot: ""}
    draw:
      - rect: {when: not low_ink, bleed: yes, fill: "{{ inks[hue] }}"}
      - halftone:
          when: not low_ink
          box: [0, 30, 100%, 38]
          bleed: yes
          spacing: 2.2
          to: 0.7
          color: "{{ mix(inks[hue], inks.red if hue == 'gold' else ink, 0.3) }}"
      - path: {d: "{{ spot }}", fill: "{{ paint.cream }}", stroke: "{{ inks[hue] if low_ink else 'none' }}", stroke_width: 0.6}
  # The name, and in the corner the symbol that a fanned hand is read by.
  heading:
    with: {hue: red, mark: "", kicker: ""}
    draw:
      - path: {style: cut, fill: "{{ paint.night }}", d: M-10 -10H74V14.5L-10 18.5Z}
      - path: {fill: "{{ inks[hue] }}", d: "{{ 'M4 4H14.5L14 15L4 15.5Z' if low_ink else 'M-10 -10H15.5L14 20L-10 21Z' }}"}
      - icon: {box: [5, 5.4, 8.4, 8.4], name: "{{ mark }}", color: "{{ ink if hue == 'gold' else 'white' }}"}
      - text: {style: label, box: [16.5, 3.6, 43, 3.4], value: "{{ kicker }}", color: "{{ ink if low_ink else inks.gold }}"}
      - text: {style: [slab, on-dark], box: [16.5, 7, 43.3, 7.4], value: "{{ name }}", size: 15, min_size: 9}
  # The slip of paper at the foot.
  slip:
    - path: {style: cut, fill: "{{ paint.night }}", d: M-10 63.6L74 60.6V99H-10Z}
    - path: {fill: "{{ paint.cream }}", d: M-10 64.2L74 62.2V99H-10Z}
  # A small picture of another card's subject.
  cameo:
    with: {subject: "", hue: red}
    draw:
      - group:
          clip: circle
          draw: [rect: {fill: white}, use: {part: "{{ subject }}", style: picture, scale: 0.84}]
      - circle: {stroke: "{{ inks[hue] }}", stroke_width: 0.7}
