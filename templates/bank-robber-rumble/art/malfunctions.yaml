# Tools gone wrong, each 100 units square and named by its card's id.
include: art/tools
parts:
  out-of-gas:
    - ellipse: {style: shade, box: [6, 87, 84, 9]}
    - path: {style: gold, d: M36 44H46V60H36Z}
    - path: {style: red, d: M20 92L24 80L19 70C20 50 62 50 63 70L57 78L62 92Z}
    - path: {style: line, d: M24 80L36 77M57 78L46 83}
    - use: {part: cable, with: {route: M47 52C72 44 62 86 76 84Q84 82 84 72, hue: steel, thick: 3}}
    - circle: {style: gold, box: [17, 2, 48, 48]}
    - circle: {style: white, box: [21, 6, 40, 40]}
    - sector: {style: red, box: [24, 9, 34, 34], from: 235, to: 285, hole: 0.6}
    - path: {style: line, d: M29 14L32 17M41 9V13M53 14L50 17M58 26H54M53 38L50 35}
    - path: {style: bold, d: M43 25L29 34}
    - path: {style: steel, d: M80 62C70 62 70 51 77 50C74 40 88 37 90 45C100 43 101 57 93 58C93 65 83 67 80 62Z}
    - circle: {style: steel, box: [85, 27, 7, 7]}
  snapped-bit:
    - polygon: {style: gold, box: [22, 14, 58, 58], sides: 9, star: 0.5}
    - group:
        box: [2, 50, 50, 20]
        rotate: -35
        draw:
          - path: {style: steel, d: M0 0H50L44 6L50 11L43 15L47 20H0Z}
          - path: {style: navy, repeat: 2, box: ["{{ 12 + item * 13 }}", -2, 16, 24], d: M0 24C7 22 5 2 11 0H17C10 2 12 22 6 24Z}
          - rect: {style: red, box: [-4, -5, 14, 30], radius: 3}
    - group:
        box: [52, 52, 50, 20]
        rotate: 48
        draw:
          - path: {style: steel, d: M6 0H28V20H3L-1 15L6 11L0 6Z}
          - path: {style: navy, box: [8, -2, 16, 24], d: M0 24C7 22 5 2 11 0H17C10 2 12 22 6 24Z}
          - path: {style: sky, d: M27 2L33 -5L54 10L33 25L27 18Z}
          - path: {style: line, d: M33 -5V25M27 2L33 5L54 10L33 15L27 18}
    - path: {style: steel, d: M22 16L30 19L24 25ZM76 14L82 22L73 23ZM46 78L53 82L45 87Z}
  dud-detonator:
    - use: {part: cable, with: {route: M68 37C88 28 82 56 90 62, hue: blue, thick: 2}}
    - path: {style: line, d: M90 62L87 70M90 62L93 70M90 62L98 65M8 22Q6 14 11 8M14 28Q12 22 14 17}
    - path: {style: bold, stroke_width: 2.2, d: M44 42C24 40 28 30 44 33S46 42 34 33S36 20 48 27S44 34 38 23S48 12 54 20S46 24 50 10}
    - rect: {style: brown, box: [34, 5, 42, 8], radius: 4, rotate: 22}
    - use: plunger-box
    - path: {style: line, d: M20 50L25 58L21 63L26 70}
    - polygon: {style: gold, box: [76, 14, 14, 14], sides: 5, star: 0.45}
