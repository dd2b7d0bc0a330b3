# The board follows `sky` in game.yaml: change a character there, and the square changes here.
include: squares
let:
  across: "{{ sky[0] | length }}"
  side: "{{ across * square_mm }}"
  rim: "{{ (piece.width - side) / 2 }}"
  s: "{{ square_mm }}"
  # Where the brush turns in circles: [x, y, radius].
  whirls:
    - ["{{ 5.7 * s }}", "{{ 4.3 * s }}", "{{ 2.9 * s }}"]
    - ["{{ 10 * s }}", "{{ 2 * s }}", "{{ 2 * s }}"]
    - ["{{ 9.5 * s }}", "{{ 5.5 * s }}", "{{ 1.3 * s }}"]

background: "{{ ground }}"
draw:
  - use: {repeat: 4, part: darkness, box: [0, 0, 100%, "{{ rim }}"], rotate: "{{ item * 90 }}", pivot: [50%, "{{ piece.height / 2 }}"]}
  - group:
      box: ["{{ rim }}", "{{ rim }}", "{{ side }}", "{{ side }}"]
      draw:
        - use: {repeat: kinds, as: kind, part: layer}
        - grid:
            each: cells(sky)
            columns: "{{ across }}"
            draw:
              - use: {part: square-marks, with: {kind: "{{ kinds.where(mark=item.symbol) | first }}"}}
        - rect: {box: [-0.7, -0.7, 100% + 1.4, 100% + 1.4], stroke: "{{ accent }}", stroke_width: 0.5}
  - use: {repeat: 4, part: edge, rotate: "{{ item * 90 }}"}
  - use: rulers

parts:
  # The squares of one kind. There is one picture, and each kind shows it in its own light.
  layer:
    - group:
        let: {own: "{{ cells(sky).where(symbol=kind.mark) }}"}
        draw:
          - rect:
              when: kind.id == "bright" and not low_ink
              repeat: own
              box: ["{{ item.x * s - 0.9 }}", "{{ item.y * s - 0.9 }}", "{{ s + 1.8 }}", "{{ s + 1.8 }}"]
              radius: 1.6
              fill: "#ffe36ec0"
              stroke: "#bfe0ff44"
              stroke_width: 1.6
          - grid:
              each: own
              at: "{{ [item.x, item.y] }}"
              columns: "{{ across }}"
              rows: "{{ across }}"
              draw:
                - use:
                    part: square-paint
                    with: {kind: "{{ kind }}", at: "{{ [item.x * s, item.y * s] }}", eddies: "{{ whirls }}"}
          - use:
              part: picture
              clip:
                d: "{% for it in own %}M{{ it.x * s }} {{ it.y * s }}h{{ s }}v{{ s }}h-{{ s }}z{% endfor %}"

  picture:
    - group:
        view: [240, 240]
        let:
          light: "{{ lights[kind.id] }}"
          lit: "{{ light.highlights }}"
        draw:
          - use: {part: curl, box: [58, 36, 104, 104], view: [100, 100], with: {core: "{{ lit }}", fringe: "{{ lit[:2] }}", thick: 0.9}}
          - use:
              part: curl
              box: [166, 88, 46, 46]
              view: [100, 100]
              rotate: 170
              with: {core: "{{ lit }}", fringe: "{{ lit[:2] }}", thick: 1.3, tail: no}
          - use: {part: ridge, box: [30, 151, 210, 50], with: {lanes: 13, colours: "{{ lit }}", thick: 0.9}}
          - use: {part: halo, box: [166, 6, 68, 68], with: {rings: 14, hole: 0.4, colours: "{{ lit }}"}}
          - use: {part: crescent, box: [186, 26, 28, 28]}
          - use:
              repeat: [[30, 30], [90, 10], [70, 150]]
              part: halo
              box: ["{{ item[0] - 17 }}", "{{ item[1] - 17 }}", 34, 34]
              with: {rings: 9, hole: 0.04, colours: "{{ lit }}"}
          - image:
              file: art/village.svg
              box: [78, 180, 143, 58]
              color: "{{ light.ground }}"
              opacity: "{{ 0.55 if low_ink else 0.85 }}"
          - image:
              when: kind.id == "darkest"
              file: art/cypress.svg
              box: [19, 19, 62, 202]
              color: "{{ foliage if not low_ink else light.ground }}"
              fit: stretch

  # One side of the board, with the start in its corner.
  edge:
    - group:
        box: ["{{ rim + 3.3 }}", "{{ rim + 3.3 }}", "{{ s - 6.6 }}", "{{ s - 6.6 }}"]
        draw:
          - circle: {fill: "{{ 'white' if low_ink else ultramarine }}"}
          - use: {part: halo, with: {rings: 2, hole: 0.76, colours: "{{ paints.wind }}"}}
          - text: {value: Start, rotate: 135, style: [title, centred], size: 12, color: "{{ lettering }}"}

  # Die faces along each side, for placing the stars by chance.
  rulers:
    - group:
        repeat: die_faces
        as: band
        let:
          middle: "{{ rim + (band + 0.5) * side / die_faces }}"
          far: "{{ piece.width - 5.6 }}"
        draw:
          - group:
              repeat: "[[middle, 5.6], [middle, far], [5.6, middle], [far, middle]]"
              box: ["{{ item[0] - 2.3 }}", "{{ item[1] - 2.3 }}", 4.6, 4.6]
              fill: "{{ ground }}"
              stroke: "{{ accent }}"
              stroke_width: 0.25
              radius: 0.9
              draw:
                - use: {part: pips, with: {pips: "{{ band + 1 }}", color: "{{ accent }}"}}
