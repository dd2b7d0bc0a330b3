# The bottom of the box: what the game is, and what it looks like on the table.
include: theme
let:
  is_wide: "{{ piece.width > 0.95 * piece.height }}"   # as a manufacturer's box may be
draw:
  - use: {part: masonry, box: [-24, -24, 100% + 48, 97%], with: {light: "#7f9fba", stone: 26}}
  - use: {part: pitch, view: ["{{ 206 if is_wide else 130 }}", 206]}
parts:
  pitch:
    - text: {style: stencil, box: [8, 8, 100% - 16, 18], value: "The stairs fell in behind you.\nYou are not alone.", size: 18, align: center}
    - group:
        box: [8, 30, 100% - 16, "{{ 104 if is_wide else 96 }}"]
        view: [114, 96]
        draw:
          - piece:
              repeat: [[home, 1, 1], [chapel, 1, 0], [crypt, 2, 0], [last-stand, 2, 1], [sick-bay, 0, 0], [cellars, 0, 1]]
              of: tiles
              id: "{{ item[0] }}"
              box: ["{{ 3 + item[1] * 36 }}", "{{ item[2] * 36 }}", 36, 36]
              rotate: "{{ 180 if item[0] == 'last-stand' else 0 }}"
          - piece: {repeat: [key, first-aid-kit, shotgun], of: items, id: "{{ item }}", box: ["{{ 2 + loop.index0 * 14 }}", 59, 25, 35], rotate: "{{ loop.index0 * 9 - 12 }}", radius: 1, stroke: "{{ edge }}"}
          - piece: {of: characters, id: wren, box: [65, 54, 24, 41], rotate: -4, radius: 1, stroke: "{{ edge }}"}
          - piece: {of: monster, box: [86, 54, 24, 41], rotate: 8, radius: 1, stroke: "{{ edge }}"}
    - piece:
        when: is_wide
        repeat: [[milo, 9], [dutch, 100% - 37]]
        of: standees
        id: "{{ item[0] }}"
        box: ["{{ item[1] }}", 48, 28, 63]
        stroke: "{{ edge }}"
    - use: {part: scrap, box: [8, "{{ 138 if is_wide else 131 }}", 100% - 16, "{{ 37 if is_wide else 44 }}"]}
    - column:
        box: [12, "{{ 141 if is_wide else 134 }}", 100% - 24, "{{ 31 if is_wide else 38 }}"]
        gap: 2
        justify: center
        draw:
          - text:
              style: prose
              size: 14
              value: >-
                Up to {{ characters.total }} of you feel your way through a maze that is new every game.
                One more plays **{{ monster.monster.name }}**, who has {{ monster.monster.hp }} HP and
                all night. Find a gun, or find the Exit, before it finds you.
          - text:
              style: prose
              size: 10
              value: >-
                **Inside:** {{ tiles.total }} tiles, {{ items.total }} item cards,
                {{ characters.total + monster.total }} large cards, {{ standees.total + monster_standee.total }} standees,
                {{ trackers.total }} trackers, tokens, a die and the rules.
    - use: {part: logo, box: [8, 180, 50, 20]}
    - text: {style: stencil, box: [62, 181, 100% - 70, 14], value: ":account-group: {{ players[0] }} to {{ players[1] }} players\n:timer-sand: {{ minutes.short[0] }} to {{ minutes.long[1] }} minutes", size: 13, line_height: 1.2, align: right}
