include: base
let: {ink: "{{ inks[kind] }}"}
background: "{{ tint or 'white' }}"
draw:
  - rect: {box: [0, 0, 100%, 14], fill: "{{ ink }}", bleed: yes}
  - text: {box: [4, 4, 100% - 8, 7], value: "{{ name }}", size: 12, min_size: 8, color: white}
  - text: {box: [4, 18, 100% - 8, 20], value: "{{ text }}"}
  - text: {box: [4, 40, 20, 5], value: "{{ weight }} kg"}
  - use: {part: badge, box: [30, 50, 8, 8], with: {number: "{{ resale }}"}}
low_ink:
  let: {ink: black}
  background: white
  styles: {small: {size: 8}}
  parts: {badge: [circle: {stroke: black}]}
  draw:
    - text: {box: [4, 4, 100% - 8, 7], value: "{{ name }}", style: small}
    - use: {part: badge, box: [30, 50, 8, 8]}
