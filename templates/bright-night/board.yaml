# The board follows `sky` in game.yaml: change a character there, and the square changes here.
include: squares
let:
  across: "{{ sky[0] | length }}"
  side: "{{ across * square_mm }}"
  rim: "{{ (piece.width - side) / 2 }}"
  marks: "{{ sky | join | list }}"
  s: "{{ square_mm }}"

draw:
  - use: darkness
  - group:
      box: ["{{ rim }}", "{{ rim }}", "{{ side }}", "{{ side }}"]
      draw:
        - grid:
            each: marks
            columns: "{{ across }}"
            draw:
              - use:
                  part: square-paint
                  with:
                    kind: "{{ kinds.where(mark=item) | first }}"
                    at: ["{{ cell.column * s }}", "{{ cell.row * s }}"]
                    eddies: "{{ [[5.7 * s, 4.3 * s, 2.9 * s], [10 * s, 2 * s, 2 * s], [9.5 * s, 5.6 * s, -1.3 * s], [1.5 * s, 1.5 * s, 0.8 * s]] }}"
        # One picture, painted three times over: each kind's squares show it in their own light.
        - use:
            repeat: kinds
            as: kind
            part: picture
            clip:
              d: >-
                {% for mark in marks %}{% if mark == kind.mark %}
                M{{ loop.index0 % across * s }} {{ loop.index0 // across * s }}h{{ s }}v{{ s }}h-{{ s }}z
                {% endif %}{% endfor %}
        - grid:
            each: marks
            columns: "{{ across }}"
            draw:
              - use: {part: square-marks, with: {kind: "{{ kinds.where(mark=item) | first }}"}}
        - rect: {box: [-0.7, -0.7, 100% + 1.4, 100% + 1.4], stroke: "{{ accent }}", stroke_width: 0.5}
  - use: {repeat: 4, part: edge, rotate: "{{ item * 90 }}"}
  - use: rulers

parts:
  picture:
    - group:
        view: [240, 240]
        let:
          light: "{{ lights[kind.id] }}"
          lit: "{{ light.highlights }}"
        draw:
          - use: {part: curl, box: [58, 36, 104, 104], view: [100, 100], with: {colours: "{{ lit }}", thick: 0.95}}
          - use: {part: halo, box: [166, 6, 68, 68], with: {rings: 14, hole: 0.4, colours: "{{ lit }}"}}
          - use: {part: crescent, box: [186, 26, 28, 28]}
          - use:
              repeat: [[30, 30], [90, 10], [70, 150]]
              part: halo
              box: ["{{ item[0] - 17 }}", "{{ item[1] - 17 }}", 34, 34]
              with: {rings: 9, hole: 0.04, colours: "{{ lit }}"}
          - image: {file: art/village.svg, box: [78, 174, 160, 64], color: "{{ light.ground }}"}
          - image:
              when: kind.id == "darkest"
              file: art/cypress.svg
              box: [19, 19, 62, 202]
              color: "{{ foliage if not low_ink else light.ground }}"
              fit: stretch

  # One side of the board, with the start in its corner.
  edge:
    - use:
        part: halo
        box: ["{{ rim + 2.5 }}", "{{ rim + 2.5 }}", "{{ s - 5 }}", "{{ s - 5 }}"]
        with: {rings: 1, hole: 0.85, colours: ["{{ lettering }}"]}
    - text:
        value: Start
        box: ["{{ rim }}", "{{ rim }}", "{{ s }}", "{{ s }}"]
        rotate: 135
        style: [label, centred]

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
