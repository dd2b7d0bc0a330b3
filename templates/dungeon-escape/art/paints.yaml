# What the illustrations are made of. Each is an inked outline round a colour, which low ink
# washes nearly white, so that one drawing serves as both painting and line art.
include: theme
styles:
  line: {stroke: "{{ ink }}", stroke_width: 0.7, join: round, cap: round}
  fine: {style: line, stroke_width: 0.4}
  steel: {style: line, fill: "{{ mix('#aab7c0', 'white', wash) }}"}
  iron: {style: line, fill: "{{ mix('#525e69', 'white', wash) }}"}
  black: {style: line, fill: "{{ mix('#272d35', 'white', wash) }}"}
  wood: {style: line, fill: "{{ mix('#8c5730', 'white', wash) }}"}
  tan: {style: line, fill: "{{ mix('#b8935e', 'white', wash) }}"}
  brass: {style: line, fill: "{{ mix('#e0ac3e', 'white', wash) }}"}
  linen: {style: line, fill: "{{ mix('#e9e2cf', 'white', wash) }}"}
  olive: {style: line, fill: "{{ mix('#65703f', 'white', wash) }}"}
  denim: {style: line, fill: "{{ mix('#3f5b7c', 'white', wash) }}"}
  teal: {style: line, fill: "{{ mix('#357b7d', 'white', wash) }}"}
  plum: {style: line, fill: "{{ mix('#74468f', 'white', wash) }}"}
  red: {style: line, fill: "{{ mix(blood, 'white', wash * 0.7) }}"}
  skin: {style: line, fill: "{{ mix(tone, 'white', wash) }}"}
  solid: {fill: "{{ ink }}"}
  gore: {fill: "{{ mix('#8f1014', 'white', wash * 0.7) }}"}
  shade: {fill: "{{ alpha('#070b14', 0.38 * (1 - wash)) }}"}
  shine: {stroke: "#fff3d6b0", stroke_width: 0.8, cap: round, join: round}
  rim: {stroke: "{{ 'none' if low_ink else '#ffc466' }}", stroke_width: 1, cap: round, join: round}
  glow: {fill: {radial: ["{{ alpha('#ffc060', 0.75 * (1 - wash)) }}", "#ff9a3000"]}}
let:
  tone: "#e2b08a"
parts:
  # Flung blood, in a square of 40: drops that grow smaller as they fly.
  spatter:
    - group:
        repeat: 14
        rotate: "{{ round(360 * noise('turn', item)) }}"
        draw:
          - path:
              style: gore
              box: [20, "{{ round(2 + 12 * noise('far', item)) }}", 1, 1]
              scale: "{{ 0.3 + item / 16 }}"
              d: M0 0Q1.6 0 .8 3L0 11-.8 3Q-1.6 0 0 0ZM0-3.2A.7.7 0 1 1 -.1-3.2Z
