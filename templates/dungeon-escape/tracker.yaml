# Numbered tracks for a marker. A gun's track holds every use in one pass through the deck.
include: [art/people, art/warden]
draw:
  - use: {part: masonry, box: [-4, -4, 100% + 8, 60], with: {light: "{{ '#e0261a' if tracks == 'monster' else torch }}", centre: [76%, 32%], reach: 50%}}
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
    with: {number: 0, marked: no}
    draw:
      - rect: {style: plated, when: not marked}
      - rect: {style: alarmed, when: marked, radius: 0.8}
      - text: {style: stencil, value: "{{ number }}", size: 15, min_size: 7, color: "{{ on_alarm if marked else bone }}", align: center}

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
              draw: [use: {part: step, with: {number: "{{ item }}", marked: "{{ item == load }}"}}]

  monster-track:
    - use: {part: mask, box: [68, 2, 25, 30], view: [40, 48]}
    - grid:
        box: [4, 32, 93.6, 65.6]
        each: range(monster.monster.hp, 0, -1)
        columns: 6
        gap: 0.6
        draw: [use: {part: step, with: {number: "{{ item }}", marked: "{{ loop.first }}"}}]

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
              draw: [use: {part: step, with: {number: "{{ item or ':skull:' }}", marked: "{{ loop.first }}"}}]
