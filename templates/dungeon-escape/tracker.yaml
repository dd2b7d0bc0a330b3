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
        - text: {style: label, value: "{{ 'Uses left' if gun else 'HP left' }}", color: "{{ accent }}"}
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

  gun-track:
    - group:
        let:
          load: "{{ items[gun].uses }}"
          most: "{{ load + items.where(loads=gun).sum('uses') }}"
          high: "{{ min(66, 13.5 * ceil(most / load)) }}"
        draw:
          - use: {part: "{{ gun }}", box: ["{{ 56 if high > 50 else 22 }}", 4, "{{ 40 if high > 50 else 74 }}", "{{ 91 - high }}"], view: [100, 70]}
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
