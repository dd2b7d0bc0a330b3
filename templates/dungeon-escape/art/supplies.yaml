# The other items, each named by its id and drawn in 100 by 70.
include: art/paints
parts:
  bandages:
    - path: {style: linen, d: "M30 46Q48 40 58 46T82 42L88 45 86 49 92 52 89 55 93 59Q74 70 58 61T26 60Z"}
    - path: {style: shade, d: "M30 46Q44 41 52 44Q44 50 46 57Q36 56 26 60Z"}
    - path: {style: gore, d: "M66 53Q69 49 73 52Q80 48 80 54Q82 59 75 59Q71 63 69 58Q64 58 66 53Z"}
    - path: {style: linen, d: "M22 22 52 8C68 4 78 30 64 39L36 57Z"}
    - path: {style: shade, d: "M43 41 70 25Q70 35 64 39L36 57Z"}
    - path: {style: fine, d: "M34 20Q48 24 48 44M42 16Q56 20 55 40M50 12Q63 16 62 36M31 22 58 10M39 29 66 17", dash: [1, 1.5]}
    - ellipse: {style: linen, box: [12, 21, 31, 38], rotate: -18}
    - path: {style: fine, d: "M27 40C30 38 31 45 27 45C21 44 21 33 27 33C36 34 37 51 28 50C16 48 16 27 26 27C40 28 43 55 30 55"}
    - path: {style: steel, d: "M76 26 91 12Q96 11 94 16L79 30Q73 32 76 26ZM78 27.5 91.5 14.5", fill: none, stroke: "#aab7c0", stroke_width: 1.1}
  first-aid-kit:
    - path: {style: black, d: "M37 19V11Q37 7 42 7H60Q65 7 65 11V19H61V12H41V19Z"}
    - path: {style: linen, d: "M14 23 22 16H84Q88 16 88 20V55L80 64H14Z"}
    - path: {style: shade, d: "M78 23 87 17 88 55 80 64Z"}
    - rect: {style: linen, box: [11, 22, 70, 43], radius: 4}
    - path: {style: shade, d: "M11 58Q50 61 81 50V61Q81 65 77 65H15Q11 65 11 61Z", opacity: 0.5}
    - rect: {style: fine, box: [15, 26, 62, 35], radius: 2}
    - circle: {style: red, box: [31, 28.5, 30, 30]}
    - path: {style: linen, d: "M42.5 33H49.5V40H56.5V47H49.5V54H42.5V47H35.5V40H42.5Z"}
    - path: {style: steel, d: "M22 19H29V29H22ZM63 19H70V29H63ZM11 55Q20 56 21 65H15Q11 65 11 61ZM81 55Q72 56 71 65H77Q81 65 81 61Z"}
    - path: {style: fine, d: "M64 38 73 46M67 37 74 43M65 42 70 47M24 25H27M65 25H68"}
    - path: {style: gore, d: "M18 33Q20 31 21 34L22 50Q20 53 19.5 49ZM23 35Q25 32 26 35L26 46Q24 49 24 45Z"}
  key:
    - group:
        rotate: -24
        draw:
          - path: {style: brass, d: "M76 38H94V55H89V49H86V55H81V46H76Z"}
          - path: {style: brass, d: "M34 31.5H96Q101 35 96 38.5H34Z"}
          - path: {style: shade, d: "M34 36H99L96 38.5H94V42H76V38.5H34Z"}
          - path: {style: brass, d: "M38 28H42V42H38ZM44 29.5H47V40.5H44ZM70 29.5H73V40.5H70Z"}
          - path:
              style: brass
              even_odd: yes
              d: M36 30C42 12 14 8 12 24C-4 22-4 48 12 46C14 62 42 58 36 40ZM30 31C37 16 16 14 17.5 30C2 24 2 46 17.5 40C16 56 37 54 30 39Z
          - path: {style: linen, d: "M17 35C17 25 32 25 32 35Q32 39 29 40V44H20V40Q17 39 17 35Z"}
          - path: {style: solid, d: "M19.5 34Q23.5 32 23.5 36Q20 39 19.5 34ZM29.5 34Q25.5 32 25.5 36Q29 39 29.5 34ZM24.5 37 23.3 40H25.7Z"}
          - path: {style: shine, d: "M49 33.3H68M75 33.3H94M15 21Q19 14 27 15.5M2.5 33Q4 27 10 26"}
    - path: {d: "M28 60Q36 70 50 60", stroke: "{{ blood }}", stroke_width: 1.2}
    - path: {style: tan, d: "M47 59 52 52 72 53 71 66 51 66Z"}
    - path: {style: fine, d: "M56 57V62M59 57V62M62 57V62M65 57V62M54 61 68 58M51 59.5H51.3"}
  flashlight:
    - group:
        rotate: -24
        draw:
          - path: {d: "M66 23 125-2V72L66 47Z", fill: {linear: ["#fff6cce0", "#fff6cc00"], angle: 90}}
          - path: {style: red, d: "M6 27H48V43H6Z"}
          - path: {style: fine, d: "M15 28V42M18 28V42M21 28V42M24 28V42M27 28V42M30 28V42"}
          - path: {style: black, d: "M34 27 36 23.5H43L45 27Z"}
          - path: {style: steel, d: "M2 26H9V44H2Q0 35 2 26ZM47 26Q54 26 58 21H67V49H58Q54 44 47 44Z"}
          - path: {style: shade, d: "M1.5 38H47L67 41V49H58Q54 44 47 44V43H9V44H2Z"}
          - path: {style: fine, d: "M58 21Q55 35 58 49M61 21Q58 35 61 49"}
          - ellipse: {style: steel, box: [62, 21, 10, 28]}
          - ellipse: {style: fine, box: [64, 24, 6.5, 22], fill: "#fffbe4"}
          - path: {style: shine, d: "M11 30H45M50 29 57 25"}
  backpack:
    - path: {style: wood, d: "M32 18Q8 24 15 58L20 57Q15 30 32 24Z"}
    - path: {style: olive, d: "M20 42Q26 38 31 41V63H22Q18 54 20 42ZM80 42Q74 38 69 41V63H78Q82 54 80 42Z"}
    - path: {style: shade, d: "M20 42Q26 38 31 41V63H22Q18 54 20 42ZM80 42Q74 38 69 41V63H78Q82 54 80 42Z"}
    - path: {style: olive, d: "M32 16H68Q75 42 72 63Q50 70 28 63Q25 42 32 16Z"}
    - path: {style: shade, d: "M30 30H71Q74 46 72 63L64 65Q68 50 64 40L29 40Z"}
    - path: {style: olive, d: "M31 15H69L70 31Q68 37 60 37H40Q32 37 30 31ZM36 46H64V60Q50 64 36 60Z"}
    - path: {style: fine, d: "M33 20V30Q35 34 41 34H59Q65 34 67 30V20M37 51H63", dash: [1.2, 1.2]}
    - rect: {style: red, box: [24, 3, 52, 14], radius: 6}
    - path: {style: fine, d: "M73 10Q70 8 70 12Q75 15 75 8Q70 3 67 9M28 13H62"}
    - path: {style: wood, d: "M38 2.5H42.5V44H38ZM57.5 2.5H62V44H57.5Z"}
    - path: {style: brass, d: "M36.5 29H44V35H36.5ZM38.5 31V33H42V31ZM56 29H63.5V35H56ZM58 31V33H61.5V31Z", even_odd: yes, stroke_width: 0.4}
    - path: {style: solid, d: "M46 53 50 61 47.5 53ZM50 52 54 61 51.5 52ZM54 52 57 59 55.5 52Z"}
    - path: {style: rim, d: "M29.5 41Q28 52 29.5 61M28 5H36"}
