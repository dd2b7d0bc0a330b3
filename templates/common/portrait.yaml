# What the ready templates share: a colour, a picture or an icon, and a cost.
let:
  ink: "{{ row.color | default('#2f5d50') }}"
styles:
  kicker: {size: 7.5, min_size: 6, weight: bold, case: upper, tracking: 0.12, color: "{{ readable(mix(ink, 'black', 0.35), '#fbf7ec') }}"}
  flavour: {size: 8, min_size: 6, italic: yes, color: "#555555", line_height: 1.1}
parts:
  portrait:
    with: {otherwise: paw}
    draw:
      - image:
          when: row.image | default('')
          file: "{{ row.image }}"
          fit: cover
          color: "{{ ink }}"
      - group:
          when: not row.image | default('')
          clip: yes
          fill: {radial: ["{{ mix(ink, 'white', 0.92) }}", "{{ mix(ink, 'white', 0.55) }}"], radius: 75%}
          draw:
            - polygon:
                box: [-25%, -50%, 150%, 200%]
                sides: 18
                star: 0.3
                fill: "#ffffff38"
            - icon:
                box: [15%, 15%, 70%, 70%]
                name: "{{ row.icon | default(otherwise) }}"
                color: "{{ mix(ink, 'black', 0.2) }}"
  cost:
    - circle: {fill: "#f2c14e", stroke: "#5c4410", stroke_width: 0.4}
    - text:
        box: [12%, 0, 76%, 100%]
        value: "{{ row.cost }}"
        size: 15
        min_size: 6
        weight: extrabold
        align: center
        valign: middle
