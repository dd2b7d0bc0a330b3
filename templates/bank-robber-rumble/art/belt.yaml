# A tied karate belt, 100 units square, with a stripe on one end for each rank.
parts:
  tied-belt:
    with: {grade: ""}
    draw:
      - group:
          let:
            dye: "{{ mix(grade.cloth, 'white', 0.4) if low_ink else grade.cloth }}"
            thread: "{{ inks.cream if grade.rank > 3 else ink }}"
          draw:
            - path: {style: line, fill: "{{ dye }}", d: M4 30C4 12 96 12 96 30V42C96 26 4 26 4 42Z}
            - path: {style: shade, d: M4 30C4 12 96 12 96 30V42C96 26 4 26 4 42Z}
            - path: {style: line, fill: "{{ dye }}", d: M4 28C8 42 92 42 96 28V42C92 57 8 57 4 42Z}
            - path: {style: line, stroke: "{{ thread }}", stroke_width: 0.5, dash: [2, 2], d: M5 36C14 49 86 49 95 36}
            - path: {style: line, fill: "{{ dye }}", d: M44 44Q24 58 12 80L25 87Q36 66 53 54Z}
            - path: {style: line, fill: "{{ dye }}", d: M58 43L90 80L79 90L47 53Z}
            - path: {style: line, stroke: "{{ thread }}", stroke_width: 0.5, dash: [2, 2], d: M46 50Q30 62 19 83}
            - path: {style: line, fill: "{{ dye }}", d: M39 38L57 33L63 49L50 60L40 54Z}
            - path: {style: shade, d: M40 54L60 41L63 49L50 60Z}
            - path: {style: line, d: M40 54L60 41}
            - path:
                style: white
                stroke_width: 0.6
                repeat: grade.rank
                box: ["{{ 74 - item * 3.6 }}", "{{ 74 - item * 4.15 }}", 14, 12]
                d: M0 10L11.5 0L13.5 2.3L2 12.3Z
