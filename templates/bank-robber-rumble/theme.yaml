# The look of a 1960s caper poster: a few flat inks, cut paper, halftone and slab type.
# Drawings name a style and never a colour, so the low-ink palette turns them all into line art.
let:
  ink: "#1f1b33"
  inks:
    red: "#c42d1f"
    orange: "#ee7623"
    gold: "#f6b91a"
    lime: "#9cc256"
    green: "#1c6f4b"
    teal: "#107a80"
    sky: "#9fd6d2"
    blue: "#27589e"
    navy: "#35355e"
    purple: "#653a91"
    pink: "#f5ad8f"
    brown: "#a5622f"
    sand: "#ecd3a0"
    steel: "#b4bfc6"
    cream: "#fbf1d8"
    night: "#1f1b33"
  paint: "{{ inks }}"      # for areas; `inks` stays strong, for lines and letters
  chalk: "{{ inks.cream }}" # letters and lines on a dark area
  paper: "#fffaee"         # the rule book's pages
  edge: none               # round cut paper
  shadow: "#1f1b3338"

low_ink:
  let:
    paint:
      {red: "#fde9e6", orange: "#fff1e3", gold: "#fff8da", lime: white, green: "#eaf6ee",
       teal: white, sky: white, blue: "#edf3fc", navy: white, purple: "#f4eefa", pink: white,
       brown: white, sand: white, steel: white, cream: white, night: white}
    chalk: "{{ ink }}"
    paper: white
    edge: "{{ ink }}"
    shadow: none
  styles:
    line: {stroke: "{{ ink }}", stroke_width: 0.8, join: round, cap: round}
    bold: {style: line, stroke_width: 1.6}

styles:
  # Type
  slab: {font: Alfa Slab One, color: "{{ ink }}", line_height: 1, valign: middle}
  script: {font: Oleo Script, color: "{{ ink }}", line_height: 1.1, valign: middle}
  label: {font: Barlow Condensed, weight: bold, case: upper, tracking: 0.06, size: 8,
          line_height: 1, color: "{{ ink }}", valign: middle}
  prose: {size: 8.5, line_height: 1.08, color: "{{ ink }}"}
  centred: {align: center, valign: middle}
  on-dark: {color: "{{ chalk }}"}
  # Grounds
  cut: {stroke: "{{ edge }}", stroke_width: 0.25, join: round}
  # Drawings, which are 100 units high
  line: {stroke: "{{ ink }}", stroke_width: 1.3, join: round, cap: round}
  bold: {style: line, stroke_width: 2.8}
  chalk: {style: line, stroke: "{{ chalk }}"}
  shine: {style: bold, stroke: white, stroke_width: 2}
  solid: {fill: "{{ ink }}"}
  shade: {fill: "{{ shadow }}"}
  white: {style: line, fill: white}
  red: {style: line, fill: "{{ paint.red }}"}
  orange: {style: line, fill: "{{ paint.orange }}"}
  gold: {style: line, fill: "{{ paint.gold }}"}
  lime: {style: line, fill: "{{ paint.lime }}"}
  green: {style: line, fill: "{{ paint.green }}"}
  teal: {style: line, fill: "{{ paint.teal }}"}
  sky: {style: line, fill: "{{ paint.sky }}"}
  blue: {style: line, fill: "{{ paint.blue }}"}
  navy: {style: line, fill: "{{ paint.navy }}"}
  purple: {style: line, fill: "{{ paint.purple }}"}
  pink: {style: line, fill: "{{ paint.pink }}"}
  brown: {style: line, fill: "{{ paint.brown }}"}
  sand: {style: line, fill: "{{ paint.sand }}"}
  steel: {style: line, fill: "{{ paint.steel }}"}
  cream: {style: line, fill: "{{ paint.cream }}"}
  night: {style: line, fill: "{{ paint.night }}"}
  # For `use`: the units of a square drawing, and of a standing crook
  picture: {view: [100, 100]}
  figure: {view: [50, 100]}

parts:
  # A hose or a wire: a coloured line with a dark edge.
  cable:
    with: {route: "", hue: red, thick: 4}
    draw:
      - path: {style: line, d: "{{ route }}", stroke_width: "{{ thick + (1.6 if low_ink else 2.6) }}"}
      - path: {style: line, d: "{{ route }}", stroke_width: "{{ thick }}", stroke: "{{ paint[hue] }}"}
  dollar:   # 12 by 16 units
    - path: {style: bold, stroke_width: 1.8, d: M10 4C4 0 -1 6 6 8S8 16 2 12M6 0V16}
  # Wedges that fan out from the middle of the box.
  rays:
    with: {hue: white, spokes: 12}
    draw:
      - sector:
          when: not low_ink
          repeat: spokes
          from: "{{ item * 360 / spokes }}"
          to: "{{ (item + 0.5) * 360 / spokes }}"
          fill: "{{ hue }}"
  # The title on three strips of cut paper, 100 by 66 units.
  logo:
    - group:
        repeat: game.title.split()
        box: ["{{ [4, 0, 5][loop.index0 % 3] }}", "{{ 2 + loop.index0 * 20.5 }}", "{{ 95 if loop.index0 else 68 }}", 21]
        rotate: "{{ [-7, -3, -6][loop.index0 % 3] }}"
        draw:
          - polygon: {fill: "{{ paint.night }}", points: [[3, 2], [100% + 1.5, 1], [100%, 100% + 1.5], [1, 100% + 2]]}
          - polygon:
              style: cut
              fill: "{{ [paint.cream, paint.gold, paint.red][loop.index0 % 3] }}"
              points: [[1.5, 0.5], [100%, -0.5], [100% - 2, 100%], [0, 100% + 0.5]]
          - text:
              style: [slab, centred]
              box: [4, 0, 100% - 8, 100%]
              value: "{{ item }}"
              case: upper
              size: 50
              min_size: 20
              wrap: no
              color: "{{ (inks.red if low_ink else chalk) if loop.last else ink }}"
