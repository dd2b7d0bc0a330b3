# Scenery seen from above, each drawn in a square of 40.
include: art/paints
parts:
  blood:
    - path:
        style: gore
        d: M11 15Q5 13 7 10Q10 8 13 12Q13 6 18 8Q22 10 24 5Q27 2 27 7Q25 12 31 12Q36 14 31 17Q28 20 33 24Q34 28 29 26Q25 24 24 29Q21 34 18 28Q16 24 11 28Q6 29 8 24Q12 21 5 20Q3 16 11 15Z
    - path: {style: gore, repeat: [[24, 32], [31, 35], [34, 43]], box: "{{ item + [3, 6] }}", rotate: -30, d: "M0 0Q2-3 3 0L2.6 2.5H.4ZM.4 3.2H2.6V5H.4Z"}
    - circle: {style: gore, repeat: [[34, 6, 3], [37, 26, 2], [3, 7, 2.4], [27, 1, 1.4], [2, 27, 1.5]], box: "{{ item + item[2:] }}"}
    - path: {style: shine, d: "M14 15Q15 11 19 11.5", opacity: 0.5}
  puddle:
    - path:
        d: M-2 22C-5 14 6 12 12 13C17 13 17 6 26 6C38 6 44 12 38 17C34 20 42 22 39 27C35 33 26 28 20 31C12 35 2 32 4 27Q5 25-2 22ZM30 35Q35 31 38 34Q37 38 30 35ZM5 7Q10 4 12 7Q10 11 5 7Z
        fill: "{{ alpha('#173a44', 0.7 * (1 - wash)) }}"
        stroke: "#6f98a3"
    - ellipse: {repeat: [1.5, 4, 7], box: ["{{ 26 - item }}", "{{ 18 - item }}", "{{ 2 * item }}", "{{ 2 * item }}"], stroke: "#8fb8c2"}
    - path: {style: shine, d: "M2 19Q4 16 12 16M10 28Q14 29 17 27"}
  grate:
    - circle: {style: shade, box: [4, 5, 34, 34]}
    - circle: {style: iron, box: [4, 4, 32, 32]}
    - circle: {style: black, box: [8, 8, 24, 24]}
    - path: {style: iron, d: "M12 11H14V29H12ZM16.7 8H18.7V32H16.7ZM21.3 8H23.3V32H21.3ZM26 11H28V29H26ZM8 19H32V21H8Z", stroke_width: 0.4}
    - path: {style: shine, d: "M6 17Q8 8 17 6"}
  bones:
    - path: {style: shade, d: "M6 12Q12 2 21 9L35 26 30 36 12 33Z", opacity: 0.5}
    - path: {style: linen, d: "M7 31Q4 28 7.5 27Q9 26 10 28.5L24 33Q27 31 28 34Q26 35 26.5 38Q24 39 23 35.5L9 31Q7 34 7 31ZM30 6Q32 3 34 6Q37 7 34 9L35 21Q38 24 34 24Q31 26 32.5 21L31.5 9Q28 9 30 6Z"}
    - path: {style: linen, d: "M16 20Q24 14 29 20Q23 17 17 22ZM18 24Q26 18 31 25Q25 21 19 26ZM20 28Q27 23 31 30Q26 26 21 30Z", stroke_width: 0.4}
    - path: {style: linen, d: "M5 11C5 1 20 1 20 11Q20 15 17 16V20H8V16Q5 15 5 11Z"}
    - path: {style: solid, d: "M7.5 10Q11.5 8 11.5 12Q8 15 7.5 10ZM17.5 10Q13.5 8 13.5 12Q17 15 17.5 10ZM12.5 13 11.3 16H13.7Z"}
    - path: {style: fine, d: "M10.3 17.5V20M12.5 17.5V20M14.7 17.5V20M13 3.5 12 6 13.5 7"}
  rats:
    - group:
        repeat: [[0, 2, -25], [15, 19, 40]]
        box: ["{{ item[0] }}", "{{ item[1] }}", 26, 14]
        rotate: "{{ item[2] }}"
        draw:
          - path: {d: "M9 7Q3 2 0 7T-5 9", stroke: "#c08f88", stroke_width: 0.9, cap: round}
          - path: {style: black, d: "M8 7C8 1 17 2 20 4.5L26 7 20 9.5C17 12 8 13 8 7Z"}
          - path: {style: tan, d: "M20 5Q17 1.5 20.5 2.3ZM20 9Q17 12.5 20.5 11.7Z", stroke_width: 0.3}
          - path: {style: shine, d: "M10.5 6Q13 3.5 17 5", opacity: 0.5}
  rubble:
    - path: {style: shade, d: "M5 14 20 6 28 16 38 25 33 36 12 37Z"}
    - path: {style: steel, d: "M4 11 14 4 23 9 21 20 9 22ZM23 22 32 18 37 26 31 33 24 31ZM9 27 16 25 19 31 12 35ZM29 7 33 6 34 11 30 12ZM2 28 5 27 5 31ZM21 36 25 35 24 39Z"}
    - path: {style: shade, d: "M23 9 21 20 9 22 11 17 18 15ZM37 26 31 33 24 31 30 28ZM19 31 12 35 13 31Z"}
  chain:
    - circle: {style: iron, box: [1, 1, 10, 10]}
    - along:
        each: 9
        d: M8 8C30 2 6 32 28 29
        size: 5.5
        turn: yes
        draw: [rect: {box: [-0.3, "{{ 2 if item is odd else 1 }}", 6, "{{ 1.5 if item is odd else 3.5 }}"], radius: 1.7, stroke: "{{ ink }}", stroke_width: 1}]
    - path: {style: iron, d: "M38 26C30 20 25 33 33 37L38 36 37 33.5 34 34C30 31 32 26 36 28.5Z"}
  candles:
    - circle: {style: glow, box: [-4, -4, 48, 48]}
    - circle: {box: [5, 5, 30, 30], stroke: "{{ blood }}", stroke_width: 1.2}
    - path: {d: "M20 5 28.8 32.1 5.7 15.4H34.3L11.2 32.1Z", stroke: "{{ blood }}", stroke_width: 0.8, join: round}
    - around:
        box: [1, 1, 38, 38]
        each: 5
        size: 8
        draw:
          - path: {style: linen, d: "M2.2 2H5.8V7Q8 8.5 4 8.5Q0 8.5 2.2 7Z", stroke_width: 0.5}
          - path: {style: brass, d: "M4 2Q1.5 0 4-3Q6.5 0 4 2Z", stroke_width: 0.3}
  cot:
    - rect: {style: shade, box: [9, 3, 25, 37]}
    - rect: {style: iron, box: [8, 2, 23, 36], radius: 1}
    - rect: {style: linen, box: [9.5, 4, 20, 32], radius: 2}
    - path: {style: linen, d: "M12 5.5Q20 7 27 5.5Q26 9 27 12.5Q20 11 12 12.5Q13 9 12 5.5Z", stroke_width: 0.4}
    - path: {style: olive, d: "M8 21 22 16 32 19Q30 28 32 36H8Q9 28 8 21Z"}
    - path: {style: shade, d: "M8 21 22 16 19 23ZM14 36Q20 27 29 25L20 36Z"}
  crates:
    - group:
        repeat: [[3, 3, 21, -5], [19, 20, 17, 14]]
        box: "{{ item[:3] + item[2:3] }}"
        rotate: "{{ item[3] }}"
        view: [20, 20]
        draw:
          - rect: {style: shade, box: [1.5, 2, 20, 20]}
          - rect: {style: tan}
          - path: {style: fine, d: "M3 3H17V17H3ZM6.5 3V17M10 3V17M13.5 3V17"}
          - path: {style: tan, d: "M3 3H5L17 15V17H15L3 5Z", stroke_width: 0.4}
  barrels:
    - group:
        repeat: [[2, 3, 19], [21, 9, 16], [9, 22, 16]]
        box: "{{ item + item[2:] }}"
        view: [20, 20]
        draw:
          - circle: {style: shade, box: [1.5, 2, 20, 20]}
          - circle: {style: iron}
          - circle: {style: tan, box: [2.5, 2.5, 15, 15]}
          - path: {style: fine, d: "M6 4V16M10 2.5V17.5M14 4V16"}
          - path: {style: shine, d: "M1.5 8Q3 3 8 1.5"}
  table:
    - rect: {style: shade, box: [4, 8, 35, 24]}
    - circle: {style: tan, box: [14, 28, 10, 10]}
    - rect: {style: tan, box: [3, 5, 34, 24], radius: 1}
    - path: {style: fine, d: "M3 11H37M3 17H37M3 23H37"}
    - path: {style: linen, d: "M7 12 14 11 21 13 20 24 13 22 6 23Z"}
    - path: {style: fine, d: "M14 11 13 22M8.5 15H12M8.5 18H12M15.5 16H19M15 19H18.5"}
    - circle: {style: glow, box: [18, 2, 22, 22]}
    - circle: {style: brass, box: [26, 10, 6, 6]}
  coffin:
    - path: {style: shade, d: "M16 3H27L33 13 28 40H16Z"}
    - path: {style: black, d: "M14 2H24L30 12 25 38H13L8 12Z"}
    - group:
        rotate: 9
        draw:
          - path: {style: tan, d: "M17 2H27L33 12 28 38H16L11 12Z"}
          - path: {style: line, d: "M22 8V26M17 13H27", stroke_width: 1.5}

  # What lies in the middle of an open room, in 46 by 32.
  rug:
    - group:
        rotate: -5
        draw:
          - path: {d: M2 5V27M44 5V27, stroke: "#d9c79a", stroke_width: 3.5, dash: [0.8, 0.9]}
          - rect: {style: fine, box: [3, 4, 40, 24], fill: "{{ mix(['#7d2a26', '#2c4660', '#4f3360', '#4d5230'][floor(4 * noise(room.name, 'rug'))], 'white', wash) }}"}
          - rect: {box: [6, 7, 34, 18], stroke: "#c2965a", stroke_width: 1.4, dash: [1.6, 1]}
          - polygon: {repeat: [1, 0.5], box: [11, 9.5, 24, 13], scale: "{{ item }}", points: [[0, 50%], [50%, 0], [100%, 50%], [50%, 100%]], stroke: "#c2965a", stroke_width: 1.2}
  straw:
    - ellipse: {box: [4, 4, 38, 24], fill: {radial: ["{{ alpha('#caa64e', 1 - wash) }}", "#caa64e00"]}}
    - path:
        repeat: 40
        box: ["{{ round(6 + 26 * noise('x', item)) }}", "{{ round(8 + 16 * noise('y', item)) }}", 9, 1]
        rotate: "{{ round(120 * noise('turn', item)) - 60 }}"
        d: M0 0Q4 -1 9 .5
        stroke: "{{ ['#e8cd78', '#8a6a26', '#d4b258'][item % 3] }}"
        stroke_width: 0.7
        cap: round
  drain:
    - use: {part: blood, box: [0, 0, 32, 32], view: [40, 40]}
    - use: {part: grate, box: [22, 5, 22, 22], view: [40, 40]}
