# Numbered tracks for a marker. A gun's track holds every use in one pass through the deck.
include: [art/people, art/warden]
draw:
  - use: {part: masonry, box: [-4, -4, 100% + 8, 60], with: {light: "{{ '#e0261a' if tracks == 'monster' else torch }}", stone: 17, centre: [76%, 32%], reach: 50%}}
  - use: "{{ tracks }}-track"
  - column:
      box: [5, 5, auto, auto]
      style: plated
      padding: [2, 3]
      gap: 0.8
      draw:
        - text: {style: stencil, value: "{{ name }}", size: 19}
        - text: {style: label, value: "{{ {'gun': 'Uses left', 'gate': 'Notches to go'}[tracks] | default('HP left') }}", color: "{{ accent }}"}
parts:
  step:
    with: {number: 0, marked: no, hurt: 0, ammo: ""}   # `hurt` is how much blood has pooled in it
    draw:
      - rect: {style: plated, when: not marked}
      - rect: {when: hurt and not low_ink, box: [0.3, "{{ 100 - 38 * hurt }}%", 100% - 0.6, "{{ 38 * hurt }}% - 0.3"], fill: "#5e1114", radius: 0.6}
      - rect: {style: alarmed, when: marked, radius: 0.8}
      - use: {when: ammo, part: "{{ ammo }}", box: [1, 50% - 3.5, 2.4, 7], view: "{{ [12, 36] if ammo == 'shell' else [7, 22] }}"}
      - text:
          style: stencil
          box: "{{ [3.4 if ammo else 0, 0, parent.width - (3.8 if ammo else 0), parent.height] }}"
          value: "{{ number }}"
          size: "{{ 14 if ammo else 15 }}"
          min_size: 7
          wrap: no
          color: "{{ on_alarm if marked else bone }}"
          align: center

  last-step:
    with: {word: ""}
    draw:
      - rect: {style: plated, stroke: "{{ accent }}"}
      - text: {style: stencil, box: [0, 0, 11, 100%], value: "0", size: 15, align: center}
      - text: {style: label, box: [10, 0, 100% - 11, 100%], value: "{{ word }}", size: 11, color: "{{ accent }}"}

  # It starts on the red box for the number of adventurers. Above it is what each roll, or a Key, is worth.
  gate-track:
    - grid:
        box: [45, 5, 52.6, 13]
        each: hauls + [key_notches]
        rows: 1
        gap: 0.6
        draw:
          - rect: {style: plated}
          - icon: {box: [50% - 2.7, 1, 5.4, 5.4], name: "{{ 'key-variant' if loop.last else 'dice-' ~ loop.index }}", color: "{{ accent }}"}
          - text: {style: stencil, box: [0, 6.8, 100%, 5.4], value: "{{ item }}", size: 12, align: center}
    - group:
        box: [4, 21, 93.6, 76.6]
        let:
          most: "{{ gate_notches * characters.total }}"
          lines: "{{ ceil((most + 2) / 7) }}"
          high: "{{ 77.2 / lines - 0.6 }}"
        draw:
          - grid:
              each: range(most, 0, -1)
              columns: 7
              rows: "{{ lines }}"
              gap: 0.6
              draw:
                - use: {when: item % gate_notches, part: step, with: {number: "{{ item }}"}}
                - use: {when: not item % gate_notches, part: gate-start}
          - use: {part: last-step, box: [100% - 26.3, "100% - {{ high }}", 26.3, "{{ high }}"], with: {word: ":exit-run: Open"}}
  gate-start:
    - rect: {style: alarmed, radius: 0.8}
    - text: {style: stencil, box: [0, 1, 100%, 6.4], value: "{{ item }}", size: 15, color: "{{ on_alarm }}", align: center}
    - text: {style: label, box: [0, 7.4, 100%, 4], value: "{% for _ in range(item // gate_notches) %}:account:{% endfor %}", size: 7, tracking: 0, color: "{{ on_alarm }}", wrap: no, align: center}

  gun-track:
    - group:
        let:
          load: "{{ items[gun].uses }}"
          most: "{{ load + items.where(loads=gun).sum('uses') }}"
          high: "{{ min(64, 13.5 * ceil(most / load)) }}"
        draw:
          - use: {part: "{{ gun }}", box: ["{{ 56 if high > 50 else 40 }}", 4, "{{ 40 if high > 50 else 55 }}", "{{ 91 - high }}"], view: [100, 70]}
          - use: {part: last-step, box: [4, "{{ 84.3 - high }}", "{{ 2 * 94.2 / load - 0.6 }}", 12.7], with: {word: Empty}}
          - grid:
              box: [4, "{{ 97.6 - high }}", 93.6, "{{ high }}"]
              each: range(1, most + 1)
              columns: "{{ load }}"
              gap: 0.6
              draw: [use: {part: step, with: {number: "{{ item }}", marked: "{{ item == load }}", ammo: "{{ 'shell' if items[gun].spread else 'cartridge' }}"}}]

  monster-track:
    - use: {part: mask, box: [68, 2, 25, 30], view: [40, 48]}
    - grid:
        box: [4, 32, 93.6, 65.6]
        each: range(monster.monster.hp, 0, -1)
        columns: 6
        gap: 0.6
        draw: [use: {part: step, with: {number: "{{ item }}", marked: "{{ loop.first }}", hurt: "{{ loop.index0 // 6 / ceil(loop.length / 6) }}"}}]

  party-track:
    - use: {part: first-aid-kit, box: [64, 3.5, 30, 21], view: [100, 70]}
    - grid:
        box: [4, 25, 93.6, 72.6]
        each: characters
        as: who
        columns: 1
        gap: 0.8
        draw:
          - group:
              box: [0, 0, 17.5, 100%]
              clip: yes
              fill: "{{ mix(who.colour, 'white', wash) }}"
              draw: [use: {part: "{{ who.id }}", box: [-8, -1, 33, 66], view: [120, 240]}]
          - rect: {style: plated, box: [17.5, 0, 19, 100%], radius: 0}
          - text: {style: stencil, box: [18, 0, 18, 100%], value: "{{ who.name }}", size: 11, min_size: 7, align: center}
          - grid:
              box: [37.3, 0, 100% - 37.3, 100%]
              each: range(who.hp, -1, -1)
              columns: "{{ who.hp + 1 }}"
              gap: 0.6
              draw: [use: {part: step, with: {number: "{{ item or ':skull:' }}", marked: "{{ loop.first }}", hurt: "{{ loop.index0 / who.hp }}"}}]
