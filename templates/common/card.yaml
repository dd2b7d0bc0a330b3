# The front of a card. Lengths are in millimetres, and type sizes in points.
include: builtin:card-parts   # how the heading, the art and the other parts look

let:
  # What the card shows. The automatic card puts each table's own columns here.
  title: "{{ row.name | default('') }}"
  cost: "{{ row.cost | default('') }}"
  kind: "{{ row.type | default('') }}"
  rules: "{{ row.text | default('') }}"
  flavour: "{{ row.flavour | default('') }}"
  picture: "{{ row.picture | default('') }}"
  icon: "{{ row.icon | default('') }}"
  icon_note: ""
  colour: "#2b5278"
  symbol: star-four-points
  stats: []
  details: []
  ticks: []

  paper: "#fffdf7"

  # The rest adapts the layout to each card, and can be left as it is.
  numbers: "{{ stats | rejectattr('value', 'empty') | list }}"
  remarks: "{{ details | rejectattr('value', 'empty') | list }}"
  ticked: "{{ ticks | selectattr('value') | map(attribute='label') | join(' · ') }}"
  words: "{{ [rules, flavour, ticked] | reject('empty') | list + remarks | map(attribute='value') }}"
  title_only: "{{ title is not empty and not (rules ~ flavour or picture or icon or numbers) }}"
  zoom: "{{ max(0.72, sqrt(piece.width * piece.height / 5645)) }}"   # 1 for a poker card
  least: "{{ 6.05 / zoom }}"                                         # the smallest type
  across: "{{ (piece.width - 6.4) / zoom }}"
  down: "{{ (piece.height - 6.4) / zoom }}"
  room: "{{ max(1, down - 17 - 11.5 * ceil(numbers | length / 5)) }}"  # for the art and the text
  prose: "{{ words | join('\n') }}"
  lines: "{{ prose.splitlines() | length }}"
  crowding: "{{ (5.4 * prose | length / max(1, across - 8) + 3 * lines + 3) / room }}"
  art_share: >-
    {{ 0.34 if title_only else 0.76 if not rules and crowding < 0.25 else 0.56 if crowding < 0.5
    else 0.38 if crowding < 0.74 else 0.27 if crowding < 0.95 else 0.17 }}

background: white
draw:
  - group:   # the coloured frame
      box: [3.2, 3.2, 100% - 6.4, 100% - 6.4]
      view: ["{{ across }}", "{{ down }}"]
      fill: "{{ colour }}"
      radius: 2.5
      draw:
        - column:   # from top to bottom: move, resize or remove any of these
            padding: 1.2
            draw:
              - use:
                  part: heading
                  when: title ~ cost and (not title_only or title | length < 4 or cost is not empty)
                  height: 9.6
              - use:
                  part: art
                  when: picture or icon or crowding < 0.74
                  height: "{{ max(0.17 * room, min(art_share * room, room - 4.4 * lines - 4)) }}"
                  grow: "{{ 0 if words or title_only else 1 }}"
              - use:
                  part: type_line
                  height: "{{ 1 if kind is empty else 5.2 }}"
              - use:
                  part: text_box
                  when: words or title_only
                  grow: 1
              - use:
                  part: stat_line
                  repeat: numbers | batch(5)
                  as: line
                  height: 11.5
  # What you add here is drawn on top. For a star on the art, take the # from this line:
  # - icon: {box: [6, 16, 6, 6], name: star, color: goldenrod}
