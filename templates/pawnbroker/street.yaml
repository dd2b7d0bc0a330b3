# The street at night, for the board and the covers. Each deck has its building in art/street/.
include: theme
let:
  premises:
    goods: {sign: [Money, Lent], tint: "#276b4d"}
    dispose: {sign: [Auction, Rooms], tint: "#c98f45"}
    police: {sign: [Police, Station], tint: "#6485b5"}
    interest: {sign: [Savings, Bank], tint: "#b8584f"}
parts:
  # Drawn 120 by 100. The sign is two words, so that a board can fold between them.
  building:
    with: {of: goods}
    draw:
      - use: {part: picture, with: {file: "street/{{ of }}", tint: "{{ premises[of].tint }}"}}
      - text:
          repeat: premises[of].sign
          box: ["{{ 11 if loop.first else 64.5 }}", 42.5, 44.5, 7]
          value: "{{ item }}"
          style: display
          size: 19
          case: upper
          tracking: 0.12
      - use: {when: of == "goods", part: window-display}
  window-display:
    - use: {box: [45, 11.3, 30, 22.5], part: picture}
    - rect:
        when: not low_ink
        repeat: [12.2, 74.2]
        box: ["{{ item }}", 60.4, 33.6, 24.4]
        fill: {radial: ["#fff8dc", "#efc45c"], radius: 75%}
    - use:
        repeat: [[instruments, 13, 60.5], [art-works, 29, 60.5], [bone-china, 13, 72.5], [timepieces, 29, 72.5],
                 [gramophones, 74.5, 60.5], [timepieces, 91, 60.5], [jewellery, 74.5, 72.5], [silverware, 91, 72.5]]
        box: ["{{ item[1] }}", "{{ item[2] }}", 16.5, 12.4]
        part: picture
        with: {file: "{{ item[0] }}", tint: "{{ displayed[item[0]] }}"}
  skyline:
    with: {tint: "#0f2a27"}
    draw:
      - use: {part: picture, with: {file: street/skyline, tint: "{{ tint }}"}}
  lamp:
    - circle:
        when: not low_ink
        box: ["50% - {{ parent.height / 4 }}", -9%, "{{ parent.height / 2 }}", 50%]
        fill: {radial: ["#f7dc8a99", "#f7dc8a00"]}
    - use: {part: picture, with: {file: street/lamp}}
  motor:
    - use: {part: picture, with: {file: street/motor, tint: "#a3353a"}}
  passer-by:
    with: {who: flapper}
    draw:
      - use: {part: picture, with: {file: "pawns/{{ who }}", tint: "{{ mix(pawns[who].ink, 'white', 0.2) }}"}}
