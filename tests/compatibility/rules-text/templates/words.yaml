styles:
  keyword: {color: darkred}
  reminder: {size: 90%}
  flavour: {color: dimgray}
  rare: {font: Cinzel, size: 120%, highlight: gold, underline: yes}
  up: {raise: 0.35, size: 70%}
parts:
  generic:
    - hex: {fill: silver}
    - text: {value: "{{ number }}", size: 11, weight: bold, align: center, valign: middle}
