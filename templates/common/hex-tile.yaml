# Terrain, for `shape: hex`. Fields, all optional: name, number, icon, color.
let:
  ink: "{{ row.color | default('#4f7d3a') }}"
  dark: "{{ readable(mix(ink, 'black', 0.55), '#fbf7ec') }}"
background: "{{ dark }}"
draw:
  - group:
      box: [5%, 5%, 90%, 90%]
      clip: hex
      fill: {radial: ["{{ mix(ink, 'white', 0.35) }}", "{{ ink }}"]}
      draw:
        - around:
            box: [3%, 3%, 94%, 94%]
            each: 12
            size: "{{ piece.width / 7 }}"
            draw:
              - icon: {name: "{{ row.icon | default('pine-tree') }}", color: "{{ alpha(dark, 0.4) }}"}
  - circle: {box: [22%, 22%, 56%, 56%], fill: "#fbf7ec", stroke: "{{ dark }}"}
  - column:
      box: [29%, 28%, 42%, 44%]
      align: center
      justify: center
      draw:
        - icon:
            when: row.number | default('') == ''
            name: "{{ row.icon | default('pine-tree') }}"
            height: 55%
            color: "{{ dark }}"
        - text:
            value: "{{ row.number | default('') }}"
            size: "{{ piece.width / 2 }}"
            min_size: 6
            weight: extrabold
            color: "{{ dark }}"
        - text:
            value: "{{ row.name | default('') }}"
            size: "{{ max(7, piece.width / 6) }}"
            min_size: 5
            weight: bold
            color: "{{ dark }}"
