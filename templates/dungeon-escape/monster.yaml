# The monster's card, laid out like an adventurer's.
include: art/warden
draw:
  - use: {part: masonry, box: [-4, -4, 78, 76], with: {light: "#e0261a", reach: 70%}}
  - group:
      box: [0, 0, 100%, 62]
      clip: yes
      draw: [use: {part: monster, box: [1.5, 3, 67, 134], view: [120, 240]}]
  - rect: {style: alarmed, box: [0, 57.5, 100%, 9.5], bleed: yes}
  - text: {style: stencil, box: [4.5, 57.5, 100% - 9, 9.5], value: "{{ name }}", size: 19, min_size: 10, color: "{{ on_alarm }}", align: center}
  - grid:
      box: [4, 68.8, 100% - 8, 14]
      each: "[['heart', 'HP', hp], [attributes.hit.icon, 'Hit', hit ~ '+'], ['water', 'Damage', damage]]"
      columns: 3
      gap: 1
      draw:
        - rect: {style: plated}
        - text: {style: label, box: [0, 1, 100%, 4], value: ":{{ item[0] }}: {{ item[1] }}", color: "{{ accent }}", align: center}
        - text: {style: stencil, box: [0, 5, 100%, 8], value: "{{ item[2] }}", size: 18, align: center}
  - use: {part: scrap, box: [4, 84.5, 100% - 8, 32]}
  - column:
      box: [6.5, 86.5, 100% - 13, 28]
      gap: 1.2
      justify: center
      draw:
        - text:
            repeat:
              - "**Relentless.** Move and attack in one turn."
              - "**Huge.** Cover {{ footprint }} by {{ footprint }} spaces. Only a wide doorway lets you in."
              - "**Long reach.** Attack through walls, and strike free at anyone who crosses you or hauls beside you."
            style: prose
            min_size: 8
            value: "{{ item }}"
