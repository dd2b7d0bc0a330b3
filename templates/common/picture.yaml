# A finished face: the row's `image` on the front, and its `back` on the back.
let:
  on_back: "{{ piece.side == 'back' }}"
  # These are worked out from each picture's size, unless its row gives them.
  margin: "{{ (row.back_bleed if on_back else row.image_bleed) | default(0) }}"
  turned: "{{ (row.back_turned if on_back else row.image_turned) | default(no) }}"
  across: "{{ piece.height if turned else piece.width }}"
  down: "{{ piece.width if turned else piece.height }}"
draw:
  - image:
      file: "{{ (row.back if on_back else row.image) | default('') }}"
      box: ["{{ (piece.width - across) / 2 }}", "{{ (piece.height - down) / 2 }}", "{{ across }}", "{{ down }}"]
      # Seen from behind, the same turn goes the other way.
      rotate: "{{ (-90 if on_back else 90) if turned else 0 }}"
      fit: cover
      includes_bleed: "{{ margin }}"
