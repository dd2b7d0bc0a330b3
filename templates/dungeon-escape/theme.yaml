# Cold stone, torchlight and one blood red. Every other template includes this one.
let:
  night: "#0d1116"    # the ground of every piece
  plate: "#171d24"    # behind pale type
  bone: "#ece5d3"     # pale type
  paper: "#e4dcc6"    # behind dark type
  ink: "#14171b"
  torch: "#f6a93b"
  blood: "#b3161b"
  safe: "#3fae62"
  edge: "#56636f"
  alarm: "#b3161b"    # a red ground, and the type on it
  on_alarm: white
  accent: "#f6a93b"   # small type on a plate
  wash: 0             # how far the illustrations' colours fade to white
low_ink:
  let:
    night: white
    plate: white
    bone: "#14171b"
    paper: white
    alarm: white
    on_alarm: "#b3161b"
    accent: "#b3161b"
    wash: 0.88

background: "{{ night }}"

styles:
  stencil: {font: Black Ops One, case: upper, color: "{{ bone }}", valign: middle, line_height: 1}
  label:
    font: Barlow Condensed
    weight: semibold
    case: upper
    size: 8
    tracking: 0.1
    color: "{{ bone }}"
    valign: middle
  prose: {font: Barlow Condensed, weight: medium, size: 10, line_height: 1.08, color: "{{ ink }}"}
  plated: {fill: "{{ plate }}", stroke: "{{ edge }}", stroke_width: 0.3, radius: 0.8}
  alarmed: {fill: "{{ alarm }}", stroke: "{{ blood }}", stroke_width: 0.4}

parts:
  # A wall in torchlight, falling off into the dark.
  masonry:
    with: {stone: 14, light: "#f6a93b", reach: 62%, centre: [50%, 48%]}
    draw:
      - group:
          when: not low_ink
          clip: yes
          draw:
            - stonework:
                size: ["{{ stone }}", "{{ stone / 2 }}"]
                colors: ["#46525d", "#3c4752", "#515c65", "#37414b"]
                mortar: "#161b21"
                gap: "{{ stone / 22 }}"
                rough: 0.8
                cracks: 0.45
            - rect:
                fill:
                  radial:
                    - "{{ alpha(light, 0.85) }}"
                    - ["{{ alpha(mix(light, night, 0.45), 0.55) }}", 38%]
                    - ["#0d1116a0", 70%]
                    - "#0d1116f0"
                  center: "{{ centre }}"
                  radius: "{{ reach }}"

  # A label with torn edges, for dark type.
  scrap:
    - path:
        view: [100, 50]
        d: M0 2 9 .6 15 1.8 27 0 33 1.5 48 .4 55 2 69 .3 78 1.4 90 0 100 1.5V48.6L91 50 80 48.8 66 50 58 48.6 41 49.8 30 48.7 17 50 8 48.9 0 49.6Z
        fill: "{{ paper }}"
        stroke: "{{ edge if low_ink else 'none' }}"

  # Blood running down from the top of the box.
  drips:
    - path:
        view: [100, 20]
        d: >-
          M0 0H100V2Q95 2 94.5 5V9Q93.3 11.5 92 9V5Q91 2 84 3Q81 3 80.5 7V17Q79 21 77.5 17V7Q77 4 75 4Q73.5 4 73 8Q72 10 71 8Q70.5 2 62 2.5
          Q50 4 44 2.5Q41 3 40.5 6V11Q39.2 14 38 11V6Q37 2 28 3Q24 3 23.5 6Q22.5 8 21.5 6Q21 3 16 3Q13 3 12.5 7V14Q11 17.5 9.5 14V7Q9 2 0 2.5Z
        fill: "{{ alarm }}"
        stroke: "{{ blood if low_ink else 'none' }}"

  logo:
    - group:
        view: [100, 40]
        draw:
          - use: {part: drips, box: [4, 31.5, 92, 9]}
          - rect: {box: [4, 15, 92, 17.5], style: alarmed}
          - text: {box: [0, -3, 100, 20], style: stencil, value: "{{ game.title.split()[0] }}", size: 49, min_size: 20, wrap: no, align: center}
          - text:
              box: [6, 14.5, 88, 18.5]
              style: stencil
              value: "{{ game.title.split()[1:] | join(' ') }}"
              color: "{{ on_alarm }}"
              size: 47
              min_size: 20
              tracking: 0.1
              wrap: no
              align: center
