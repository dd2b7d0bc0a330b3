# A deck's device, for its backs and its tuck box. Nothing in it comes near the cut.
include: deck
parts:
  emblem:
    - use:
        box: [5.5, 5.5, 100% - 11, 100% - 11]
        part: rays
        with: {colour: "{{ mix(hue, 'white' if deck == 'dispose' else black, 0.22) }}", number: 30}
    - use: {box: [4.7, 4.7, 100% - 9.4, 100% - 9.4], part: border, with: {edge: "{{ ornament }}", step: 1.6}}
    - group:
        box: [50% - 25, 50% - 25, 50, 50]
        draw:
          - guilloche: {when: not low_ink, seed: back, petals: 18, hole: 0.68, lines: 6, color: "{{ ornament }}", stroke_width: 0.13}
          - circle: {box: [7, 7, 36, 36], fill: "{{ cream }}", stroke: "{{ ornament }}", stroke_width: 0.7}
          - circle: {box: [8.2, 8.2, 33.6, 33.6], stroke: "{{ deep }}", stroke_width: 0.15}
          - use:
              box: [11, 13, 28, 23]
              part: picture
              with: {file: "{{ decks[deck].picture }}", tint: "{{ decks[deck].tint }}"}
    - text:
        repeat: decks[deck].name.split()
        box: [9, "{{ 10.5 if loop.first else parent.height - 18.5 }}", 100% - 18, 8]
        value: "{{ item }}"
        style: display
        size: 17
        case: upper
        tracking: 0.08
        color: "{{ on_ground }}"
