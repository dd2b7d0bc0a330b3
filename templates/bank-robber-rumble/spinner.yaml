# The verdict: a sector for each row of `verdicts`, as wide as its `degrees`.
include: [theme, art/town]
background: "{{ paint.night }}"
draw:
  - circle: {style: cut, box: [3.3, 3.3, 95, 95], fill: "{{ paint.cream }}"}
  - group:
      repeat: verdicts
      as: verdict
      box: [4.8, 4.8, 92, 92]
      let:
        start: "{{ verdicts.rows[:loop.index0] | sum(attribute='degrees') }}"
        goal: "{{ spaces[verdict.goes_to] }}"
      rotate: "{{ start + verdict.degrees / 2 }}"
      draw:
        - sector: {style: wedge, fill: "{{ paint[verdict.hue] }}"}
        - sector: {style: wedge, box: [15, 15, 62, 62], fill: "{{ 'white' if low_ink else mix(inks[verdict.hue], inks.cream, 0.88) }}"}
        - text: {style: [slab, centred, on-dark], box: [10, 1.5, 72, 8], size: 18, curve: 40.5, case: upper, value: "{{ verdict.name }}"}
        - text:
            style: [label, centred, on-dark]
            box: [10, 9.5, 72, 4.4]
            size: 10
            curve: 34.3
            value: "{{ goal.track ~ ' • lose ' ~ goal.turns ~ ' turns' if goal.turns else 'Go to the ' ~ goal.name }}"
        - use:
            part: "{{ goal.track if goal.turns else goal.kind }}-building"
            style: picture
            let: {wide: "{{ min(24, 8 + verdict.degrees / 8) }}"}
            box: ["{{ 46 - wide / 2 }}", 16, "{{ wide }}", "{{ wide }}"]
  - circle: {style: white, stroke_width: 0.5, box: [50% - 4, 50% - 4, 8, 8]}
  - circle: {style: solid, box: [50% - 1, 50% - 1, 2, 2]}
  - icon: {repeat: 4, name: gavel, box: ["{{ 4.5 + item % 2 * 83.6 }}", "{{ 4.5 + item // 2 * 83.6 }}", 9, 9], color: "{{ inks.gold }}", flip: "{{ 'x' if item is odd else '' }}"}
styles:
  wedge: {style: line, stroke_width: 0.6, from: "{{ -verdict.degrees / 2 }}", to: "{{ verdict.degrees / 2 }}"}
