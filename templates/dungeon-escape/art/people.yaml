# The adventurers, each named by its id and drawn in 120 by 240.
include: [art/paints, art/weapons, art/supplies]
parts:
  # Drawn in 40 by 48. A character adds hair, and gives its own brows and mouth.
  face:
    with: {brows: "", mouth: "", lips: "#5a1c1c", gaze: 0, lid: 18.5}
    draw:
      - path: {style: skin, d: "M13.5 34 12.5 50Q20 57 27.5 50L26.5 34Z"}
      - path: {style: shade, d: "M13.5 36H26.5L27.5 50Q18 49 13.3 42Z"}
      - path: {style: skin, d: "M7 21Q1 19 4 27Q5 30 8 29ZM33 21Q39 19 36 27Q35 30 32 29Z"}
      - path: {style: skin, d: "M6 18C6 1 34 1 34 18C34 26 33 32 29 37C26 41 23 43 20 43C17 43 14 41 11 37C7 32 6 26 6 18Z"}
      - path: {style: shade, d: "M24 5C31 7 34 12 34 18C34 26 33 32 29 37C26 41 23 43 20 43Q28 36 27.5 31Q32 27 29 25L22 24 23.5 30.5 20.5 29Q21 19 27 16Z", opacity: 0.75}
      - path: {style: fine, d: "M9.5 22.5Q13 {{ lid }} 17 22.5Q13 25.5 9.5 22.5ZM23 22.5Q27 {{ lid }} 30.5 22.5Q27 25.5 23 22.5Z", fill: white}
      - circle: {style: solid, repeat: [11.9, 25.3], box: ["{{ item + gaze }}", 20.9, 2.8, 2.8]}
      - path: {style: line, d: "M9 22.5Q13 {{ lid }} 17 22.5M23 22.5Q27 {{ lid }} 31 22.5", stroke_width: 0.9}
      - path: {style: line, d: "{{ brows }}", stroke_width: 1.4}
      - path: {style: fine, d: "M19 25 17.5 30Q20 32 22.5 30.5"}
      - path: {style: fine, d: "{{ mouth }}", fill: "{{ lips }}"}
      - path: {style: rim, d: "M7.5 26Q8.5 33 13 38", stroke_width: 0.7}
  fist:
    - path: {style: skin, d: "M1 3Q2 0 6 0L11 1Q13 6 11 12L4 12Q0 10 1 3Z"}
    - path: {style: fine, d: "M6 3.5H11.5M6 6.5H12M6 9.3H11.5M3 3 6 3.5Q7 7 4 7.5"}

  milo:
    - path: {style: olive, d: "M70 56Q100 48 104 72L108 118Q104 131 82 128ZM103 88H113Q116 102 112 114H105Z"}
    - path: {style: shade, d: "M86 66Q96 62 99 76L102 126 82 128Z"}
    - rect: {style: red, box: [70, 44, 40, 15], radius: 7, rotate: 12}
    - path: {style: wood, d: "M94 45 98 46 96 60 102 82 98 83 92 60Z"}
    - path: {style: denim, d: "M41 128Q35 152 37 172L34 206 38 219H54L53 178 61 150 68 178 70 219H87L90 206 85 172Q86 150 81 128Z"}
    - path: {style: shade, d: "M41 130H81Q86 150 85 172L90 206 87 219H79L76 174 66 142 53 178 54 219H48L46 172 54 143 39 140Z"}
    - path: {style: fine, d: "M39 172 47 175M72 174 81 171M36 206 47 210M74 209 86 205"}
    - path: {style: red, d: "M38 216H54L55 228H24Q25 222 38 216ZM71 216H87Q98 222 99 228H70Z"}
    - path: {style: linen, d: "M23 227H55V232H23ZM70 227H100V232H70Z"}
    - path: {style: brass, d: "M50 58Q38 61 35 70L40 104Q35 122 39 133Q60 140 83 133Q87 122 82 104L86 70Q82 61 70 58Z"}
    - path: {style: shade, d: "M72 62 86 70 82 104Q87 122 83 133L64 137Q78 118 69 98ZM38 84 45 78 44 106 39 110Z"}
    - path: {style: fine, d: "M48 111H72L77 125H43ZM39 129Q60 136 83 129"}
    - path: {style: brass, d: "M46 51Q35 62 60 74Q85 62 74 51Z"}
    - path: {style: shade, d: "M48 52Q44 61 60 70Q76 61 72 52Z"}
    - path: {style: wood, d: "M42 61 46 61Q50 84 42 104L39 100Q45 82 42 61ZM74 61 78 61Q74 84 82 100L80 106Q70 86 74 61Z"}
    - path: {style: brass, d: "M41 62Q33 64 27 84L22 73 11 78Q16 101 25 104Q34 103 42 84ZM80 62Q92 66 96 100Q95 109 85 107L72 97 77 86 83 90Z"}
    - path: {style: shade, d: "M17 93Q27 99 42 76V84Q34 103 25 104ZM85 65Q93 72 96 100Q95 109 85 107L72 97 89 99Z"}
    - path: {style: skin, d: "M13 77Q9 74 9 69L9.5 66 1.5 63Q0 59.5 3.5 59.5L15 62 17 57Q20 56 20 59.5Q24 66 21 73Z"}
    - path: {style: fine, d: "M9.5 66 15 67M9 69.5 15 70.3M10 73 15 73.3M27 84 28 91M83 90 87 94"}
    - use: {part: fist, box: [66, 83, 12, 12], flip: x}
    - path: {style: shine, d: "M56 72 55 86M64 72 65 82", stroke_width: 1}
    - use:
        part: face
        box: [41, 16, 38, 46]
        view: [40, 48]
        with: {brows: "M9 18.5Q13 18 17 15M23 15Q27 18 31 18.5", mouth: "M16 37Q17 33 20 33.5Q23 33 24 37Q20 39.5 16 37Z", gaze: -1, lid: 17.5}
    - path: {style: wood, d: "M45 25H75L77 36 72 33 70 28 66 31 63 27 58 31 56 27 50 31 48 30 47 37 42 35Z"}
    - path: {style: red, d: "M70 22Q84 18 91 25Q82 29 73 28ZM45 27C43 7 76 7 75 27Q60 22 45 27Z"}
    - path: {style: black, d: "M54 24Q60 14 66 24Z"}
    - path: {style: rim, d: "M47 22Q49 14 57 13.5M13 80Q16 95 22 101M39 142Q37 156 38.5 168M39 64Q34 67 30 79"}

  dutch:
    - group:
        let: {tone: "#a8704a"}
        draw:
          - path: {style: olive, d: "M38 126 28 172 25 208H47L51 176 61 148 72 176 76 208H98L94 172 85 126Z"}
          - path: {style: shade, d: "M74 128H85L94 172 98 208H88L83 172 64 142 51 176 47 208H41L44 172 56 138Z"}
          - path: {style: fine, d: "M33 154 44 156 42 170 30 168M91 154 80 156 82 170 93 168M61 132V146"}
          - path: {style: black, d: "M26 205H46L47 232H13Q13 223 26 219ZM77 205H97V219Q110 223 110 232H76Z"}
          - path: {style: shine, d: "M29 210H37M29 214H37M28 218H36M86 210H94M86 214H94M87 218H95"}
          - path: {style: linen, d: "M44 54H78L84 128H39Z"}
          - path: {style: shade, d: "M66 56H78L84 128H62Q72 110 67 90L50 92 66 84Z"}
          - path: {style: wood, d: "M38 124H85V131H38Z"}
          - rect: {style: brass, box: [56, 123, 10, 9], radius: 1}
          - path: {style: skin, d: "M102 94Q108 110 104 130L94 130Q90 112 89 98Z"}
          - use: {part: fist, box: [91, 127, 15, 15], view: [12, 12], rotate: 90}
          - path: {style: black, d: "M49 51 28 59Q22 74 34 96L34 124 49 126Q53 92 49 51ZM72 51 94 59Q105 68 107 101L89 106 87 94 89 124 73 126Q68 92 72 51Z"}
          - path: {style: iron, d: "M50 47 39 56 44 64 38 68 51 90ZM71 47 83 56 78 64 84 68 70 90Z"}
          - path: {style: shine, d: "M48 94 47 122M74 94 75 122M78 88 85 85", dash: [0.3, 1.6]}
          - path: {style: black, d: "M30 58Q14 66 7 98Q12 108 24 103L36 80Z"}
          - path: {style: skin, d: "M10 98Q12 84 24 72L33 79Q29 96 21 104Q13 106 10 98Z"}
          - path: {style: shade, d: "M33 79Q29 96 21 104L14 104Q25 94 29 76Z"}
          - path: {style: red, d: "M20 76 31 84 33.5 79 23.5 72Z"}
          - use: {part: pipe, box: [-5, 24, 70, 49], view: [100, 70], flip: x, rotate: 54}
          - use: {part: fist, box: [22, 62, 16, 16], view: [12, 12], rotate: -10}
          - use:
              part: face
              box: [40, 11, 42, 48]
              view: [40, 48]
              with: {brows: "M9 17 17.5 20.5M22.5 20.5 31 17", mouth: "M14.5 35Q20 33 25.5 34.5L25 37.5Q20 36.5 15 38Z", lips: white, lid: 20}
          - path: {style: black, d: "M47 35Q42 26 44 20Q42 14 47 12Q48 6 54 7Q58 3 63 6Q69 4 72 9Q78 10 77 16Q80 22 75 35L72 24Q61 19 50 24Z"}
          - path: {style: red, d: "M45 22Q61 16 77 22L76 27Q61 21.5 46 27ZM76 24Q83 22 89 27L84 30ZM76 25Q82 29 83 37L78 35Z"}
          - path: {style: shade, d: "M48 39Q51 46 55 44Q61 42 67 44Q71 46 74 39Q70 53 61 54Q52 53 48 39Z"}
          - path: {style: fine, d: "M51 37 54 41M50.5 40 54 38"}
          - path: {style: rim, d: "M45.5 19Q44 14 48.5 13Q49 8 54 8.5M27 61Q16 68 11 86M38 134 30 170M96 62Q103 72 105 94"}

  wren:
    - group:
        let: {tone: "#edc39c"}
        draw:
          - path: {style: black, d: "M44 160 43 218H54L59 160ZM63 160 69 218H80L78 160Z"}
          - path: {style: wood, d: "M42 202H55V232H30Q31 225 42 221ZM67 202H80L81 221Q92 225 93 232H68Z"}
          - path: {style: black, d: "M41 34C37 6 83 6 79 34L82 55Q60 62 38 55Z"}
          - path: {style: plum, d: "M50 60H70L76 166H46Z"}
          - path: {style: teal, d: "M52 59 38 66 43 110Q32 146 26 180L54 184 60 112ZM68 59 82 66 78 110Q92 140 103 172L72 184 58 112Z"}
          - path: {style: shade, d: "M74 64 82 66 78 110Q92 140 103 172L88 178 70 116ZM48 118 40 182 47 183Z"}
          - path: {style: teal, d: "M52 56 43 63 47 70 43 74 59 100ZM68 56 77 63 73 70 77 74 59 100Z"}
          - path: {style: wood, d: "M42 108H79V114H42ZM64 113 68 136 73 134 68 113Z"}
          - rect: {style: brass, box: [56, 107, 8, 8]}
          - path: {style: teal, d: "M80 65Q90 70 96 102L86 126 77 122 84 101 77 84Z"}
          - path: {style: shade, d: "M84 69Q91 76 96 102L86 126 82 124 90 101Z"}
          - path: {style: linen, d: "M72 118 90 122 86 144 68 140Z"}
          - use: {part: fist, box: [75, 120, 11, 11], view: [12, 12], rotate: 100}
          - path: {style: teal, d: "M40 65Q31 69 26 100Q28 109 37 106L44 84Z"}
          - path: {style: teal, d: "M27 102 21 86 31 82 38 100Q35 110 27 102Z"}
          - use: {part: flashlight, box: [-3, 58, 46, 32], view: [100, 70], flip: x, rotate: 22}
          - use: {part: fist, box: [22, 74, 12, 12], rotate: -40}
          - use:
              part: face
              box: [42, 17, 36, 44]
              view: [40, 48]
              with: {brows: "M9 17 17 18M23 17Q27 14 31 16", mouth: "M16.5 35.5Q20 33.5 23.5 35.5Q20 37.5 16.5 35.5Z", lips: "#9c4a48", gaze: -1}
          - path: {style: red, d: "M50 57Q60 63 70 57L71 64Q60 71 49 64ZM61 67 68 65 72 88 64 89Z"}
          - path: {style: black, d: "M44 52C35 8 85 8 76 52L72 32 68 25 66 30 56 29 54 26 48 32Z"}
          - circle: {style: line, repeat: [48.7, 61.3], box: ["{{ item }}", 32.5, 10, 10], fill: "#ffffff28", stroke_width: 0.9}
          - path: {style: line, d: "M58.7 37H61.3"}
          - path: {style: rim, d: "M40 52 43 29Q46 18 57 16M38 68Q33 72 31 81M41 120Q33 148 28 177"}

  blair:
    - path: {style: brass, d: "M62 16C66-4 96 2 92 28Q90 44 101 54Q84 58 80 42Q78 50 83 58Q70 48 72 20Z"}
    - path: {style: shade, d: "M72 16Q84 8 84 30Q84 48 101 54Q84 58 80 42Q78 50 83 58Q70 48 72 20Z"}
    - path: {style: skin, d: "M44 144Q43 166 47 178Q43 192 48 216H55Q58 194 57 178L61 144ZM63 144 71 178Q71 196 79 216H86Q87 192 81 176L80 144Z"}
    - path: {style: shade, d: "M44 148H80L81 176 76 176 72 158 66 158 64 150 59 160 45 157Z"}
    - path: {style: linen, d: "M45 194H57L55 220 56 232H34Q35 225 47 219ZM73 195 85 192 87 219Q98 225 99 232H78L78 220Z"}
    - path: {style: plum, d: "M45 197H57V201H45.5ZM74 198 85 195 85.5 199 75 202Z"}
    - path: {style: plum, d: "M46 112H75L90 149Q62 158 35 149Z"}
    - path: {style: linen, d: "M49 122 42 151 46 152ZM57 122 54 153H59ZM65 122 67 153H72ZM73 122 79 152 84 151Z", stroke_width: 0.4}
    - path: {style: linen, d: "M50 59H70L73 114H48Z"}
    - path: {style: linen, d: "M80 64Q94 70 104 94Q98 108 80 118L75 110 90 94 77 82ZM41 64Q31 68 26 90L20 82 11 88Q18 108 28 108Q38 102 44 82Z"}
    - path: {style: shade, d: "M86 68Q96 76 104 94Q98 108 80 118L78 114 97 94ZM18 101Q30 104 42 76L44 82Q38 102 28 108Z"}
    - path: {style: plum, d: "M52 58 39 64Q38 84 45 98L43 114H55Q57 84 52 58ZM68 58 81 64Q83 84 76 98L78 114H66Q63 84 68 58ZM10 88 20 81 22 85 12 92Z"}
    - path: {style: shade, d: "M75 62 81 64Q83 84 76 98L78 114H71L70 94Q77 82 75 62Z"}
    - path: {style: brass, d: "M43 110H55V115H43ZM66 110H78V115H66ZM46 72 47.5 76H51.5L48.5 79 49.5 83 46 80.5 43 83 44 79 41 76H45Z", stroke_width: 0.4}
    - use: {part: fist, box: [70, 110, 11, 11], view: [12, 12], flip: x, rotate: -20}
    - use: {part: knife, box: [-10, 48, 48, 34], view: [100, 70], rotate: -66}
    - use: {part: fist, box: [9, 75, 12, 12]}
    - use:
        part: face
        box: [42, 17, 36, 44]
        view: [40, 48]
        with: {brows: "M9 17.5Q13 16 17 19M23 17.5Q27 13.5 31 16.5", mouth: "M15.5 35.5Q18 33 20 34Q22 32.5 25 34.5Q21 39.5 15.5 35.5Z", lips: "#b3161b", gaze: 0.7, lid: 19.5}
    - path: {style: brass, d: "M46 40C36 8 82 6 74 38Q72 28 65 24Q60 31 49 31Z"}
    - path: {style: fine, d: "M47 27Q57 26 63 19M67 20Q72 24 73 30M74 8Q88 8 87 30"}
    - path: {style: steel, d: "M49 19 48 10 54 14 59 6 64 13 70 9 70 18Q60 14 49 19Z"}
    - circle: {style: line, repeat: [43, 72], box: ["{{ item }}", 43, 5, 7], stroke: "#e0ac3e"}
    - path: {style: rim, d: "M45 30Q45 23 48 21M40 67Q40 84 46 97M45 118 37 147"}
