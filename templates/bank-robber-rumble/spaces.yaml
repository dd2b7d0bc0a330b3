# How each kind of space looks. Every part here sees its row of the table as `space`.
include: art/town
let:
  skies: {score: cream, bus: sky, jump: pink, home: gold, dojo: orange, shop: lime, bank: red,
          park: sky, jail: orange, sanatorium: pink}
  walls: [orange, teal, pink, red, sky, blue, purple]
  captions:
    bus: Ride to any stop
    jump: "Mug within {{ jump_reach }}"
    home: Stash and steal
    dojo: Next belt
    shop: Sell and buy
    bank: Bring a full set
    park: Take the air
    jail: Just passing
    sanatorium: Just passing
parts:
  # A stretch of the street round town, with its building behind.
  street-space:
    - group:
        clip: yes
        let: {sky: "{{ paint[skies[space.kind]] }}"}
        draw:
          - rect: {fill: "{{ 'white' if low_ink else sky }}"}
          - use:
              when: space.kind not in ["score", "bus", "jump"]
              part: rays
              box: [50% - 40, -16, 80, 80]
              with: {hue: "{{ mix(sky, 'white', 0.3) }}"}
          - path:
              when: not low_ink and space.kind in ["score", "bus", "jump"]
              fill: "{{ mix(sky, inks.brown, 0.18) }}"
              flip: "{{ 'x' if loop.index is odd else '' }}"
              d: M0 35V17H5V13H10V21H16V15H27V19H33V10H38V20H44V35Z
          - use:
              when: space.kind != "score"
              part: "{{ space.kind }}-building"
              style: picture
              box: [50% - 16, 2.5, 32, 32]
          - use: {when: space.draws == 1, part: "{{ ['billboard', 'water-tower', 'chimneys'][loop.index % 3] }}", box: [50% - 16, 2.5, 32, 32]}
          - use:
              when: space.kind == "score"
              part: score-building
              style: picture
              box: [50% - 16, 2.5, 32, 32]
              with: {storeys: "{{ space.draws }}", hue: "{{ walls[loop.index % 7] }}"}
          - rect: {style: cut, box: [0, 34.5, 100%, 14], fill: "{{ paint.navy }}"}
          - rect: {style: cut, box: [0, 34.5, 100%, 1.4], fill: "{{ inks[skies[space.kind]] if low_ink else inks.steel }}"}
    - text:
        style: [slab, centred, on-dark]
        box: [3.4, 36.6, 100% - 6.8, 5.8]
        size: 14
        min_size: 10
        wrap: no
        value: "{{ 'Draw ' ~ space.draws if space.draws else space.name }}"
    - text:
        style: [label, centred]
        box: [3.4, 42.6, 100% - 6.8, 4]
        size: 9.5
        color: "{{ ink if low_ink else inks.gold }}"
        value: >-
          {% if space.draws %}Score card{{ 's' if space.draws > 1 }}
          {%- else %}{{ captions[space.kind] }}{% endif %}
    - use: {when: space.safe, part: truce, box: [100% - 9, 1.5, 7.5, 7.5]}
    - rect: {stroke: "{{ ink }}", stroke_width: "{{ 0.5 if low_ink else 1.2 }}"}
  # What stands on the roof of a low shop.
  billboard:
    - path: {style: line, stroke_width: 0.4, d: M10 10V16M22 10V16M10 11 22 15M22 11 10 15}
    - rect: {style: sky, stroke_width: 0.4, box: [7, 1, 18, 9.5]}
    - text: {style: [script, centred], box: [7, 1, 18, 9.5], size: 16, rotate: -6, value: "{{ ['Sale', 'Eats', 'Open', 'Soda'][loop.index % 4] }}"}
  water-tower:
    - path: {style: line, stroke_width: 0.4, d: M18 10 17 16M25 10 26 16M18 11 26 15M25 11 17 15M9 16V5M6 6H12M7 8H11}
    - path: {style: brown, stroke_width: 0.4, d: M17.5 4H25.5V11H17.5ZM17.5 6.5H25.5M17.5 9H25.5}
    - path: {style: red, stroke_width: 0.4, d: M16.5 4 21.5 .5 26.5 4Z}
  chimneys:
    - path: {style: red, stroke_width: 0.4, d: M8 16V8H12V16ZM7.2 6.5H12.8V8H7.2ZM21 16V10H24.5V16ZM20.3 8.6H25.2V10H20.3Z}
    - path: {style: white, stroke_width: 0.4, d: M11 5Q9 2.5 12 2Q13-.5 16 .5Q19-.5 19.5 2Q22 4 18.5 4.8Q16 6 14.5 4.6Q12.5 5.8 11 5Z}
  # The mark of a place where nobody is mugged.
  truce:
    - icon: {name: shield, color: white, stroke: white, stroke_width: 0.5}
    - icon: {name: shield-check, color: "{{ ink }}"}
  alley-space:
    - circle: {style: steel, stroke_width: 0.8}
    - circle: {style: line, stroke_width: 0.4, box: [2.5, 2.5, 22, 22]}
    - path: {style: line, stroke_width: 0.7, d: M10 6H17M7 8.5H20}
    - icon: {name: run-fast, box: [10, 16.6, 7, 7], color: "{{ ink }}"}
    - text: {style: [label, centred], box: [3, 10.5, 21, 6], size: 11, tracking: 0.02, value: "{{ space.name }}"}
  inner-space:
    - group:
        let:
          hue: "{{ {'go': 'green', 'trouble': 'red', 'crack': 'gold', 'verdict': 'purple', 'hall': 'cream'}[space.kind] }}"
        draw:
          - polygon: {when: space.kind == "crack", style: orange, stroke_width: 0.6, sides: 14, star: 0.84, scale: 1.14}
          - circle: {style: line, fill: "{{ paint[hue] }}", stroke_width: 0.8, box: [0.5, 0.5, 27, 27]}
          - circle: {box: [2.2, 2.2, 23.6, 23.6], stroke: "{{ inks[hue] if low_ink and hue != 'cream' else inks.cream }}", stroke_width: 0.5}
          - icon: {when: space.kind == "hall", name: shoe-print, box: [7, 7, 14, 14], color: "{{ inks.steel }}", rotate: "{{ cell.angle + 90 }}"}
          - text:
              when: space.kind != "hall"
              style: [slab, centred]
              box: [3.6, 6, 20.8, 16]
              size: "{{ 38 if space.kind == 'trouble' else 28 }}"
              min_size: 11
              wrap: no
              color: "{{ ink if hue == 'gold' else chalk }}"
              value: "{{ space.name }}"
  sentence-space:
    - rect: {style: cream, stroke_width: 0.8, radius: 2}
    - text: {style: [slab, centred], box: [0, 2, 100%, 15], size: 34, value: "{{ space.turns }}"}
    - text: {style: [label, centred], box: [0, 18, 100%, 6], size: 10, value: "Turn{{ 's' if space.turns > 1 }} to go"}
