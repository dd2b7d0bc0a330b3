# The table at the start. The numbers are the steps in the rule book.
include: theme
background: "{{ paper }}"
draw:
  - rect: {style: cut, fill: "{{ paint.sand }}", radius: 2}
  - piece: {of: board, box: [12, 11, 64, 64]}
  - piece: {of: score, side: back, box: [34, 49.3, 9, 12.6]}
  - piece: {of: trouble, side: back, box: [50.5, 49.3, 9, 12.6]}
  - piece: {of: score, side: back, box: [40, 77, 7, 9.8]}
  - piece: {repeat: vouchers, of: vouchers, id: "{{ item.id }}", box: ["{{ 50 + loop.index0 * 6 }}", "{{ 77 + loop.index0 }}", 12.3, 7]}
  - piece: {repeat: belts, of: belts, id: "{{ item.id }}", box: ["{{ 17 + loop.index0 * 8.5 }}", 2, 7.2, 7.2]}
  - piece: {of: spinner, box: [79, 22, 21, 21]}
  - piece: {repeat: pawns, of: pawns, id: "{{ item.id }}", box: ["{{ 78 + loop.index0 * 6.2 }}", 62, 5.8, 13]}
  - piece: {of: die, side: "5", box: [87, 50, 6, 6], rotate: 15}
  - scatter:
      each: [[31, 55], [62.5, 55], [35.5, 82], [12, 5.6], [89.5, 17.5], [81, 79]]
      at: "{{ item }}"
      size: 6.4
      draw:
        - circle: {style: white, stroke_width: 0.5}
        - text: {style: [slab, centred], size: 11, color: "{{ inks.red }}", value: "{{ loop.index }}"}
