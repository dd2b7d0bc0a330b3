# The table at the start. Its numbers are the steps of "Setting up".
include: diagrams/table
draw:
  - rect: {fill: "{{ 'white' if low_ink else '#4a3526' }}", stroke: "{{ edge }}", radius: 2}
  - piece: {of: tiles, id: home, box: [35.5, 8, 36, 36]}
  - use: {part: pawn, repeat: characters, box: ["{{ 45 + loop.index0 % 2 * 9 }}", "{{ 17.5 + loop.index0 // 2 * 9 }}", 8, 8], with: {who: "{{ item.id }}"}}
  - rect: {repeat: 4, box: ["{{ 7 - item * 0.7 }}", "{{ 8 - item * 0.7 }}", 22, 22], fill: "{{ paper }}", stroke: "{{ ink }}"}
  - text: {style: stencil, box: [5, 6, 22, 22], value: Tiles, color: "{{ ink }}", align: center}
  - piece: {repeat: 3, of: items, side: back, box: ["{{ 7 - item * 0.6 }}", "{{ 34 - item * 0.6 }}", 14, 19.6], stroke: "{{ edge }}"}
  - piece: {of: die, side: "5", box: [25, 38, 6, 6], rotate: 15, radius: 1}
  - piece: {repeat: characters, of: characters, id: "{{ item.id }}", box: ["{{ 22 + loop.index0 * 13.4 }}", 52, 12.5, 21.6]}
  - piece: {of: monster, box: [77, 5, 12.5, 21.6]}
  - use: {part: beast, box: [92, 10, 11, 11]}
  - piece: {repeat: trackers, of: trackers, id: "{{ item.id }}", box: ["{{ 77 + loop.index0 % 2 * 14.5 }}", "{{ 29 + loop.index0 // 2 * 14.5 }}", 13.5, 13.5]}
  - use:
      repeat: [[17, 66], [33, 5], [2, 2.5], [2, 30], [97, 26]]
      part: step
      box: "{{ item + [6, 6] }}"
      with: {number: "{{ loop.index }}"}
