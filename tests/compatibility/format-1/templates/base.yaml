styles:
  small: {size: 7, min_size: 6}
  middle: {style: small, align: center, valign: middle}
parts:
  badge:
    with: {number: 0}
    draw:
      - circle: {fill: black}
      - text: {value: "{{ number }}", style: middle, color: white}
  space:
    - rect: {fill: "{{ 'gold' if loop.first else 'teal' }}", stroke: black}
    - rect: {box: [0, 0, 100%, 25%]}
