include: figures/table
draw:
  - piece: {of: board, box: [1, 1.5, 41, 41], rotate: -3}
  - piece: {repeat: pawns, of: pawns, id: "{{ item.id }}", box: ["{{ 46 + 10 * loop.index0 }}", 1, 9.4, 21]}
  - piece: {of: aids, side: back, box: [88, 2, 16, 23], rotate: 6}
  - use: {part: heap, box: [46, 25, 24, 18], with: {pieces: 14}}
  - piece: {repeat: [[72, 26], [79, 29], [73, 34]], of: stars, box: ["{{ item[0] }}", "{{ item[1] }}", 9, 9]}
  - use: {part: die-face, box: [93, 31, 9, 9], rotate: 14, with: {roll: 5}}
