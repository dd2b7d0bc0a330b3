# Goods or coins, to be counted from the corner of a fanned hand.
# Fields, all optional: name, amount, text, icon, color.
let:
  ink: "{{ row.color | default('#a86b1d') }}"
  dark: "{{ readable(mix(ink, 'black', 0.45), mix(ink, 'white', 0.9)) }}"
  symbol: "{{ row.icon | default('cube') }}"
background: "{{ ink }}"
draw:
  - rect: {box: [3.5, 3.5, 100% - 7, 100% - 7], radius: 3, fill: "{{ mix(ink, 'white', 0.9) }}"}
  - group:
      box: [14%, 21%, 72%, 46%]
      view: [100, 100]
      draw:
        - guilloche: {seed: "{{ ink }}", color: "{{ ink }}", stroke_width: 0.3, hole: 0.66}
        - circle: {box: [17, 17, 66, 66], fill: "{{ dark }}"}
        - icon: {box: [27, 27, 46, 46], name: "{{ symbol }}", color: white}
  - column:
      box: [5.5, 5.5, 9, 18]
      align: center
      draw:
        - text:
            value: "{{ row.amount | default('') }}"
            size: 22
            min_size: 6
            wrap: no
            weight: extrabold
            color: "{{ dark }}"
        - icon: {name: "{{ symbol }}", width: 6.5, color: "{{ dark }}"}
  - column:
      box: [6, 68%, 100% - 12, 32% - 6]
      gap: 1
      justify: center
      draw:
        - text:
            value: "{{ row.name | default(id) }}"
            font: Cinzel
            size: 17
            min_size: 7
            weight: bold
            color: "{{ dark }}"
            align: center
        - text: {value: "{{ row.text | default('') }}", size: 9, min_size: 6, align: center}
