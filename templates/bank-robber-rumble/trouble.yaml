# A Trouble card: a red safeguard with its answer, or a purple malfunction with the part that it costs.
include: [card, art/items, art/safeguards, art/guards, art/malfunctions, art/belt]
let:
  colour: "{{ 'purple' if breaks else 'red' }}"
  shown: "{{ [breaks] if breaks else needs or [] }}"
  indent: "{{ 21.5 + 9.5 * (shown | length > 1) }}"
background: "{{ paint.cream }}"
draw:
  - use:
      part: stage
      with:
        hue: "{{ colour }}"
        spot: M32 14L38 21L50 17L50 25L61 27L56 36L62 45L54 49L57 61L44 59L32 66L21 59L7 61L10 50L1 44L8 36L3 26L14 25L15 18L25 21Z
  - use: {part: "{{ id }}", style: picture, box: [8.75, 18, 46, 46]}
  - use: slip
  - use:
      part: heading
      with:
        hue: "{{ colour }}"
        mark: "{{ 'wrench' if breaks else 'police-badge' }}"
        kicker: "{{ kind }}{{ ' • ' ~ tool_sets[score[breaks].tool_set].name if breaks }}"

  - use:
      repeat: shown
      part: cameo
      box: "{{ [4.5, 65.6, 15, 15] if loop.length == 1 else [4.5 + loop.index0 * 12, 66.6, 13, 13] }}"
      with: {subject: "{{ item }}", hue: "{{ 'gold' if breaks else 'green' }}"}
  - use: {when: belt, part: tied-belt, style: picture, box: [4, 65, 16, 16], with: {grade: "{{ belts[belt] }}"}}
  - use: {when: unbeatable, part: cameo, box: [4.5, 65.6, 15, 15], with: {subject: handcuffs}}
  - column:
      box: ["{{ indent }}", 64.6, "{{ 59.7 - indent }}", 17]
      justify: center
      gap: 0.5
      draw:
        - text:
            style: label
            size: 10.5
            tracking: 0.02
            color: "{{ inks[colour] }}"
            value: "{{ 'Lose a part' if breaks else 'No way out' if unbeatable else 'Caught, unless' }}"
        - text:
            style: prose
            min_size: 7.5
            value: >-
              {% if breaks %}Put your **{{ score[breaks].name }}** under the Score deck. Not carrying that? Draw again.
              {%- elif belt %}you hold the **{{ belts[belt].name }}** or a higher one.
              {%- elif needs %}you {{ 'give up' if score[needs[0]].spent else 'carry' }} the
              {% for need in needs %}**{{ score[need].name }}**{{ '.' if loop.last else ' and the ' }}{% endfor %}
              {%- else %}No item or belt can help. You are **caught**.{% endif %}
  - text: {style: [prose, centred], box: [4, 81.8, 55.5, 3.6], italic: yes, value: "{{ quip }}"}

parts:
  handcuffs:
    - path: {style: bold, dash: [4, 5], stroke_width: 5, d: M28 36C30 8 66 4 72 30}
    - group:
        repeat: [[6, 44], [52, 38]]
        box: ["{{ item[0] }}", "{{ item[1] }}", 42, 42]
        draw:
          - circle: {style: steel}
          - circle: {style: white, box: [7, 7, 28, 28]}
          - rect: {style: steel, box: [12, -8, 18, 14], radius: 2}
