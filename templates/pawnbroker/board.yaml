# The ring comes from squares.yaml. No lettering crosses the two folds through the middle.
include: [street, square]
background: "{{ night }}"
draw:
  - rect: {box: [4.5, 4.5, 100% - 9, 100% - 9], stroke: "{{ gilt }}", stroke_width: 0.8}
  - group:
      box: [61, 61, 100% - 122, 100% - 122]
      clip: yes
      draw:
        - rect: {when: not low_ink, fill: {radial: [["#f0d27c", 34%], ["#7db592", 58%], ["#2f7262", 92%]], radius: 66%}}
        - use: {part: rays, with: {colour: "#ffffff1c", number: 48}}
        - use: {repeat: 4, rotate: "{{ 90 * item }}", clip: {points: [[0, 100%], [50%, 50%], [100%, 100%]]}, part: backdrop}
        - use:
            repeat: [goods, interest, police, dispose]
            as: deck
            rotate: "{{ 90 * loop.index0 }}"
            part: quarter
        - use: {box: [50% - 80, 50% - 80, 160, 160], part: saleroom}
        - rect: {stroke: "{{ gilt }}", stroke_width: "{{ 1 if low_ink else 3 }}"}
  - ring:
      box: [7, 7, 100% - 14, 100% - 14]
      depth: 54
      each: squares
      as: square
      draw:
        - use:
            part: square
            let:
              deck: "{{ square.deck }}"
              ware: "{{ goods.rows[loop.index0 * 7 % goods.rows | length] }}"
              kind: "{{ decks[deck] }}"
              shown: "{{ {'file': ware.picture, 'tint': ware.tint} if deck == 'goods' else {'file': kind.picture, 'tint': kind.tint} }}"
              deep: "{{ kind.deep }}"
              ground: "{{ 'white' if low_ink else kind.ink }}"
              on_ground: "{{ deep if low_ink else kind.lettering }}"
              ornament: "{{ kind.ink if low_ink else kind.ornament }}"

parts:
  backdrop:
    - use:
        when: not low_ink
        repeat: ["-28", "50% + 10"]
        box: ["{{ item }}", 100% - 60, 186, 54]
        part: skyline
        with: {tint: "#235248"}
    - rect: {box: [0, 100% - 7, 100%, 7], fill: "{{ mix('white', '#8b9380', wash) }}"}
    - line: {points: [[0, 100% - 7], [100%, 100% - 7]], stroke: "{{ black }}"}

  # One side of the street: a deck's building, and its place in the corner to the right.
  quarter:
    - use: {box: [50% - 46.8, 100% - 84, 93.6, 78], view: [120, 100], part: building, with: {of: "{{ deck }}"}}
    - use: {repeat: [-54, 54], box: ["50% + {{ item - 5 }}", 100% - 49, 10, 44], part: lamp}
    - use: {box: [50% - 90, 100% - 18.5, 34, 15], part: motor}
    - use:
        box: [50% + 62, 100% - 32, 11, 27.5]
        part: passer-by
        with: {who: "{{ pawns.rows[loop.index0].id }}"}
    - use: {box: [100% - 99, 100% - 111.5, 70, 95], rotate: -45, part: deck-place, let: {kind: "{{ decks[deck] }}"}}

  deck-place:
    - rect: {radius: 3, fill: "{{ 'white' if low_ink else kind.ink }}", stroke: "{{ kind.ink if low_ink else gilt }}", stroke_width: 0.8}
    - use: {box: [4, 4, 62, 87], part: stepped, with: {ground: "{{ cream }}", edge: "{{ kind.ink if low_ink else kind.ornament }}", step: 1.8, weight: 0.7}}
    - use: {box: [9, 28, 52, 40], part: alcove, with: {edge: "{{ mix(kind.ink, bronze, 0.3) }}"}}
    - text: {box: [9, 9, 52, 17], value: "{{ kind.name | replace(' ', '\n') }}", style: display, size: 20, line_height: 1.05, wrap: yes, color: "{{ kind.deep }}"}
    - use: {box: [11, 29.5, 48, 37], part: picture, with: {file: "{{ kind.picture }}", tint: "{{ kind.tint }}"}}
    - text: {box: [9, 70, 52, 16], value: "{{ kind.summary }}", style: prose, size: 9}

  # Auctions are held here, round the gavel's plate.
  saleroom:
    - circle: {fill: "{{ cream }}", stroke: "{{ decks.goods.ink }}", stroke_width: "{{ 0.6 if low_ink else 2.4 }}"}
    - circle: {box: [3, 3, 154, 154], stroke: "{{ bronze }}", stroke_width: 1.6, dash: [0.3, 0.9]}
    - circle: {box: [19, 19, 122, 122], fill: "{{ mix(cream, gold, 0.4 * wash) }}", stroke: "{{ bronze }}"}
    - guilloche: {box: [20, 20, 120, 120], seed: floor, petals: 32, hole: 0.72, lines: "{{ 3 if low_ink else 9 }}", color: "{{ decks.goods.ink }}", stroke_width: 0.18}
    - circle: {box: [35, 35, 90, 90], fill: "{{ night }}", stroke: "{{ gilt }}", stroke_width: 1}
    - circle: {box: [38, 38, 84, 84], stroke: "{{ gilt }}"}
    - use: {box: [44, 50, 72, 58], part: picture}
    - group:
        repeat: 4
        rotate: "{{ 90 * item - 45 }}"
        draw:
          - text:
              box: [32, 143, 96, 10]
              value: "{{ game.title if item is even else 'Auction Floor' }}"
              style: display
              size: "{{ 28 if item is even else 22 }}"
              case: upper
              tracking: 0.06
              curve: -68
              color: "{{ decks.goods.ink if item is even else decks.interest.ink }}"
          - group: {rotate: 45, draw: [polygon: {box: [76, 144, 8, 8], sides: 4, star: 0.4, fill: "{{ bronze }}"}]}
