# The parts that card.yaml is made of. They use the names under its `let`.
styles:
  # Text shrinks to fit, but no further than `least`.
  fitted: {min_size: "{{ least }}", line_height: 1.1, valign: middle}
  centred: {style: fitted, align: center}
  label: {style: fitted, size: "{{ max(7, least) }}", weight: bold, case: upper, tracking: 0.06, color: "{{ dark }}"}
  figure: {style: centred, wrap: no, weight: extrabold, features: [lnum]}

parts:
  card:
    - group:   # the coloured edge
        let:   # these adapt the layout to each card, and can be left as they are
          dark: "{{ mix(colour, 'black', 0.25) }}"
          pale: "{{ mix(colour, paper, 0.88) }}"
          zoom: "{{ max(0.72, sqrt(piece.width * piece.height / 5645)) }}"   # 1 for a poker card
          least: "{{ 6.05 / zoom }}"                                         # the smallest type
          across: "{{ (piece.width - 6.4) / zoom }}"
          down: "{{ (piece.height - 6.4) / zoom }}"
          letter: "{{ 0.165 * least }}"                                      # its usual width

          # A few numbers stand side by side. More, or longer labels, make a list.
          numbers: "{{ stats | rejectattr('value', 'empty') | list }}"
          abreast: "{{ min(5, floor((across - 2) / (max(longest.word, longest.label / 2, 1.4 * longest.value) * letter + 1.6))) }}"
          listed: "{{ numbers | length > abreast }}"
          figure_width: "{{ max(4, 1.45 * longest.value * letter) }}"
          lists: "{{ max(1, min(2 if numbers | length < 15 else 3, floor((across - 3) / (max(longest.word, longest.label / 2) * letter + figure_width + 3)))) }}"
          lines_of_numbers: "{{ ceil(numbers | length / lists) }}"
          label_wraps: "{{ 1.25 * letter * longest.label * numbers | length > across - 4 }}"
          foot: "{{ 0 if not numbers else (12.6 if label_wraps else 10.2) if not listed else lines_of_numbers * max(4.6, 0.8 * least) + 1 }}"

          passages: "{{ more_rules | rejectattr('value', 'empty') | list }}"
          remarks: "{{ details | rejectattr('value', 'empty') | list }}"
          ticked: "{{ ticks | rejectattr('value', 'empty') | map(attribute='label') | join(' · ') }}"
          has_rules: "{{ rules is not empty or passages | length > 0 }}"
          labelled: "{{ passages + remarks }}"
          words: "{{ [rules, flavour, ticked] | reject('empty') | list + labelled | map(attribute='value') }}"
          prose: "{{ words | join('\n') }}"
          load: "{{ prose | length + labelled | map(attribute='label') | join | length + 22 * prose.splitlines() | length }}"
          has_art: "{{ picture is not empty or icon is not empty }}"
          title_only: "{{ names_only and title is not empty and not (has_rules or flavour or has_art or numbers) }}"
          poster: "{{ title_only or (has_rules and title is empty and not has_art and load < 260) }}"
          has_heading: "{{ cost is not empty or (serial is not empty and kind is empty) or (title is not empty and (not title_only or title | length < 4)) }}"
          has_type: "{{ kind is not empty }}"
          coin: "{{ 0 if cost is empty else 8.7 if cost | length < 3 else min(24, 5 + max(1.9, 1.2 * letter) * cost | length) }}"
          head: "{{ max(10, 1.6 + 0.36 * least * ceil((2 if title | string | upper == title else 1.35) * letter * title | length / max(1, across - coin - 6))) }}"
          band: "{{ max(5, 1.8 + 0.37 * least * ceil((2 if kind | string | upper == kind and kind | length > 20 else 1.15) * letter * (kind ~ serial) | length / max(1, across - 12))) }}"

          # The room for the art and the text, and the type size that would fill all of it.
          room: "{{ max(1, down - 5.6 - foot - (head if has_heading else 0) - (band if has_type else 0)) }}"
          filling: "{{ sqrt(room * max(1, across - 6) / (0.06 * max(1, load))) }}"
          size: "{{ max(least, floor(2 * min(12 if load < 75 else 11 if load < 140 else 10, max(0.78 * filling, min(8, filling * (0.88 if picture else 1))))) / 2) }}"
          spare: "{{ room * (1 - size * size / (filling * filling)) }}"
        box: [3.2, 3.2, 100% - 6.4, 100% - 6.4]
        view: ["{{ across }}", "{{ down }}"]
        fill: "{{ colour }}"
        radius: 2.5
        draw:
          - column:   # from top to bottom: move, resize or remove any of these
              padding: 0.7
              draw:
                - use: {part: heading, when: has_heading, height: "{{ head }}"}
                - column:
                    grow: 1
                    height: 0
                    fill: "{{ paper }}"
                    radius: 1.9
                    clip: {radius: 1.9}
                    draw:
                      - use:   # it takes what the text leaves
                          part: art
                          when: picture or (not poster and spare > 12)
                          height: "{{ min(10, room / 5) }}"
                          grow: 1
                      - use: {part: type_line, when: has_type and not poster, height: "{{ band }}"}
                      - use: {part: poster, when: poster, grow: 1}
                      - row:   # the text
                          when: words and not poster
                          grow: "{{ 0 if picture or spare > 12 else 1 }}"
                          draw:
                            - group:   # keeps short texts at one height, so the cards match
                                width: 0.01
                                height: "{{ max(min(0.36 * room, 14 if picture else 21) if has_rules else 0.01, room + 4.2 - (across - 1.4) / (0.86 * shapes[0]) if picture else 0) }}"
                            - column:
                                grow: 1
                                padding: "{{ [2.1, 2.5] if size > least else [1.1, 1.6] }}"
                                gap: "{{ 1.2 if size > least else 0.5 }}"
                                draw:
                                  - text:
                                      value: &all_rules >-
                                        {{ rules }}{% for passage in passages %}{{ '\n' if rules or not loop.first
                                        }}{{ '**' ~ passage.label ~ ':** ' if passage.label }}{{ passage.value }}{% endfor %}
                                      style: fitted
                                      grow: 1   # What grows into spare room is also the first to shrink.
                                      size: "{{ max(size, 7.5 if picture else 0 if spare > 12 else 10) }}"
                                      line_height: "{{ 1.12 if size > least else 1.02 }}"
                                      paragraph_gap: "{{ 0.35 if passages else 0 }}"
                                      valign: top
                                      color: "#1d1b19"
                                      when: has_rules
                                  - text: &flavour
                                      value: "{{ flavour }}"
                                      style: fitted
                                      size: "{{ max(least, size - 1.5) if has_rules else size }}"
                                      italic: yes
                                      color: "#55504a"
                                  - text: &remarks
                                      value: >-
                                        {% for remark in remarks %}{{ '**' ~ remark.label ~ ':** ' if remark.label
                                        }}{{ remark.value }}{{ '\n' if remarks | length < 4 or loop.last else '  ·  ' }}{% endfor %}
                                      style: fitted
                                      size: "{{ max(least, min(8, size - 1.5) if has_rules or flavour else min(size, 9.5)) }}"
                                      color: "{{ dark }}"
                                  - text: &ticked {value: "{{ ticked }}", style: label}
                      - use: {part: type_line, when: has_type and poster, height: "{{ band }}"}
                - use: {part: stat_line, when: numbers and not listed, height: "{{ foot }}"}
                - column:   # a list of numbers
                    when: listed
                    padding: [0.7, 0, 0, 0]
                    gap: 0.25
                    draw:
                      - row:
                          repeat: numbers | batch(lists)
                          as: line
                          gap: 0.25
                          draw:
                            - row:
                                repeat: line
                                as: stat
                                width: "{{ 100 / lists }}% - {{ 0.25 * (lists - 1) / lists }}"
                                fill: "{{ pale }}"
                                radius: 0.9
                                padding: [0.25, 1]
                                draw:
                                  - text:
                                      value: "{{ stat.label }}"
                                      style: fitted
                                      width: "100% - {{ figure_width }}"
                                      size: "{{ max(least, 7.5 if lines_of_numbers < 7 and longest.label * lists < 26 else 0) }}"
                                      markup: no
                                      line_height: 0.95
                                  - text:
                                      value: "{{ stat.value }}"
                                      style: figure
                                      width: "{{ figure_width }}"
                                      size: "{{ max(least, 9.5 if lines_of_numbers < 7 else 7.5) }}"
                                      align: right
                                      color: "{{ dark }}"

  heading:
    - row:
        padding: [0.3, 0.7, 1, 1.8]
        gap: 1.2
        draw:
          - text:
              value: "{{ title }}"
              style: fitted
              grow: 1
              size: 13.5
              line_height: 0.95
              weight: extrabold
              color: white
          - text: {value: "{{ serial if kind is empty }}", style: label, weight: regular, color: white, features: [lnum]}
          - group:   # the coin
              when: cost is not empty
              width: "{{ coin }}"
              height: 8.7
              fill: "#f6d675"
              radius: 4.35
              draw:
                - text: {value: "{{ cost }}", style: figure, box: [1, 0.4, 100% - 2, 100% - 0.8], size: 14, wrap: yes}

  art:
    - rect: {fill: {linear: ["{{ mix(colour, 'white', 0.9) }}", "{{ mix(colour, 'white', 0.74) }}"]}}
    - image:   # A picture is cropped only a little. Any more, and it shows whole.
        file: "{{ picture }}"
        fit: "{{ 'cover' if 0.72 * shapes[1] <= parent.width / parent.height <= 1.04 * shapes[0] else 'contain' }}"
        color: "{{ colour }}"
    - use:   # Each type has one of these grounds.
        part: "{{ ['ripples', 'hills', 'stripes', 'peaks'][floor(4 * noise(kind or game.title))] }}"
        when: not picture and not low_ink
        clip: yes
    - use:
        part: emblem
        when: not picture
        let:
          has_initial: "{{ not icon and symbol not in telling_symbols and title is string and title and title | first | slug }}"

  emblem:   # for a card with no picture
    - group:   # its initial, if no icon says anything about it
        when: has_initial
        box: ["50% - 15", 13%, 30, 74%]
        draw:
          - circle: {fill: "{{ colour }}", stroke: "{{ paper if not low_ink }}", stroke_width: 0.9}
          - text:
              value: "{{ title | first }}"
              style: centred
              markup: no
              font: Cinzel
              weight: bold
              size: "{{ max(least, 1.75 * min(parent.width, parent.height)) }}"
              color: white
    - icon:
        when: not has_initial and (icon | slug or not icon)
        name: "{{ icon or symbol }}"
        box: ["50% - 15", 16%, 30, 68%]
        color: "{{ colour }}"
        stroke: "{{ paper if not low_ink }}"
        stroke_width: 0.9
    - text:   # an emoji
        when: icon and not icon | slug
        value: "{{ icon }}"
        style: centred
        size: "{{ max(least, min(64, parent.height * 1.4)) }}"
        color: "{{ colour }}"

  ripples:
    - circle:
        repeat: 6
        box: ["50% - {{ 11 + 7 * item }}", "50% - {{ 11 + 7 * item }}", "{{ 22 + 14 * item }}", "{{ 22 + 14 * item }}"]
        stroke: "{{ mix(colour, 'white', 0.68) }}"
        stroke_width: "{{ 2.4 - 0.35 * item }}"
  hills:
    - ellipse: {box: [-35%, 56%, 115%, 110%], fill: "{{ mix(colour, 'white', 0.68) }}"}
    - ellipse: {box: [30%, 66%, 120%, 110%], fill: "{{ mix(colour, 'white', 0.58) }}"}
    - ellipse: {box: [-30%, 84%, 125%, 70%], fill: "{{ mix(colour, 'white', 0.48) }}"}
  stripes:
    - polygon:
        repeat: 7
        box: ["{{ 22 * item - 45 }}%", 0, 55%, 100%]
        points: [[80%, 0], [100%, 0], [20%, 100%], [0, 100%]]
        fill: "{{ mix(colour, 'white', 0.72) }}"
  peaks:
    - polygon:
        points: [[0, 62%], [14%, 34%], [30%, 60%], [52%, 44%], [68%, 62%], [86%, 26%], [100%, 52%], [100%, 100%], [0, 100%]]
        fill: "{{ mix(colour, 'white', 0.68) }}"
    - polygon:
        points: [[0, 80%], [22%, 62%], [44%, 86%], [76%, 64%], [100%, 84%], [100%, 100%], [0, 100%]]
        fill: "{{ mix(colour, 'white', 0.54) }}"

  stat_line:   # a few numbers
    - use:
        part: stat
        repeat: numbers
        as: stat
        box: ["{{ 100 * loop.index0 / loop.length }}%", 0.7, "{{ 100 / loop.length }}%", 100% - 0.9]
        with: {has_icon: "{{ stat.icon and loop.length * (longest.value + 3) < 21 }}"}

  stat:
    with: {has_icon: no}
    draw:
      - column:
          padding: [0, 0.3]
          draw:
            - text:
                value: "{{ ':' ~ stat.icon ~ ': ' if has_icon }}{{ stat.value }}"
                style: figure
                grow: 1
                size: 15
                color: white
            - text:
                value: "{{ stat.label }}"
                style: centred
                size: "{{ max(least, 7.5 if numbers | length < abreast else 6.5) }}"
                markup: no
                line_height: 0.95
                color: white

  type_line:
    - row:
        fill: "{{ pale }}"
        padding: [0.8, 2.5]
        gap: 1.1
        draw:
          - icon: {name: "{{ symbol }}", width: 3.4, color: "{{ dark }}"}
          - text:
              value: "{{ kind }}"
              style: label
              width: "100% - {{ 4.5 if serial is empty else 6 + 1.4 * letter * serial | length }}"
              line_height: 1
              case: "{{ 'upper' if 1.65 * letter * (kind ~ serial) | length < across - 12 }}"
              tracking: "{{ 0.06 if 1.65 * letter * (kind ~ serial) | length < across - 12 else 0 }}"
          - text: {value: "{{ serial }}", style: label, weight: regular, features: [lnum], line_height: 1, grow: 1, align: right, when: serial is not empty}

  poster:   # A card that is only a word or a question shows it large.
    - column:
        padding: [4, 4, 3, 4]
        gap: 1.2
        draw:
          - text:
              when: title_only
              value: "{{ title }}"
              style: centred
              grow: 1
              size: "{{ 60 if title | length < 4 else 24 if title | length < 16 else 18 }}"
              weight: extrabold
              color: "{{ dark }}"
          - text:
              when: not title_only
              value: *all_rules
              style: fitted
              grow: 1
              size: "{{ 17 if load < 140 else 14 }}"
              weight: bold
              valign: top
          - text: *flavour
          - text: *remarks
          - text: *ticked
          - row:
              when: kind is empty
              height: 6
              justify: "{{ 'center' if title_only else 'end' }}"
              draw:
                - icon: {name: "{{ symbol }}", color: "{{ colour }}"}
