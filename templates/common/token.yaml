# A name under an icon, on a colour. Fields, all optional: name, icon, color.
let:
  ground: "{{ row.color | default('#35506b') }}"
background: "{{ ground }}"
draw:
  - column:
      box: [17%, 17%, 66%, 66%]
      justify: center
      align: center
      draw:
        - icon:
            when: row.icon | default('')
            name: "{{ row.icon }}"
            height: "{{ 0.4 * min(piece.width, piece.height) }}"
            color: white
        - text:
            value: "{{ row.name | default(id) }}"
            size: "{{ min(36, 0.4 * min(piece.width, piece.height)) }}"
            min_size: 3
            weight: bold
            color: white
            align: center
