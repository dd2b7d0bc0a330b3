# The poster, for the box and the rule book: a burglar caught in a searchlight over the rooftops.
include: [theme, art/town, art/crooks, art/safeguards]
parts:
  # 100 units square. The sky and the street run far past that, to fill any shape and its bleed.
  getaway:
    - use: {part: rays, box: [-90, -80, 300, 300], with: {hue: "{{ mix(inks.orange, inks.red, 0.4) }}", spokes: 16}}
    - halftone: {when: not low_ink, box: [-10, 30, 120, 36], spacing: 2.4, to: 0.85, color: "{{ inks.red }}"}
    - path:
        style: cut
        fill: "{{ paint.navy }}"
        d: M-20 95V60H-4V52H5V46H7V52H12V64H19V58L24 53L29 58V72H36V78H46V74H54V80H68V76H80V66H86V56H90V48H92V56H97V62H120V95Z
    - rect:
        repeat: [[0, 56], [6, 56], [6, 62], [22.5, 61], [90, 59], [93, 66], [95, 72]]
        box: ["{{ item[0] }}", "{{ item[1] }}", 2, 3]
        fill: "{{ inks.gold }}"
    - circle: {style: cut, box: [28, 33, 62, 62], fill: "{{ 'white' if low_ink else inks.gold }}"}
    - group:
        when: not low_ink
        box: [28, 33, 62, 62]
        clip: circle
        draw: [halftone: {box: [0, 30, 62, 28], spacing: 2, to: 0.6, color: "{{ inks.orange }}"}]
    - use: {part: bank-building, style: picture, box: [3, 63, 27, 27]}
    - path: {style: cut, fill: "{{ paint.night }}", d: M-20 90L120 88V190H-20Z}
    - use: {part: guard-dog, style: picture, box: [76, 71, 19, 19], rotate: -2}
    - use: {part: burglar, style: picture, box: [26, 33.5, 57, 57]}
    - use:
        part: banknote
        repeat: [[17, 48, -25], [7, 41, 30], [24, 64, 35], [88, 40, -35]]
        box: ["{{ item[0] }}", "{{ item[1] }}", 7, 3.8]
        rotate: "{{ item[2] }}"
  banknote:
    - rect: {style: lime, stroke_width: 0.3}
    - ellipse: {style: green, stroke_width: 0.2, box: [35%, 18%, 30%, 64%]}
  facts:
    - text:
        style: [label, centred, on-dark]
        size: 60
        min_size: 7
        wrap: no
        value: ":account-group: {{ players[0] }}–{{ players[1] }} crooks   :timer-outline: {{ minutes[0] }}–{{ minutes[1] }} minutes   A game by {{ designer }}"
