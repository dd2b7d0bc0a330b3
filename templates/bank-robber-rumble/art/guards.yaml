# The three security guards, each 100 units square and named by its card's id.
parts:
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
