# The four crooks, each 50 by 100 units and named by its pawn's id, and the poster's burglar.
parts:
  mask:   # 20 by 8 units
    - path: {style: solid, d: M0 1Q10 -1 20 1L19 7Q14 9 10 6Q6 9 1 7Z}
    - path: {fill: white, d: M3 2.4L8.4 3.2Q6 8 3 2.4ZM17 2.4L11.6 3.2Q14 8 17 2.4Z}
    - path: {style: solid, d: M6 2.4H7.6V4.6H6ZM13.8 2.4H15.4V4.6H13.8Z}
  sack:   # 100 units square
    - path: {style: sand, stroke_width: 2, d: M42 24L32 6L46 10L54 2L60 11L72 8L60 24C98 44 104 96 50 96S4 44 42 24Z}
    - path: {style: shade, d: M66 28C98 48 102 96 50 96Q28 96 18 86C64 96 88 66 66 28Z}
    - rect: {style: red, box: [38, 21, 26, 7], radius: 3}
    - use: {part: dollar, box: [32, 40, 32, 42], view: [12, 16]}
  slim:
    - use: {part: sack, box: [23, 32, 29, 29], style: picture, rotate: -20}
    - path: {style: night, d: M16 64H30L31 94L41 97V99H26L23 74L20 99H6V97L15 94Z}
    - path: {style: white, d: M13 38Q23 31 32 38L31 66H15Z}
    - path: {style: bold, d: M15 42H31M15 48H31M15.5 54H30.5M16 60H30}
    - use: {part: cable, with: {route: M14 40L6 52L14 61, hue: cream, thick: 3}}
    - path: {style: pink, d: M14 12H32V26Q31 36 23 36T14 26Z}
    - path: {style: red, d: M13 15C10 1 32 0 34 11L42 15Z}
    - use: {part: mask, box: [13, 16, 20, 8], view: [20, 8]}
    - path: {style: line, d: M19 29Q24 33 29 27}
  kitty:
    - path: {style: night, d: M16 38H32L29 52Q37 60 33 72L32 95L37 99H28L24 70L19 99H11L15 94L14 70Q12 60 19 52Z}
    - use: {part: cable, with: {route: M17 40L7 51L17 58M31 40L40 49L43 38, hue: night, thick: 2}}
    - path: {style: gold, d: M18 52H30V56H18ZM18 36H30L26 41L30 47L23 41Z}
    - path: {style: orange, d: M14 20C6 -4 42 -4 34 20Q34 30 40 29Q36 38 24 33Q12 38 8 29Q14 30 14 20Z}
    - path: {style: pink, d: M15 19Q24 17 28 12L33 19Q34 34 24 36Q14 34 15 19Z}
    - use: {part: mask, box: [14, 19, 20, 8], view: [20, 8]}
    - path: {fill: "{{ inks.red }}", d: M20 30Q24 28 28 30Q24 35 20 30Z}
    - path: {style: white, stroke_width: 0.9, d: M37 28L40 24H46L49 28L43 36ZM37 28H49}
  knuckles:
    - path: {style: night, d: M12 72H38L37 93L46 96V99H28L25 82L22 99H4V96L13 93Z}
    - path: {style: orange, d: M11 75L9 62C-4 56 2 32 18 31H32C48 32 54 56 41 62L39 75Z}
    - path: {style: line, d: M10 48V60M40 48V60M11 70H39}
    - use: {part: cable, with: {route: M6 72L42 42Q48 36 42 33, hue: steel, thick: 2}}
    - rect: {style: pink, repeat: [[7, 59], [30, 44]], box: ["{{ item[0] }}", "{{ item[1] }}", 12, 11], radius: 4}
    - path: {style: pink, d: M16 17H34L37 34Q36 42 25 42T13 34Z}
    - path: {style: shade, d: M14 30H36Q39 42 25 42T14 30Z}
    - path: {style: navy, d: M16 15C16 1 34 1 34 15ZM14.5 14H35.5V19H14.5Z}
    - use: {part: mask, box: [15, 20, 20, 8], view: [20, 8]}
    - path: {style: white, stroke_width: 0.9, d: M19 33H31Q25 40 19 33Z}
  doc:
    - path: {style: night, d: M16 84H34V94L43 96V99H27L25 90L23 99H7V96L16 94Z}
    - path: {style: green, d: M15 46H35Q48 62 42 87H8Q2 62 15 46Z}
    - path: {style: white, d: M18 47H32L25 66Z}
    - path: {style: line, d: M25 66V87M11 60L15 72L21 71}
    - path: {style: red, d: M19 50L31 56V50L19 56ZM38 46H45V70H38Z}
    - path: {style: line, d: M41.5 46Q40 40 44 37}
    - polygon: {style: gold, box: [39, 29, 11, 11], sides: 6, star: 0.5, stroke_width: 0.7}
    - circle: {style: pink, box: [36, 60, 10, 10]}
    - circle: {style: pink, box: [12, 23, 26, 26]}
    - path: {style: night, d: M14 24C12 4 38 4 36 24H42Q25 32 8 24Z}
    - use: {part: mask, box: [14, 29, 22, 8.8], view: [20, 8]}
    - path: {style: white, stroke_width: 0.9, d: M25 39Q16 42 10 38Q14 50 25 43Q36 50 40 38Q34 42 25 39Z}
  sleeve:
    with: {route: ""}
    draw:
      - path: {style: line, stroke_width: 6, d: "{{ route }}"}
      - path: {stroke: white, stroke_width: 4.4, dash: [3, 2.4], d: "{{ route }}"}
  # On tiptoe with the loot, 100 units square.
  burglar:
    - use: {part: sack, box: [-1, 8, 48, 48], style: picture, rotate: 62}
    - use: {part: sleeve, with: {route: M48 44Q34 44 43 30}}
    - path: {style: night, stroke_width: 0.8, d: M36 56L52 63L38 79L20 76L17 88L12 97L9 96L13 69L32 70Z}
    - path: {style: night, stroke_width: 0.8, d: M40 56L72 56Q77 57 75 63L68 83L83 95L81 98L61 87L65 67L42 69Z}
    - path: {style: white, stroke_width: 0.8, d: M36 58Q38 36 55 30L67 38Q57 48 55 63Q44 64 36 58Z}
    - path: {style: solid, d: M50 32L64 41L62 44L47 35ZM43 39L59 48L58 51L41 42ZM39 47L56 55L55.5 58L38 50ZM36 55L55 62L36 58Z}
    - use: {part: sleeve, with: {route: M60 41Q74 54 84 41}}
    - path: {style: orange, stroke_width: 0.8, d: M82 39Q84 34 89 36L96 39Q97 42 91 41L94 45Q92 47 88 44L87 47Q82 46 82 39ZM40 24Q46 20 49 26Q50 33 43 32Q38 30 40 24Z}
    - path: {style: pink, stroke_width: 0.8, d: M56 15H76L77 21L88 26Q86 29 77 28Q77 39 66 38Q55 36 56 26Q51 23 56 20Z}
    - path: {style: white, stroke_width: 0.7, d: M62 28Q69 32 75 30Q68 38 62 28Z}
    - path: {style: line, stroke_width: 0.5, d: M66 30V33M70 31V33.5}
    - use: {part: mask, box: [56.5, 16.5, 21, 8.4], view: [20, 8]}
    - path: {style: solid, d: M57 18L49 14L50 19L47 22L57 21Z}
    - path: {style: red, stroke_width: 0.8, d: M54 17C48 2 72 -1 77 10L88 14Z}
    - path: {style: line, stroke_width: 0.6, d: M58 14L77 10}
