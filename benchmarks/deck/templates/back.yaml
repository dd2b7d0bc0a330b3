background: "#2c3e50"
draw:
  - text: {value: BENCH, size: 24, weight: bold, color: white, align: center, valign: middle}
