# A stash's letter on a crate, or a symbol over its word. All are pale, to stand out on the tiles.
include: art/paints
let:
  grounds: {hp: "#f0b9a8", uses: "#f6c35b", door: "#6fcf8c", turn: "#9fc4e6", stash: "#d3b27c"}
background: "{{ mix(grounds[kind], 'white', wash) }}"
draw:
  - group:
      when: kind == "stash"
      draw:
        - path: {d: "M1.6 1.6H11.1V11.1H1.6ZM1.6 4.8H11.1M1.6 7.9H11.1", stroke: "#8c573070", stroke_width: 0.2}
        - text: {style: stencil, box: [2, 2, 8.7, 8.7], value: "{{ name }}", size: 20, color: "{{ ink }}", align: center}
  - group:
      when: icon
      draw:
        - icon: {box: [50% - 3.2, 1.6, 6.4, 6.4], name: "{{ icon }}", color: "{{ blood if kind == 'hp' else ink }}"}
        - text: {style: label, box: [1.3, 8, 100% - 2.6, 3.2], value: "{{ name }}", size: 7, tracking: 0.02, color: "{{ ink }}", align: center}
