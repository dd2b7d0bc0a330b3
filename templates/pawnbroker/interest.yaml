# A bond's coupon, with the rate in a rosette. DEFAULT is the same coupon, cancelled.
include: ticket
let:
  lace: "{{ hue if rate else '#77736a' }}"
draw:
  - use:
      part: stub
      with:
        sign: "{{ '%' if rate else ':close-thick:' }}"
        words: "{{ name }}{{ ' Interest' if rate }}"
  - text: {box: [15, 6, 42, 5.5], value: "{{ decks.interest.name }}", style: display, size: 11, color: "{{ deep }}"}
  - group:
      box: [14.5, 11, 43, 43]
      scale: 0.94
      draw:
        - circle: {box: [3, 3, 37, 37], fill: "{{ mix(cream, gold, 0.4 * wash) }}"}
        - guilloche: {seed: "{{ id }}", petals: "{{ 10 + rate // 5 }}", hole: 0.5, lines: "{{ 4 if low_ink else 7 }}", color: "{{ lace }}"}
        - circle: {box: [9.5, 9.5, 24, 24], fill: "{{ ground if rate else cream }}", stroke: "{{ lace }}"}
        - circle: {box: [10.6, 10.6, 21.8, 21.8], stroke: "{{ ornament if rate else lace }}", stroke_width: 0.2}
        - text: {when: rate, box: [11.5, 15, 20, 13], value: "{{ name }}", style: figure, size: 26, color: "{{ on_ground }}"}
        - group:
            when: not rate
            box: [1, 15.5, 41, 12]
            rotate: -16
            fill: "{{ pale }}"
            stroke: "{{ hue }}"
            stroke_width: 0.8
            draw:
              - text: {box: [2, 1, 37, 10], value: "{{ name }}", style: display, size: 21, color: "{{ hue }}"}
  - use: {when: not rate, box: [24, 52.8, 24, 16.5], part: picture, with: {file: interest, tint: "#b9b4a8"}}
  # A pile of coins for each 10%, every one taller than the last.
  - row:
      when: rate
      box: [15, 54, 42, 14]
      justify: center
      gap: 0.5
      draw: [use: {repeat: "min(6, rate // 10)", as: pile, part: coins, width: 6.4}]
  - use: {when: rate, box: [17, 67.6, 38, 1.4], part: divider, with: {colour: "{{ deep }}"}}
  - text: {box: [14, 69.4, 44, 4], value: "{{ remark }}", style: aside, size: 7.5, color: "{{ deep }}"}
  - text:
      box: [14.5, 73.4, 43, 10]
      value: >-
        {% if rate %}For each goods card that you hold, collect its **{{ name }}** sum.
        {%- else %}Nobody comes to pay.{{ '\n' }}**Collect nothing.**{% endif %}
      style: prose

parts:
  coins:
    - group:
        repeat: 4 + pile * 3 // 2
        box: ["{{ 0.5 * noise(pile, item) - 0.25 }}", "{{ 10.2 - item * 0.95 }}", 6.4, 3]
        draw:
          - path: {d: M0 1v.9a3.2 1.1 0 0 0 6.4 0V1Z, style: coin, fill: "{{ mix('white', '#c8952f', wash) }}"}
          - ellipse: {box: [0, 0, 6.4, 2.1], style: coin}
          - ellipse: {when: loop.last, box: [1, 0.45, 4.4, 1.2], stroke: "{{ bronze }}", stroke_width: 0.15}
styles:
  coin: {fill: "{{ mix('white', gilt, wash) }}", stroke: "{{ black }}", stroke_width: 0.15}
