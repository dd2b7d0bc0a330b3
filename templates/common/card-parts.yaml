# The parts that card.yaml is made of. They use the names under its `let`.
styles:
  # Text shrinks to fit, but no further than `least`.
  fitted: {min_size: "{{ least }}", line_height: 1.1, valign: middle}
  centred: {style: fitted, align: center}
  small: {style: centred, size: "{{ max(7.5, least) }}", color: "{{ colour }}"}
  label: {style: small, weight: bold, case: upper, tracking: 0.06}
  panel: {fill: "{{ paper }}", radius: 1.4, justify: center}

parts:
  card:
    - group:   # the coloured frame
        let:   # these adapt the layout to each card, and can be left as they are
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
            {{ 0.34 if title_only else 0.76 if not rules ~ flavour and crowding < 0.36
            else 0.56 if crowding < 0.5 else 0.38 if crowding < 0.74 else 0.27 if crowding < 0.95
            else 0.17 if crowding < 1.35 else 0.1 }}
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
                    height: "{{ max(0.1 * room, min(art_share * room, room - 4.4 * lines - 4)) }}"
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

  heading:
    - row:
        padding: [0, 0.6, 1, 1.2]
        gap: 1.2
        draw:
          - text:
              value: "{{ title }}"
              style: fitted
              grow: 1
              size: 13
              line_height: 1
              weight: extrabold
              color: white
          - group:   # the coin
              when: cost is not empty
              width: "{{ 8.6 if cost | length < 4 else 16 }}"
              fill: "#f6d675"
              radius: 4.3
              draw:
                - text:
                    value: "{{ cost }}"
                    style: centred
                    box: [0.6, 0.4, 100% - 1.2, 100% - 0.8]
                    size: 14
                    weight: black

  art:
    - rect: {fill: "{{ mix(tint, 'white', 0.8) }}", radius: 1.4}
    - image: {file: "{{ picture }}", fit: cover, radius: 1.4, color: "{{ tint }}"}
    - use: {part: emblem, when: not picture, clip: {radius: 1.4}}

  emblem:   # for a card with no picture
    - sector:   # the rays
        when: not low_ink
        repeat: 12
        box: [50% - 100, 50% - 100, 200, 200]
        from: "{{ item * 30 - 7.5 }}"
        to: "{{ item * 30 + 7.5 }}"
        fill: "{{ mix(tint, 'white', 0.7) }}"
    - circle: {box: [0, 6%, 100%, 88%], fill: "{{ tint }}", stroke: "{{ paper if not low_ink }}", stroke_width: 0.8}
    - circle: {box: [0, 10.5%, 100%, 79%], fill: "{{ paper }}"}
    - icon:
        when: icon | slug or not icon
        name: "{{ icon or symbol }}"
        box: [0, 22%, 100%, 56%]
        color: "{{ tint }}"
    - text:   # an emoji
        when: icon and not icon | slug
        value: "{{ icon }}"
        style: small
        size: "{{ max(least, parent.height * 1.2) }}"
    - text:
        value: "{{ icon_note }}"
        style: small
        box: [1.2, 100% - 3.6, 100% - 2.4, 3.4]
        size: "{{ least }}"
        color: "{{ mix(tint, 'black', 0.45) }}"
        align: right

  type_line:
    - row:
        when: kind is not empty
        padding: [0.7, 1.2]
        gap: 1.2
        justify: center
        draw:
          - icon: {name: "{{ symbol }}", color: white}
          - text: {value: "{{ kind }}", style: label, color: white}

  text_box:
    - column:
        style: panel
        padding: "{{ [1.6, 2.4] if crowding < 0.95 else [1.1, 1.6] }}"
        gap: 1
        draw:
          - text:   # a card with only a title, such as a question, shows it large
              when: title_only
              value: "{{ title }}"
              style: centred
              grow: 1
              size: "{{ 60 if title | length < 4 else 22 if title | length < 16 else 17 }}"
              weight: bold
          - text:
              value: "{{ rules }}"
              style: fitted
              # What grows into spare room is also the first to shrink.
              grow: "{{ 1 if crowding > 0.33 and 3 * rules | length > prose | length else 0 }}"
              size: "{{ (11 if title and crowding > 0.24 else 13) if crowding < 0.38 else 10 if crowding < 0.74 else 9 }}"
              line_height: "{{ 1.1 if crowding < 1.35 else 1.02 }}"
              align: "{{ 'center' if rules | length < 130 }}"
          - text: {value: "{{ flavour }}", style: centred, size: "{{ 8.5 if rules else 10 }}", italic: yes, color: "#55504a"}
          - text:
              value: >-
                {% for remark in remarks %}{{ '**' ~ remark.label ~ ':** ' if remark.label
                }}{{ remark.value }}{{ '\n' }}{% endfor %}
              style: small
              size: "{{ max(least, 7.5 if rules ~ flavour else 9.5) }}"
          - text: {value: "{{ ticked }}", style: label}

  stat_line:
    - row:
        padding: [1, 0, 0, 0]
        gap: 1
        draw:
          - use: {part: stat, repeat: line, as: stat, grow: 1}

  stat:
    - column:
        style: panel
        padding: 0.4
        draw:
          - text:
              value: "{{ ':' ~ stat.icon ~ ': ' if stat.icon and line | length < 5 }}{{ stat.value }}"
              style: centred
              size: 13
              wrap: no
              weight: extrabold
              icon_color: "{{ colour }}"
          - text: {value: "{{ stat.label }}", style: small, markup: no, line_height: 0.95}
