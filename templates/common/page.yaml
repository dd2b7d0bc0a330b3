# A plain page for a booklet. The text flows inside the margin.
margin: [12, 11, 15, 11]
styles:
  body: {size: 10}
draw:
  - text:
      box: [10, 100% - 11, 100% - 20, 5]
      value: "{{ piece.page }}"
      size: 8
      align: center
