# The monster, drawn in 120 by 240 like the adventurers, and its mask, in 40 by 48.
include: art/paints
parts:
  mask:
    - path: {style: iron, d: "M5 17C4-3 36-3 35 17L34 33 27 46H13L6 33Z"}
    - path: {style: wood, d: "M9 5Q14 7 12 12L9 15 6 12ZM28 27 33 26 32 36 29 38Z", stroke: none, opacity: 0.7}
    - path: {style: steel, d: "M5 12Q20 16 35 12V17L22 21V29L20 31 18 29V21L5 17ZM18 2H22V14H18Z", stroke_width: 0.5}
    - path: {style: shade, d: "M20 2Q36 2 35 17L34 33 27 46H20Z"}
    - path: {style: solid, d: "M7.5 18.5 17 22 16 26Q8 27 7.5 18.5ZM32.5 18.5 23 22 24 26Q32 27 32.5 18.5ZM10 32 20 34 30 32 26 43H14Z"}
    - circle: {repeat: [5.5, 20.5], box: ["{{ item }}", 16, 14, 14], fill: {radial: ["#ff2a1ac0", "#ff2a1a00"]}}
    - path: {d: "M10.5 21.5 15 23.2Q12 25.5 10.5 21.5ZM29.5 21.5 25 23.2Q28 25.5 29.5 21.5Z", fill: "#ffd9a8"}
    - path: {style: steel, d: "M13 32H14.5L16 44H14.5ZM17 33H18.5L19 44H17.5ZM21.5 33H23L22.5 44H21ZM25.5 32H27L25.5 44H24Z", stroke_width: 0.3}
    - circle: {style: steel, repeat: [[7, 13.5], [12.5, 15], [19.2, 16], [26, 15], [31.5, 13.5], [19.2, 5], [8, 29], [30.5, 29]], box: "{{ item + [1.6, 1.6] }}", stroke_width: 0.3}
    - path: {style: fine, d: "M28 4 26 8 28 10 26.5 13"}
    - path: {style: rim, d: "M6.5 11Q8 4 15 3M6.5 24 7.5 33 13 44", stroke_width: 0.6}

  monster:
    - group:
        let: {tone: "#8d9a88"}
        draw:
          - path: {style: black, d: "M32 140 22 184 23 214H50L58 170H64L72 214H99L100 184 90 140Z"}
          - path: {style: black, d: "M22 206H51L52 233H8Q8 222 22 219ZM71 206H100V219Q114 222 114 233H70Z"}
          - path: {style: iron, d: "M21 203H52V211H21ZM70 203H101V211H70Z"}
          - path: {style: skin, d: "M44 30Q28 32 18 44L32 100 30 140H92L90 100 104 44Q92 32 76 30Z"}
          - path: {style: shade, d: "M76 30Q92 32 104 44L90 100 92 140H76ZM26 70 40 78 36 120 31 110Z"}
          - path: {style: skin, d: "M26 38C6 38 2 58 6 70Q-2 86 3 100Q1 116 9 134H22Q28 116 24 100Q34 84 31 68Q38 52 26 38Z"}
          - path: {style: skin, d: "M95 38C115 38 119 58 115 70Q122 86 118 100Q119 116 112 134H99Q93 116 97 100Q87 84 90 68Q83 52 95 38Z"}
          - path: {style: shade, d: "M31 50Q34 60 31 68Q34 84 24 100Q28 116 22 134H16Q22 114 15 100Q27 86 22 72L10 70Q28 66 31 50ZM104 40Q119 50 115 70Q122 86 118 100Q119 116 112 134H104Q112 114 104 100Q112 84 104 72L92 68Q110 62 104 40Z"}
          - path: {style: fine, d: "M8 52Q16 56 20 66M9 57 13 52M13 60 17 56M16 65 21 61M98 78 110 90M99 83 103 79M103 87 107 83M106 91 110 86M7 98Q12 103 19 100M101 101Q108 104 114 99"}
          - path: {style: solid, opacity: "{{ 0.55 * (1 - wash) }}", d: "M31 62Q34 84 24 100L32 100 36 108 40 66ZM90 62Q87 84 97 100H90L85 108 81 66ZM6 70Q14 78 24 72Q14 73 6 66ZM115 70Q107 78 97 72Q107 73 115 66Z"}
          - path: {style: fine, d: "M12 76Q8 86 12 94M17 102 15 116M9 104 11 116M104 104 106 116M24 44Q29 50 28 60M97 44Q92 50 93 60M104 50Q110 54 110 62"}
          - path: {style: tan, d: "M40 66H81L85 108 95 190 86 186 80 196 70 189 60 198 51 189 40 195 35 186 26 190 36 108Z"}
          - path: {style: shade, d: "M70 66H81L85 108 95 190 86 186 80 196 72 124ZM46 128 40 195 35 186ZM60 132 60 198 54 192Z"}
          - path: {style: gore, d: "M44 76Q50 88 62 108Q55 88 46 75ZM51 73Q58 88 69 104Q62 84 53 72ZM59 73Q65 84 74 96Q68 80 61 72ZM28 178Q36 170 40 178L42 160 45 176Q52 168 56 178L59 152 62 174Q70 166 73 178L77 164 80 178Q88 172 93 178L95 190 86 186 80 196 70 189 60 198 51 189 40 195 35 186 26 190Z"}
          - use: {part: spatter, repeat: [[38, 72], [36, 128]], box: "{{ item + [40, 40] }}"}
          - path: {style: fine, d: "M43 72 39 108M78 72 82 108M36 126 30 176", dash: [1.5, 1.5]}
          - path: {style: wood, d: "M33 33 40 31 47 70H40ZM88 33 81 31 74 70H81ZM34 112Q60 118 87 112L88 122Q60 128 33 122Z"}
          - circle: {style: steel, repeat: [41.5, 75], box: ["{{ item }}", 66, 4.5, 4.5]}
          - circle: {style: line, box: [70, 120, 14, 14], stroke: "#e0ac3e", stroke_width: 1.4}
          - path: {style: brass, repeat: [-20, 5, 28], box: [74, 130, 6, 20], rotate: "{{ item }}", pivot: [3, 0], d: "M3 0Q8 3 4 6V15H7V17H5V19H2V6Q-2 3 3 0Z", stroke_width: 0.4}
          - path: {style: steel, d: "M92 39 96 24 100 39ZM102 41 112 28 109 45ZM111 47 121 41 115 54Z"}
          - path: {style: iron, d: "M87 38Q114 32 118 62Q104 54 88 58Q84 48 87 38Z"}
          - path: {style: shade, d: "M103 39Q116 44 118 62Q104 54 88 58L87 52Q102 50 108 52Z"}
          - circle: {style: steel, repeat: [[90, 52], [98, 51], [106, 52.5]], box: "{{ item + [2.5, 2.5] }}", stroke_width: 0.3}
          - path: {style: black, d: "M60 6Q80 10 82 34L90 46 80 50 78 60 69 58 60 70 52 58 43 60 41 50 31 46 39 34Q40 10 60 6Z"}
          - use: {part: mask, box: [41, 14, 39, 47], view: [40, 48]}
          - along:
              each: 11
              d: M111 146Q116 172 106 190
              size: 6
              turn: yes
              draw: [rect: {style: steel, box: [0, "{{ 2.2 if item is odd else 1 }}", 6, "{{ 1.6 if item is odd else 4 }}"], radius: 2}]
          - path: {style: steel, d: "M105 190H109Q118 208 104 210Q95 208 96 197Q100 206 105 204Q110 201 105 190Z"}
          - path: {style: wood, d: "M12 126H18V160H12Z"}
          - path: {style: steel, d: "M10 154H36Q40 182 35 208H10Z"}
          - path: {style: shade, d: "M10 154H29V208H10Z"}
          - path: {style: gore, d: "M37.5 172Q39 192 35 208H24Q22 200 28 197Q24 188 31 186Q30 176 37.5 172Z"}
          - circle: {style: solid, box: [13, 199, 4.5, 4.5]}
          - path: {style: skin, d: "M8 132H23Q29 142 24 151H8Q3 142 8 132ZM98 132H113Q118 142 113 151H97Q92 142 98 132Z"}
          - path: {style: fine, d: "M11 143V151M15.5 143V151M20 143V151M101 143V151M105.5 143V151M110 143V151"}
          - path: {style: iron, d: "M4 120H26L24 133H7ZM95 120H117L114 133H97Z"}
          - circle: {style: steel, repeat: [8, 14, 20, 99, 105, 111], box: ["{{ item }}", 125, 2.5, 2.5], stroke_width: 0.3}
          - path: {style: rim, d: "M24 39.5C8 40 4 56 7 67M5 76Q1 88 4 98M41 32Q42 12 58 8M97 39.5Q111 41 115 54"}
