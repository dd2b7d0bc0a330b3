# The yellow tools, each 100 units square. A hose, cable or wire runs out of one picture and into
# the next, so that a set's three cards make one scene when they lie side by side.
parts:
  safe-door:
    - path: {style: teal, d: M72 6H130V94H72Z}
    - path: {style: sky, d: M80 14H130V86H80Z}
    - path: {style: shade, d: M72 6H76V94H72Z}
    - circle: {style: solid, repeat: 8, box: [75, "{{ 10 + item * 11 }}", 2.2, 2.2]}
    - circle: {style: steel, box: [91, 20, 20, 20]}
    - circle: {style: night, box: [96.5, 25.5, 9, 9]}
    - path: {style: line, d: M101 21V23M101 37V39M92 30H94M108 30H110}

  gas-bottles:
    - ellipse: {style: shade, box: [6, 87, 76, 10]}
    - use: {part: cable, with: {route: M58 22H70C92 22 76 72 104 72H130}}
    - path: {style: gold, d: M23 12H29V24H23ZM19 9H33V13H19ZM54 18H62V38H54Z}
    - path: {style: green, d: M11 92V38C11 17 41 17 41 38V92Z}
    - path: {style: red, d: M43 92V50C43 30 73 30 73 50V92Z}
    - path: {style: shade, d: M34 25Q41 30 41 38V92H34ZM66 37Q73 42 73 50V92H66Z}
    - path: {style: shine, d: M16 70V39Q16 32 21 29M48 70V51Q48 44 52 41}
    - path: {style: cream, d: M60 48L69 60L60 72L51 60ZM20 44H34V62H20Z}
    - path: {style: orange, d: M60 53C66 60 64 66 60 66S54 61 58 58Z}
    - path: {style: line, d: M23 49H31M23 53H31M23 57H28}
    - path: {style: steel, d: M9 76H75V82H9Z}
    - circle: {style: white, box: [50, 5, 16, 16]}
    - path: {style: line, d: M58 13L62 9M53 13H54M58 8V9}
  rubber-hose:
    - ellipse: {style: shade, box: [16, 86, 70, 10]}
    - use: {part: cable, with: {route: M-30 72H0C14 72 20 86 40 86C76 86 76 18 42 18C10 18 10 80 44 81}}
    - use: {part: cable, with: {route: M44 81C84 82 84 16 50 16C18 16 18 78 52 79}}
    - use: {part: cable, with: {route: M52 79C92 78 92 18 58 18C26 18 26 86 62 86C80 86 86 72 100 72H130}}
    - path: {style: shine, stroke_width: 1, d: M18 44Q20 28 31 21M83 38Q86 48 84 58M35 48Q36 36 42 28}
    - path: {style: sand, d: M43 10L57 9L58 26L44 27Z}
    - rect: {style: gold, box: [47, 14, 7, 8]}
    - rect: {style: steel, repeat: [-8, 98], box: ["{{ item }}", 66.5, 10, 11], radius: 1.5}
    - path: {style: line, d: M-5 67V77M-1 67V77M101 67V77M105 67V77}
  burner:
    - use: safe-door
    - use: {part: cable, with: {route: M-30 72H-8C2 72 2 84 12 76}}
    - use: {part: cable, with: {route: M30 52L42 34Q48 27 55 35, hue: steel}}
    - path: {style: brown, d: M5 75L24 48L35 56L16 83Z}
    - path: {style: line, d: M10 68L21 76M14 63L25 71M17 58L28 66}
    - path: {style: steel, d: M22 49L27 42L39 51L35 57ZM51 36L57 31L64 40L60 44Z}
    - circle: {style: red, box: [16, 36, 10, 10]}
    - polygon: {style: orange, box: [62, 41, 46, 46], sides: 9, star: 0.5}
    - polygon: {style: cream, box: [72, 51, 26, 26], sides: 9, star: 0.55}
    - path: {style: blue, d: M62 42C74 42 82 54 85 65C74 62 61 54 62 42Z}
    - path: {fill: white, d: M63 43Q73 46 77 56Q66 52 63 43Z}
    - path: {style: bold, stroke_width: 1.6, d: M58 66L51 69M63 79L57 86M56 56L50 55}

  power-pack:
    - ellipse: {style: shade, box: [2, 84, 86, 11]}
    - use: {part: cable, with: {route: M66 30C70 6 92 14 92 44S96 82 130 82, hue: navy, thick: 2.5}}
    - path: {style: steel, d: M14 26H24V36H14ZM61 26H71V36H61Z}
    - path: {style: bold, d: M31 35V27Q31 23 35 23H50Q54 23 54 27V35}
    - rect: {style: teal, box: [7, 40, 71, 49], radius: 3}
    - rect: {style: navy, box: [4, 34, 77, 10], radius: 2}
    - path: {style: shade, d: M70 44H78V89H7V83H70Z}
    - path: {style: cream, d: M14 70V66C14 47 42 47 42 66V70Z}
    - path: {style: line, d: M28 68L35 57M19 62L21 63M23 56L24 58M29 54V56M15 77H41M15 81H41}
    - circle: {style: red, box: [47, 52, 24, 24]}
    - path: {fill: "{{ chalk }}", d: M62 55L53 66H58L56 73L65 62H60Z}
    - path: {style: orange, d: M17 22L8 12L15 13L12 3L23 16L17 15Z}
  drill-motor:
    - use: {part: cable, with: {route: M-30 82H-6C8 82 10 102 26 86, hue: navy, thick: 2.5}}
    - path: {style: steel, d: M92 36H130V44H92Z}
    - path: {style: night, d: M42 56H52Q48 62 50 68H40Z}
    - path: {style: red, d: M22 52H45L38 85Q27 92 15 85Z}
    - path: {style: shade, d: M21 56H44L43 63H20Z}
    - path: {style: line, d: M24 68H35M23 73H34M22 78H33}
    - path: {style: navy, d: M78 30H91L100 35V45L91 50H78Z}
    - path: {style: steel, d: M58 21Q76 23 81 32V48Q76 57 58 59Z}
    - path: {style: red, d: M60 21H22C-2 21 -2 59 22 59H60Z}
    - path: {style: shade, d: M6 49H80Q76 57 58 59H22Q10 59 6 49Z}
    - path: {style: bold, stroke_width: 2, d: M14 35V45M19 33V47M24 33V47}
    - path: {style: cream, d: M33 34H55L52 45H30Z}
    - path: {style: line, d: M35 41L41 37L42 42L49 38M84 22Q89 18 95 24M84 58Q89 62 95 56}
    - path: {style: shine, d: M18 27H54M64 27L73 31M83 34H90}
  diamond-bit:
    - use: safe-door
    - path: {style: steel, d: M-30 36H8V44H-30Z}
    - path: {style: steel, d: M2 33L9 30H62V50H9L2 47Z}
    - path: {style: navy, repeat: 4, box: ["{{ 9 + item * 12 }}", 28, 16, 24], d: M0 24C7 22 5 2 11 0H17C10 2 12 22 6 24Z}
    - path: {style: white, d: M60 32L67 24L90 40L67 56L60 48Z}
    - path: {style: line, d: M67 24V56M60 32L67 35L90 40L67 45L60 48}
    - path: {style: line, d: M64 62C54 64 56 74 62 71S54 66 50 76S58 84 54 79M44 62L38 70M60 18L54 10M67 16V8}
    - polygon: {style: white, repeat: [[36, 6], [26, 62]], box: ["{{ item[0] }}", "{{ item[1] }}", 16, 16], sides: 4, star: 0.3}
    - path: {style: steel, d: M46 94Q56 90 60 86T72 84V94Z}

  plunger-box:
    - ellipse: {style: shade, box: [10, 87, 74, 10]}
    - path: {style: red, d: M16 48H72V92H16Z}
    - path: {style: shade, d: M64 48H72V92H16V87H64ZM16 48H64V54H16Z}
    - path: {style: brown, d: M12 42H76V50H12Z}
    - path: {style: steel, d: M64 34H71V42H64ZM16 83L25 92H16ZM72 83V92H63Z}
    - path: {style: cream, d: M43 56L59 82H27Z}
    - path: {style: bold, d: M43 65V73M43 78V78.2}
  detonator:
    - use: {part: cable, with: {route: M68 37C96 24 80 80 104 80H130, hue: blue, thick: 2}}
    - path: {style: steel, d: M41 12H47V42H41Z}
    - path: {style: line, d: M41 22H44M41 27H44M41 32H44M41 37H44M14 20L9 23M74 20L79 23}
    - rect: {style: brown, box: [20, 7, 48, 9], radius: 4.5}
    - path: {style: shine, stroke_width: 1.2, d: M26 10.5H44}
    - use: plunger-box
  reel-of-wire:
    - ellipse: {style: shade, box: [12, 83, 80, 11]}
    - use: {part: cable, with: {route: M-30 80H-4C16 80 14 58 2 62S4 90 40 72, hue: blue, thick: 2}}
    - use: {part: cable, with: {route: M60 70C96 96 110 54 96 58S94 80 130 80, hue: blue, thick: 2}}
    - ellipse: {style: brown, box: [54, 12, 32, 76]}
    - path: {style: blue, d: M34 24H68C80 28 80 72 68 76H34Z}
    - path: {style: chalk, stroke_width: 0.8, repeat: 5, box: ["{{ 42 + item * 5.2 }}", 25, 10, 50], d: M0 0C11 6 11 44 0 50}
    - ellipse: {style: brown, box: [20, 12, 32, 76]}
    - ellipse: {style: sand, box: [16, 12, 32, 76]}
    - ellipse: {style: red, box: [24, 33, 16, 34]}
    - ellipse: {style: night, box: [28.5, 43, 7, 14]}
    - path: {style: line, d: M32 18V26M32 74V82}
  plastic-charge:
    - use: safe-door
    - group:
        box: [24, 32, 66, 48]
        rotate: -8
        draw:
          - rect: {style: shade, box: [3, 4, 66, 48], radius: 5}
          - rect: {style: pink, repeat: 3, box: [0, "{{ item * 16 }}", 66, 16], radius: 5}
          - path: {style: navy, d: M9 -2H17V50H9ZM49 -2H57V50H49Z}
          - circle: {style: red, box: [17, 8, 32, 32]}
          - circle: {style: white, box: [21, 12, 24, 24]}
          - path: {style: line, d: M33 16V24L38 27M23 24H24M42 24H43M33 33V34}
    - use: {part: cable, with: {route: M-30 80H-6C24 80 -2 24 24 14S54 22 55 39, hue: blue, thick: 2}}
    - path: {style: bold, stroke_width: 1.6, d: M32 89L28 95M45 88V95M58 87L62 93}
