# The middle of the board: four city blocks, parted by the two shortcuts. In board millimetres.
parts:
  town-centre:
    - rect: {when: not low_ink, box: [54, 54, 349.2, 349.2], fill: "{{ inks.navy }}"}
    - use: {part: block, box: [50, 50, 183, 183], with: {hue: red}}
    - use: {part: block, box: [268, 50, 139, 183], with: {hue: blue}}
    - use: {part: block, box: [50, 268, 183, 139], with: {hue: teal}}
    - use: {part: block, box: [268, 268, 139, 139], with: {hue: lime}}
    - use: {part: zebra, repeat: [84, 354], box: ["{{ item }}", 237, 8, 27], when: not low_ink}
    - use:
        part: car
        repeat: [[134, 235, red, 180], [285, 256, teal, 180], [230, 140, orange, 90], [251, 368, purple, 90], [251, 72, sky, 90]]
        box: ["{{ item[0] }}", "{{ item[1] }}", 20, 10]
        view: [40, 20]
        rotate: "{{ item[3] }}"
        with: {hue: "{{ item[2] }}"}
    - text: {style: road, box: [122, 256, 46, 7], value: To the Bank}
    - text: {style: road, box: [204, 297, 72, 7], rotate: 90, value: To the Pawn Shop}

    - use: {part: jail-building, style: picture, box: [273, 59, 23, 23]}
    - text: {style: [label, centred, on-dark], box: [271, 83.5, 27, 6], size: 14, value: In Jail}
    - use: {part: sanatorium-building, style: picture, box: [126, 368, 29, 29]}
    - text: {style: [label, centred], box: [60, 360, 62, 7], size: 12, value: In the Sanatorium, color: "{{ chalk }}"}

    - use: {part: logo, box: [58, 277, 93, 62], view: [100, 66]}
    - text: {style: [script, centred, on-dark], box: [58, 342, 93, 10], size: 15, rotate: -4, value: "{{ tagline }}"}
    - use: {part: deck-place, box: [155, 272, 69, 94], with: {deck: Score, picture: sack}}
    - use: {part: deck-place, box: [273, 272, 69, 94], with: {deck: Trouble, picture: guard-dog}}
    - use: {part: notice-board, box: [346, 274, 53, 56]}
    - use:
        part: cottage
        repeat: [[160, 371, cream], [200, 371, pink], [273, 371, sand], [314, 371, sky], [370, 370, orange], [347, 336, cream]]
        style: picture
        box: ["{{ item[0] }}", "{{ item[1] }}", 27, 27]
        with: {hue: "{{ item[2] }}"}
    - use:
        part: tree
        repeat: [[184, 380], [297, 380], [339, 378], [353, 381], [373, 335], [383, 346], [57, 57], [271, 94], [380, 94]]
        style: picture
        box: ["{{ item[0] }}", "{{ item[1] }}", 19, 19]

  block:
    with: {hue: red}
    draw:
      - rect: {radius: 6, fill: "{{ 'white' if low_ink else inks[hue] }}", stroke: "{{ inks.steel }}", stroke_width: 2}
      - halftone: {when: not low_ink, box: [2, 100% - 46, 100% - 4, 44], spacing: 4.2, to: 0.62, color: "{{ mix(inks[hue], ink, 0.25) }}"}
  zebra:
    - rect: {repeat: 6, box: [0, "{{ item * 4.8 }}", 100%, 2.6], fill: "{{ mix(inks.navy, inks.cream, 0.25) }}"}
  deck-place:
    with: {deck: "", picture: ""}
    draw:
      - rect: {style: night, stroke_width: 0.5, radius: 4}
      - rect: {style: chalk, stroke_width: 0.6, dash: [3, 2], box: [2.5, 2.5, 100% - 5, 100% - 5], radius: 3}
      - circle: {style: cut, fill: "{{ paint.cream }}", box: [9.5, 10, 50, 50]}
      - use: {part: "{{ picture }}", style: picture, box: [15.5, 15, 38, 38]}
      - text: {style: [slab, centred, on-dark], box: [4, 64, 61, 12], size: 28, value: "{{ deck }}"}
      - text: {style: [label, centred, on-dark], box: [4, 77, 61, 6], size: 12, value: Face down}
  notice-board:
    - path: {style: brown, stroke_width: 0.6, d: M8 46H12V58H8ZM39 46H43V58H39Z}
    - column:
        style: cream
        stroke_width: 0.8
        box: [0, 0, 100%, 50]
        rotate: 2
        padding: [4, 3.5]
        justify: between
        draw:
          - text: {style: slab, size: 14, align: center, color: "{{ inks.red }}", value: By Order}
          - text: {style: prose, size: 12, value: ":shield-check: means no mugging."}
          - text: {style: prose, size: 12, value: "Carry **{{ carry_limit }}** cards at most."}
          - text: {style: prose, size: 12, value: ":run-fast: Dash to an alley’s end."}
          - text: {style: prose, size: 12, value: The bank holds one crook.}
styles:
  road: {style: [label, centred, on-dark], size: 12, tracking: 0.12}
