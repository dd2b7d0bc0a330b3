# The day's takings, with the rate in a rosette and what it pays. DEFAULT is the same, cancelled.
include: ticket
let:
  common: [1000, 2000, 4000] # the values of most goods
  lace: "{{ hue if rate else '#77736a' }}"
draw:
  - use:
      part: stub
      with:
        sign: "{{ '%' if rate else ':close-thick:' }}"
        words: "{{ name }}{{ ' Interest' if rate }}"
  - text: {box: [15, 6, 42, 5.5], value: "{{ decks.interest.name }}", style: display, size: 11, color: "{{ deep }}"}
  # The counter on a day like this: the till, and a pile of coins for each 10%.
  - use: {box: [15, 12.5, 42, 41], part: alcove, with: {edge: "{{ mix(lace, bronze, 0.45) }}"}}
  - use: {box: [14.5, 28.5, 27, 20.3], part: picture, with: {file: interest, tint: "{{ '#e0b54f' if rate else '#b9b4a8' }}"}}
  - use:
      repeat: min(6, rate // 10)
      as: pile
      part: coins
      box: ["{{ 37 + (5 - pile) % 3 * 6.2 if pile > 2 else 37.5 + pile * 5.7 }}", "{{ 34.5 if pile < 3 else 38.6 }}", 6.4, 14]
  - group:
      box: "{{ [27, 9.5, 31, 31] if rate else [18, 10, 36, 36] }}"
      view: [43, 43]
      scale: 0.84
      draw:
        - circle: {box: [3, 3, 37, 37], fill: "{{ mix(cream, gold, 0.4 * wash) }}", shadow: {y: 0.8, blur: 2, color: "#0006"}}
        - guilloche: {seed: "{{ id }}", petals: "{{ 10 + rate // 5 }}", hole: 0.5, lines: "{{ 4 if low_ink else 7 }}", color: "{{ lace }}"}
        - circle: {box: [9.5, 9.5, 24, 24], fill: "{{ ground if rate else cream }}", stroke: "{{ lace }}"}
        - circle: {box: [10.6, 10.6, 21.8, 21.8], stroke: "{{ ornament if rate else lace }}", stroke_width: 0.2}
        - text: {when: rate, box: [10.8, 15, 21.4, 13], value: "{{ name }}", style: figure, size: 30, color: "{{ on_ground }}"}
        - group:
            when: not rate
            box: [1, 15.5, 41, 12]
            rotate: -16
            fill: "{{ pale }}"
            stroke: "{{ hue }}"
            stroke_width: 0.8
            draw:
              - text: {box: [2, 1, 37, 10], value: "{{ name }}", style: display, size: 21, color: "{{ hue }}"}
  - text: {box: [14, 54, 44, 4], value: "{{ remark }}", style: aside, size: 7.5, color: "{{ deep }}"}
  - table:
      box: [15, 58.8, 42, 14.4]
      header: [Goods worth, Pay, Capone’s]
      header_fill: "{{ ground }}"
      header_color: "{{ on_ground }}"
      each: common
      cells:
        - "${{ item | thousands }}"
        - "**${{ (item * rate / 100) | thousands }}**"
        - "{{ '$' ~ (item * capone_factor * rate / 100) | thousands if goods.where(mark='capone', value=item) else '–' }}"
      align: [left, right, right]
      font: Alegreya Sans
      features: [lnum, tnum]
      size: 8
      min_size: 7
      color: "{{ black }}"
      padding: [0, 1.2]
      stripe: "{{ mix(cream, hue, 0.12 * wash) }}"
  - text:
      box: [14.5, 73.4, 43, 10]
      value: >-
        {% if rate %}For each goods card that you hold, collect its **{{ name }}** sum.
        {%- else %}Nobody comes to pay.{{ '\n' }}**Collect nothing.**{% endif %}
      style: prose

parts:
  coins:
    - group:
        repeat: 5 + pile * 2 if pile < 3 else 6 - pile % 3
        box: ["{{ 0.5 * noise(pile, item) - 0.25 }}", "{{ 10.2 - item * 0.95 }}", 6.4, 3]
        draw:
          - path: {d: M0 1v.9a3.2 1.1 0 0 0 6.4 0V1Z, style: coin, fill: "{{ mix('white', '#c8952f', wash) }}"}
          - ellipse: {box: [0, 0, 6.4, 2.1], style: coin}
          - ellipse: {when: loop.last, box: [1, 0.45, 4.4, 1.2], stroke: "{{ bronze }}", stroke_width: 0.15}
styles:
  coin: {fill: "{{ mix('white', gilt, wash) }}", stroke: "{{ black }}", stroke_width: 0.15}
