# One square of the board. It sees `square`, and the inks of its deck.
include: theme
parts:
  square:
    - rect: {fill: "{{ ground }}", stroke: "{{ black }}", stroke_width: 0.4}
    - use: {box: [1.6, 1.6, 100% - 3.2, 100% - 3.2], part: stepped, with: {edge: "{{ ornament }}", step: 0.9, weight: 0.45}}
    - use: {when: not cell.corner, part: side-square}
    - use: {when: cell.corner, part: corner-square, rotate: -45}
    - polygon:   # the way to go from START
        when: square.name
        points: [[0.8, 31], [6.3, 25.5], [6.3, 28.8], [10.5, 28.8], [10.5, 33.2], [6.3, 33.2], [6.3, 36.5]]
        fill: "{{ decks.interest.ink }}"
        stroke: "{{ cream }}"
        stroke_width: 0.6
        join: round

  side-square:
    - rect: {when: low_ink, box: [50% - 8, 3, 16, 8.7], radius: 4.3, fill: "{{ kind.ink }}"}
    - icon: {box: [50% - 3.75, 3.6, 7.5, 7.5], name: "{{ kind.symbol }}", color: "{{ kind.ornament }}"}
    - use: {box: [3, 12.5, 100% - 6, 25], part: alcove, with: {edge: "{{ mix(kind.ink, bronze, 0.3) }}"}}
    - use: {box: [3.6, 14.5, 100% - 7.2, 22], part: picture, with: {file: "{{ shown.file }}", tint: "{{ shown.tint }}"}}
    - text: {box: [3.6, 39, 100% - 7.2, 11], value: "{{ kind.name | replace(' ', '\n') }}", style: square-name}

  corner-square:
    - circle: {box: [4, 4, 46, 46], fill: "{{ cream }}", stroke: "{{ ornament }}", stroke_width: 0.7}
    - circle: {box: [5.2, 5.2, 43.6, 43.6], stroke: "{{ deep }}", stroke_width: 0.2}
    - use:
        box: "{{ [15, 7.5, 24, 18] if square.name else [11, 9, 32, 24] }}"
        part: picture
        with: {file: "{{ kind.picture }}", tint: "{{ kind.tint }}"}
    - text:
        box: "{{ [12, 37, 30, 4] if square.name else [14, 34.5, 26, 10] }}"
        value: "{{ kind.name }}"
        style: square-name
        size: "{{ 9 if square.name else 11.5 }}"
        color: "{{ deep }}"
    - text: {when: square.name, box: [8, 26.5, 38, 10], value: "{{ square.name }}", style: display, size: 26, color: "{{ deep }}"}
    - use: {when: square.name, box: [19, 42.8, 16, 1.6], part: divider, with: {colour: "{{ deep }}"}}
styles:
  square-name: {style: display, size: 12, line_height: 1.1, wrap: yes, color: "{{ on_ground }}"}
