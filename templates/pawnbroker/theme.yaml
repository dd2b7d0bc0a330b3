# The look of the whole game: a 1920s engraving, in deep inks on cream stock.
#
# The pictures in art/ are line work over one wash, their currentColor. They are shaded with wide,
# finely dashed strokes, which print as an engraver's hatching.
let:
  black: "#20211f"
  cream: "#f5ebd0"
  pale: "#fdf8e9"
  gold: "#e0b54f"
  bronze: "#8a6420"
  night: "#10302b"
  light: "#f8efd6" # lettering on a deep ink
  gilt: "#ecc866" # ornament on a deep ink
  # The tints of what the shop shows in its window and on the covers.
  displayed: {bone-china: "#6f9fd0", art-works: "#dcae4c", silverware: "#ccd4d9", jewellery: "#a8475c",
              timepieces: "#e3b64f", instruments: "#cf7d3a", gramophones: "#b5703f"}
  wash: 1 # how much of a tint reaches the paper

low_ink:
  let: {cream: white, pale: white, night: white, light: "#20211f", gilt: "#8a6420", wash: 0}

styles:
  centred: {align: center, valign: middle}
  display: {style: centred, font: Cinzel, weight: extrabold, color: "{{ black }}", wrap: no, min_size: 7}
  figure: {style: display, font: Playfair Display, features: [lnum]}
  label: {style: display, weight: bold, size: 7, tracking: 0.06}
  prose: {style: centred, font: Libre Baskerville, size: 7, line_height: 1.3, color: "{{ black }}"}
  aside: {style: prose, italic: yes}

parts:
  picture:
    with: {file: sign, tint: "#e6bd58"}
    draw:
      - image: {file: "art/{{ file }}.svg", color: "{{ mix('white', tint, wash) }}"}

  # A rectangle whose corners step in, twice.
  stepped:
    with: {ground: none, edge: none, step: 1.5, weight: 0.3}
    draw:
      - path:
          let: {s: "{{ step }}", across: "{{ parent.width - 4 * step }}", down: "{{ parent.height - 4 * step }}"}
          d: >-
            M{{ 2 * s }} 0 h{{ across }} v{{ s }} h{{ s }} v{{ s }} h{{ s }}
            v{{ down }} h-{{ s }} v{{ s }} h-{{ s }} v{{ s }}
            h-{{ across }} v-{{ s }} h-{{ s }} v-{{ s }} h-{{ s }}
            v-{{ down }} h{{ s }} v-{{ s }} h{{ s }} Z
          fill: "{{ ground }}"
          stroke: "{{ edge }}"
          stroke_width: "{{ weight }}"

  # The deco border: a thick stepped rule crossed by a thin plain one.
  border:
    with: {edge: black, step: 1.5, ground: none}
    draw:
      - use: {part: stepped, with: {ground: "{{ ground }}", edge: "{{ edge }}", step: "{{ step }}", weight: "{{ step / 3.5 }}"}}
      - rect:
          let: {inset: "{{ step * 0.55 }}"}
          box: ["{{ inset }}", "{{ inset }}", "100% - {{ 2 * inset }}", "100% - {{ 2 * inset }}"]
          stroke: "{{ edge }}"
          stroke_width: "{{ step / 9 }}"

  # A sunburst that fills its box, from a point `down` its height.
  rays:
    with: {colour: white, number: 24, down: 0.5}
    draw:
      - path:
          when: not low_ink
          let:
            x: "{{ parent.width / 2 }}"
            y: "{{ parent.height * down }}"
            reach: "{{ parent.width + parent.height }}"
          d: >-
            {% for ray in range(number) %} M{{ x }} {{ y }}
            {% for angle in [(ray - 0.25) * 360 / number, (ray + 0.25) * 360 / number] %}
            L{{ x + reach * sin(angle) }} {{ y - reach * cos(angle) }}
            {% endfor %} Z {% endfor %}
          fill: "{{ colour }}"
          clip: yes

  # A rule with a lozenge in the middle.
  divider:
    with: {colour: black}
    draw:
      - line: {points: [[0, 50%], [100%, 50%]], stroke: "{{ colour }}", stroke_width: "{{ parent.height / 9 }}"}
      - polygon:
          box: ["50% - {{ parent.height }}", 0, "{{ 2 * parent.height }}", 100%]
          points: [[0, 50%], [50%, 0], [100%, 50%], [50%, 100%]]
          fill: "{{ colour }}"

  # The lit alcove in which a picture stands.
  alcove:
    with: {edge: black}
    draw:
      - group:
          clip: {radius: 5}
          draw:
            - rect: {when: not low_ink, fill: "{{ mix(cream, edge, 0.24) }}"}
            - use: {part: rays, with: {colour: "{{ mix(cream, edge, 0.1) }}", number: 28, down: 0.86}}
            - rect: {when: not low_ink, box: [0, 86%, 100%, 14%], fill: "{{ mix(cream, edge, 0.5) }}"}
            - line: {points: [[0, 86%], [100%, 86%]], stroke: "{{ edge }}", stroke_width: 0.15}
      - rect: {radius: 5, stroke: "{{ edge }}", stroke_width: 0.3}
