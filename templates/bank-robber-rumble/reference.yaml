# The rule book's back cover, to leave face up on the table.
include: [card, art/safeguards, art/guards]
background: "{{ paint.teal }}"
draw:
  - use: {part: rays, box: [50% - 220, -200, 440, 440], with: {hue: "{{ mix(inks.teal, ink, 0.18) }}", spokes: 16}}
  - polygon: {style: cut, fill: "{{ paint.night }}", points: [[9, 10], [118, 7], [116, 25], [11, 27]]}
  - text: {style: [slab, centred, on-dark], box: [12, 9, 103, 16], rotate: -1.5, size: 25, value: The plan in brief}
  - column:
      style: cut
      box: [9, 32, 109, 163]
      fill: "{{ paint.cream }}"
      padding: 5
      justify: between
      draw:
        - text: {style: topic, value: Each turn}
        - text: {style: tip, value: "**Roll. Move** the whole roll. **Mug,** if you can. **Use the space.** Carry {{ carry_limit }} cards at most, and stash the rest."}
        - text: {style: topic, value: What to pack}
        - grid:
            height: 84
            each: trouble.where(kind="safeguard")
            as: danger
            columns: 2
            gap: 2
            draw:
              - use: {part: cameo, box: [0, 1, 17, 17], with: {subject: "{{ danger.id }}"}}
              - column:
                  box: [19, 0, 100% - 19, 100%]
                  justify: center
                  gap: 0.6
                  draw:
                    - text: {style: label, size: 10, tracking: 0.02, color: "{{ inks.red }}", value: "{{ danger.name }}"}
                    - text:
                        style: prose
                        size: 9.5
                        value: >-
                          {% if danger.belt %}{{ belts[danger.belt].name }} or higher
                          {%- elif danger.needs %}{% for need in danger.needs %}{{ score[need].name }}{{ ' and ' if not loop.last }}{% endfor %}
                          {%- else %}Nothing. Bad luck.{% endif %}
        - text: {style: topic, value: To win}
        - text: {style: tip, value: "Carry all {{ set_size }} parts of one tool set. Stop on the **Bank** while it is empty, survive each **T**, and stop on **CRACK**."}
styles:
  topic: {style: script, size: 17, color: "{{ inks.teal }}"}
  tip: {style: prose, size: 10.5, line_height: 1.2}
