# The pictures in docs/templates.md: one piece for each element. `make pictures` draws them.
format: 1
title: Gallery
values: {red: "#b3261e", blue: "#1f5f8b", gold: "#e0a526", pale: "#e7edf3"}
tables:
  stops: [{name: A}, {name: B, to: e}, {name: C}, {name: D}, {name: E}, {name: F}]
components:
  shapes: &gallery
    size: [40, 44]
    template: element
    rows: [name: rect, name: circle, name: ellipse, name: hex, name: line, name: polygon, name: path, name: sector]
  content:
    <<: *gallery
    rows: [name: text, name: table, name: pips, name: qr, name: icon, name: image, name: piece]
  groups:
    <<: *gallery
    rows: [name: group, name: row, name: column, name: use]
  boards:
    <<: *gallery
    rows: [name: ring, name: grid, name: along, name: around, name: scatter, name: links]
  patterns:
    <<: *gallery
    rows: [name: guilloche, name: fingerprint, name: stonework, name: halftone, name: strokes]
