# The cover: the monster in an archway, and the adventurers with their backs to it. It is drawn in
# 130 by 206, and its wall and floor run on far enough for a wrapped box.
include: [art/people, art/warden]
parts:
  sconce:
    - circle: {style: glow, box: [-20, -26, 40, 40]}
    - path: {style: wood, d: "M-2 0H2L1 20H-1Z"}
    - path: {style: iron, d: "M-4-2H4L2.5 4H-2.5ZM-3 11H3V13.5H-3Z"}
    - path: {fill: "#e8641e", d: "M-3.5-2Q-7-8-3-13Q-3-9-1-10Q-3-15 2-21Q1-15 4-12Q7-6 3.5-2Z"}
    - path: {fill: "#ffe08a", d: "M-2-2Q-4-6-1-8Q0-10 1-13Q5-6 2-2Z"}
  scene:
    - use: {part: masonry, box: [-24, -24, 178, 230], with: {light: "#7f9fba", stone: 17, centre: [50%, 50%], reach: 62%}}
    - rect:
        when: not low_ink
        box: [24, 51, 82, 99]
        clip: {d: M0 99V41A41 41 0 0 1 82 41V99Z}
        fill: {radial: ["#ffc463", ["#e8441c", 35%], ["#7d0e10", 68%], "#2a060a"], center: [50%, 35%], radius: 62%}
    - path: {style: black, repeat: 9, d: "M{{ 28 + item * 9 }} 52h2V{{ 74 + abs(item - 4) * 2 }}l-1 5-1-5Z", clip: {d: M24 150V92A41 41 0 0 1 106 92V150Z}}
    - group:
        repeat: 11
        rotate: "{{ (item - 5) * 17 }}"
        pivot: [65, 92]
        draw:
          - path: {style: iron, d: "M57.6 42H72.4L71 52H59Z"}
          - path: {style: shade, d: "M57.6 42H72.4L72 45 66 44.5 61 46 59 52Z"}
          - path: {style: fine, d: "M{{ 61 + item * 5 % 8 }} 42l1 3-1.5 2 1 2", when: item is odd}
          - path: {style: rim, d: "M60 51H70", stroke_width: 0.5}
    - group:
        repeat: 10
        box: ["{{ 14.5 + item % 2 * 91 }}", "{{ 95 + item // 2 * 11 }}", 10, 11]
        flip: "{{ 'x' if item is odd else '' }}"
        draw:
          - rect: {style: iron, radius: 0.8}
          - path: {style: shade, d: "M0 0H3L4 8 10 9V11H0Z"}
          - path: {style: rim, d: "M9 1.5V9.5", stroke_width: 0.5}
    - rect: {when: not low_ink, box: [-24, 150, 178, 80], fill: {radial: ["#c2451f", ["#4a2622", 35%], "#0d1116"], center: [50%, 0%], radius: 85%}}
    - path: {style: fine, d: "M-24 150H154M-24 156H154M-24 165H154M-24 178H154M-24 197H154"}
    - path: {style: fine, repeat: 9, d: "M{{ 5 + item * 15 }} 150L{{ item * 45 - 115 }} 230"}
    - use: {part: sconce, repeat: [9, 121], box: ["{{ item }}", 82, 1, 1]}
    - use: {part: monster, box: [26, 52, 78, 156], view: [120, 240]}
    - rect: {when: not low_ink, box: [-24, 88, 178, 142], fill: {linear: ["#0d111600", ["#1a0d12b8", 35%], ["#0d1116", 65%], "#0d1116"]}}
    - ellipse: {when: not low_ink, box: [-20, 122, 170, 70], fill: {radial: ["#e8441c90", "#e8441c00"]}}
    - use:
        repeat: [[wren, 1, 119, 44], [blair, 89, 119, 44], [dutch, 56, 128, 50], [milo, 23, 134, 46]]
        part: "{{ item[0] }}"
        box: ["{{ item[1] }}", "{{ item[2] }}", "{{ item[3] }}", "{{ item[3] * 2 }}"]
        view: [120, 240]
    - rect: {box: [-24, 168, 178, 62], fill: {linear: ["{{ alpha(night, 0) }}", ["{{ night }}", 36%], "{{ night }}"]}}
    - use: {part: logo, box: [13, 8, 104, 42]}
    - text: {style: stencil, box: [8, 190, 114, 6], value: "Get out. Or make it bleed.", size: 14, tracking: 0.04, align: center}
    - text:
        style: label
        box: [8, 196, 114, 5]
        value: "Survival horror for {{ players[0] }} to {{ players[1] }} players"
        size: 10
        color: "{{ accent }}"
        align: center
