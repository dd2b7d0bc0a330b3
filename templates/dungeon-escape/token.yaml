# A stash's letter on a crate, an opened door, or a turn lost to hiding.
include: art/paints
background: "{{ mix({'door': safe, 'turn': '#8fb8de', 'stash': '#c9a56d'}[kind], 'white', wash) }}"
draw:
  - group:
      when: kind == "stash"
      draw:
        - path: {style: fine, d: "M2.5 2.5H16.5V16.5H2.5ZM2.5 6H16.5M2.5 9.5H4.5M14.5 9.5H16.5M2.5 13H16.5", opacity: 0.35, stroke_width: 0.2}
        - circle: {style: solid, repeat: [[3.5, 3.8], [14.7, 3.8], [3.5, 14.4], [14.7, 14.4]], box: "{{ item + [0.8, 0.8] }}"}
        - text: {style: stencil, box: [3.3, 3.3, 100% - 6.6, 100% - 6.6], value: "{{ name }}", size: 27, color: "{{ ink }}", align: center}
  - group:
      when: icon
      draw:
        - icon: {box: [50% - 4.2, 3.3, 8.4, 8.4], name: "{{ icon }}", color: "{{ ink }}"}
        - text: {style: label, box: [3.3, 12, 100% - 6.6, 3.6], value: "{{ name }}", color: "{{ ink }}", align: center}
