draw:
  - grid: {each: quay, gap: 0.3, draw: [rect: {fill: teal}]}
