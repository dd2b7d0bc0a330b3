# What others left on the floor. Each trace lies on two spaces by two, and is faint enough to walk over.
include: art/paints
parts:
  footprints:
    - path:
        repeat: 6
        style: gore
        box: ["{{ 5 + item * 6.4 + item % 2 * 3.6 }}", "{{ 39 - item * 7 + item % 2 * 3.6 }}", 3, 7]
        rotate: 42
        opacity: "{{ 0.85 - item * 0.11 }}"
        d: M.2 4Q-.6 0 1.5 0T2.8 4ZM.4 4.9H2.6V6.2Q1.5 7.6 .4 6.2Z
  drag-marks:
    - path:
        repeat: [[0, 1.6], [1.9, 0.7], [3.3, 1.2], [5, 0.5]]
        box: ["{{ item[0] }}", "{{ item[0] * 0.6 }}", 1, 1]
        d: M5 41C19 41 15 27 24 21S37 15 39 5
        stroke: "{{ alpha('#7a0d11', 0.55 - wash / 2.5) }}"
        stroke_width: "{{ item[1] }}"
        cap: round
        dash: ["{{ 17 + item[0] * 3 }}", 1.5, 7, 3]
  claw-marks:
    - group:
        repeat: [[31, 5, 10], [7, 30, -50]]
        box: ["{{ item[0] }}", "{{ item[1] }}", 13, 15]
        rotate: "{{ item[2] }}"
        draw:
          - path:
              repeat: 4
              box: ["{{ item * 2.8 }}", "{{ abs(item - 1.5) }}", 1, 1]
              d: M4 0Q3.4 8 -1 14Q1.8 7 4 0Z
              fill: "{{ mix('#232a31', 'white', wash * 0.8) }}"
              stroke: "#c5ced080"
              stroke_width: 0.2
  litter:
    - group:
        repeat: [[32, 7, 25], [38, 13, -20], [9, 35, 70]]
        box: ["{{ item[0] }}", "{{ item[1] }}", 6, 8]
        rotate: "{{ item[2] }}"
        opacity: 0.8
        draw:
          - path: {style: linen, d: M0 0H4.4L6 1.6V8L3.5 7.4 2 8H0Z, stroke_width: 0.2}
          - path: {style: fine, d: M1 2H4M1 3.3H5M1 4.6H5M1 5.9H3, stroke_width: 0.15}
  moss:
    - circle:
        repeat: 26
        let: {wide: "{{ round(0.8 + 2.6 * noise('wide', item), 1) }}", along: "{{ 4 + 20 * noise('along', item) }}", off: "{{ 4 * noise('off', item) - 2 }}"}
        box: "{{ [25 + along, 24.4 + off, wide, wide] if item is odd else [24.4 + off, 23 + along, wide, wide] }}"
        fill: "{{ alpha('#3f5a2c' if item % 3 else '#66803c', 0.7 - wash / 2) }}"
