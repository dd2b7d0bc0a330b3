margin: [4, 4]
styles:
  body: {size: 7}
  h1: {size: 10}
  h2: {size: 9, stroke: black}
  h3: {size: 8}
  quote: {fill: ivory}
  table: {size: 7, fill: silver}
  caption: {size: 6}
