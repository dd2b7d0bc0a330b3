# Something that happens, under a slanting headline.
# Fields, all optional: name, type, text, flavour, image, icon, color.
include: builtin:portrait
let:
  ink: "{{ row.color | default('#8a2f2b') }}"
background: "#fbf7ec"
draw:
  - use: {part: portrait, box: [0, 0, 100%, 56%], bleed: yes, with: {otherwise: lightning-bolt}}
  - rect: {box: [-15, 50% - 1, 100% + 30, 16], rotate: -5, fill: "#fbf7ec"}
  - group:
      box: [0, 50% - 5, 100%, 13]
      rotate: -5
      draw:
        - rect: {box: [-15, 0, 100% + 30, 100%], fill: "{{ readable(mix(ink, 'black', 0.2), 'white') }}"}
        - text:
            box: [6, 1, 100% - 12, 100% - 2]
            value: "{{ row.name | default(id) }}"
            font: Oswald
            size: 18
            min_size: 7
            line_height: 1.05
            weight: semibold
            case: upper
            color: white
            align: center
            valign: middle
  - column:
      box: [6, 50% + 12, 100% - 12, 50% - 17]
      gap: 1.2
      justify: center
      draw:
        - text: {value: "{{ row.type | default('') }}", style: kicker, align: center}
        - text: {value: "{{ row.text | default('') }}", size: 10.5, min_size: 6, align: center}
        - text: {value: "{{ row.flavour | default('') }}", style: flavour, align: center}
