# What goes wrong in the bank, each 100 units square and named by its card's id.
include: art/tools
parts:
  lost:
    - ellipse: {style: shade, box: [16, 89, 74, 8]}
    - path: {style: brown, d: M33 5L40 4L39 93H32Z}
    - path: {style: gold, d: M12 14L56 7L66 13L58 22L14 28Z}
    - path: {style: teal, d: M56 32L12 31L2 39L12 46L55 46Z}
    - path: {style: red, d: M16 50L46 56L51 66L41 70L12 63Z}
    - path: {style: line, d: M20 20L50 15}
    - path: {style: chalk, d: M16 38.5H48M20 58L40 62}
    - path: {style: white, d: M52 93Q52 74 72 74T92 93Z}
    - path: {style: bold, d: M58 81H86M54 88H90}
    - ellipse: {style: pink, box: [58, 46, 28, 32]}
    - path: {style: navy, d: M58 55C56 38 86 38 87 54L95 57Z}
    - path: {style: solid, d: M57 57H87V66L72 64L58 67Z}
    - circle: {style: white, repeat: [61, 73], box: ["{{ item }}", 56.5, 9, 9]}
    - path: {style: bold, d: M64 60V60.1M79 62V62.1M76 19C76 8 93 9 91 19C90 25 83 24 83 30M83 36V36.1}
    - path: {style: line, d: M66 72Q69 69 72 72T78 71}
  alarm:
    - path: {style: bold, stroke_width: 2.2, d: M12 22Q2 40 10 60M5 18Q-6 40 3 64M84 18Q96 32 92 50M91 13Q104 30 99 52}
    - rect: {style: navy, box: [31, 62, 34, 32], radius: 3}
    - circle: {style: shade, box: [18, 12, 66, 66]}
    - circle: {style: gold, box: [15, 8, 66, 66]}
    - path: {style: shade, d: M72 18A33 33 0 0 1 25 65C54 72 78 48 72 18Z}
    - circle: {style: orange, box: [33, 26, 30, 30]}
    - polygon: {style: steel, box: [42, 35, 12, 12], sides: 6}
    - path: {style: shine, stroke_width: 3, d: M22 38Q24 20 42 15}
    - path: {style: bold, d: M65 85Q82 84 83 68}
    - polygon: {style: white, box: [67, 48, 28, 28], sides: 8, star: 0.5}
    - circle: {style: red, box: [77, 59, 11, 11]}
    - circle: {style: red, box: [43, 79, 10, 10]}
  guard-dog:
    - path: {style: brown, d: M10 98Q12 70 30 66H70Q88 70 90 98Z}
    - path: {style: steel, d: M20 72L7 76L22 82ZM80 72L93 76L78 82ZM29 84L24 97L38 89ZM71 84L76 97L62 89Z}
    - path: {style: red, d: M20 66H80V79Q50 100 20 79Z}
    - circle: {style: gold, box: [44, 86, 12, 12]}
    - path: {style: brown, d: M34 14L14 5L4 28L22 30ZM66 14L86 5L96 28L78 30Z}
    - path: {style: pink, d: M28 16L16 11L10 24L22 25ZM72 16L84 11L90 24L78 25Z}
    - path: {style: brown, d: M22 24Q28 8 50 8T78 24L85 56Q84 80 50 80T15 56Z}
    - path: {style: cream, d: M47 9H53L57 38H43Z}
    - path: {style: white, d: M27 27L44 34Q30 44 27 27ZM73 27L56 34Q70 44 73 27Z}
    - path: {style: bold, stroke_width: 3.6, d: M25 24L45 33M75 24L55 33M37 34V34.1M63 34V34.1}
    - path: {style: night, d: M28 54H72V72H28Z}
    - path: {style: cream, d: M50 40C30 36 17 52 18 68C20 78 30 76 32 62Q42 58 50 53Q58 58 68 62C70 76 80 78 82 68C83 52 70 36 50 40Z}
    - path: {style: white, d: M33 70L36 53L42 68L46 63L50 68L54 63L58 68L64 53L67 70Z}
    - path: {style: cream, d: M29 70Q50 64 71 70Q70 84 50 84T29 70Z}
    - path: {style: solid, d: M40 41Q50 35 60 41Q58 50 50 51Q42 50 40 41Z}
    - path: {style: line, d: M28 53V53.1M33 49V49.1M25 59V59.1M72 53V53.1M67 49V49.1M75 59V59.1M43 77Q50 79 57 77}
  fingerprints:
    - path: {style: sand, d: M48 96L53 62L62 52H88L98 66V96Z}
    - path: {style: pink, d: M60 28H86V48L75 62L63 52V44L52 43Z}
    - path: {style: sand, d: M60 50L74 66L64 76L54 60ZM90 44L74 66L84 74L97 56Z}
    - path: {style: navy, d: M60 24L63 6L75 9L87 6L90 24L99 29L48 29Z}
    - path: {style: red, d: M61 18H89L90 24H60Z}
    - path: {style: bold, d: M63 33L72 35M67 37V37.1M62 48Q68 45 73 50}
    - use: {part: cable, with: {route: M52 74L68 91, hue: brown, thick: 7}}
    - circle: {style: gold, box: [2, 24, 60, 60]}
    - circle: {style: white, box: [7, 29, 50, 50]}
    - fingerprint: {box: [16, 33, 32, 42], kind: whorl, seed: thumb, ridges: 13, color: "{{ ink }}"}
    - rect: {style: pink, box: [56, 78, 17, 13], radius: 6, rotate: -40}
  fear-of-the-dark:
    - path: {style: brown, d: M12 94L15 5L84 3L88 94Z}
    - path: {style: night, d: M19 94L21 11L78 10L81 94Z}
    - path: {style: navy, d: M78 10L98 2V99L81 94Z}
    - circle: {style: gold, box: [90, 52, 5, 5]}
    - path: {style: chalk, stroke_width: 0.5, d: M21 11L40 15M21 11L35 26M21 11L25 31M37 14Q32 17 33 24Q27 23 24 28M30 13Q27 15 27 18Q24 18 23 20M64 10V22}
    - path: {style: gold, d: M57 22L63 26Q57 29 57 22ZM72 22L66 26Q72 29 72 22Z}
    - ellipse: {style: white, repeat: [32, 50], box: ["{{ item }}", 39, 18, 25]}
    - circle: {style: solid, repeat: [42, 59], box: ["{{ item }}", 45, 5, 5]}
    - path: {style: chalk, d: M33 37L44 32M56 32L67 37M27 48Q25 52 27 56M73 48Q75 52 73 56M30 72L27 75L30 78M70 72L73 75L70 78}
    - path: {style: white, d: M36 72Q50 66 64 72V81Q50 77 36 81Z}
    - path: {style: line, d: M36 76Q50 72 64 76M43 70V79M50 69V79M57 70V79}

  guard-cap:   # 40 by 20 units
    - path: {style: blue, d: M7 14L0 5Q20 -5 40 5L33 14Z}
    - path: {style: night, d: M7 12H33L36 18Q20 23 4 18Z}
    - polygon: {style: gold, box: [16, 2.5, 8, 8], sides: 5, stroke_width: 0.8}
  guard-badge:
    - polygon: {style: gold, sides: 6, star: 0.6, stroke_width: 0.9}
  scrawny-security-guard:
    - path: {style: brown, d: M76 72L82 36L87 37L80 73Z}
    - use: {part: cable, with: {route: M40 68L27 82L38 94M60 68L70 84L78 68, hue: blue}}
    - circle: {style: pink, box: [74, 62, 9, 9]}
    - path: {style: pink, d: M47 46H53V54L55 57L53 60V68H47Z}
    - path: {style: blue, d: M39 66L50 64L61 66L59 99H41Z}
    - path: {style: white, d: M42 62L50 67L58 62L57 71L50 67L43 71Z}
    - path: {style: night, d: M50 67L53 84L50 88L47 84ZM40 92H60V97H40Z}
    - circle: {style: pink, repeat: [32, 59], box: ["{{ item }}", 29, 9, 9]}
    - ellipse: {style: pink, box: [38, 16, 24, 36]}
    - circle: {style: white, repeat: [41, 50], box: ["{{ item }}", 27, 9, 9]}
    - path: {style: line, d: M46 32V33M54 32V33M44 44Q50 41 56 44M88 48L91 51L88 54L91 57M22 76L19 79L22 82L19 85}
    - path: {style: white, d: M48 43H52V47H48Z}
    - use: {part: guard-cap, box: [23, 2, 54, 27], view: [40, 20], rotate: -10}
    - path: {style: sky, d: M27 38Q18 46 23 48T27 38Z}
    - use: {part: guard-badge, box: [54, 72, 8, 8]}
  normal-security-guard:
    - path: {style: blue, d: M16 99L20 66Q24 56 42 54H58Q76 56 80 66L84 99Z}
    - path: {style: shade, d: M68 68L80 66L84 99H70Z}
    - path: {style: white, d: M40 53H60L50 72Z}
    - path: {style: night, d: M50 58L54 78L50 84L46 78ZM30 91H70V98H30Z}
    - path: {style: gold, d: M45 90H55V99H45ZM22 61L36 55L37 59L24 65ZM78 61L64 55L63 59L76 65Z}
    - circle: {style: pink, repeat: [30, 62], box: ["{{ item }}", 30, 8, 8]}
    - rect: {style: pink, box: [34, 18, 32, 40], radius: 14}
    - path: {style: brown, d: M50 41Q38 39 36 50Q45 50 50 45Q55 50 64 50Q62 39 50 41Z}
    - path: {style: bold, stroke_width: 2.2, d: M39 30L46 31M54 31L61 29M43 34V34.1M57 34V34.1}
    - ellipse: {style: pink, box: [46, 35, 8, 8]}
    - use: {part: guard-cap, box: [28, 4, 44, 22], view: [40, 20]}
    - use: {part: guard-badge, box: [58, 67, 12, 12]}
    - path: {style: white, d: M10 68H28L26 87H12Z}
    - rect: {style: pink, box: [20, 75, 14, 12], radius: 5}
    - path: {style: line, d: M13 63C8 58 17 56 12 50M18 58C14 53 22 51 18 45M21 79H27M21 83H27}
  strong-security-guard:
    - path: {style: blue, d: M28 99L20 76C-4 76 -4 36 22 32L40 26H60L78 32C104 36 104 76 80 76L72 99Z}
    - path: {style: night, d: M27 91H73L72 99H28ZM50 44L54 58H46Z}
    - path: {style: gold, d: M44 90H56V99H44ZM14 35L31 28L32 33L17 40ZM86 35L69 28L68 33L83 40Z}
    - path: {style: pink, d: M39 15H61L65 38Q64 47 50 47T35 38Z}
    - path: {style: shade, d: M36 32Q50 28 64 32L65 38Q64 47 50 47T35 38Z}
    - path: {style: bold, stroke_width: 2, d: M42 23L48 25M52 25L58 23M43 36Q50 32 57 36}
    - path: {style: line, d: M50 42V46M48 29H52}
    - use: {part: guard-cap, box: [35, 3, 30, 15], view: [40, 20]}
    - use: {part: guard-badge, box: [66, 41, 12, 12]}
    - path: {style: pink, d: M96 60C100 84 76 88 58 84L26 76Q16 66 26 60L80 62Z}
    - path: {style: pink, d: M4 60C0 86 26 88 44 80L72 72Q86 66 78 58Q72 54 64 60L22 62Z}
    - path: {style: red, d: M24 80C12 72 20 66 24 71C28 66 36 72 24 80Z}
    - path: {style: line, d: M70 61L77 63M68 66L76 68}
    - path: {style: shine, d: M8 54Q9 46 15 44}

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
