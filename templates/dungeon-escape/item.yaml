# An item: its name where a fanned hand shows it, its picture, and a label with what it does.
include: [art/weapons, art/supplies]
let:
  weapon: "{{ kind in ['melee', 'gun'] }}"
  looks:
    melee: {icon: knife-military, light: "#f0a060"}
    gun: {icon: pistol, light: "#f0a060"}
    ammunition: {icon: ammunition, light: "#f6c35b"}
    healing: {icon: medical-bag, light: "#6fc79a"}
    key: {icon: key-variant, light: "#8fb8de"}
    gear: {icon: bag-personal, light: "#d9c98f"}
  look: "{{ looks[kind] }}"
  own_icons: {pipe: pipe, shotgun: shotgun, bandages: bandage, flashlight: flashlight}
draw:
  - use: {part: masonry, box: [-4, -4, 71.5, 70], with: {light: "{{ look.light }}", stone: 15}}
  - use: {part: spatter, when: weapon and not low_ink, box: [8, 13, 48, 42], view: [40, 40], opacity: 0.55}
  - ellipse: {when: not low_ink, box: [4, 47, 55.5, 13], fill: {radial: ["#05070ad0", "#05070a00"]}}
  - use: {part: "{{ id }}", box: [3.5, 16, 56.5, 39], view: [100, 70], shadow: {x: 0.8, y: 1.6, blur: 1.4, color: "#05070ac0"}}
  - rect: {style: plated, box: [3.5, 3.5, 56.5, 10.5]}
  - rect: {style: alarmed, box: [3.5, 3.5, 10.5, 10.5], radius: [0.8, 0, 0, 0.8]}
  - icon: {box: [4.6, 4.6, 8.3, 8.3], name: "{{ own_icons[id] | default(look.icon) }}", color: "{{ on_alarm }}"}
  - text: {style: stencil, box: [16, 4, 42.5, 9.5], value: "{{ name }}", size: 16, min_size: 9, wrap: no}
  - use: {part: scrap, box: [3.5, 57, 56.5, 28.4]}
  - column:
      box: [6, 59, 51.5, 24.6]
      gap: 1.2
      justify: center
      draw:
        - row:
            when: weapon
            height: 9.5
            gap: 1
            draw:
              - use: {part: stat, with: {caption: Range, number: "{{ row.range | default('Contact') }}"}}
              - use: {part: stat, with: {caption: Roll, number: "{{ attributes[rolls].name }}"}}
              - use: {part: stat, with: {caption: Damage, number: "{{ damage }}"}}
        - row:   # what any other item does, in a word and a number
            when: not weapon and not uses
            height: 8
            justify: center
            draw:
              - use: {part: effect, when: heals, width: 34, with: {words: "+{{ heals }} HP"}}
              - use: {part: effect, when: boosts, width: 34, with: {words: "+{{ bonus }} {{ boosts }}"}}
              - use: {part: effect, when: capacity, width: 34, with: {words: "+{{ capacity }} items"}}
              - use: {part: effect, when: kind == "key", width: 34, with: {words: Unlock}}
        - text: {style: prose, value: "{{ text }}", size: "{{ 9 if weapon else 11 if uses else 10 }}", min_size: 8, align: center}
        - row:
            when: uses
            height: 6
            gap: 1
            justify: center
            draw:
              - text: {style: label, value: "{{ uses }} uses", color: "{{ ink }}"}
              - group:
                  repeat: min(uses, 8)
                  width: 4
                  stroke: "{{ ink }}"
                  draw:
                    - use: {part: shell, when: "'shotgun' in id", box: [0, 0.6, 4, 4.8], view: [12, 36]}
                    - use: {part: cartridge, when: "'shotgun' not in id", box: [0, 0.6, 4, 4.8], view: [7, 22]}
        - text: {when: flavour, value: "{{ flavour }}", italic: yes, size: 8, color: "#5c2a22", align: center}
parts:
  effect:
    with: {words: ""}
    draw:
      - rect: {style: plated}
      - text: {style: stencil, value: "{{ words }}", size: 14, min_size: 8, wrap: no, align: center}
  stat:
    with: {caption: "", number: ""}
    draw:
      - rect: {style: plated}
      - text: {style: label, box: [0, 0.7, 100%, 3.4], value: "{{ caption }}", size: 7, color: "{{ accent }}", align: center}
      - text: {style: stencil, box: [0.7, 3.9, 100% - 1.4, 5], value: "{{ number }}", size: 12, min_size: 7, wrap: no, align: center}
