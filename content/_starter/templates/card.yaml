# A box is [x, y, width, height], in millimetres from the card's top left.
# A poker card is 63.5 by 88.9. Elements are painted in order.
background: "{{ colours[kind] }}"
draw:
  - rect: {box: [4, 4, 55.5, 80.9], fill: white, radius: 3}
  - rect:
      box: [6, 17, 51.5, 36]
      fill: {radial: [white, "{{ mix(colours[kind], 'white', 0.65) }}"], radius: 70%}
      radius: 2
  - icon:
      box: [17.75, 21, 28, 28]
      name: "{{ icon }}"
      color: "{{ colours[kind] }}"
  - circle:
      box: [6, 6, 9, 9]
      fill: "{{ colours[kind] }}"
  - text:
      box: [6, 6, 9, 9]
      value: "{{ cost }}"
      size: 15
      weight: bold
      color: white
      align: center
      valign: middle
  - text:
      box: [17, 6, 40.5, 9]
      value: "{{ name }}"
      size: 15
      min_size: 8      # shrinks to this before it is an error
      weight: bold
      valign: middle
  - text:
      box: [7, 55, 49.5, 22]
      value: "{{ text }}"
      size: 11
      min_size: 7
      align: center
      valign: middle
  - text:
      box: [7, 78, 49.5, 4]
      value: "{{ kind }}"
      size: 8
      weight: bold
      case: upper
      tracking: 0.15
      color: "{{ colours[kind] }}"
      align: center
