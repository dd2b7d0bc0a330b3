# The board follows `sky` in game.yaml: change a character there, and the square changes here.
include: squares
let:
  across: "{{ sky[0] | length }}"
  side: "{{ across * square_mm }}"
  rim: "{{ (piece.width - side) / 2 }}"
  s: "{{ square_mm }}"
  # Where the brush turns in circles: [x, y, radius].
  whirls:
    - ["{{ 6 * s }}", "{{ 4.4 * s }}", "{{ 3.3 * s }}"]
    - ["{{ 10 * s }}", "{{ 2 * s }}", "{{ 2 * s }}"]
    - ["{{ 10.5 * s }}", "{{ 5.5 * s }}", "{{ 1.3 * s }}"]
    - ["{{ 1.5 * s }}", "{{ 1.5 * s }}", "{{ 1.3 * s }}"]

background: "{{ ground }}"
draw:
  - use: {repeat: 4, part: darkness, box: [0, 0, 100%, "{{ rim }}"], rotate: "{{ item * 90 }}", pivot: [50%, "{{ piece.height / 2 }}"]}
  - group:
      box: ["{{ rim }}", "{{ rim }}", "{{ side }}", "{{ side }}"]
      draw:
        - use: {part: squares, with: {layer: square-paint}}
        - use: {part: heavens, view: [240, 240], clip: yes}
        - use: {part: squares, with: {layer: veil}}
        - use: {part: earth, view: [240, 240], clip: yes}
        - use: {part: squares, with: {layer: square-sides}}
        - group:
            view: [240, 240]
            draw: [image: {file: art/street.svg, box: [100, 180, 120, 60], color: "{{ walls }}"}]
        - use: {part: squares, with: {layer: square-dots}}
        - rect: {box: [-0.7, -0.7, 100% + 1.4, 100% + 1.4], stroke: "{{ accent }}", stroke_width: 0.5}
  - use: {repeat: 4, part: edge, rotate: "{{ item * 90 }}"}
  - use: rulers

parts:
  squares:
    with: {layer: square-paint}
    draw:
      - grid:
          each: cells(sky)
          columns: "{{ across }}"
          draw:
            - use:
                part: "{{ layer }}"
                let:
                  kind: "{{ kinds.where(mark=item.symbol) | first }}"
                  at: "{{ [item.x * s, item.y * s] }}"
                  eddies: "{{ whirls }}"

  # All that shines, 20 units to a square. Each light runs through the middles of bright squares, so
  # move it if you move them.
  heavens:
    - use: {part: stream, with: {course: wind, colours: "{{ paints.wind }}", bed: "#a9c8ee"}}
    - use: {part: stream, with: {course: dawn, colours: "{{ paints.glow }}", bed: "#d9e2b4"}}
    - use: {part: halo, box: [168, 8, 64, 64], with: {rings: 6, hole: 0.68, colours: "{{ paints.breeze }}"}}
    - use: {part: moon, box: [178, 18, 44, 44], view: [40, 40]}
    - use:
        repeat: [[30, 30], [70, 10], [210, 110]]
        part: painted-star
        box: ["{{ item[0] - 17 }}", "{{ item[1] - 17 }}", 34, 34]
  painted-star:
    - use: {part: halo, with: {rings: 4, hole: 0.62, colours: "{{ paints.breeze }}"}}
    - use: {part: far-star, scale: 0.62, view: [20, 20]}

  # Lanes of strokes side by side, on a paler bed. A lane lies `off` units outside the middle one.
  stream:
    with: {course: wind, colours: [], bed: none}
    draw:
      - use:
          when: not low_ink
          repeat: range(-7, 8, 2)
          part: "{{ course }}"
          let: {off: "{{ item }}", is_bed: yes, thick: 2.4}
      - use:
          repeat: "range(2, 13) if low_ink else range(15)"
          part: "{{ course }}"
          let:
            off: "{{ (item - 7) * 1.5 }}"
            is_bed: no
            thick: "{{ 1.7 if low_ink else 1.2 }}"
            colours: "{{ colours if 1 < item < 13 else paints.breeze }}"
  wind:
    - use:
        part: lane
        let:
          way: >-
            M{{ -4 - 9 * noise(item) }} {{ 86 - off }}C18 {{ 98 - off }} {{ 42 - off * 0.6 }} {{ 94 - off }} {{ 56 - off * 0.87 }} {{ 70 - off / 2 }}
            S{{ 80 - off / 2 }} {{ 30 - off }} 110 {{ 30 - off }}
            A{{ 60 + off }} {{ 60 + off }} 0 0 1 {{ 170 + off }} 90
            A{{ 40 + off }} {{ 40 + off }} 0 0 1 {{ 90 - off }} 90
            A{{ 20 + off }} {{ 20 + off }} 0 0 1 110 {{ 70 - off }}
            C{{ 124 + off * 0.6 }} {{ 70 - off }} {{ 134 + off * 0.7 }} {{ 80 - off * 0.4 }} {{ 132 + off * 0.55 }} 91
            Q{{ 131 + off * 0.4 }} {{ 99 + off * 0.3 }} {{ 122 - off * 0.3 }} {{ 100 + off * 0.2 }}
  dawn:
    - use:
        part: lane
        let:
          way: >-
            M{{ -4 - 9 * noise(item) }} {{ 168 - off * 0.8 }}C30 {{ 176 - off * 0.8 }} 70 {{ 172 - off * 0.8 }} 105 {{ 169 - off * 0.8 }}
            S{{ 170 - off * 0.2 }} {{ 176 - off * 0.8 }} {{ 192 - off * 0.4 }} {{ 165 - off * 0.75 }}
            S{{ 215 - off * 0.2 }} {{ 147 - off * 0.8 }} 245 {{ 149 - off * 0.8 }}
  lane:
    - path: {when: is_bed, d: "{{ way }}", stroke: "{{ bed }}", stroke_width: "{{ thick }}", cap: round}
    - path: {when: not is_bed, d: "{{ way }}", style: dabs}

  # Light that strays onto a darkest square is dulled, so that the square's kind is never in doubt.
  veil:
    - rect:
        when: kind.id == "darkest" and not low_ink
        fill: "#081552a0"

  earth:
    - path:
        repeat: "range(0, 9, 2 if low_ink else 1)"
        let: {colours: "{{ paints.hills if item else [night] }}", thick: 1.1}
        d: M{{ -4 - 9 * noise(item) }} {{ 192 + item * 1.3 }}c30-8 50 2 84 0s30-9 52-7 30 6 50 3 26-6 38-12 20-6 34-4
        style: dabs
    - image:
        file: art/cypress.svg
        box: [19, 19, 62, 202]
        color: "{{ foliage if not low_ink else lights.darkest.ground }}"
        fit: stretch
    - use: {part: slope, let: {brow: "M-4 224C14 216 30 215 48 218S80 214 104 226"}, clip: {d: M0 0H100V240H0Z}}
  # The ground that the cypress stands on.
  slope:
    - path:
        repeat: "range(0, 7, 2 if low_ink else 1)"
        let: {colours: "{{ paints.hills if low_ink or item > 2 else ['#3d7058', '#24506a', '#1c5660'] }}", thick: 1.3}
        box: [0, "{{ item * 1.6 }}", 100%, 100%]
        d: "{{ brow }}"
        style: dabs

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
