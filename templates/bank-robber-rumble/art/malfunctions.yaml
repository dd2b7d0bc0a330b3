# Tools gone wrong, each 100 units square and named by its card's id.
include: art/tools
parts:
  # The green bottle of the Gas Bottles card, beside a gauge that reads empty.
  out-of-gas:
    - ellipse: {style: shade, box: [4, 87, 88, 9]}
    - use: {part: cable, with: {route: M26 18C50 12 36 90 58 88H66, thick: 3}}
    - path: {style: gold, d: M19 10H25V26H19ZM14 6H30V11H14Z}
    - path: {style: green, d: M7 92V38C7 19 37 19 37 38V92Z}
    - path: {style: shine, d: M12 82V40Q12 33 17 30}
    - path: {style: cream, d: M24 46L34 60L24 74L14 60Z}
    - path: {style: orange, d: M24 52C31 60 28 67 24 67S17 61 22 58Z}
    - path: {style: steel, d: M64 84H78L86 76L90 80L81 91H64Z}
    - path: {style: white, d: M88 73C82 71 85 65 89 66C90 60 98 63 96 67C100 71 94 75 88 73Z}
    - circle: {style: gold, box: [42, 8, 54, 54]}
    - circle: {style: white, box: [46, 12, 46, 46]}
    - sector: {style: red, box: [49, 15, 40, 40], from: 270, to: 310, hole: 0.68}
    - sector: {style: lime, box: [49, 15, 40, 40], from: 310, to: 450, hole: 0.68}
    - text: {style: [slab, centred], box: [53, 39, 14, 14], size: 36, value: E, color: "{{ inks.red }}"}
    - text: {style: [slab, centred], box: [71, 39, 14, 14], size: 36, value: F}
    - path: {style: bold, d: M69 35H51}
    - circle: {style: solid, box: [65.5, 31.5, 7, 7]}
  snapped-bit:
    - polygon: {style: gold, box: [22, 14, 58, 58], sides: 9, star: 0.5}
    - group:
        box: [2, 50, 50, 20]
        rotate: -35
        draw:
          - path: {style: steel, d: M0 0H50L44 6L50 11L43 15L47 20H0Z}
          - path: {style: navy, repeat: 2, box: ["{{ 12 + item * 13 }}", -2, 16, 24], d: M0 24C7 22 5 2 11 0H17C10 2 12 22 6 24Z}
          - rect: {style: red, box: [-4, -5, 14, 30], radius: 3}
    - group:
        box: [52, 52, 50, 20]
        rotate: 48
        draw:
          - path: {style: steel, d: M6 0H28V20H3L-1 15L6 11L0 6Z}
          - path: {style: navy, box: [8, -2, 16, 24], d: M0 24C7 22 5 2 11 0H17C10 2 12 22 6 24Z}
          - path: {style: sky, d: M27 2L33 -5L54 10L33 25L27 18Z}
          - path: {style: line, d: M33 -5V25M27 2L33 5L54 10L33 15L27 18}
    - path: {style: steel, d: M22 16L30 19L24 25ZM76 14L82 22L73 23ZM46 78L53 82L45 87Z}
  dud-detonator:
    - use: {part: cable, with: {route: M68 37C88 28 82 56 90 62, hue: blue, thick: 2}}
    - path: {style: line, d: M90 62L87 70M90 62L93 70M90 62L98 65M8 22Q6 14 11 8M14 28Q12 22 14 17}
    - path: {style: bold, stroke_width: 2.2, d: M44 42C24 40 28 30 44 33S46 42 34 33S36 20 48 27S44 34 38 23S48 12 54 20S46 24 50 10}
    - rect: {style: brown, box: [34, 5, 42, 8], radius: 4, rotate: 22}
    - use: plunger-box
    - path: {style: line, d: M20 50L25 58L21 63L26 70}
    - polygon: {style: gold, box: [76, 14, 14, 14], sides: 5, star: 0.45}
