# A record card. The criminal's id seeds his print.
include: ticket
let:
  is_capone: "{{ id == 'capone' }}"
  red: "{{ decks.interest.ink }}"
draw:
  - use:
      part: stub
      with:
        sign: "{{ ':hat-fedora:' if is_capone else name }}"
        words: "Police · {{ alias }}"
  - text: {box: [15, 6, 42, 5.5], value: "{{ decks.police.name }}", style: display, size: 11.5, color: "{{ deep }}"}
  - path: {box: [15, 12, 42, 1], d: M0 0H42M0 .7H42, stroke: "{{ red }}", stroke_width: 0.2}

  - rect: {box: [15, 14.5, 24.5, 34], fill: "{{ pale }}", stroke: "{{ deep }}", stroke_width: 0.25}
  - fingerprint:
      box: "{{ [15.6, 15.5, 23.3, 28.5] if digit == 'thumb' else [16.8, 15.5, 21, 28.5] }}"
      seed: "{{ id }}"
      kind: "{{ pattern }}"
      ridges: "{{ 30 if digit == 'thumb' else 25 }}"
      ink: "{{ 0.3 if low_ink else 0.5 }}"
      color: "{{ black }}"
  - text: {box: [15, 44.3, 24.5, 4], value: "{{ digit | title }}print", style: label, color: "{{ deep }}"}

  - rect: {box: [40.5, 14.5, 16.5, 20], fill: "{{ mix(pale, hue, 0.2 * wash) }}"}
  - use: {box: [40.5, 14.5, 16.5, 20], part: picture, with: {file: "criminals/{{ id }}", tint: "#7d8ca3"}}
  - rect: {box: [40.5, 14.5, 16.5, 20], stroke: "{{ deep }}", stroke_width: 0.25}
  - group:
      box: [41, 36.3, 15.5, 11.6]
      rotate: -5
      radius: 1
      stroke: "{{ red }}"
      stroke_width: 0.5
      draw:
        - text:
            box: [0.7, 0.5, 14.1, 10.6]
            value: "{{ name if is_capone else '(' ~ name ~ ')' }}"
            style: figure
            size: "{{ 10 if is_capone else 22 }}"
            line_height: 1
            wrap: yes
            color: "{{ red }}"

  - group:
      repeat: "[['Name', alias], ['Trade', trade]]"
      box: [15, "{{ 50 + 5.4 * loop.index0 }}", 42, 5]
      draw:
        - text: {value: "{{ item[0] }}", style: label, align: left, color: "{{ deep }}", width: 12}
        - text: {box: [13, 0, 29, 5], value: "{{ item[1] }}", style: aside, size: 9, align: left}
        - line: {points: [[0, 100%], [100%, 100%]], stroke: "{{ deep }}", stroke_width: 0.12}
  - text:
      box: [15, 61.5, 42, 13]
      value: Hold goods with this mark? They **all** go under the {{ decks.goods.colour }} deck, and you roll the die for a fine.
      style: prose
  - rect: {box: [16.5, 75.3, 39, 6.8], fill: "{{ ground }}", stroke: "{{ hue }}", stroke_width: 0.2}
  - text:
      box: [17, 75.3, 38, 6.8]
      value: "${{ fine | thousands }} for each pip"
      style: figure
      size: 11
      color: "{{ on_ground }}"
