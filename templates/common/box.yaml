# The game's title on every side of a box.
let:
  tall: "{{ piece.height > 2 * piece.width }}"
  across: "{{ piece.height if tall else piece.width }}"
  down: "{{ piece.width if tall else piece.height }}"
background: "#35506b"
draw:
  - text:
      when: down >= 6
      box:
        - "{{ (piece.width - across * 0.8) / 2 }}"
        - "{{ (piece.height - down * 0.7) / 2 }}"
        - "{{ across * 0.8 }}"
        - "{{ down * 0.7 }}"
      rotate: "{{ 90 if tall else 0 }}"
      value: "{{ game.title }}"
      markup: no
      size: "{{ min(down, across / 2.5) }}"
      min_size: 3
      weight: bold
      color: white
      align: center
      valign: middle
