# A Score card: a green item with the Trouble that it stops, or a yellow tool with its whole set.
include: [card, art/items, art/tools, art/safeguards]
let:
  is_tool: "{{ kind == 'tool' }}"
  colour: "{{ 'gold' if is_tool else 'green' }}"
background: "{{ paint.cream }}"
draw:
  - use:
      when: is_tool
      part: stage
      with: {hue: gold, spot: M-10 26L30 20L74 26V56L34 59L-10 56Z}
  - use:
      when: not is_tool
      part: stage
      with: {hue: green, spot: M9 22L34 18L56 21L59 42L54 60L26 61L6 57L4 38Z}
  - use: {part: "{{ id }}", style: picture, box: [8.75, 16.8, 46, 46]}
  - use: slip
  - use:
      part: heading
      with:
        hue: "{{ colour }}"
        mark: "{{ tool_sets[tool_set].symbol if is_tool else symbol }}"
        kicker: "{{ 'Tool • ' ~ tool_sets[tool_set].name if is_tool else 'Item' }}"
  - use: {part: "{{ kind }}"}
  - text:
      style: [label, centred]
      box: [4, 82, 55.5, 3.4]
      size: 7.5
      value: "Pawn Shop pays {{ shop_pays }} :ticket:  •  asks {{ shop_asks }} :ticket:"

parts:
  tool:
    - path: {when: low_ink, fill: "{{ inks.gold }}", d: M4 14H14.05L13.7 21L4 21.5Z}
    - text:
        style: [slab, centred]
        box: [4, 15.6, 10, 5]
        size: 11
        value: "{{ part }}/{{ set_size }}"
    - grid:
        box: [5, 65.3, 53.5, 12.5]
        each: score.where(tool_set=tool_set) | sort(attribute="part")
        rows: 1
        gap: 0.8
        draw:
          - group:
              clip: {radius: 1}
              draw:
                - rect: {fill: "{{ paint.gold if item.id == id else 'white' }}"}
                - use: {part: "{{ item.id }}", style: picture}
          - rect: {radius: 1, stroke: "{{ ink }}", stroke_width: "{{ 0.7 if item.id == id else 0.15 }}"}
          - text:
              style: [label, centred]
              box: [-0.4, 100% + 0.6, 100% + 0.8, 3]
              size: 7
              tracking: 0
              weight: "{{ 'bold' if item.id == id else 'medium' }}"
              value: "{{ item.part }} {{ item.name }}"
  item:
    - group:   # one of a pair says which, as a tool does
        repeat: trouble.where(needs=id).rows[:1] | selectattr("needs") | map(attribute="needs") | list
        as: pair
        when: pair | length > 1
        draw:
          - path: {fill: "{{ inks.green }}", d: M4 14H14.05L13.7 21L4 21.5Z}
          - text:
              repeat: pair
              when: item == id
              style: [slab, centred]
              box: [4, 15.6, 10, 5]
              size: 11
              color: white
              value: "{{ loop.index }}/{{ loop.length }}"
    - group:
        repeat: trouble.where(needs=id).rows[:1]
        as: danger
        let:
          partners: "{{ danger.needs | reject('eq', id) | list }}"
        draw:
          - use: {part: cameo, box: [4.5, 65.6, 15, 15], with: {subject: "{{ danger.id }}"}}
          - column:
              box: [21.5, 64.8, 38, 16.6]
              justify: center
              gap: 0.5
              draw:
                - text: {style: label, size: 10.5, tracking: 0.02, color: "{{ inks.red }}", value: "Stops {{ danger.name }}"}
                - text:
                    style: prose
                    value: >-
                      {% if partners %}Only with the **{{ score[partners[0]].name }}**.
                      {%- elif spent %}Once used, it goes under the Score deck.
                      {%- else %}Works alone, every time.{% endif %}
                - text: {style: prose, size: 7.5, italic: yes, value: "{{ quip }}"}
