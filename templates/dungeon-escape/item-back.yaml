# The same for every item, and with no border, so that a little drift does not show.
include: art/warden
draw:
  - use: {part: masonry, box: [-4, -4, 71.5, 97], with: {light: "#c9301c", centre: [50%, 38%], reach: 55%}}
  - use: {part: keyhole, box: [14, 9, 35.5, 50], view: [50, 70]}
  - use: {part: logo, box: [9, 62, 45.5, 19]}
parts:
  keyhole:
    - path: {style: iron, d: "M25 0Q30 6 40 5Q50 10 48 24Q44 38 49 56Q48 66 36 65Q28 66 25 70Q22 66 14 65Q2 66 1 56Q6 38 2 24Q0 10 10 5Q20 6 25 0Z"}
    - path: {style: shade, d: "M25 0Q30 6 40 5Q50 10 48 24Q44 38 49 56Q48 66 36 65Q28 66 25 70Z"}
    - circle: {style: steel, repeat: [[7, 9], [39.5, 9], [5.5, 56], [41, 56]], box: "{{ item + [3.5, 3.5] }}"}
    - group:
        clip: {d: "M18 37A14.5 14.5 0 1 1 32 37L37 59H13Z"}
        draw:
          - rect: {fill: "{{ night }}"}
          - use: {part: mask, box: [0, -21, 80, 96], view: [40, 48]}
    - path: {style: line, d: "M18 37A14.5 14.5 0 1 1 32 37L37 59H13Z", stroke_width: 1.6}
    - path: {style: rim, d: "M3.5 22Q2 11 10 6.5Q20 7 24 3M2.5 55Q6 42 5 32", stroke_width: 0.6}
