# Both faces of a standee. The second is mirrored, so that the two outlines agree.
# The name stands clear of the foot, where a manufacturer cuts a slot or fits a stand.
include: [art/people, art/warden]
let:
  who: "{{ monster.monster if id == 'monster' else characters[id] }}"
  light: "{{ who.colour | default('#e0261a') }}"
draw:
  - use: {part: figure, view: [25.4, "{{ 25.4 * piece.height / piece.width }}"]}
parts:
  figure:
    - use: {part: masonry, box: [-3, -3, 100% + 6, 100% + 3], with: {light: "{{ light }}", stone: 8, reach: 95%, centre: [50%, 40%]}}
    - ellipse:   # light from behind, so that a dark coat shows across a table
        when: not low_ink
        box: [-3, -2, 100% + 6, 49]
        fill: {radial: ["{{ mix(light, 'white', 0.55) }}", ["{{ alpha(mix(light, 'white', 0.2), 0.8) }}", 55%], "{{ alpha(light, 0) }}"]}
    - use: {part: "{{ id }}", box: [2.3, 1.4, 100% - 4.6, 40.2], view: [120, 240], flip: "{{ 'x' if piece.side == 'back' else '' }}"}
    - rect: {box: [0, 40.6, 100%, 100% - 40.6], bleed: yes, fill: "{{ mix(light, 'white', max(wash, 0.1)) if id != 'monster' else alarm }}"}
    - text:
        style: stencil
        box: [3.3, 41.8, 100% - 6.6, 4.6]
        value: "{{ who.name.split() | last }}"
        size: 11
        min_size: 7
        wrap: no
        color: "{{ on_alarm if id == 'monster' else ink }}"
        align: center
