# The green items, each 100 units square and named by its card's id.
parts:
  bank-blueprint:
    - path: {style: shade, d: M18 28L95 18L99 80L24 91Z}
    - path: {style: blue, d: M12 24L90 13L95 66L85 77L19 86Z}
    - path: {style: sky, d: M95 66L85 77L83 65Z}
    - path: {style: chalk, stroke_width: 0.3, d: M22 36L91 26M23 49L92 39M24 62L93 52M25 75L83 67M36 21L42 82M50 19L56 80M64 17L70 78M78 15L84 70}
    - path: {style: chalk, d: M40 75L29 76L25 30L83 22L87 60L76 62L77 69L50 73M44 28L46 46M27 54L38 52M48 58L49 64M61 25L63 49L69 48M78 47L85 46M48 58L62 56}
    - path: {style: bold, stroke: "{{ inks.gold }}", stroke_width: 1.8, dash: [2, 3.4], d: M45 77C44 64 38 58 44 53S58 50 66 54S74 48 73 42}
    - path: {style: bold, stroke: "{{ inks.orange }}", d: M67 30L78 38M76 28L69 40}
    - path: {style: sky, d: M5 22Q10 15 17 20L25 85Q20 93 13 88Z}
    - path: {style: shade, d: M13 19L17 20L25 85L21 89Z}
    - path: {style: blue, d: M13 88Q17 80 25 85Q21 94 13 88Z}
  alarm-code:
    - rect: {style: shade, box: [14, 12, 54, 74], radius: 6}
    - rect: {style: steel, box: [10, 8, 54, 74], radius: 6}
    - rect: {style: night, box: [17, 15, 40, 13], radius: 2}
    - circle: {style: lime, repeat: 4, box: ["{{ 20 + item * 9.3 }}", 18.5, 6, 6]}
    - rect: {style: white, repeat: 9, box: ["{{ 17 + item % 3 * 14.5 }}", "{{ 34 + item // 3 * 14 }}", 11, 10], radius: 2}
    - rect: {style: red, box: [31.5, 48, 11, 10], radius: 2}
    - group:
        box: [43, 48, 52, 40]
        rotate: -12
        draw:
          - path: {style: shade, d: M3 4H55V43H3Z}
          - path: {style: gold, d: M0 0H52V37L46 40L41 36L34 40L27 36L20 40L13 36L6 40L0 37Z}
          - path: {style: bold, stroke_width: 2, d: M6 14L9 11V26M22 17C14 21 14 10 19 11S23 24 17 26M34 11C26 12 26 27 32 26S34 15 28 20M39 13C46 7 48 17 42 18C49 18 46 30 39 25}
          - path: {style: line, stroke: "{{ inks.red }}", d: M6 31Q26 28 46 31}
          - circle: {style: red, box: [22, -4, 8, 8]}
  drugged-meat:
    - ellipse: {style: shade, box: [5, 56, 94, 38]}
    - ellipse: {style: white, box: [2, 50, 94, 38]}
    - ellipse: {style: sky, box: [11, 54, 76, 28]}
    - path: {style: brown, d: M12 50V60C14 78 36 78 48 74S86 74 88 56V46Z}
    - path: {style: cream, d: M12 50C12 32 36 25 54 30S90 30 88 48S62 60 48 64S12 70 12 50Z}
    - path: {style: red, d: M17 50C18 36 37 30 53 34S84 35 83 47S60 55 47 60S16 64 17 50Z}
    - path: {style: chalk, d: M24 50Q29 44 35 45M27 56Q34 52 41 55M62 41Q68 39 75 43M64 49L73 48}
    - ellipse: {style: cream, box: [42, 39, 16, 11]}
    - ellipse: {style: pink, box: [46.5, 42, 7, 5]}
    - group:
        repeat: [[62, 76, -20], [20, 79, 25], [22, 29, 55]]
        box: ["{{ item[0] }}", "{{ item[1] }}", 18, 8]
        rotate: "{{ item[2] }}"
        draw: [rect: {style: white, radius: 4}, rect: {style: teal, box: [0, 0, 9, 8], radius: [4, 0, 0, 4]}]
    - path: {style: bold, stroke_width: 2.2, d: M48 19H54L48 25H54M60 12L69 13L59 22L68 23M76 5L89 8L74 19L87 22}
  left-glove:
    - path: {style: shade, d: M30 74L22 32L38 14L62 12L72 52L91 50L70 78L70 97H28Z}
    - path:
        style: orange
        d: >-
          M29 74C24 62 20 48 15 33C13 25 22 23 24 30L30 45L28 17C28 9 37 9 38 17L41 41L44 11C45 3 54 4
          54 12L53 41L61 17C64 10 72 13 70 20L64 54L77 44C84 39 90 47 84 52C75 60 70 68 62 76Z
    - path: {style: shade, d: M29 74C24 62 20 48 15 33L17 27C24 48 30 68 46 70L68 70L62 76Z}
    - path: {style: line, dash: [2, 2.4], d: M36 50L39 66M46 48V66M56 50L53 66}
    - path: {style: shine, d: M49 12L48 24M66 19L63 28M33 17L34 27}
    - path: {style: cream, d: M27 73Q46 77 64 74L68 92Q45 98 23 91Z}
    - path: {style: line, d: M26 79Q46 84 65 80}
    - circle: {style: red, box: [52, 84, 6, 6]}
  right-glove:
    - use: {part: left-glove, flip: x}
  flashlight:
    - group:
        rotate: -32
        draw:
          - path: {style: gold, d: M66 36L96 18Q108 50 96 82L66 64Z}
          - path: {style: shine, d: M76 40L92 32M78 50H96M76 60L92 68}
          - path: {style: shade, d: M4 50H66V72L48 65H4Z}
          - rect: {style: red, box: [24, 35, 13, 7], radius: 2}
          - rect: {style: steel, box: [2, 40, 48, 20], radius: 3}
          - path: {style: line, d: M16 41V59M21 41V59M26 41V59M31 41V59M36 41V59M41 41V59}
          - rect: {style: red, box: [0, 38.5, 10, 23], radius: 3}
          - path: {style: red, d: M47 39Q54 38 60 31H67V69H60Q54 62 47 61Z}
          - rect: {style: cream, box: [64, 29, 6, 42], radius: 2}
          - path: {style: shade, d: M0 55H50L64 60V69H60Q54 62 47 60H0Z}
          - path: {style: shine, d: M13 44H44M52 42L59 37}
  batteries:
    - group:
        repeat: [[14, 20, -12], [52, 24, 10]]
        box: ["{{ item[0] }}", "{{ item[1] }}", 32, 66]
        rotate: "{{ item[2] }}"
        draw:
          - rect: {style: shade, box: [4, 8, 32, 62], radius: 3}
          - rect: {style: steel, box: [11, 0, 10, 7], radius: 2}
          - rect: {style: blue, box: [0, 5, 32, 61], radius: 3}
          - rect: {style: orange, box: [0, 5, 32, 17], radius: [3, 3, 0, 0]}
          - path: {style: gold, d: M20 27L8 46H15L12 61L25 40H18Z}
          - path: {style: bold, stroke_width: 2, d: M12 13.5H20M16 9.5V17.5}
          - rect: {style: shade, box: [26, 5, 6, 61]}
          - path: {style: shine, d: M4 10V18M4 26V58}
    - path: {style: gold, d: M30 14L39 3L45 11L54 2L60 12L68 7L71 19L66 14L58 18L53 10L44 18L39 10Z}
