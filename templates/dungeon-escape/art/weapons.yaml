# The weapons and their ammunition, each named by its item's id and drawn in 100 by 70.
include: art/paints
parts:
  knife:
    - group:
        rotate: -27
        draw:
          - path: {style: steel, d: "M38 27H78Q86 31 103 25Q94 44 72 44H38Z"}
          - path: {style: shade, d: "M38 27H78Q86 31 103 25Q90 37 72 37H42L38 44Z"}
          - path: {style: black, d: "M46 27 48 24 50 27 52 24 54 27 56 24 58 27 60 24 62 27 64 24 66 27Z"}
          - path: {style: line, d: "M45 32H73", stroke_width: 1.3}
          - path: {style: gore, d: "M103 25Q94 44 72 44H66Q69 40 74 41Q72 37 79 38Q80 33 87 34Q88 30 93 28Z"}
          - path: {style: shine, d: "M43 42H63M88 37Q94 34 98 29"}
          - path: {style: wood, d: "M3 28Q18 25 35 28V42Q31 39 28 43Q24 39 20 43Q16 40 12 43L3 44Z"}
          - path: {style: shade, d: "M3 37Q18 34 35 37V42Q31 39 28 43Q24 39 20 43Q16 40 12 43L3 44Z"}
          - path: {style: brass, d: "M34 22Q36 18 39 21V49Q36 53 33 50Q35 35 34 22ZM4 27Q-4 28-3 36Q-4 45 4 45Z"}
          - circle: {style: brass, repeat: 3, box: ["{{ 9 + item * 9 }}", 32, 3, 3], stroke_width: 0.4}
          - path: {style: rim, d: "M7 29Q18 27 32 29"}
    - path: {style: gore, d: "M78 30Q81 37 79 38.5Q75 39 78 30ZM77 43Q80 49 78 50Q74 51 77 43Z"}
  pipe:
    - group:
        rotate: -28
        draw:
          - path: {style: iron, d: "M0 27H78V39H0Q-3 33 0 27Z"}
          - path: {style: shade, d: "M0 35H78V39H0Z"}
          - path: {style: wood, d: "M46 27Q48 32 54 30Q57 34 62 30L64 27ZM58 39Q62 34 66 36L70 39Z", stroke: none}
          - path: {style: shine, d: "M36 29.5H68"}
          - path: {style: iron, d: "M76 24H84Q101 24 101 41V49H83V44Q83 42 80 42H76Z"}
          - path: {style: shade, d: "M76 37Q89 35 89 49H83V44Q83 42 80 42H76Z"}
          - path: {style: gore, d: "M88 24.5Q101 27 101 41V48H98V41Q96 38 95 44Q93 46 92.5 42V34Q88 34 90 30Q85 28 88 24.5Z"}
          - path: {style: steel, d: "M72 22H78V44H72ZM81 48H103V54H81Z"}
          - path: {style: fine, d: "M72 29H78M72 37H78M87 48V54M97 48V54M66 27V39M68 27V39M70 27V39"}
          - path: {style: linen, repeat: 6, box: ["{{ 4 + item * 4.6 }}", 26, 8, 14], d: "M0 0H5L7 14H2Z", stroke_width: 0.5}
          - path: {style: linen, d: "M6 39Q8 47 2 52L7 53Q12 46 10 39Z", stroke_width: 0.5}
          - path: {style: shade, d: "M5.3 35H33.3L34 40H6Z"}
          - path: {style: rim, d: "M80 25.5Q92 24 97 32"}
  handgun:
    - group:
        rotate: -9
        draw:
          - path: {style: black, d: "M40 28H62V38Q61 44 54 44H40ZM44 31V41H54Q59 41 59 36V31Z", even_odd: yes}
          - path: {style: steel, d: "M47 30Q46 36 51 39Q49 35 51 30Z"}
          - path: {style: iron, d: "M16 13Q11 13 10 9L14 8 20 14ZM21 12V9H26V12ZM82 12 84 8.5H87V12ZM90 15H95V22H90Z"}
          - path: {style: iron, d: "M17 23H84V28Q83 31 78 31H45Q41 44 38 61H13Q12 56 15 49L21 33Q20 29 12 28Z"}
          - path: {style: steel, d: "M20 12H89Q91 12 91 14V24H16Z"}
          - path: {style: shade, d: "M17 20H91V24H84V28Q83 31 78 31H45L46 27H16Z"}
          - path: {style: fine, d: "M23 14 21 23M25.5 14 23.5 23M28 14 26 23M30.5 14 28.5 23M33 14 31 23M64 19H88"}
          - path: {style: black, d: "M46 12H61V18H46ZM11 61H40V65H11ZM36 25H46V27.5H36Z"}
          - path: {style: wood, d: "M25 32H40L34.5 58H16.5Z"}
          - path: {style: fine, d: "M25 37 35 47M23 42 34 53M21 47 30 56M37 37 22 46M36 43 20 52M35 49 22 56"}
          - circle: {style: brass, repeat: [[30, 33.5], [24, 53.5]], box: "{{ item + [3, 3] }}", stroke_width: 0.4}
          - path: {style: shine, d: "M35 14H44M63 14H88"}
    - use: {part: cartridge, box: [66, 42, 7, 22], view: [7, 22], rotate: 70}
    - use: {part: cartridge, box: [80, 34, 7, 22], view: [7, 22], rotate: 25}
  shotgun:
    - group:
        rotate: -27
        draw:
          - path: {d: "M4 45Q40 72 84 37", stroke: "{{ mix('#65703f', 'white', wash / 2) }}", stroke_width: 2.4}
          - path: {style: black, d: "M28 35H41Q41 43 35 43Q29 43 28 35ZM31 37Q32 41 35 41Q38 41 38.5 37Z", even_odd: yes}
          - path: {style: iron, d: "M50 33H97V38H50Z"}
          - path: {style: steel, d: "M50 26.5H107V32H50ZM103 26.5V24.5H105V26.5Z"}
          - path: {style: wood, d: "M29 28V38Q22 38 19 43L15 41-3 50-6 35 13 31Q16 33 19 31Z"}
          - path: {style: shade, d: "M29 34V38Q22 38 19 43L15 41-3 50-4 44Z"}
          - path: {style: black, d: "M-8 35-5 34.5-1.5 49.5-4.5 51ZM90 26H93V39H90Z"}
          - path: {style: iron, d: "M27 29Q30 25.5 35 25.5H54V38H27Z"}
          - path: {style: black, d: "M39 28H51V32H39Z"}
          - path: {style: wood, d: "M61 32H85Q87 36 85 41H61Q59 36 61 32Z"}
          - path: {style: fine, d: "M65 33V40M68 33V40M71 33V40M74 33V40M77 33V40M80 33V40M0 39Q8 35 15 36M2 43 12 39"}
          - path: {style: shine, d: "M56 28H88M95 28H105M31 29Q33 27 37 27"}
          - path: {style: rim, d: "M-3 35.5 12 32.3"}
  cartridge:
    - path: {style: wood, d: "M.7 8Q1 1 3.5 0Q6 1 6.3 8Z", stroke_width: 0.5}
    - path: {style: brass, d: "M.3 7.5H6.7V19L6 20H7V22H0V20H1L.3 19Z", stroke_width: 0.5}
    - path: {style: shine, d: "M2 9.5V18"}
  handgun-clip:
    - group:
        box: [14, 2, 40, 66]
        rotate: 22
        draw:
          - use: {part: cartridge, box: [17, -4, 7, 22], rotate: 80}
          - path: {style: iron, d: "M9 7H22L25 12H32V60H9Z"}
          - path: {style: shade, d: "M27 12H32V60H27Z"}
          - path: {style: black, d: "M7 59H36Q38 62 36 65H7Z"}
          - circle: {style: brass, repeat: 7, box: [17, "{{ 16 + item * 5.8 }}", 4, 4]}
          - path: {style: fine, d: "M14 14V56M24 16V56"}
          - path: {style: rim, d: "M10.5 10V56"}
    - use: {part: cartridge, repeat: [[56, 36], [66, 38], [76, 35]], box: "{{ item + [8.5, 27] }}", view: [7, 22]}
    - use: {part: cartridge, box: [70, 8, 8, 25], view: [7, 22], rotate: 55}
  shell:
    - path: {style: red, d: "M.5 2Q6-1.5 11.5 2V28H.5Z"}
    - path: {style: fine, d: "M3 3V26M6 3V26M9 3V26", opacity: 0.4}
    - path: {style: brass, d: "M.3 26H11.7V34H12.5V36H-.5V34H.3Z"}
    - path: {style: shade, d: "M8.5 1 11.5 2V36H8.5Z"}
    - path: {style: shine, d: "M2.5 4V23M2.5 28V33"}
  shotgun-shells:
    - path: {style: tan, d: "M20 32 14 12H60L70 28Z"}
    - path: {style: shade, d: "M20 32 14 12H60L70 28Z"}
    - use: {part: shell, repeat: [[22, 9], [34, 5], [46, 10], [57, 13]], box: "{{ item + [12, 36] }}"}
    - path: {style: olive, d: "M16 33H62L73 27V57L62 65H16Z"}
    - path: {style: shade, d: "M62 33 73 27V57L62 65Z"}
    - path: {style: linen, d: "M16 41H62V56H16Z"}
    - path: {style: red, d: "M22 45H46V52H22Z", stroke_width: 0.4}
    - path: {style: brass, d: "M46 44.5H55V52.5H46Z", stroke_width: 0.4}
    - path: {style: tan, d: "M16 33 5 39 7 30 20 27Z"}
    - use: {part: shell, box: [72, 36, 12, 36], rotate: 62}
