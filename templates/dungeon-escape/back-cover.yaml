# The rule book's last page: every item at a glance, and the credits.
include: [art/weapons, art/supplies]
draw:
  - use: {part: masonry, box: [-4, -4, 100% + 8, 100% + 8], with: {light: "#a8401c", stone: 26}}
  - text: {style: stencil, box: [8, 8, 100% - 16, 10], value: What you may find, size: 20, align: center}
  - grid:
      box: [8, 22, 100% - 16, 174]
      each: items
      columns: 2
      gap: 2
      draw:
        - rect: {style: plated, fill: "{{ 'white' if low_ink else '#333d48' }}"}
        - use: {part: "{{ item.id }}", box: [1.5, 1, 22, 100% - 2], view: [100, 70], clip: yes}
        - column:
            box: [25, 1.5, 100% - 26.5, 100% - 3]
            justify: center
            gap: 0.6
            draw:
              - text: {style: label, value: "{{ item.name }} ×{{ item.count }}", size: 9, tracking: 0.02, color: "{{ accent }}"}
              - text:
                  when: item.damage
                  style: prose
                  size: 8.5
                  color: "{{ bone }}"
                  value: "{{ attributes[item.rolls].name }}, {{ item.damage }} damage.\n{% if item.range %}Range {{ item.range }}, {{ item.uses }} uses.{% endif %}"
              - text: {style: prose, value: "{{ item.text.split() | join(' ') }}", size: 8.5, min_size: 7, color: "{{ bone }}"}
  - group:
      box: [64.5, 168.7, 54.5, 27.3]
      style: plated
      draw:
        - text:
            style: prose
            box: [2.5, 1.5, 100% - 5, 100% - 3]
            size: 8.5
            min_size: 7
            valign: middle
            color: "{{ bone }}"
            value: >-
              **Credits.** The design, with the names of the items and special rules, belongs to its designer,
              who is not named in its description. This edition was made with Punchboard, whose licence
              covers our code, wording and art, not the design.
